pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// The masters' wrestlers, with those who haven't entered first.
Rows {
    id: root

    required property var status
    readonly property var own: status.wrestlers.filter(wrestler => wrestler.master !== null)
    readonly property var listed: own.filter(wrestler => !wrestler.entry || wrestler.unread).concat(own.filter(wrestler => wrestler.entry && !wrestler.unread))

    rows: listed.length

    header: Column {
        bottomPadding: root.status.news.length ? 12 : 0

        Label {
            objectName: "news"
            width: root.width - 14
            visible: root.status.news.length > 0
            text: App.sentences([...root.status.news, { key: "league.news_how" }])
            size: 17
            color: Theme.gold
            grows: true
        }
    }

    delegate: Pressable {
        id: row

        required property int index
        readonly property var wrestler: root.listed[index] ?? { name: "", master: "", sum: 0, points: 0 }
        readonly property string entry: (wrestler.entry ? `${wrestler.entry.digits.join("")} ${wrestler.entry.strategies}` : App.tr("league.missing")) + (wrestler.unread ? `\n${App.tr("league.has_unread")}` : "")

        objectName: `wrestler.${wrestler.name}`
        width: root.width - 14
        height: 54
        label: `${wrestler.name}, ${entry}`
        onClicked: App.open("league/OneEntry", { wrestler: wrestler })

        Label {
            x: 16
            width: 230
            height: parent.height
            text: row.wrestler.name
            size: 21
            bold: true
        }

        Label {
            x: 254
            width: 340
            height: parent.height
            text: `${row.wrestler.master}${row.wrestler.injured ? " / " + App.tr("sumo.age.injured") : ""}\n${App.say(row.wrestler.rank)} / ${App.tr("league.site.purse", row.wrestler)}`
            size: 15
            color: Theme.mist
        }

        Label {
            x: 604
            width: 190
            height: parent.height
            text: row.entry
            size: row.wrestler.unread ? 16 : 20
            color: row.wrestler.entry && !row.wrestler.unread ? Theme.gain : Theme.loss
            bold: true
        }
    }
}
