pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

Item {
    id: root

    required property var standing  // a row of the host's result
    property var seats: [standing.seat]  // everyone who stands on this step
    readonly property int step: standing.place
    property real rise: Theme.moving ? 0 : 1

    width: 168
    height: 300

    NumberAnimation on rise {
        to: 1
        duration: Theme.ms(1100 - 200 * root.step)
        easing.type: Easing.OutBack
    }

    Rectangle {
        id: block

        anchors.bottom: parent.bottom
        width: parent.width
        height: 86 + (68 - 34 * (root.step - 1)) * root.rise
        radius: 12
        color: [Theme.gold, "#CBD2E6", "#DDA06E"][root.standing.place - 1]

        Name {
            x: 8
            y: 4
            width: parent.width - 16
            text: root.seats.length > 1 ? App.tr("list.players", { count: root.seats.length }) : Table.names[root.standing.seat]
            minimumPixelSize: Theme.legible(14)
            color: Theme.night
            centred: true
        }

        Label {
            x: 14
            anchors.bottom: parent.bottom
            anchors.bottomMargin: 6
            text: App.tr(`place.${root.standing.place}`)
            size: 24
            color: Theme.night
            bold: true
        }

        Label {
            x: parent.width - width - 14
            anchors.bottom: parent.bottom
            anchors.bottomMargin: 2
            text: App.signed(root.standing.score)
            size: 32
            color: Theme.night
            bold: true
        }
    }

    Row {
        id: faces

        readonly property int size: root.seats.length > 1 ? 90 : root.standing.place === 1 ? 128 : 104

        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: block.top
        spacing: (root.width - size) / Math.max(1, root.seats.length - 1) - size

        Repeater {
            model: root.seats

            Face {
                id: player

                required property int modelData

                size: faces.size
                face: Table.players[modelData].face
                mood: "happy"

                Art {
                    objectName: "cup"
                    x: parent.width - 30
                    y: parent.height - 62
                    visible: Table.match.result.winners.includes(player.modelData)
                    name: "icons/trophy"
                    size: 60
                    rotation: 12
                }
            }
        }
    }
}
