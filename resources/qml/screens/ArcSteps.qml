pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// The way through an evening of three: each game's emblem, ticked once it has been played, and then the crown.
Row {
    id: root

    required property int played
    readonly property var pictures: Table.room.games.map(game => `${game.id}/emblem`).concat(["icons/crown"])

    objectName: "arcSteps"

    Repeater {
        model: root.pictures.length

        Item {
            id: step

            required property int index

            width: index ? 88 : 60
            height: 60

            Rectangle {
                y: 28
                width: 28
                height: 4
                visible: step.index > 0
                color: step.index <= root.played ? Theme.gold : Theme.line
            }

            Rectangle {
                x: step.width - width
                width: 60
                height: 60
                radius: 30
                color: Theme.panel
                border.width: step.index === root.played ? 4 : 2
                border.color: step.index <= root.played ? Theme.gold : Theme.line

                Art {
                    anchors.centerIn: parent
                    name: root.pictures[step.index]
                    size: step.index < root.pictures.length - 1 ? 52 : 38
                    opacity: step.index < root.played ? 0.35 : 1
                }

                Art {
                    anchors.centerIn: parent
                    name: step.index < root.played ? "icons/tick" : ""
                    size: 38
                }
            }
        }
    }
}
