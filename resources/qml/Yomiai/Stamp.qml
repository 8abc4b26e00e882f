import QtQuick

Pop {
    id: root

    property string text
    property color ink: Theme.vermilion
    property real size: 15

    width: words.implicitWidth + 16
    height: words.implicitHeight + 4
    from: 2.6
    rotation: -9

    Rectangle {
        anchors.fill: parent
        radius: 5
        color: root.ink
    }

    Label {
        id: words

        anchors.centerIn: parent
        text: root.text
        size: Theme.legible(root.size)
        color: root.ink === Theme.gold ? Theme.night : "white"
        bold: true
    }
}
