pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// The numbers that one seat has written, oldest first, as many as fit. Those that won are gold.
Item {
    id: root

    required property int seat
    required property var history
    readonly property var written: history.filter(played => seat in played.sheet.numbers).map(played => ({
        text: played.sheet.numbers[seat].join("/") || "–",
        won: played.winners.includes(seat)
    }))
    readonly property var latest: {
        let room = width - 12 + row.spacing, count = 0;
        while (count < written.length && (room -= metrics.advanceWidth(written[written.length - 1 - count].text) + row.spacing) >= 0)
            count++;
        return written.slice(written.length - count);
    }

    objectName: `trail.${seat}`
    height: 30
    Accessible.role: Accessible.Grouping
    Accessible.name: App.tr("beauty.trail", { name: Table.names[seat] ?? "", numbers: App.listed(written.map(past => past.text)) })

    FontMetrics {
        id: metrics

        font.family: Theme.font
        font.pixelSize: 24
        font.weight: Font.Bold
    }

    Rectangle {
        anchors.centerIn: parent
        width: row.width + 16
        height: root.height
        visible: root.latest.length > 0
        radius: 8
        color: Theme.raised
    }

    Row {
        id: row

        anchors.centerIn: parent
        spacing: 12

        Repeater {
            model: root.latest

            Label {
                required property var modelData
                required property int index

                height: root.height
                text: modelData.text
                size: 24
                color: modelData.won ? Theme.gold : index === root.latest.length - 1 ? Theme.paper : Theme.mist
                bold: true
            }
        }
    }
}
