pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// Five columns of one side of a bout, each a `text` and a `look` from duel.mjs.
Row {
    id: root

    required property var cells
    property real cellWidth: 96

    height: 76
    spacing: cellWidth / 12

    Repeater {
        model: 5

        Rectangle {
            id: cell

            required property int index
            readonly property string look: root.cells[index]?.look ?? "open"

            width: root.cellWidth
            height: root.height
            radius: height / 6
            color: look === "won" ? Theme.gold : look === "lost" ? Theme.night : Theme.raised
            border.width: look === "next" ? 4 : look === "level" ? 2 : 0
            border.color: look === "next" ? Theme.gold : Theme.mist
            onLookChanged: if (look === "won" && Theme.moving) bump.restart()

            NumberAnimation {
                id: bump

                target: cell
                property: "scale"
                from: 1.2
                to: 1
                duration: 260
            }

            Label {
                anchors.fill: parent
                text: root.cells[cell.index]?.text ?? ""
                size: Math.max(24, root.height * 0.6)
                minimumPixelSize: 18
                color: cell.look === "won" ? Theme.night : cell.look === "lost" ? Theme.mist : Theme.paper
                font.underline: cell.look === "won"
                bold: true
                centred: true
            }
        }
    }
}
