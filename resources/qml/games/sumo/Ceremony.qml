pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/terms.mjs" as Sumo

// A playoff, and the cup.
Item {
    id: root

    required property var beat
    readonly property var scene: beat.scene
    readonly property var shown: scene.contenders.filter(contender => scene.champion === null || contender.card.wrestler === scene.champion)

    objectName: "ceremony"

    Art {
        x: 240
        y: 356
        width: 800
        height: 200
        name: "sumo/ring"
    }

    Label {
        width: 1280
        text: App.tr(`sumo.board.${root.beat.kind}`, { division: App.tr(`sumo.division.${root.scene.division}`) })
        size: 38
        color: Theme.gold
        bold: true
        centred: true
    }

    Row {
        x: 640 - width / 2
        y: 66

        Repeater {
            model: root.shown

            Pop {
                id: contender

                required property var modelData

                width: Math.min(330, 1200 / root.shown.length)
                height: 370

                Column {
                    width: parent.width

                    Shikona {
                        width: parent.width
                        name: contender.modelData.card.name
                        size: 40
                        centred: true
                    }

                    Label {
                        width: parent.width
                        text: (root.scene.champion === null ? "" : `${App.say(contender.modelData.card.rank)}  `) + Sumo.tally(contender.modelData.card.record)
                        size: 22
                        color: Theme.gold
                        bold: true
                        centred: true
                    }
                }

                Wrestler {
                    anchors.horizontalCenter: parent.horizontalCenter
                    anchors.bottom: parent.bottom
                    size: Math.min(240, contender.width)
                    who: contender.modelData.card
                    pose: root.scene.champion === null ? "ready" : "win"
                }

                Art {
                    x: 290
                    y: 220
                    visible: root.scene.champion !== null
                    name: "sumo/cup"
                    size: 150
                }

                Face {
                    x: -90
                    y: 250
                    visible: root.scene.champion !== null
                    size: 120
                    face: Table.players[contender.modelData.card.seat]?.face ?? ""
                    mood: "happy"
                }

                Confetti {
                    x: 165
                    y: 160
                    on: root.scene.champion !== null
                    count: 60
                    reach: 420
                    duration: 2400
                }
            }
        }
    }
}
