import QtQuick

// With several people at one screen, this hides the secrets of whoever's turn it is until they say that they are there.
FocusScope {
    id: root

    readonly property var person: Table.person(Table.holder?.person)

    Panel {
        anchors.fill: parent
        radius: 24
        color: Theme.raised
    }

    Face {
        x: 16
        y: 8
        size: 80
        face: root.person?.face ?? ""
    }

    Column {
        x: 112
        anchors.verticalCenter: parent.verticalCenter
        width: buttons.x - x - 12

        Label {
            objectName: "cover"
            width: parent.width
            text: App.tr("cover.pass", { name: App.nameOf(root.person) })
            size: 28
            bold: true
        }

        Label {
            width: parent.width
            text: App.tr("cover.look_away")
            size: 24
        }
    }

    Row {
        id: buttons

        x: parent.width - width - 16
        y: 16
        spacing: 10

        Button {
            objectName: "someoneElse"
            height: 64
            size: 24
            fill: Theme.panel
            text: App.tr("cover.someone_else")
            onClicked: Table.passOn()
        }

        Button {
            objectName: "uncover"
            width: 260
            height: 64
            focus: true
            main: true
            text: App.tr("cover.me")
            onClicked: Table.uncover()
        }
    }
}
