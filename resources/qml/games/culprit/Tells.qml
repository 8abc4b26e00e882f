pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/culprit/scenes.mjs" as Scenes

// What each rival did in earlier hands. A line is one hand: the card held and where they pointed, twice.
Column {
    id: root

    required property var rivals  // seats
    required property real room  // the height that it may take
    readonly property int lines: Math.max(1, Math.floor((room / Math.max(1, rivals.length) - 40) / 30))

    spacing: 6

    Repeater {
        model: root.rivals

        Column {
            id: rival

            required property int modelData
            readonly property var hands: Scenes.tellsOf(Table.match.view, modelData).slice(-root.lines)

            objectName: `tells.${modelData}`
            visible: hands.length > 0

            Row {
                spacing: 6

                Face {
                    size: 34
                    face: Table.players[rival.modelData]?.face ?? ""
                }

                Name {
                    width: root.width - 40
                    height: 34
                    text: Table.names[rival.modelData] ?? ""
                    bold: false
                    color: Theme.mist
                }
            }

            Repeater {
                model: rival.hands

                Row {
                    id: hand

                    required property var modelData

                    x: 8
                    spacing: 26

                    Repeater {
                        model: hand.modelData

                        Row {
                            id: move

                            required property var modelData
                            readonly property var seat: modelData.seat ?? null

                            spacing: 4
                            Accessible.role: Accessible.Grouping
                            Accessible.name: App.say(Scenes.tellText(rival.modelData, modelData))

                            Label {
                                width: 18
                                height: 30
                                text: move.modelData.card
                                size: 24
                                font.pixelSize: size
                                bold: true
                            }

                            Art {
                                y: 4
                                name: "culprit/hand"
                                size: 22
                            }

                            Face {
                                visible: move.seat !== null
                                size: 30
                                face: Table.players[move.seat]?.face ?? ""
                            }

                            Item {
                                width: 30
                                height: 30
                                visible: move.seat === null

                                Card {
                                    anchors.centerIn: parent
                                    width: 19
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
