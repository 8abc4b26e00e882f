pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// The host's result for an evening, a row for each person: place, name, awards, the reason for a tie, and points.
Scroller {
    id: root

    required property var result
    property bool crowned: true  // the evening is over

    spacing: 6

    Repeater {
        model: root.result.rows.length

        Panel {
            id: line

            required property int index
            readonly property var row: root.result.rows[index] ?? { name: "", face: "", place: 0, points: 0, awards: [] }
            readonly property bool champion: root.crowned && root.result.champions.includes(row.person)

            objectName: champion ? `champion.${row.name}` : `row.${row.name}`
            width: root.width - 22
            height: Math.max(60, notes.height + 8)
            color: Theme.raised
            border.color: champion ? Theme.gold : Theme.raised
            border.width: 3

            Label {
                x: 8
                width: 48
                height: line.height
                visible: !line.champion
                text: line.row.place || ""
                size: 26
                color: Theme.mist
                bold: true
                centred: true
            }

            Art {
                x: 12
                anchors.verticalCenter: parent.verticalCenter
                name: line.champion ? "icons/crown" : ""
                size: 40
            }

            Face {
                x: 60
                anchors.verticalCenter: parent.verticalCenter
                size: 54
                face: line.row.face
                mood: "happy"
            }

            Label {
                x: 124
                width: 330
                height: line.height
                text: App.nameOf(line.row)
                size: 26
                bold: true
            }

            Label {
                id: notes

                x: 466
                anchors.verticalCenter: parent.verticalCenter
                width: line.width - x - 100
                text: [Array.from(line.row.awards, award => App.tr(`award.${award}`)).join(App.words["list.comma"]), App.say(line.row.why)].filter(part => part).join("\n")
                size: 24
                color: Theme.mist
                grows: true
            }

            Label {
                x: line.width - 92
                width: 80
                height: line.height
                text: line.row.points
                size: 32
                color: Theme.gold
                bold: true
                centred: true
            }
        }
    }
}
