pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/duel.mjs" as Duel

// A day's bouts: the one whose turn it is, or all of them side by side.
Item {
    id: root

    required property var scene
    readonly property bool wide: scene.rings.length <= 4

    // Each bout has a ring of its own, so that nobody is seen sliding out of the last one's fall.
    Repeater {
        model: root.scene.focus === null ? 0 : root.scene.rings.length

        Loader {
            id: turn

            required property int index

            active: index === root.scene.focus
            sourceComponent: DuelRing {
                ring: root.scene.rings[turn.index] ?? root.scene.rings[0]
                wrestlers: root.scene.wrestlers
            }
        }
    }

    Grid {
        columns: root.wide ? 2 : 4
        spacing: 8

        Repeater {
            model: root.scene.focus === null ? root.scene.rings.length : 0

            Panel {
                id: tile

                required property int index
                readonly property var ring: root.scene.rings[index] ?? root.scene.rings[0]
                readonly property int hidden: Duel.hiddenSideOf(ring, root.scene.wrestlers, Table.isMine, Table.players)

                objectName: `tile.${index}`
                width: root.wide ? 612 : 302
                height: 261
                border.width: ring.stage === "edge" || ring.stage === "judges" ? 3 : 0
                border.color: Theme.gold

                Dohyo {
                    x: root.wide ? 4 : 6
                    y: root.wide ? 76 : 14
                    size: 88
                    ring: tile.ring
                    wrestlers: root.scene.wrestlers
                }

                Repeater {
                    model: 2

                    Item {
                        id: side

                        required property int index
                        readonly property var wrestler: root.scene.wrestlers[tile.ring.pair[index]]
                        readonly property bool won: tile.ring.stage === "decided" && tile.ring.bout.winner === index
                        readonly property bool judged: Duel.isJudged(tile.ring)

                        PlayerName {
                            x: 14
                            y: side.index ? 208 : 8
                            width: 584
                            height: 44
                            visible: root.wide
                            wrestler: side.wrestler
                            size: 28
                            color: side.won ? Theme.gold : Theme.paper
                            horizontalAlignment: Text.AlignRight
                        }

                        Item {
                            x: root.wide ? 304 : 4
                            y: (root.wide ? 70 : 138) + 60 * side.index

                            Face {
                                y: 4
                                size: 46
                                face: Duel.faceOf(side.wrestler, Table.players)
                                mood: tile.ring.stage === "decided" ? (side.won ? "happy" : "sad") : "calm"
                            }

                            Cells {
                                x: 48
                                height: 54
                                visible: !side.judged
                                cellWidth: 46
                                cells: Duel.cellsOf(tile.ring, side.index, tile.hidden)
                            }

                            Label {
                                x: 52
                                width: 244
                                height: 54
                                visible: side.judged
                                text: side.judged ? Duel.productOf(tile.ring.bout, side.index).replace(/ = .* → /, " → ").replace(/ /g, "") : ""
                                size: 26
                                color: side.won ? Theme.gold : Theme.paper
                                bold: true
                            }
                        }
                    }
                }
            }
        }
    }
}
