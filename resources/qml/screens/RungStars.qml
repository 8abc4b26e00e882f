pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// The stars that a step of the ladder takes, lit as they are won.
Row {
    id: root

    property int won
    property int needed
    property real size: 20

    spacing: 2
    Accessible.role: Accessible.StaticText
    Accessible.name: App.tr("rivals.stars", { stars: won, needed: needed })

    Repeater {
        model: root.needed

        Art {
            required property int index

            name: "icons/star"
            size: root.size
            opacity: index < root.won ? 1 : 0.22
        }
    }
}
