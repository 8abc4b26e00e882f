pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/terms.mjs" as Sumo

// A wrestler's coming opponents, their usual digits, and the columns that cost him his last losses.
Item {
    id: root

    required property var editor
    readonly property var sheet: editor.sheet

    Label {
        x: 16
        width: 394
        text: App.tr("sumo.scouting.about")
        size: 16
        color: Theme.mist
    }

    Column {
        x: 12
        y: 28
        spacing: 4

        Repeater {
            model: root.sheet.opponents.length

            Pressable {
                id: line

                required property int index
                readonly property var rival: root.sheet.opponents[index] ?? root.sheet.opponents[0]
                readonly property var row: Table.match?.view.banzuke[rival.wrestler] ?? null
                readonly property var stable: Table.match?.view.stables.find(stable => stable.id === row?.stable)

                objectName: `opponent.${index}`
                width: 402
                height: 62
                radius: 10
                selected: index === root.editor.opponent
                label: row ? App.say(Sumo.nameText(row.name)) : ""
                onClicked: root.editor.opponent = index

                Wrestler {
                    size: 60
                    who: line.row
                }

                Label {
                    x: 64
                    y: 4
                    width: 146
                    text: line.rival.meetings > 1 ? App.tr("sumo.copies", { name: line.label, copies: line.rival.meetings }) : line.label
                    size: 18
                    bold: true
                }

                Label {
                    x: 64
                    y: 32
                    width: 146
                    text: line.rival.nemesis ? App.tr("sumo.nemesis.short", line.rival.nemesis) : App.say(line.stable?.label)
                    size: 14
                    color: line.rival.nemesis ? Theme.loss : Theme.mist
                }

                Bars {
                    x: 216
                    y: 8
                    width: 178
                    height: 46
                    visible: line.rival.known
                    values: Array.from(line.rival.habit, mean => mean / 100)
                }

                Label {
                    x: 216
                    width: 178
                    height: parent.height
                    visible: !line.rival.known
                    text: App.tr("sumo.no_past")
                    size: 15
                    color: Theme.mist
                    centred: true
                }
            }
        }
    }

    Label {
        x: 16
        y: 376
        width: 204
        height: 76
        visible: leaks.visible
        text: App.tr("sumo.scouting.leaks")
        size: 16
        color: Theme.loss
        wraps: true
    }

    Bars {
        id: leaks

        objectName: "leaks"
        x: 228
        y: 384
        width: 178
        height: 60
        visible: root.sheet.leaks.some(count => count > 0)
        values: root.sheet.leaks
        most: Math.max(1, ...root.sheet.leaks)
        color: Theme.loss
    }
}
