import QtQuick
import Yomiai

Sheet {
    title: App.tr("lobby.people")
    panelWidth: 1200
    panelHeight: 672

    Invitation {}

    People {
        x: 350
        width: parent.width - x
        height: 480
    }

    Button {
        objectName: "changes"
        anchors.right: parent.right
        y: 496
        visible: Table.may.changes.length > 0
        icon: "replay"
        text: App.tr("changes.title")
        onClicked: App.open("Changes")
    }

    Button {
        objectName: "addHere"
        visible: "join" in Table.may.table
        x: 356
        y: 496
        icon: "plus"
        text: App.tr("lobby.add_here")
        onClicked: App.open("AddPlayer")
    }
}
