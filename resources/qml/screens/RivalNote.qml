import QtQuick
import Yomiai

// On a ladder's podium: what the rival says, the stars, and what each side has learned of the other.
Panel {
    id: root

    required property RungRow rung
    required property int lead  // in places, of the player over the rival
    required property bool urging  // the notebook's question is the screen's main button
    readonly property string name: App.tr(`rival.${rung?.rival}`)
    readonly property var page: JSON.parse(Rivals.notes)[rung?.rival] ?? null
    readonly property bool asking: page?.state === "asking"
    readonly property var habit: page?.habit ? { key: "rivals.habit", args: { habit: page.habit } } : page?.state === "watching" ? { key: "notebook.unseen", args: { name: name } } : null

    signal opened

    objectName: "rivalNote"
    width: 526
    height: 196

    Face {
        x: 8
        y: 6
        size: 68
        face: root.rung?.face ?? ""
        mood: root.lead > 0 ? "shock" : root.lead < 0 ? "happy" : "think"
    }

    Label {
        x: 84
        y: 8
        width: 318
        height: 64
        text: root.lead && root.rung ? App.tr("rivals.says", { name: root.name, line: JSON.parse(Rivals.line(Table.match.game, root.rung.rival, root.lead > 0 ? "lost" : "won")) }) : App.tr("rivals.says", { name: root.name, line: App.tr("rivals.again") })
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
        objectName: "passed"
        x: 408
        y: 46
        width: 112
        visible: root.rung?.passedIn === Table.match.id
        text: App.tr("rivals.passed")
        size: 16
        color: Theme.gold
        bold: true
        centred: true
    }

    Label {
        objectName: "notes"
        x: 16
        y: 76
        width: 494
        height: root.asking ? 60 : 114
        text: [root.habit, JSON.parse(Debrief.note)].filter(part => part).map(App.say).join("\n") || App.tr("rivals.record", { name: root.name, rating: root.rung?.rating, wins: root.rung?.wins, losses: root.rung?.losses })
        size: 18
        color: Theme.mist
        wraps: true
    }

    Button {
        objectName: "nameHabit"
        x: 16
        y: 140
        width: 494
        height: 48
        visible: root.asking
        main: root.urging
        size: 21
        fill: main ? Theme.vermilion : Theme.line
        icon: "notebook"
        text: App.tr("notebook.ask", { name: root.name })
        onClicked: {
            root.opened();
            App.open("Notebook", { game: Table.match.game, rival: root.rung.rival });
        }
    }
}
