import QtQuick
import Yomiai

// A passing notice. It takes the coach's place if there is one. On a sheet it lies over the title, so that no
// field or button moves under the pointer. Anywhere else, the stage shrinks to make room.
Pop {
    id: root

    property var message: null
    readonly property bool onSheet: App.sheets.length > 0
    readonly property bool docked: Table.screen === "Match" && Coach.available && !onSheet
    readonly property real room: shown && !docked && !onSheet ? 68 : 0  // that it needs above the stage

    objectName: "toast"
    anchors.horizontalCenter: parent.horizontalCenter
    y: docked ? 626 : onSheet ? 18 : -70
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

    // A click on what it covers puts it away, and still reaches that.
    MouseArea {
        anchors.fill: parent
        enabled: root.onSheet
        onPressed: mouse => {
            timer.stop();
            mouse.accepted = false;
        }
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
