pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

Panel {
    id: root

    required property var seats

    width: 280
    height: 116

    Art {
        anchors.centerIn: parent
        name: "icons/swap"
        size: 36
    }

    Repeater {
        model: 2

        Face {
            id: partner

            required property int index

            x: 26 + index * 152
            y: 6
            size: 76
            face: Table.players[root.seats[index]]?.face ?? ""

            Label {
                anchors.horizontalCenter: parent.horizontalCenter
                y: 76
                visible: width <= 132
                text: Table.names[root.seats[partner.index]] ?? ""
                size: 24
                bold: true
                centred: true
            }
        }
    }
}
