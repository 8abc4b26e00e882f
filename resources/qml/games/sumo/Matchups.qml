pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/duel.mjs" as Duel

// While the entries come in: who meets whom, what each fought with last, and who is ready. Onlookers predict here.
Item {
    id: root

    readonly property var view: Table.match.view
    readonly property var groups: !view.duel ? [] : view.duel.playoff.length ? [view.duel.playoff] : view.duel.pairs
    readonly property int columns: groups.length > 4 ? 2 : 1
    readonly property int rows: Math.max(1, Math.ceil(groups.length / columns))
    readonly property bool onlyOne: groups.length === 1 && groups[0].length === 2
    // Once anyone has fought, a heading says that the digits are old ones, and not today's secrets.
    readonly property int heading: view.day > 0 ? 34 : 0
    readonly property real lineHeight: Math.min(onlyOne ? 90 : 120, ((530 - heading + 12) / rows - 12) / (groups[0]?.length ?? 1))

    objectName: "matchups"
    width: 1232
    height: 530

    Loader {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 190 + root.heading
        active: root.onlyOne
        sourceComponent: Dohyo {
            size: 220
            ring: ({ pair: root.groups[0] ?? [0, 1], stage: "waiting" })
            wrestlers: root.view.duel?.wrestlers ?? []
        }
    }

    Label {
        x: parent.width - width - 12
        y: pairs.y - height
        width: root.columns > 1 ? 230 : 380
        height: root.heading
        visible: root.heading > 0
        text: App.tr("sumo.duel.last")
        size: 24
        color: Theme.paper
        centred: true
    }

    Grid {
        id: pairs

        y: root.heading + (root.onlyOne ? 0 : (530 - root.heading - height) / 2)
        columns: root.columns
        spacing: 12

        Repeater {
            model: root.groups.length

            Panel {
                id: card

                required property int index
                readonly property var group: root.groups[index] ?? []

                width: (1232 + 12) / root.columns - 12
                height: root.lineHeight * group.length
                border.width: 2
                border.color: Theme.line

                Label {
                    x: 540
                    width: 64
                    height: parent.height
                    visible: root.columns === 1 && card.group.length === 2
                    text: App.tr("sumo.versus")
                    size: 34
                    color: Theme.gold
                    bold: true
                    centred: true
                }

                Repeater {
                    model: card.group.length

                    Item {
                        id: line

                        required property int index
                        readonly property int number: card.group[index] ?? 0
                        readonly property var wrestler: root.view.duel?.wrestlers[number] ?? { seat: null, record: "" }
                        readonly property bool ready: !Table.turn.awaited.includes(wrestler.seat) || Table.turn.ready.includes(wrestler.seat)
                        readonly property var last: Duel.lastOf(root.view, number)

                        y: index * height
                        width: card.width
                        height: root.lineHeight

                        Face {
                            id: face

                            x: 10
                            anchors.verticalCenter: parent.verticalCenter
                            size: Math.min(root.columns > 1 ? 50 : 100, line.height - 8)
                            face: Duel.faceOf(line.wrestler, Table.players)
                            mood: line.ready ? "happy" : "think"

                            Rectangle {
                                objectName: `ready.${line.wrestler.seat}`
                                anchors.right: parent.right
                                anchors.bottom: parent.bottom
                                width: Math.max(24, face.size * 0.36)
                                height: width
                                radius: width / 2
                                visible: line.ready
                                color: "#1F7A54"

                                Art {
                                    anchors.centerIn: parent
                                    name: "icons/tick"
                                    size: parent.width * 0.75
                                }
                            }
                        }

                        PlayerName {
                            x: face.size + 22
                            width: (root.columns > 1 ? digits.x : 540) - x - 8
                            height: parent.height
                            wrestler: line.wrestler
                            size: root.columns > 1 ? 24 : 34
                        }

                        Record {
                            id: record

                            x: 620
                            anchors.verticalCenter: parent.verticalCenter
                            visible: root.columns === 1
                            size: 28
                            record: line.wrestler.record
                        }

                        Bars {
                            id: digits

                            x: parent.width - width - 12
                            anchors.verticalCenter: parent.verticalCenter
                            width: root.columns > 1 ? 230 : 380
                            height: Math.min(76, line.height - 10)
                            visible: line.last !== undefined
                            values: Array.from(line.last ?? [], value => value / 100)
                        }

                        Prediction {
                            seat: line.wrestler.seat ?? -1
                        }
                    }
                }
            }
        }
    }
}
