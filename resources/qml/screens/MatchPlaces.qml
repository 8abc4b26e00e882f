pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// The host's result for a match, at a size for the sofa: three steps, the other places, the awards and the reasons.
Item {
    id: root

    readonly property var rows: Table.match.result.rows
    // If a tie doesn't fit on the three steps, its players stand on one step together, and the list names them.
    readonly property var ownStep: rows.slice(0, 3).filter(row => row.place !== rows[3]?.place)
    readonly property var crowded: rows.filter(row => row.place <= 3 && row.place === rows[3]?.place)
    readonly property var honours: Object.keys(Table.match.honours).filter(award => Table.match.honours[award].length < rows.length)
    readonly property var explained: rows.filter((row, index) => row.why && (index < 3 || Table.players[row.seat].id > 0))
    readonly property var reasons: explained.map(row => JSON.stringify(row.why)).filter((why, index, all) => all.indexOf(why) === index)
    readonly property var notes: reasons.map(why => ({ text: JSON.parse(why), seats: explained.filter(row => JSON.stringify(row.why) === why).map(row => row.seat) })).concat(Table.match.points_note ? [{ text: Table.match.points_note, seats: [] }] : [])
    property int turned: 0  // the notes take turns

    width: 1280
    height: 456

    Timer {
        running: root.notes.length > 1 && root.visible
        interval: 3000
        repeat: true
        onTriggered: root.turned++
    }

    Item {
        x: 324
        y: 384
        scale: 1.12

        Repeater {
            model: root.ownStep.concat(root.crowded.slice(0, 1))

            PodiumStep {
                required property var modelData
                required property int index

                x: [-84, -256, 88][index]
                y: -height
                standing: modelData
                seats: index < root.ownStep.length ? [modelData.seat] : root.crowded.map(row => row.seat)
            }
        }
    }

    Label {
        objectName: "unit"
        x: 32
        y: 386
        width: 584
        height: 70
        text: App.caption([Table.match.view.score_unit])
        spacing: 0.88
        wraps: true
        size: 24
        color: Theme.mist
        centred: true
    }

    Confetti {
        x: 324
        y: 120
        on: true
        count: 70
        reach: 380
        duration: 2600
    }

    Panel {
        x: 640
        y: (root.height - height) / 2
        width: 608
        height: list.height + 12
        visible: root.rows.length > 3 || root.notes.length + root.honours.length > 0

        Scroller {
            id: list

            x: 6
            y: 6
            width: 600
            height: Math.min(contentHeight, root.height - 12)
            spacing: 4

            Grid {
                columns: root.rows.length > 5 ? 2 : 1
                spacing: 4

                Repeater {
                    model: root.rows.slice(root.ownStep.length)

                    Rectangle {
                        id: line

                        required property var modelData

                        width: root.rows.length > 5 ? 287 : 578
                        height: 46
                        radius: 10
                        color: Theme.raised

                        Label {
                            width: 40
                            height: 46
                            text: line.modelData.place
                            size: 24
                            color: Theme.mist
                            centred: true
                        }

                        Face {
                            x: 38
                            y: 2
                            size: 42
                            face: Table.players[line.modelData.seat].face
                        }

                        Name {
                            x: 84
                            width: score.x - x - 6
                            height: 46
                            text: Table.names[line.modelData.seat]
                        }

                        Label {
                            id: score

                            x: line.width - width - 10
                            height: 46
                            text: App.signed(line.modelData.score)
                            size: 24
                            bold: true
                        }
                    }
                }
            }

            Repeater {
                model: root.honours

                Note {
                    required property string modelData

                    icon: "medal"
                    text: App.both(`award.${modelData}`)
                    seats: Table.match.honours[modelData] ?? []
                }
            }

            Note {
                readonly property var shown: root.notes[root.turned % root.notes.length] ?? null

                objectName: "why"
                visible: shown !== null
                icon: "bulb"
                text: App.caption([shown?.text])
                seats: shown?.seats ?? []
            }
        }
    }

    // A line about some players, who are shown by their faces.
    component Note: Item {
        id: note

        property string icon
        property string text
        property var seats: []

        width: 578
        height: Math.max(42, words.height)
        Accessible.role: Accessible.Grouping
        Accessible.name: App.listed(Array.from(seats, seat => Table.names[seat]))

        Art {
            anchors.verticalCenter: parent.verticalCenter
            name: `icons/${note.icon}`
            size: 34
        }

        Label {
            id: words

            x: 42
            anchors.verticalCenter: parent.verticalCenter
            width: faces.x - x - 6
            text: note.text
            size: 24
            spacing: 0.88
            grows: true
        }

        Row {
            id: faces

            x: note.width - width
            anchors.verticalCenter: parent.verticalCenter
            spacing: note.seats.length > 3 ? 100 / note.seats.length - 40 : 0

            Repeater {
                model: note.seats.length

                Face {
                    required property int index

                    size: 42
                    face: Table.players[note.seats[index]]?.face ?? ""
                    mood: "happy"
                }
            }
        }
    }
}
