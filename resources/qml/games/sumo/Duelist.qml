import QtQuick
import Yomiai
import "../../../web/games/sumo/duel.mjs" as Duel

// A wrestler who wears his owner's face. Outside a family basho he has his own.
Wrestler {
    id: root

    readonly property var head: Duel.HEADS[pose]
    readonly property real unit: size / 240

    Face {
        x: (root.mirrored ? 240 - root.head[0] : root.head[0]) * root.unit - size / 2
        y: root.head[1] * root.unit - size * 0.52
        size: 104 * root.unit
        visible: root.who?.helped !== undefined
        rotation: root.mirrored ? -root.head[2] : root.head[2]
        face: Duel.faceOf(root.who, Table.players)
        mood: Duel.MOODS[root.pose]
    }
}
