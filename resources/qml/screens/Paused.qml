pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// Why the match stands still, with the way back in for those who dropped.
Sheet {
    id: root

    // Another copy of the app has the match, so this one can only leave it.
    readonly property bool taken: Table.room.trouble?.key === "refuse.save_taken" && TableLauncher.hosting

    objectName: "paused"
    title: App.tr("ui.paused")
    panelWidth: Table.solo ? 820 : 1200
    panelHeight: Table.solo ? 340 : 608
    closable: false

    Rectangle {
        parent: root
        anchors.fill: parent
        anchors.margins: -2000
        z: -1
        color: Qt.alpha(Theme.night, 0.86)

        MouseArea {
            anchors.fill: parent
        }
    }

    Loader {
        active: !Table.solo
        y: -14
        sourceComponent: Invitation {}
    }

    Label {
        x: Table.solo ? 0 : 356
        width: parent.width - x
        y: Table.solo ? 0 : -20
        height: Table.solo ? 110 : 146
        text: App.caption([Table.room.trouble ?? Table.turn.pause_note])
        size: 24
        verticalAlignment: Text.AlignTop
        wraps: true
    }

    People {
        x: 350
        y: 130
        width: parent.width - x
        height: 280
        visible: !Table.solo
    }

    Row {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        spacing: 12

        Button {
            objectName: "pausedMenu"
            height: 60
            text: App.tr("menu.title")
            onClicked: App.open("Menu")
        }

        ActionButton {
            name: "end"
            objectName: "endFailed"
            height: 60
            visible: action !== null && Table.turn.failed === true
        }

        ActionButton {
            name: "lobby"
            objectName: "toLobby"
            height: 60
            icon: "people"
        }

        Button {
            objectName: "home"
            visible: root.taken
            focus: visible
            main: true
            icon: "home"
            text: App.tr("ui.close")
            onClicked: TableLauncher.leave()
        }

        ActionButton {
            name: "resume"
            visible: action !== null && !root.taken
            focus: visible
            main: true
            icon: "play"
        }
    }
}
