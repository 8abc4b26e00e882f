pragma ComponentBehavior: Bound
import QtQuick

// An overlay on a player's seat. Onlookers click it to predict that player, and it shows who has.
Item {
    id: root

    required property int seat
    property alias radius: target.radius
    readonly property var backers: Object.keys(Table.turn.predictions ?? {}).filter(person => Table.turn.predictions[person] === seat)

    anchors.fill: parent

    Pressable {
        id: target

        objectName: `predict.${root.seat}`
        anchors.fill: parent
        visible: (Table.me?.may_predict ?? false) && (Table.turn.question?.seats.includes(root.seat) ?? false)
        fill: Qt.alpha(Theme.gold, 0.12)
        border.width: selected ? 5 : 2
        label: Table.names[root.seat] ?? ""
        selected: Table.me?.prediction === root.seat
        onClicked: Table.predict(root.seat)
    }

    Rectangle {
        objectName: `backers.${root.seat}`
        x: parent.width - width + 6
        y: -16
        width: faces.width + 10
        height: 34
        visible: root.backers.length > 0
        radius: 17
        color: Theme.night
        border.color: Theme.gold

        Row {
            id: faces

            x: 5
            y: 2
            spacing: root.backers.length > 3 ? -12 : 0

            Art {
                y: 6
                name: "icons/star"
                size: 18
            }

            Repeater {
                model: Math.min(6, root.backers.length)

                Face {
                    required property int index

                    size: 30
                    face: Table.person(Number(root.backers[index]))?.face ?? ""
                }
            }
        }
    }
}
