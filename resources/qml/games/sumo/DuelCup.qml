pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/duel.mjs" as Duel

// The end of a family basho: the products that settle a level playoff, and then the cup.
Item {
    id: root

    required property var scene
    readonly property bool multiplying: scene.products.length > 0

    objectName: "ceremony"

    Column {
        anchors.verticalCenter: parent.verticalCenter
        spacing: 6

        Repeater {
            model: root.scene.products.slice(0, 8)

            Panel {
                id: line

                required property var modelData
                readonly property var wrestler: root.scene.wrestlers[modelData.wrestler]
                readonly property bool best: modelData.wrestler === root.scene.champion

                width: 1232
                height: Math.min(130, 530 / Math.min(8, root.scene.products.length) - 6)
                border.width: best ? 4 : 0
                border.color: Theme.gold

                Face {
                    x: 12
                    anchors.verticalCenter: parent.verticalCenter
                    size: Math.min(96, line.height - 8)
                    face: Duel.faceOf(line.wrestler, Table.players)
                }

                PlayerName {
                    x: 120
                    width: 490
                    height: parent.height
                    wrestler: line.wrestler
                }

                Label {
                    x: 620
                    width: 590
                    height: parent.height
                    text: `${line.modelData.digits.join(" × ")} = ${line.modelData.product}`
                    size: 42
                    color: line.best ? Theme.gold : Theme.paper
                    bold: true
                }
            }
        }
    }

    Pop {
        width: 1232
        height: 530
        shown: !root.multiplying

        Art {
            x: 166
            y: 320
            width: 900
            height: 210
            name: "sumo/ring"
        }

        PlayerName {
            width: parent.width
            height: 84
            visible: !root.multiplying
            wrestler: root.scene.wrestlers[root.scene.champion]
            size: 56
            color: Theme.gold
            centred: true
        }

        Duelist {
            x: 380
            y: 110
            size: 320
            who: root.scene.wrestlers[root.scene.champion]
            pose: "win"
        }

        Art {
            x: 690
            y: 210
            name: "sumo/cup"
            size: 210
        }

        Confetti {
            x: 616
            y: 180
            on: !root.multiplying
            count: 70
            reach: 520
            duration: 2600
        }
    }
}
