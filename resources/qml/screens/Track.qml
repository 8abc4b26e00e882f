pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// Tonight's points as a race. Each face runs on by what it has just won, last place first, and then the lanes
// change to the host's new order.
Item {
    id: root

    required property var result
    property real progress: 1  // how far along the track the leader ends
    readonly property var rows: result.rows
    readonly property var before: rows.map((_, index) => index).sort((a, b) => Boolean(rows[a].level) - Boolean(rows[b].level) || start(rows[b]) - start(rows[a]) || rows[a].person - rows[b].person)
    readonly property int columns: rows.length > 10 ? 2 : 1
    readonly property int lanes: Math.ceil(rows.length / columns)
    readonly property real pitch: Math.min(108, height / lanes)
    readonly property real most: Math.max(1, ...rows.map(row => row.points))
    property int run: Theme.moving ? 0 : rows.length + 1  // how many have run
    readonly property bool finished: run > rows.length

    function start(row): int {
        return row.points - row.gained;
    }

    objectName: "track"
    width: 1216
    height: 456
    onRunChanged: App.sound(finished ? "stamp" : "coin")

    Timer {
        running: !root.finished
        interval: Math.min(800, 4000 / root.rows.length)
        repeat: true
        onTriggered: root.run++
    }

    Repeater {
        model: root.rows.length

        Panel {
            id: lane

            required property int index
            readonly property var row: root.rows[index] ?? { name: "", face: "", points: 0, gained: 0, place: 0 }
            readonly property int slot: root.finished ? index : root.before.indexOf(index)
            readonly property bool ran: root.run >= root.rows.length - index
            readonly property real from: root.columns > 1 ? 200 : 330
            property real points: ran ? row.points : root.start(row)
            readonly property real reach: (width - from - face.size - 130) * root.progress * points / root.most

            objectName: `lane.${row.name}`
            x: Math.floor(slot / root.lanes) * (width + 12)
            y: (root.height - root.lanes * root.pitch) / 2 + slot % root.lanes * root.pitch
            z: row.gained
            width: (root.width + 12) / root.columns - 12
            height: root.pitch - 5
            radius: height / 2
            border.width: root.finished && root.result.champions.includes(row.person) ? 3 : 0
            border.color: Theme.gold
            Accessible.role: Accessible.Grouping
            Accessible.name: `${App.nameOf(row)}: ${row.points}`

            Behavior on points {
                NumberAnimation { duration: Theme.ms(700); easing.type: Easing.InOutQuad }
            }

            Behavior on x {
                Overtake {}
            }

            Behavior on y {
                Overtake {}
            }

            Label {
                x: 12
                width: 44
                height: lane.height
                text: root.finished && lane.row.place || ""
                size: 26
                color: Theme.mist
                bold: true
                centred: true
            }

            Name {
                x: 60
                width: lane.from - x - 10
                height: lane.height
                text: App.nameOf(lane.row)
                size: lane.height > 60 ? 30 : 26
                color: lane.row.level ? Theme.mist : Theme.paper
            }

            Row {
                x: lane.from
                anchors.verticalCenter: parent.verticalCenter
                spacing: 16

                Repeater {
                    model: Math.max(0, Math.floor((lane.width - lane.from - 24) / 30))

                    Rectangle {
                        required property int index

                        width: 14
                        height: 4
                        radius: 2
                        color: Theme.line
                        opacity: 30 * index > lane.reach + face.size + 130 ? 0.6 : 0
                    }
                }
            }

            Rectangle {
                x: lane.from
                anchors.verticalCenter: parent.verticalCenter
                width: lane.reach + face.size / 2
                height: lane.height * 0.3
                radius: height / 2
                color: Theme.tint(lane.row.face)
                opacity: lane.row.level ? 0.4 : 1
            }

            Face {
                id: face

                x: lane.from + lane.reach
                // It hops once for each point.
                y: (lane.height - size) / 2 - 14 * Math.abs(Math.sin(Math.PI * lane.points))
                size: lane.height - 2
                face: lane.row.face
                mood: !lane.ran ? "think" : lane.row.gained > 1 ? "happy" : "calm"
            }

            Row {
                x: face.x + face.size + 8
                spacing: 10

                Label {
                    objectName: `points.${lane.row.name}`
                    height: lane.height
                    text: Math.round(lane.points)
                    size: lane.height > 60 ? 40 : 30
                    bold: true
                }

                Pop {
                    width: gain.width
                    height: lane.height
                    shown: lane.ran && lane.row.gained > 0
                    from: 2.4

                    Label {
                        id: gain

                        height: lane.height
                        text: App.signed(lane.row.gained, true)
                        size: 28
                        color: Theme.gain
                        bold: true
                    }
                }
            }
        }
    }

    component Overtake: NumberAnimation {
        duration: Theme.ms(650)
        easing.type: Easing.InOutBack
    }
}
