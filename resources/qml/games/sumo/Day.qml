pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/terms.mjs" as Sumo

// A day in brief: all of the people's bouts, the title race and the stables.
Item {
    id: root

    required property var beat
    readonly property var scene: beat.scene
    readonly property bool roomy: scene.bouts.length <= 8

    objectName: "day"

    Scroller {
        x: 18
        width: 860
        height: 530

        Grid {
            columns: root.roomy ? 1 : 2
            spacing: 6

            Repeater {
                model: root.scene.bouts

                Pressable {
                    id: row

                    required property var modelData
                    required property int index

                    objectName: `bout.${index}`
                    width: root.roomy ? 838 : 416
                    height: root.roomy ? Math.min(168, 520 / root.scene.bouts.length - 6) : 37
                    fill: Theme.panel
                    label: App.sentences(modelData.verdict)
                    onClicked: App.open("../games/sumo/BoutSheet", { bout: modelData })

                    Repeater {
                        model: ["east", "west"]

                        Item {
                            id: side

                            required property string modelData
                            required property int index
                            readonly property var card: row.modelData[modelData].card
                            readonly property bool won: row.modelData.winner === modelData

                            x: index ? row.width / 2 + 30 : 8
                            width: row.width / 2 - 38
                            height: row.height

                            Face {
                                id: master

                                anchors.verticalCenter: parent.verticalCenter
                                size: Math.min(72, row.height - 6)
                                face: Table.players[side.card.seat]?.face ?? ""
                                mood: side.won ? "happy" : "sad"
                                opacity: side.card.seat < Table.match.view.people ? 1 : 0.5
                            }

                            Column {
                                x: master.size + 8
                                anchors.verticalCenter: parent.verticalCenter
                                width: side.width - x
                                spacing: 4

                                Label {
                                    width: parent.width
                                    text: App.say(Sumo.fullNameText(side.card.name))
                                    size: !root.roomy ? 18 : row.height > 120 ? 32 : 24
                                    color: side.won ? Theme.gold : Theme.mist
                                    font.underline: side.won
                                    bold: side.won
                                }

                                Record {
                                    visible: root.roomy
                                    size: 16
                                    record: side.card.record + (side.won ? "W" : "L")
                                }
                            }
                        }
                    }

                    Label {
                        anchors.centerIn: parent
                        text: row.modelData.score.join("–")
                        size: root.roomy ? 26 : 18
                        bold: true
                    }

                    Label {
                        x: row.width / 2 - 70
                        y: row.height - 25
                        width: 140
                        visible: row.height > 90
                        text: App.tr(`sumo.technique.${row.modelData.technique}.name`)
                        size: 15
                        color: Theme.mist
                        centred: true
                    }
                }
            }
        }
    }

    Panel {
        x: 888
        y: 6
        width: 368
        height: 520

        Column {
            x: 18
            y: 10
            width: 332
            spacing: 5

            Repeater {
                model: Table.match.view.family ? [] : root.scene.races

                Column {
                    id: race

                    required property var modelData

                    Label {
                        width: 332
                        text: App.tr("sumo.race", { division: App.tr(`sumo.division.${race.modelData.division}`) })
                        size: 18
                        color: Theme.gold
                        bold: true
                    }

                    Repeater {
                        model: race.modelData.leaders.slice(0, root.scene.races.length > 1 ? 1 : 4)

                        Line {
                            required property var modelData

                            seat: modelData.seat
                            text: App.say(Sumo.nameText(modelData.name))
                            figure: Sumo.tally(modelData.record)
                        }
                    }
                }
            }

            Label {
                width: 332
                topPadding: 8
                text: App.say(Table.match.view.score_unit)
                size: 18
                color: Theme.gold
                bold: true
            }

            Repeater {
                // The people's stables, and the best of the rest in the room that is left.
                model: {
                    const people = Table.match.view.people;
                    const ranked = Table.match.view.stables.filter(stable => stable.seat !== null).sort((a, b) => Table.match.standings[a.seat]?.place - Table.match.standings[b.seat]?.place);
                    const rivals = ranked.filter(stable => stable.seat >= people).slice(0, Math.max(0, 6 - people));
                    return ranked.filter(stable => stable.seat < people || rivals.includes(stable)).slice(0, 12);
                }

                Line {
                    required property var modelData

                    seat: modelData.seat
                    text: `${Table.match.standings[seat]?.place}. ${App.say(modelData.label)}`
                    figure: modelData.score
                }
            }
        }
    }

    component Line: Item {
        id: line

        property var seat
        property string text
        property string figure

        width: 332
        height: 31

        Face {
            size: 31
            face: Table.players[line.seat]?.face ?? ""
        }

        Label {
            x: 38
            width: 226
            height: 31
            text: line.text
            size: 19
            bold: line.seat !== null && line.seat < Table.match.view.people
        }

        Label {
            x: 332 - width
            height: 31
            text: line.figure
            bold: true
        }
    }
}
