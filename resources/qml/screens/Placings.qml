pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// The night's places, filled in from the bottom as the host reveals them. The rest are question marks.
Column {
    id: root

    required property var rows  // those revealed so far, best first
    required property var latest  // the people who have just been revealed
    required property int hidden  // how many places are still unknown
    readonly property var people: rows.filter(row => row.place > 0)
    readonly property int count: Math.min(10, hidden + people.length)
    readonly property real pitch: Math.min(84, 460 / Math.max(1, count))

    spacing: 5

    Repeater {
        model: root.count

        Panel {
            id: line

            required property int index
            readonly property var row: root.people[index - root.hidden] ?? null
            readonly property bool lit: root.latest.includes(row?.person)

            objectName: row ? `placed.${row.name}` : "unplaced"
            width: root.width
            height: root.pitch - 5
            radius: height / 2
            color: row ? Theme.raised : Theme.night
            border.width: lit ? 3 : 1
            border.color: lit ? Theme.gold : Theme.line

            Label {
                anchors.fill: parent
                visible: !line.row
                text: "?"
                size: 30
                color: Theme.mist
                bold: true
                centred: true
            }

            Pop {
                anchors.fill: parent
                shown: line.row !== null
                from: 0.8

                Label {
                    x: 12
                    width: 44
                    height: line.height
                    text: line.row?.place ?? ""
                    size: 26
                    color: Theme.mist
                    bold: true
                    centred: true
                }

                Face {
                    x: 58
                    y: 2
                    size: line.height - 4
                    face: line.row?.face ?? ""
                    mood: "happy"
                }

                Name {
                    x: 64 + line.height
                    width: line.width - x - 90
                    height: line.height
                    text: App.nameOf(line.row)
                    size: 28
                }

                Label {
                    x: line.width - 86
                    width: 70
                    height: line.height
                    text: line.row?.points ?? ""
                    size: 32
                    color: Theme.gold
                    bold: true
                    centred: true
                }
            }
        }
    }
}
