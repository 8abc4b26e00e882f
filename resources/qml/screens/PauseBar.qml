import QtQuick
import Yomiai

// Says why the clock has stopped, and leaves the table free for someone who has yet to choose.
Rectangle {
    objectName: "pauseBar"
    x: 16
    y: 70
    width: 1248
    height: Math.max(64, note.height + 8)
    radius: 32
    color: Theme.paper

    Label {
        id: note

        x: 28
        anchors.verticalCenter: parent.verticalCenter
        width: buttons.x - x - 12
        text: App.caption([Table.turn.pause_note])
        spacing: 0.85
        size: 24
        color: Theme.night
        bold: true
        grows: true
    }

    Row {
        id: buttons

        x: parent.width - width - 8
        anchors.verticalCenter: parent.verticalCenter
        spacing: 8

        ActionButton {
            name: "lobby"
            objectName: "toLobby"
            size: 24
        }

        ActionButton {
            name: "resume"
            size: 24
            icon: "play"
        }
    }
}
