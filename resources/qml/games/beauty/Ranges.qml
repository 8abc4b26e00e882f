pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// With a hint: where each rival's number falls half of the time, above the line.
Item {
    id: root

    required property NumberLine line
    readonly property var ranges: Table.me?.partner === null ? Coach.advice?.expects ?? [] : []
    readonly property real rowHeight: Math.min(24, 70 / ranges.length)

    Repeater {
        model: root.ranges

        Rectangle {
            id: band

            required property var modelData
            required property int index
            readonly property string face: Table.players[modelData.seat]?.face ?? ""

            objectName: "range"
            x: root.line.xOf(modelData.low - 0.5)
            y: 78 + (index + 0.3) * root.rowHeight
            width: root.line.xOf(modelData.high + 0.5) - x
            height: 0.4 * root.rowHeight
            radius: height / 2
            color: Theme.tint(face)
            Accessible.role: Accessible.StaticText
            Accessible.name: App.tr("beauty.coach.range", { name: Table.names[modelData.seat], low: modelData.low, high: modelData.high })

            Face {
                x: root.line.xOf(band.modelData.middle) - band.x - size / 2
                y: (band.height - size) / 2
                size: Math.max(16, root.rowHeight + 2)
                face: band.face
            }
        }
    }
}
