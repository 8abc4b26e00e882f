import QtQuick

// Marks a house rule: one that we decided ourselves, because the game's source doesn't say.
Rectangle {
    id: root

    property string text
    property real size: 18

    visible: text !== ""
    height: body.y + body.implicitHeight + 12
    radius: 12
    color: Theme.night

    Art {
        x: 14
        y: 12
        name: "icons/home"
        size: 18
    }

    Label {
        x: 40
        y: 10
        text: App.tr("ui.house")
        size: 15
        color: Theme.gold
        bold: true
    }

    Label {
        id: body

        x: 14
        y: 36
        width: parent.width - 28
        text: root.text
        size: root.size
        color: Theme.mist
        grows: true
    }
}
