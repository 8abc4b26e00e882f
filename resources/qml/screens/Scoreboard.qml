pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// The host's result for an evening, as the keepsake has it: a card for each person, and the reasons for places.
Scroller {
    id: root

    required property var result
    property bool crowned: true  // the evening is over, and each person has one award
    readonly property var rows: Array.from(result.rows)
    readonly property int columns: rows.length > 6 ? 4 : rows.length > 5 ? 3 : Math.max(1, rows.length)
    readonly property var reasons: rows.map(row => row.why?.key).filter((key, index, all) => key && all.indexOf(key) === index).reverse()  // a bot's, which is last, matters most
    // With one row of cards there is room for large faces.
    readonly property bool tall: rows.length <= 5

    spacing: 2

    Grid {
        topPadding: root.tall ? 8 : 0
        anchors.horizontalCenter: parent.horizontalCenter
        columns: root.columns
        spacing: 8

        Repeater {
            model: root.rows.length

            Panel {
                id: card

                required property int index
                readonly property var row: root.rows[index] ?? { name: "", face: "", place: 0, points: 0, awards: [] }
                readonly property bool champion: root.crowned && root.result.champions.includes(row.person)
                readonly property var awards: root.crowned ? Array.from(row.awards) : []

                objectName: champion ? `champion.${row.name}` : `row.${row.name}`
                width: Math.min(384, (root.width - 14) / root.columns - 8)
                height: (root.tall ? 280 : 124) + (root.crowned ? (App.otherWords ? 64 : 38) + (root.tall ? 30 : 0) : 0)
                color: Theme.raised
                border.color: champion ? Theme.gold : Theme.raised
                border.width: 4

                Face {
                    id: face

                    x: root.tall ? (card.width - size) / 2 : 12
                    y: root.tall ? 186 - size : 10
                    size: root.tall ? (card.champion || !root.crowned ? 164 : 140) : 76
                    face: card.row.face
                    mood: "happy"

                    Art {
                        x: -size / 5
                        y: -size / 3
                        name: card.champion ? "icons/crown" : ""
                        size: face.size * 0.45
                        rotation: -20
                    }
                }

                Label {
                    x: root.tall ? 16 : 96
                    y: root.tall ? 186 : 24
                    width: card.width / 2 - (root.tall ? 16 : 62)
                    height: 48
                    text: card.row.place ? App.place(card.row.place) : ""
                    size: 26
                    color: Theme.mist
                    bold: true
                }

                Label {
                    x: card.width - width - 16
                    y: root.tall ? 186 : 24
                    height: 48
                    text: App.tr("evening.points", { count: card.row.points })
                    size: root.tall ? 32 : 28
                    color: Theme.gold
                    bold: true
                }

                Name {
                    id: name

                    x: 16
                    y: root.tall ? 232 : 82
                    width: card.width - 32
                    height: 38
                    text: App.nameOf(card.row)
                    centred: root.tall
                    size: 28
                }

                Label {
                    x: root.tall ? 12 : 16
                    y: name.y + 36
                    width: card.width - 24
                    height: card.height - y
                    text: App.caption(card.awards.slice(0, 1).map(award => ({ key: `award.${award}` })))
                    size: 24
                    spacing: 0.85
                    color: Theme.gain
                    centred: root.tall
                    wraps: true
                }
            }
        }
    }

    Repeater {
        model: root.reasons.length

        Label {
            required property int index
            readonly property var why: root.rows.find(row => row.why?.key === root.reasons[index])?.why

            width: root.width - 22
            text: App.caption([why]).replace("\n", " / ")
            size: 24
            spacing: 0.85
            color: Theme.mist
            centred: true
            grows: true
        }
    }
}
