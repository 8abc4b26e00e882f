pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/terms.mjs" as Sumo

// A bout: five columns are five shoves.
Item {
    id: root

    required property var beat
    property var view: Table.match.view
    readonly property var scene: beat.scene
    readonly property var bout: scene.bout
    readonly property var sides: ["east", "west"]
    readonly property var tints: {
        const own = sides.map(side => Theme.tint(Table.players[bout[side].card.seat]?.face ?? ""));
        return [own[0], String(own[0]) === String(own[1]) ? Theme.paper : own[1]];
    }
    readonly property string hidden: Sumo.hiddenSide(bout, Table.isMine, view.people)
    // In a playoff the digits are multiplied, so no column is won or lost.
    readonly property bool multiplying: scene.products?.length > 0
    readonly property bool apart: scene.shoves === 0 || beat.kind === "conference"
    readonly property int eastward: bout.winner === "east" ? 1 : -1
    property real push: apart ? 0 : scene.decided ? 110 * eastward : 38 * (scene.score[0] - scene.score[1])
    property real gap: apart ? 70 : scene.decided ? 30 : 0

    function pose(side) {
        if (scene.decided)
            return side === bout.winner ? "win" : "fall";
        return apart ? "ready" : [side, null].includes(bout.takers[scene.shoves - 1]) ? "push" : "strain";
    }

    objectName: "ring"

    Behavior on push {
        NumberAnimation { duration: Theme.ms(300); easing.type: Easing.OutBack }
    }

    Behavior on gap {
        NumberAnimation { duration: Theme.ms(180); easing.type: Easing.InQuad }
    }

    Art {
        x: 240
        y: 356
        width: 800
        height: 200
        name: "sumo/ring"
    }

    Art {
        x: root.scene.decided ? 584 - 190 * root.eastward : 584
        y: 232
        width: 112
        height: 168
        name: "sumo/referee"
        mirror: root.scene.decided && root.bout.winner === "east"
    }

    Repeater {
        model: 2

        Item {
            id: side

            required property int index
            readonly property string key: root.sides[index]

            Corner {
                x: side.index ? 994 : 24
                y: 6
                stables: root.view.stables
                corner: root.bout[side.key]
                lit: root.scene.lit[side.index]
                tint: root.tints[side.index]
                result: !root.scene.decided ? "" : side.key === root.bout.winner ? "W" : "L"
            }

            Wrestler {
                x: (side.index ? 605 + root.gap : 435 - root.gap) + root.push
                y: 202
                who: root.bout[side.key].card
                mirrored: side.index === 1
                poses: ["ready", "push", "strain", "win", "fall"]
                pose: root.pose(side.key)
                injured: root.bout[side.key].modifiers.some(modifier => modifier.source === "injured")
            }

            Stamp {
                x: (side.index ? 1125 : 155) - width / 2
                y: 430
                shown: root.scene.decided && root.bout.feats[side.index] !== ""
                text: root.bout.feats[side.index] ? App.tr(`sumo.feat.${root.bout.feats[side.index]}`) : ""
                ink: root.bout.feats[side.index] === "losing_record" ? Theme.line : Theme.gold
                size: 28
            }

            Row {
                x: 412
                y: 52 + 70 * side.index
                spacing: 8

                Repeater {
                    model: 5

                    Rectangle {
                        id: cell

                        required property int index
                        readonly property bool fought: index < root.scene.shoves
                        readonly property bool won: fought && !root.multiplying && root.bout.takers[index] === side.key

                        width: 85
                        height: 62
                        radius: 12
                        color: won ? Theme.gold : Theme.panel
                        border.width: won ? 0 : 2
                        border.color: fought ? Theme.panel : root.tints[side.index]
                        scale: won && index === root.scene.shoves - 1 && !root.scene.decided ? 1.14 : 1

                        Behavior on scale {
                            NumberAnimation { duration: Theme.ms(160) }
                        }

                        Label {
                            x: -4 - width / 2
                            height: parent.height
                            visible: root.multiplying && cell.index > 0
                            text: "×"
                            size: 30
                            color: Theme.gold
                            bold: true
                        }

                        // A rival's numbers stay hidden until they are fought, for the suspense.
                        Label {
                            anchors.fill: parent
                            text: cell.fought || side.key !== root.hidden ? Sumo.strength(root.scene.columns[side.index][cell.index]) : "?"
                            size: 32
                            color: cell.won ? Theme.night : cell.fought && !root.multiplying ? Theme.mist : Theme.paper
                            font.underline: cell.won
                            bold: true
                            centred: true
                        }
                    }
                }
            }

            Label {
                x: 876
                y: 52 + 70 * side.index
                width: 114
                height: 62
                visible: root.multiplying && root.scene.shoves > 0
                text: `= ${root.scene.products?.[side.index]}`
                size: 32
                color: root.scene.decided && side.key === root.bout.winner ? Theme.gold : Theme.paper
                bold: true
            }

            Label {
                x: 296
                y: 52 + 70 * side.index
                width: 108
                height: 62
                text: App.say(Sumo.nameText(root.bout[side.key].card.name))
                size: 19
                bold: true
                centred: true
            }
        }
    }

    Label {
        x: 490
        width: 300
        visible: !root.multiplying
        text: root.scene.score.join(" – ")
        size: 36
        color: Theme.gold
        bold: true
        centred: true
    }

    Stamp {
        objectName: "technique"
        x: 640 - width / 2
        y: 452
        shown: root.scene.decided && !root.multiplying
        text: App.tr(`sumo.technique.${root.bout.technique}.name`)
        size: 32
    }

    Pop {
        objectName: "conference"
        x: 370
        y: 226
        width: 540
        height: 200
        shown: root.beat.kind === "conference"

        Panel {
            anchors.fill: parent
            border.color: Theme.gold
        }

        Row {
            x: 50
            y: 8

            Repeater {
                model: 4

                Art {
                    name: "sumo/judge"
                    size: 110
                }
            }
        }

        Label {
            y: 130
            width: parent.width
            text: App.tr("sumo.tiebreaks", { east: Sumo.strength(root.bout.east.tiebreak), west: Sumo.strength(root.bout.west.tiebreak) })
            size: 32
            color: Theme.gold
            bold: true
            centred: true
        }
    }

    Repeater {
        model: root.scene.decided && root.bout.gold_star && Theme.moving ? 12 : 0

        Art {
            id: cushion

            required property int index
            property real time

            x: (index % 2 ? 1280 : -60) + (index % 2 ? -1 : 1) * (380 + index * 30) * time
            y: 420 - (260 + index * 37 % 120) * Math.sin(Math.PI * time * 0.95)
            width: 60
            height: 40
            name: "sumo/cushion"
            rotation: time * 720

            NumberAnimation on time {
                from: 0
                to: 1
                duration: 1100 + cushion.index * 60
            }
        }
    }
}
