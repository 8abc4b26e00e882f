pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// The coach's hint: every number's chance of winning, standing on the line.
Item {
    id: root

    required property NumberLine line
    readonly property var chances: Coach.drawn?.chances ?? []
    readonly property real highest: Math.max(0.05, ...chances)
    readonly property var current: Coach.moment ? JSON.parse(Coach.moment.choices)[MatchReview.seat][0] : line.entry.numbers[line.entry.slot] ?? null

    objectName: chances.length ? "chances" : ""

    Repeater {
        model: root.chances.length

        Rectangle {
            id: bar

            required property int index
            readonly property real chance: root.chances[index] ?? 0
            readonly property bool best: Coach.drawn?.best.includes(index) ?? false

            x: root.line.xOf(index) - width / 2
            visible: index >= root.line.lowest && index <= root.line.highest
            y: root.line.y - 8 - height
            z: best || index === root.current ? 1 : 0
            width: 0.8 * 1140 / root.line.span
            height: 1 + (Coach.moment ? 190 : Table.me?.partner === null ? 100 : 50) * chance / root.highest
            radius: 2
            color: best ? Theme.gold : index === root.current ? Theme.paper : Qt.alpha(Theme.gain, Coach.moment ? 0.4 : 0.7)

            Label {
                x: (bar.width - width) / 2
                y: Math.min(-28, bar.best ? 0 : bar.height - 92)
                visible: bar.z > 0 && !Coach.moment
                text: `${bar.index}: ${Math.max(1, Math.min(99, Math.round(100 * bar.chance)))}%`
                size: 18
                color: bar.color
                style: Text.Outline
                styleColor: Theme.night
                bold: true
            }
        }
    }
}
