import QtQuick
import Yomiai

// On a ladder's podium: what the rival says, the stars, and what each side has learned of the other.
Panel {
    id: root

    required property RungRow rung
    required property bool ahead

    objectName: "rivalNote"
    width: 526
    height: 196

    Face {
        x: 8
        y: 6
        size: 68
        face: root.rung?.face ?? ""
        mood: root.ahead ? "shock" : "happy"
    }

    Label {
        x: 84
        y: 8
        width: 318
        height: 64
        text: App.tr("rivals.says", { name: App.tr(`rival.${root.rung?.rival}`), line: App.tr(`rival.${root.rung?.rival}.${root.ahead ? "lost" : "won"}`) })
        size: 19
        bold: true
        wraps: true
    }

    RungStars {
        x: 464 - width / 2
        y: 12
        size: 30
        won: root.rung?.stars ?? 0
        needed: root.rung?.needed ?? 0
    }

    Label {
        x: 408
        y: 46
        width: 112
        visible: root.rung?.stars >= root.rung?.needed
        text: App.tr("rivals.passed")
        size: 16
        color: Theme.gold
        bold: true
        centred: true
    }

    Label {
        objectName: "notes"
        x: 16
        y: 80
        width: 494
        height: 110
        text: JSON.parse(Debrief.notes).map(App.say).join("\n") || App.tr("rivals.record", { name: App.tr(`rival.${root.rung?.rival}`), rating: root.rung?.rating, wins: root.rung?.wins, losses: root.rung?.losses })
        size: 18
        color: Theme.gain
        wraps: true
    }
}
