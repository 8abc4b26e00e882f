pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// The strength of the cards, safest at the top, and what reverses it.
Panel {
    id: root

    property bool reversed: false
    readonly property bool bilingual: (App.otherWords ?? null) !== null
    readonly property real rowHeight: bilingual ? 52 : 68

    objectName: "order"
    width: 226
    height: 526
    border.width: reversed ? 3 : 1
    border.color: reversed ? Theme.gold : Theme.line

    Repeater {
        model: 5

        Item {
            id: row

            required property int index
            readonly property int card: index + 1

            x: 10
            y: 8 + root.rowHeight * (root.reversed ? index : 4 - index)

            Behavior on y {
                NumberAnimation { duration: Theme.ms(900); easing.type: Easing.InOutBack }
            }

            Art {
                width: height / 1.4
                height: root.rowHeight - 6
                name: `culprit/card-${row.card}`
            }

            Label {
                x: root.rowHeight / 1.4 + 4
                height: root.rowHeight - 6
                text: `${row.card} ${App.tr("culprit.card." + row.card)}`
                size: 24
                color: row.card === 2 || row.card === 3 ? Theme.gold : Theme.paper
                bold: true
            }
        }
    }

    Rectangle {
        id: losing

        x: 4
        y: 8 + 5 * root.rowHeight
        width: root.width - 8
        height: root.bilingual ? 100 : 68
        radius: 8
        color: Theme.night

        Label {
            anchors.fill: parent
            text: App.caption([{ key: root.reversed ? "culprit.order.reversed" : "culprit.order" }])
            size: 24
            spacing: 0.85
            font.pixelSize: size
            color: Theme.loss
            bold: true
            centred: true
            wraps: true
        }
    }

    Label {
        x: 6
        y: losing.y + losing.height
        width: root.width - 12
        height: root.height - y
        text: App.caption([{ key: "culprit.reversal_rule" }])
        size: 24
        spacing: 0.85
        font.pixelSize: size
        color: Theme.gold
        centred: true
        wraps: true
    }
}
