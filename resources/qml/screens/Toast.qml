import QtQuick
import Yomiai

// A passing notice. It takes the coach's place if there is one, and otherwise the stage shrinks to make room.
Pop {
    id: root

    property var message: null
    readonly property bool docked: Table.screen === "Match" && Coach.available && App.sheets.length === 0
    readonly property real room: shown && !docked ? 68 : 0  // that it needs above the stage

    objectName: "toast"
    anchors.horizontalCenter: parent.horizontalCenter
    y: docked ? 626 : -70
    width: docked ? 1256 : 1000
    height: docked ? 88 : 64
    visible: shown
    from: 0.9
    shown: timer.running

    Connections {
        target: App

        function onHushed() {
            timer.stop();
        }

        function onToasted(text) {
            root.message = text;
            timer.restart();
        }
    }

    Timer {
        id: timer

        interval: 5000
    }

    Rectangle {
        anchors.fill: parent
        radius: 16
        color: Theme.paper
        border.width: 3
        border.color: Theme.vermilion
    }

    Label {
        anchors.fill: parent
        anchors.margins: 8
        text: App.say(root.message)
        size: Table.solo ? 20 : 24
        color: Theme.night
        bold: true
        centred: true
        wraps: true
        Accessible.role: Accessible.AlertMessage
    }
}
