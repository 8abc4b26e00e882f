import QtQuick
import Yomiai

Editing {
    id: root

    required property var name
    required property bool waiting

    title: name.kanji
    panelHeight: 330
    onSaving: LeagueDesk.renameWrestler(name.kanji, written.text, reading.text)

    Button {
        objectName: "withdraw"
        anchors.bottom: parent.bottom
        height: 60
        visible: root.waiting
        text: App.tr("league.withdraw_recruit")
        onClicked: LeagueDesk.withdrawRecruit(root.name.kanji)
    }

    Field {
        id: written

        objectName: "written"
        width: 388
        focus: true
        text: root.name.kanji
        placeholder: App.tr("league.column.wrestler")
        // A new name clears the old name's reading.
        onEdited: if (reading.text === reading.old) reading.text = ""
        onAccepted: root.saving()
    }

    Field {
        id: reading

        readonly property string old: root.name.kana || (root.name.romaji === root.name.kanji ? "" : root.name.romaji)

        objectName: "reading"
        x: 400
        width: 388
        text: old
        placeholder: App.tr("league.column.reading")
        onAccepted: root.saving()
    }
}
