pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// Five columns as a small picture.
Row {
    id: root

    property var values: []
    property real most: 9
    property color color: Theme.mist
    property bool numbered: true

    height: 44
    spacing: 4
    Accessible.role: Accessible.StaticText
    Accessible.name: Array.from(values).join(" ")

    Repeater {
        model: root.values.length

        Rectangle {
            id: slot

            required property int index
            readonly property real value: root.values[index] ?? 0

            width: (root.width + root.spacing) / root.values.length - root.spacing
            height: root.height
            radius: 5
            color: Theme.night

            Rectangle {
                anchors.bottom: parent.bottom
                width: parent.width
                height: parent.height * Math.max(0, Math.min(1, slot.value / root.most))
                radius: 5
                color: Qt.alpha(root.color, 0.45)
            }

            Label {
                anchors.fill: parent
                visible: root.numbered
                text: Math.round(slot.value * 10) / 10
                size: Math.min(root.height * 0.76, Math.max(24, root.height * 0.55), slot.width * 0.64)
                bold: true
                centred: true
                Accessible.ignored: true
            }
        }
    }
}
