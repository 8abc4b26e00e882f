pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

Item {
    id: root

    required property var status

    Rows {
        width: parent.width
        height: parent.height - 60
        rows: root.status.masters.length

        delegate: Pressable {
            id: row

            required property int index
            readonly property var master: root.status.masters[index] ?? { name: "", stable: "", wrestlers: [], recruits: [] }

            objectName: `master.${index}`
            width: root.width - 14
            height: 54
            label: master.name
            onClicked: App.open("league/Master", { member: index })

            Label {
                x: 16
                width: 230
                height: parent.height
                text: row.master.gone ? App.tr("career.stable_free", row.master) : row.master.name
                size: 21
                color: row.master.gone ? Theme.mist : Theme.paper
                bold: true
            }

            Label {
                x: 254
                width: 330
                height: parent.height
                text: `${App.tr("sumo.stable", { name: row.master.stable })}\n${row.master.wrestlers.concat(row.master.recruits).map(name => name.kanji).join(App.words["list.comma"])}`
                size: 15
                color: Theme.mist
            }

            Button {
                objectName: `receipt.${row.index}`
                x: 592
                y: 7
                width: 164
                height: 40
                visible: root.status.open && !row.master.gone
                size: 16
                fill: Theme.line
                text: App.tr("league.receipt")
                label: `${text}: ${row.master.name}`
                onClicked: LeagueDesk.copyReceipt(row.index)
            }

            Art {
                x: parent.width - 38
                y: 15
                name: "icons/pencil"
            }
        }
    }

    Button {
        objectName: "add"
        anchors.bottom: parent.bottom
        icon: "plus"
        text: App.tr("league.add")
        onClicked: App.open("league/Roster")
    }
}
