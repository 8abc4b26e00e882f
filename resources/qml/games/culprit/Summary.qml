pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/culprit/scenes.mjs" as Scenes

// Each hand's showdown.
Scroller {
    spacing: 10

    Label {
        text: App.tr("culprit.cases")
        size: 24
        color: Theme.mist
        bold: true
    }

    Repeater {
        model: Table.match.view.history

        Item {
            id: hand

            required property var modelData
            required property int index

            width: 580
            height: 106

            Column {
                y: 12

                Label {
                    text: App.say(Scenes.caseOf(Table.match.view, hand.index))
                    size: 24
                    bold: true
                }

                Label {
                    visible: hand.modelData.reversed
                    text: App.tr("culprit.reversal")
                    size: 24
                    color: Theme.loss
                }
            }

            Repeater {
                model: hand.modelData.seats.length + 1

                Card {
                    id: card

                    required property int index
                    readonly property var seat: hand.modelData.seats[index]

                    x: 150 + 86 * (seat === undefined ? 4 : index)
                    y: 8
                    width: 66
                    face: hand.modelData.cards[index]

                    Face {
                        x: 38
                        y: -8
                        size: 42
                        face: Table.players[card.seat]?.face ?? ""
                        mood: card.seat === hand.modelData.eliminated ? "out" : "calm"
                    }

                    Stamp {
                        anchors.horizontalCenter: parent.horizontalCenter
                        y: card.seat === undefined ? 28 : 62
                        height: 30
                        rotation: 0
                        shown: card.seat === undefined || card.seat === hand.modelData.eliminated
                        text: App.tr(card.seat === undefined ? "culprit.victim" : Table.match.view.heats ? "culprit.caught" : "ui.out")
                        size: 24
                        ink: card.seat === undefined ? Theme.gold : Theme.vermilion
                    }
                }
            }
        }
    }
}
