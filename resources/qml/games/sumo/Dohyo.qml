pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/duel.mjs" as Duel

// The clay ring and its two wrestlers, who are `size` tall.
Item {
    id: root

    required property var ring
    required property var wrestlers
    property real size: 240
    readonly property bool decided: ring.stage === "decided"
    property real tremble

    width: size * 3.3
    height: size * 1.36

    SequentialAnimation on tremble {
        running: root.ring.stage === "edge" && Theme.moving
        loops: Animation.Infinite
        alwaysRunToEnd: true

        NumberAnimation { to: 0.02; duration: 50 }
        NumberAnimation { to: -0.02; duration: 100 }
        NumberAnimation { to: 0; duration: 50 }
    }

    Art {
        y: root.size * 0.62
        width: root.width
        height: root.size * 0.74
        name: "sumo/ring"
    }

    Repeater {
        model: 2

        Duelist {
            id: side

            required property int index
            property real place: Duel.placeOf(root.ring, index)

            x: root.width / 2 + (place + root.tremble - 0.5) * size
            size: root.size
            who: root.wrestlers[root.ring.pair[index]] ?? null
            mirrored: index === 1
            poses: ["ready", "push", "strain", "win", "fall"]
            pose: Duel.poseOf(root.ring, index)

            Behavior on place {
                NumberAnimation { duration: Theme.ms(320); easing.type: Easing.OutBack }
            }

            Confetti {
                x: side.size / 2
                y: side.size / 4
                on: side.pose === "win"
                reach: side.size * 0.8
            }
        }
    }
}
