import QtQuick
import Yomiai

// A player at the table: their face, name and mood.
Item {
    id: root

    required property int seat
    required property int place
    required property var scene
    required property string kind
    property bool showsPoints: false
    readonly property var player: Table.players[seat]
    readonly property bool out: place < 0 || kind === "verdict" && scene.loser === place
    readonly property bool ready: Table.turn.ready.includes(seat)

    width: 120
    height: 124

    Face {
        x: 14
        size: 92
        face: root.player.face
        opacity: root.place < 0 ? 0.45 : 1
        mood: root.out ? "out" : root.scene.loser === root.place ? "shock" : root.scene.loser !== null ? "happy" : root.scene.clashes.includes(root.scene.points[root.place]) ? "sad" : !Table.beat && !root.ready ? "think" : "calm"
    }

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 92
        width: Math.max(96, name.width + 16)
        height: 34
        radius: 15
        color: Theme.night
        border.width: Table.isMine(root.seat) ? 3 : 1
        border.color: Theme.tint(root.player.face)

        Name {
            id: name

            anchors.centerIn: parent
            width: Math.min(implicitWidth, 132)
            height: parent.height
            text: Table.names[root.seat] ?? ""
        }
    }

    Rectangle {
        objectName: `points.${root.seat}`
        x: -14
        y: 6
        width: 36
        height: 36
        visible: root.showsPoints
        radius: 18
        color: Theme.night
        border.color: Theme.gold

        Label {
            anchors.centerIn: parent
            height: parent.height
            text: Table.match.standings[root.seat]?.score ?? ""
            size: 24
            color: Theme.gold
            bold: true
        }
    }

    Art {
        x: 96
        y: 60
        size: 28
        name: root.player.lent ? "icons/bot" : root.player.presence !== "here" ? "icons/warning" : root.ready ? "icons/tick" : ""
    }

    Art {
        y: 64
        name: root.player.help ? "icons/leaf" : ""
    }

    Stamp {
        anchors.horizontalCenter: parent.horizontalCenter
        y: -22
        shown: root.out
        text: App.tr(Table.match.view.heats ? "culprit.caught" : "ui.out")
        size: 24
    }

    Prediction {
        seat: root.seat
    }
}
