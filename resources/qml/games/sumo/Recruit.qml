pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/editing.mjs" as Editing
import "../../../web/games/sumo/terms.mjs" as Sumo

// Whose entry it is: the wrestler, what he is called, and what he is fighting for.
Panel {
    id: root

    required property var editor
    readonly property var sheet: editor.sheet
    readonly property var team: editor.prompt.wrestlers
    readonly property var shown: Editing.appearanceOf(sheet, editor.entry)
    readonly property int candidates: sheet.candidates.length

    function turn(by: int) {
        editor.change({ recruit: ((editor.entry.recruit ?? 0) + by + candidates) % candidates });
    }

    width: 290
    height: 530

    Row {
        x: 8
        y: 8
        visible: root.team.length > 1
        spacing: 4

        Repeater {
            model: root.team.length

            Button {
                required property int index

                objectName: `pick.wrestler.${index}`
                width: 278 / root.team.length - 4
                height: 44
                radius: 10
                size: 15
                selected: index === root.editor.current
                text: App.say(Sumo.nameText(Editing.appearanceOf(root.team[index], root.editor.entries[index]).name))
                onClicked: root.editor.current = index
            }
        }
    }

    Label {
        y: 14
        width: parent.width
        visible: root.team.length === 1
        text: App.tr(root.candidates ? "sumo.edit.choose" : "sumo.edit.yours")
        size: 19
        color: Theme.mist
        centred: true
    }

    Wrestler {
        x: 45
        y: 54
        size: 200
        pose: "win"
        who: root.shown
    }

    Repeater {
        model: root.candidates ? [-1, 1] : []

        Button {
            required property int modelData

            objectName: modelData < 0 ? "recruit.last" : "recruit.next"
            x: modelData < 0 ? 6 : 240
            y: 160
            height: 44
            eager: true
            icon: modelData < 0 ? "back" : "next"
            label: App.tr("sumo.edit.another")
            onClicked: root.turn(modelData)
        }
    }

    Column {
        x: 12
        y: 252
        width: 266

        Shikona {
            objectName: "shikona"
            width: parent.width
            name: root.shown.name
            size: 34
            centred: true
        }

        Label {
            width: parent.width
            text: `${App.say(root.sheet.rank_text)}${App.words["list.comma"]}${App.tr("sumo.age." + (root.sheet.injured ? "injured" : root.sheet.age))}`
            size: 16
            color: root.sheet.injured ? Theme.loss : Theme.mist
            centred: true
        }

        Label {
            objectName: "goal"
            width: parent.width
            height: 58
            text: App.say(root.sheet.goal)
            size: 19
            color: Theme.gold
            bold: true
            centred: true
            wraps: true
        }

        Label {
            objectName: "purse"
            width: parent.width
            height: 60
            text: App.say(root.sheet.purse)
            size: 15
            color: Theme.mist
            centred: true
            wraps: true
        }
    }

    Button {
        objectName: "rename"
        x: 12
        y: 474
        width: 266
        height: 44
        icon: "pencil"
        text: App.tr("sumo.edit.name")
        onClicked: App.open("../games/sumo/Naming", { entry: Object.assign(Sumo.stableNamesOf(Table.match.view, root.sheet.wrestler), root.editor.entry), current: root.shown.name.kanji, then: root.editor.change })
    }
}
