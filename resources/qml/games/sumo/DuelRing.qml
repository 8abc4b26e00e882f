pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/duel.mjs" as Duel

// One bout, filling the stage: the two rows of digits above, and the shoving below.
Item {
    id: root

    required property var ring
    required property var wrestlers
    readonly property int hidden: Duel.hiddenSideOf(ring, wrestlers, Table.isMine, Table.players)
    readonly property bool judged: Duel.isJudged(ring)

    objectName: "ring"
    width: 1232
    height: 530

    Dohyo {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 190
        size: 250
        ring: root.ring
        wrestlers: root.wrestlers
    }

    Repeater {
        model: 2

        Item {
            id: side

            required property int index
            readonly property var wrestler: root.wrestlers[root.ring.pair[index]]
            readonly property bool won: root.ring.stage === "decided" && root.ring.bout.winner === index
            readonly property var bonuses: Array.from(root.ring.bout?.bonuses[index] ?? [], Duel.bonusText)

            Item {
                y: 84 * side.index

                Face {
                    x: 308
                    y: 2
                    size: 72
                    face: Duel.faceOf(side.wrestler, Table.players)
                    mood: root.ring.stage === "decided" ? (side.won ? "happy" : "sad") : "calm"
                }

                PlayerName {
                    width: 300
                    horizontalAlignment: Text.AlignRight
                    height: 76
                    wrestler: side.wrestler
                    color: side.won ? Theme.gold : Theme.paper
                }

                Cells {
                    objectName: `cells.${side.index}`
                    x: 388
                    cellWidth: 86
                    cells: Duel.cellsOf(root.ring, side.index, root.hidden)
                }

                Label {
                    objectName: `score.${side.index}`
                    x: 866
                    width: 366
                    height: 76
                    text: root.judged ? Duel.productOf(root.ring.bout, side.index) : root.ring.score[side.index]
                    size: root.judged ? 34 : 56
                    minimumPixelSize: 24
                    spacing: 0.8
                    wraps: root.judged
                    color: root.judged && !side.won ? Theme.paper : Theme.gold
                    bold: true
                }
            }

            Label {
                x: side.index ? 1012 : 0
                y: 196
                width: 220
                text: side.bonuses.map(App.say).join("\n")
                size: 24
                color: Theme.gold
                horizontalAlignment: side.index ? Text.AlignRight : Text.AlignLeft
                bold: true
                grows: true
            }

            Art {
                x: side.index ? 1050 : 32
                y: 370
                visible: root.judged
                size: 150
                name: "sumo/judge"
            }
        }
    }

    Stamp {
        objectName: "technique"
        x: 616 - width / 2
        y: 456
        shown: root.ring.stage === "decided"
        text: root.ring.stage === "decided" ? App.tr(`sumo.technique.${root.ring.bout.technique}.name`) : ""
        size: 36
    }
}
