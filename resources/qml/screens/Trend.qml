pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// The latest figure, and how it got there.
Panel {
    id: root

    property string title
    property string note
    property var values: []
    readonly property var recent: values.slice(-30)
    readonly property real low: Math.min(...recent)
    readonly property real span: Math.max(10, Math.max(...recent) - low)

    function spot(index: int): point {
        return Qt.point(18 + index * 238 / Math.max(1, recent.length - 1), 152 - 60 * ((recent[index] ?? low) - low) / span);
    }

    width: 275
    height: 208
    color: Theme.night

    Label {
        x: 16
        y: 8
        text: root.title
        size: 17
        color: Theme.mist
    }

    Label {
        x: 16
        y: 28
        text: root.values.length ? root.values[root.values.length - 1] : "–"
        size: 40
        color: Theme.gold
        bold: true
    }

    Repeater {
        model: Math.max(0, root.recent.length - 1)

        Segment {
            required property int index

            from: root.spot(index)
            to: root.spot(index + 1)
            thickness: 3
            color: Theme.gain
        }
    }

    Label {
        x: 16
        y: 160
        width: 246
        height: 42
        text: root.note
        size: 14
        color: Theme.mist
        wraps: true
    }
}
