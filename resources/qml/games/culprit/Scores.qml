pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// Everyone's points in a series, in seat order. Those at the table are lit.
Grid {
    id: root

    property var playing: []
    required property real room  // the height that it may take
    readonly property int count: Table.players.length
    readonly property real rowHeight: Math.min(64, room / Math.ceil(count / columns))

    columns: room / count < 40 ? 2 : 1

    Repeater {
        model: root.count

        Item {
            id: player

            required property int index
            readonly property var standing: Table.match.standings[index] ?? { score: 0, place: 0 }
            readonly property bool lit: root.playing.includes(index)

            objectName: `seat.${index}`
            width: root.width / root.columns
            height: root.rowHeight
            Accessible.role: Accessible.Grouping
            Accessible.name: Table.names[index] ?? ""

            Rectangle {
                anchors.fill: parent
                anchors.margins: 2
                visible: player.lit
                radius: 10
                color: Theme.raised
            }

            Face {
                id: face

                x: 4
                anchors.verticalCenter: parent.verticalCenter
                size: Math.min(44, player.height - 4)
                face: Table.players[player.index]?.face ?? ""
            }

            Name {
                x: face.x + face.width + 4
                width: points.x - x - 4
                height: player.height
                visible: root.columns === 1
                bold: false
                text: Table.names[player.index] ?? ""
                color: player.lit ? Theme.paper : Theme.mist
            }

            Label {
                id: points

                objectName: `score.${player.index}`
                x: player.width - width - 12
                height: player.height
                text: player.standing.score
                size: 30
                color: player.standing.place === 1 && player.standing.score ? Theme.gold : Theme.paper
                bold: true
            }
        }
    }
}
