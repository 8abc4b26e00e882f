pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// The stars that a step of the ladder takes, lit as they are won.
Row {
    id: root

    property RungRow rung
    property real size: 20

    spacing: 2
    Accessible.role: Accessible.StaticText
    Accessible.name: App.tr("rivals.stars", { stars: rung?.stars ?? 0, needed: rung?.needed ?? 0 })

    Repeater {
        model: root.rung?.needed ?? 0

        Art {
            required property int index

            name: "icons/star"
            size: root.size
            opacity: index < (root.rung?.stars ?? 0) ? 1 : 0.22
        }
    }
}
