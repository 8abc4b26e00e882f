import QtQuick
import Yomiai

Editing {
    id: root

    required property var wrestler

    title: wrestler.name
    panelHeight: 420
    onSaving: LeagueDesk.enterOne(wrestler.name, digits.text, strategies.text)

    Label {
        width: parent.width
        height: 76
        text: `${App.say(root.wrestler.rank)} / ${App.tr("league.site.purse", root.wrestler)}\n${App.tr("league.withdraw_how")}`
        size: 19
        color: Theme.mist
        wraps: true
    }

    Button {
        objectName: "correct"
        anchors.bottom: parent.bottom
        height: 60
        icon: "pencil"
        text: App.tr("league.correct")
        onClicked: App.sheets = App.sheets.slice(0, -1).concat([{ screen: "league/Correction", properties: { wrestler: root.wrestler } }])
    }

    Field {
        id: digits

        objectName: "digits"
        y: 90
        width: 388
        focus: true
        text: root.wrestler.entry?.digits.join("") ?? ""
        placeholder: App.tr("league.column.digits")
        onAccepted: root.saving()
    }

    Field {
        id: strategies

        objectName: "strategies"
        x: 400
        y: 90
        width: 388
        text: root.wrestler.entry?.strategies ?? ""
        placeholder: App.tr("league.column.strategies")
        onAccepted: root.saving()
    }
}
