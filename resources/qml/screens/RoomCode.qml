import QtQuick
import Yomiai

// Stays in a corner for latecomers, and opens the QR code.
Pressable {
    objectName: "roomCode"
    width: 110
    height: 48
    radius: 24
    label: `${App.tr("lobby.code")} ${Table.room?.code}`
    onClicked: App.open("Players")

    Art {
        x: 6
        y: 12
        name: "icons/phone"
    }

    Label {
        x: 30
        width: 74
        height: 48
        text: Table.room?.code ?? ""
        size: 24
        bold: true
        centred: true
    }
}
