pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/terms.mjs" as Sumo

// Announcements before and after the bouts: changed figures, the people's wrestlers, and others' honours.
Rectangle {
    id: root

    required property var beat
    readonly property var scene: beat.scene
    readonly property bool few: scene.cards.length <= 3

    objectName: "board"
    x: 24
    y: 6
    width: 1232
    height: 520
    radius: 18
    color: Theme.paper

    Label {
        y: 12
        width: parent.width
        text: App.tr(`sumo.board.${root.beat.kind}`)
        size: 34
        color: "#B23815"
        bold: true
        centred: true
    }

    Flow {
        x: 40
        y: 76
        width: 1152
        height: 430
        flow: Flow.TopToBottom

        Repeater {
            model: root.scene.lines.slice(0, 24)

            Label {
                required property var modelData

                width: root.scene.lines.length > 12 ? 570 : 1152
                height: root.scene.lines.length > 7 ? 35 : 58
                text: App.say(modelData)
                size: root.scene.lines.length > 7 ? 21 : 28
                color: Theme.night
            }
        }
    }

    Grid {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 76
        columns: root.scene.cards.length > 12 ? 6 : 3
        spacing: 8

        Repeater {
            model: root.scene.cards

            Pop {
                id: card

                required property var modelData
                readonly property var entry: Table.match.view.banzuke[modelData.wrestler]?.entry ?? null
                readonly property string face: Table.players[modelData.seat]?.face ?? ""

                width: root.scene.cards.length > 12 ? 192 : 380
                height: root.few ? 420 : root.scene.cards.length > 6 ? 100 : 206

                Panel {
                    anchors.fill: parent
                    border.width: 4
                    border.color: Theme.tint(card.face)
                }

                Wrestler {
                    x: root.few ? 80 : 4
                    y: 6
                    visible: card.width > 200
                    size: root.few ? 220 : Math.min(170, card.height - 12)
                    who: card.modelData
                    pose: root.beat.kind === "results" ? (2 * Sumo.winsOf(card.modelData.record) > card.modelData.record.length ? "win" : "strain") : card.entry ? "ready" : "win"
                }

                Face {
                    x: card.width - 46
                    y: 6
                    size: 38
                    face: card.face
                }

                Column {
                    x: root.few || card.width < 200 ? 12 : 180
                    y: root.few ? 226 : (card.height - height) / 2
                    width: card.width - x - 12

                    Label {
                        width: parent.width - (root.few ? 0 : 36)
                        text: App.say(Sumo.fullNameText(card.modelData.name))
                        size: root.few ? 40 : 22
                        bold: true
                        centred: root.few
                    }

                    Label {
                        width: parent.width
                        text: App.say(card.modelData.rank)
                        size: root.few ? 22 : 16
                        color: Theme.mist
                        centred: root.few
                    }

                    Label {
                        width: parent.width
                        text: root.beat.kind === "results" ? Sumo.tally(card.modelData.record) : card.entry ? card.entry.digits.join(" ") : card.width > 200 ? App.say(Table.match.view.banzuke[card.modelData.wrestler]?.goal) : ""
                        size: card.entry ? (root.few ? 32 : 19) : root.few ? 22 : 15
                        color: Theme.gold
                        bold: true
                        centred: root.few
                    }

                    Label {
                        width: parent.width
                        visible: card.height > 200
                        text: Sumo.kitOf(card.entry?.strategies ?? "").map(App.say).join(App.words["list.comma"])
                        size: 17
                        color: Theme.mist
                        centred: root.few
                        grows: true
                    }
                }
            }
        }
    }
}
