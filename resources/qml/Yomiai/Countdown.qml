import QtQuick
import Backend
import "../../web/night.mjs" as Night

Panel {
    id: root

    readonly property var held: Table.holder ? Table.holder.left : Table.turn.left  // seconds on a stopped clock
    readonly property var due: Night.dueOf({ closes: Table.turn.closes, deadline: Table.holder ? Table.holder.deadline : Table.you.deadline })
    property real now
    readonly property int seconds: Math.ceil(due !== null ? due - now : held ?? 0)
    readonly property bool urgent: due !== null && seconds <= 10

    visible: (due !== null || held !== null) && Table.status === "connected"
    width: 108
    height: 48
    radius: 24
    border.width: urgent ? 3 : 1
    border.color: urgent ? Theme.gold : Theme.line
    onDueChanged: now = TableLink.hostTime()
    onSecondsChanged: if (urgent && seconds > 0 && seconds <= 5) App.sound("tick")

    Timer {
        running: root.due !== null
        interval: 200
        repeat: true
        triggeredOnStart: true
        onTriggered: root.now = TableLink.hostTime()
    }

    Art {
        x: 9
        anchors.verticalCenter: parent.verticalCenter
        name: "icons/clock"
    }

    Label {
        objectName: "clock"
        x: 34
        width: 68
        height: parent.height
        text: App.minutes(root.seconds)
        size: 26
        color: root.urgent ? Theme.gold : Theme.paper
        bold: true
        centred: true
    }
}
