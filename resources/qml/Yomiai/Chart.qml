pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes

// Lines over time, each ending in the face that it belongs to.
Item {
    id: root

    property string title
    property var series: []

    readonly property var all: series.reduce((values, line) => values.concat(line.values), [])
    readonly property int steps: Math.max(1, ...series.map(line => line.values.length - 1))
    readonly property real unit: [1, 2, 5, 10, 20, 50, 100, 200, 500].find(unit => (Math.max(...all) - Math.min(...all)) / unit <= 6) ?? 1000
    readonly property real low: all.length ? Math.floor(Math.min(...all) / unit) * unit : 0
    readonly property real high: Math.max(low + unit, Math.ceil(Math.max(low, ...all) / unit) * unit)

    function spot(step: real, value: real): point {
        return Qt.point(44 + step * (width - 120) / steps, 52 + (high - value) * (height - 92) / (high - low));
    }

    objectName: "chart"
    Accessible.role: Accessible.Chart
    Accessible.name: title

    Label {
        text: root.title
        size: Theme.legible(18)
        color: Theme.mist
        bold: true
    }

    Repeater {
        model: Math.round((root.high - root.low) / root.unit) + 1

        Rectangle {
            id: rule

            required property int index
            readonly property real value: root.low + index * root.unit

            x: 44
            y: root.spot(0, value).y
            width: root.width - 120
            height: 1
            color: value === 0 ? Theme.mist : Theme.raised

            Label {
                x: -width - 8
                y: -height / 2
                text: App.signed(rule.value)
                size: Theme.legible(14)
                color: Theme.mist
            }
        }
    }

    Repeater {
        model: root.steps

        Label {
            required property int index

            x: root.spot(index + 1, 0).x - width / 2
            y: root.height - 20
            visible: (index + 1) % Math.ceil(root.steps / 14) === 0
            text: index + 1
            size: Theme.legible(14)
            color: Theme.mist
        }
    }

    Repeater {
        model: root.series

        Item {
            id: line

            required property var modelData
            required property int index
            readonly property var points: Array.from(modelData.values, (value, step) => root.spot(step, value))
            readonly property point end: points[points.length - 1]
            // Faces that finish level stand side by side.
            readonly property int level: root.series.slice(0, index).filter(other => other.values.length === points.length && other.values[points.length - 1] === modelData.values[points.length - 1]).length

            z: modelData.strong ? 1 : 0

            Shape {
                preferredRendererType: Shape.CurveRenderer

                ShapePath {
                    strokeColor: Theme.tint(line.modelData.face)
                    strokeWidth: line.modelData.strong ? 5 : 2
                    fillColor: "transparent"
                    joinStyle: ShapePath.RoundJoin

                    PathPolyline { path: line.points }
                }
            }

            Face {
                x: line.end.x - 4 + Math.min(3, line.level) * 18
                y: line.end.y - 17
                size: 34
                face: line.modelData.face
            }
        }
    }
}
