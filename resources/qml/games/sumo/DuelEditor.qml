pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/duel.mjs" as Duel

// One day's entry: the opponent's earlier digits, and under them five bars of your own.
Entries {
    id: root

    readonly property var view: Table.match.view
    readonly property var wrestlers: view.duel?.wrestlers ?? []
    readonly property bool duelling: sheet?.opponents.length === 1
    readonly property var opponent: wrestlers[rival?.wrestler] ?? null
    readonly property var seen: sheet ? Duel.scoutingOf(view, sheet) : []
    readonly property var boosts: sheet?.points ? Duel.boostsOf(prompt) : { columns: [], others: [] }
    readonly property real rowHeight: Math.min(72, 216 / Math.max(1, seen.length))
    readonly property real barHeight: sheet?.points ? 142 : 192

    width: 1232
    height: 530

    Panel {
        width: 1232
        height: 228

        Duelist {
            x: 8
            y: 80
            visible: root.duelling
            size: 144
            who: root.opponent
        }

        Label {
            objectName: "opponent"
            x: 18
            y: 6
            width: 420
            height: root.duelling ? 72 : 216
            text: root.duelling ? App.tr("sumo.duel.next", { name: root.opponent?.name ?? "" }) : App.tr(root.view.duel?.exercise ? "sumo.puzzle.ask" : "sumo.duel.playoff")
            size: 32
            minimumPixelSize: 24
            spacing: 0.8
            bold: true
            wraps: true
        }

        Record {
            x: 170
            y: 140
            visible: root.duelling
            size: 30
            record: root.opponent?.record ?? ""
        }

        Label {
            x: 570
            width: 650
            height: parent.height
            visible: root.seen.length === 0
            text: App.tr("sumo.duel.unseen")
            size: 30
            color: Theme.mist
            centred: true
            wraps: true
        }

        Column {
            x: 440
            y: 224 - height

            Repeater {
                model: root.seen.length

                Item {
                    id: row

                    required property int index
                    readonly property var own: root.seen[index] ?? { columns: [] }
                    readonly property bool latest: !root.duelling || index === root.seen.length - 1

                    width: 780
                    height: root.rowHeight

                    Label {
                        width: 120
                        height: parent.height - 4
                        visible: root.duelling
                        text: App.tr("sumo.day", { day: row.own.day ?? "" })
                        size: 24
                        color: row.latest ? Theme.paper : Theme.mist
                        horizontalAlignment: Text.AlignRight
                    }

                    Face {
                        x: 120 - size
                        visible: !root.duelling
                        size: row.height - 4
                        face: Duel.faceOf(root.wrestlers[row.own.wrestler], Table.players)
                    }

                    Bars {
                        objectName: `seen.${row.index}`
                        x: 134
                        width: 642
                        height: row.height - 4
                        spacing: 8
                        color: row.latest ? Theme.loss : Theme.line
                        values: Array.from(row.own.columns, value => value / 100)
                    }
                }
            }
        }
    }

    Panel {
        y: 236
        width: 1232
        height: 294

        Duelist {
            x: root.sheet?.points ? 0 : 24
            y: root.sheet?.points ? 100 : 44
            size: root.sheet?.points ? 170 : 230
            who: root.wrestlers[root.sheet?.wrestler] ?? null
            pose: root.received ? "push" : "ready"
        }

        Label {
            objectName: "sum"
            x: root.sheet?.points ? 18 : 270
            y: root.sheet?.points ? 6 : 40
            width: 556 - x
            height: root.sheet?.points ? 84 : 160
            text: root.sheet?.points ? App.tr("sumo.duel.points", { points: root.sheet.points, left: root.bout?.left ?? 0 }) : App.tr("sumo.duel.sum", { sum: root.sheet?.sum ?? "" })
            size: 24
            color: root.sheet?.points && root.bout?.left ? Theme.gold : Theme.mist
            wraps: true
        }

        Record {
            objectName: "ownRecord"
            x: root.sheet?.points ? 180 : 270
            y: root.sheet?.points ? 106 : 226
            size: 30
            record: root.wrestlers[root.sheet?.wrestler]?.record ?? ""
        }

        Button {
            objectName: "rename"
            x: 270
            y: 226
            visible: root.view.day === 0 && !root.view.duel?.exercise && !root.sheet?.points
            width: 280
            size: 24
            icon: "pencil"
            text: App.tr("sumo.edit.name")
            onClicked: App.open("../games/sumo/Naming", { entry: root.entry, current: App.say(root.wrestlers[root.sheet.wrestler].name), then: root.change })
        }

        Column {
            x: 180
            y: 286 - height
            spacing: 8

            Repeater {
                model: root.boosts.others.length

                Boost {
                    required property int index

                    width: 376
                    height: 60
                    boost: root.boosts.others[index]
                }
            }
        }

        Row {
            x: 574
            y: 6
            spacing: 8

            Repeater {
                model: root.entry.digits.length

                Column {
                    id: column

                    required property int index
                    readonly property int digit: root.entry.digits[index] ?? 0

                    spacing: 3

                    Button {
                        objectName: `up.${column.index}`
                        width: 122
                        height: 42
                        eager: true
                        icon: "up"
                        label: App.tr("sumo.edit.raise", { column: column.index + 1, digit: column.digit })
                        onClicked: root.setDigit(column.index, column.digit + 1)
                    }

                    Rectangle {
                        objectName: `pick.bar.${column.index}`
                        width: 122
                        height: root.barHeight
                        radius: 12
                        color: Theme.paper

                        Rectangle {
                            anchors.bottom: parent.bottom
                            width: parent.width
                            height: parent.height * column.digit / (root.prompt?.highest ?? 9)
                            radius: 12
                            color: Theme.gold

                            Behavior on height {
                                NumberAnimation { duration: Theme.ms(160) }
                            }
                        }

                        Label {
                            objectName: `digit.${column.index}`
                            anchors.fill: parent
                            text: root.bout?.columns[column.index] ?? ""
                            size: 64
                            color: Theme.night
                            bold: true
                            centred: true
                        }

                        MouseArea {
                            anchors.fill: parent
                            cursorShape: Qt.SizeVerCursor
                            onPressed: mouse => (mouse.accepted = Taps.admit(this, mapToItem(null, mouse.x, mouse.y), true)) && slide(mouse.y)
                            onPositionChanged: mouse => slide(mouse.y)

                            function slide(to: real) {
                                root.setDigit(column.index, Math.ceil((1 - to / height) * root.prompt.highest));
                            }
                        }
                    }

                    Button {
                        objectName: `down.${column.index}`
                        width: 122
                        height: 42
                        eager: true
                        icon: "down"
                        label: App.tr("sumo.edit.lower", { column: column.index + 1, digit: column.digit })
                        onClicked: root.setDigit(column.index, column.digit - 1)
                    }

                    Boost {
                        width: 122
                        height: 46
                        boost: root.boosts.columns[column.index]
                    }
                }
            }
        }
    }

    component Boost: Button {
        required property var boost
        readonly property int copies: boost ? Duel.copiesOf(root.entry.strategies, boost.letter) : 0

        objectName: `boost.${boost?.letter}`
        visible: boost !== undefined
        radius: 12
        eager: true
        size: 24
        selected: copies > 0
        text: App.say(boost?.text) + (copies > 1 ? `×${copies}` : "")
        label: `${App.say(boost?.name)}: ${text}`
        onClicked: root.change({ strategies: Duel.withBoost(root.entry.strategies, boost.letter, root.sheet.points) })
    }
}
