import QtQuick

Pressable {
    id: root

    property string text
    property string icon
    property bool main: false
    property real size: main ? 24 : 18
    readonly property real shownSize: Theme.legible(size)

    label: text
    fill: main ? Theme.vermilion : Theme.raised
    implicitWidth: text ? measure.implicitWidth + (icon ? picture.width + 10 : 0) + height * 0.8 : height
    height: main ? 60 : 48
    radius: height / 2

    Label {
        id: measure

        visible: false
        text: root.text
        size: root.shownSize
        bold: true
    }

    Row {
        anchors.centerIn: parent
        spacing: 10

        Art {
            id: picture

            anchors.verticalCenter: parent.verticalCenter
            visible: root.icon !== ""
            name: root.icon ? `icons/${root.icon}` : ""
            size: root.shownSize + 4
        }

        Label {
            anchors.verticalCenter: parent.verticalCenter
            visible: root.text !== ""
            width: Math.min(measure.implicitWidth * Theme.enlarged(root.shownSize) / root.shownSize + 1, root.width - (root.width > 60 ? 24 : 8) - (root.icon ? picture.width + 10 : 0))
            text: root.text
            size: root.shownSize
            color: root.main ? "white" : Theme.paper
            bold: true
            centred: true
            boxed: true
            Accessible.ignored: true
        }
    }
}
