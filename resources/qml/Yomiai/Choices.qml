pragma ComponentBehavior: Bound
import QtQuick

// A titled row of values, of which one is chosen.
Item {
    id: root

    property string name
    property string title
    property var values: []
    property var current
    property var labels: []
    property real titleWidth: 190
    property real size: 18

    signal chosen(var value)

    height: 48

    Label {
        visible: root.titleWidth > 0
        width: root.titleWidth - 12
        height: root.height
        text: root.title
        size: Theme.legible(root.size + 1)
        color: Theme.mist
    }

    Row {
        x: root.titleWidth
        spacing: 8

        Repeater {
            model: root.values.length

            Button {
                required property int index
                readonly property var value: root.values[index]

                objectName: `${root.name}.${value}`
                width: (root.width - root.titleWidth + 8) / root.values.length - 8
                height: root.height
                radius: 12
                size: root.size
                text: root.labels[index] ?? ""
                label: root.title ? `${root.title}: ${text}` : text
                selected: value === root.current
                fill: selected ? Theme.line : Theme.raised
                onClicked: root.chosen(value)
            }
        }
    }
}
