pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/editing.mjs" as Editing
import "../../../web/games/sumo/terms.mjs" as Sumo

// The editor's five digits, set against an opponent's five.
Panel {
    id: root

    required property var editor
    readonly property var bout: editor.bout
    property bool asked: false
    readonly property bool known: editor.rival.known
    readonly property var builds: Editing.buildsOf(editor.me, editor.current, editor.entry, asked)
    readonly property var build: builds.find(build => build.chosen) ?? null
    readonly property var rivalRow: Table.match?.view.banzuke[editor.rival.wrestler] ?? null

    width: 500
    height: 530

    Row {
        x: 12
        y: 12
        spacing: 6

        Button {
            objectName: "pick.ideas"
            width: 434 / (root.builds.length + 1) - 6
            height: 42
            visible: !root.asked
            radius: 12
            size: 17
            icon: "bulb"
            text: App.tr("sumo.edit.ideas")
            onClicked: root.asked = true
        }

        Repeater {
            model: root.builds.length

            Button {
                required property int index
                readonly property var build: root.builds[index] ?? { key: "last", chosen: false }

                objectName: `pick.build.${build.key}`
                width: 434 / (root.builds.length + !root.asked) - 6
                height: 42
                radius: 12
                size: 17
                text: App.tr(`sumo.build.${build.key}`)
                selected: build.chosen
                onClicked: root.editor.change(build.entry)
            }
        }

        Button {
            objectName: "undo"
            height: 42
            radius: 12
            eager: true
            opacity: root.editor.earlier.length ? 1 : 0.4
            icon: "replay"
            label: App.tr("sumo.edit.undo")
            onClicked: root.editor.undo()
        }
    }

    Label {
        objectName: "about"
        x: 16
        y: 56
        width: 468
        height: 40
        text: App.tr(root.build ? `sumo.build.${root.build.key}.about` : "sumo.sum_kept", { sum: root.editor.sheet.sum })
        size: 16
        color: root.build?.key === "repaired" ? Theme.gold : Theme.mist
        wraps: true
    }

    Label {
        x: 8
        y: 190
        width: 88
        text: App.tr("ui.you")
        size: 19
        bold: true
        centred: true
    }

    Wrestler {
        x: 18
        y: 322
        size: 66
        mirrored: true
        who: root.rivalRow
    }

    Label {
        x: 4
        y: 386
        width: 94
        text: root.rivalRow ? App.say(Sumo.nameText(root.rivalRow.name)) : ""
        size: 14
        color: Theme.mist
        centred: true
    }

    Label {
        objectName: "nemesis"
        x: 4
        y: 296
        width: 94
        visible: Boolean(root.editor.rival.nemesis)
        text: App.tr("sumo.nemesis.word")
        size: 16
        color: Theme.loss
        bold: true
        centred: true
    }

    Row {
        x: 102
        y: 98
        spacing: 8

        Repeater {
            model: root.editor.entry.digits.length

            Column {
                id: column

                required property int index
                readonly property int digit: root.editor.entry.digits[index] ?? 0
                readonly property real boosted: root.bout.columns[index] ?? 0
                readonly property int lead: root.known ? root.bout.leads[index] ?? 0 : 0

                spacing: 4

                Button {
                    objectName: `up.${column.index}`
                    width: 70
                    height: 36
                    eager: true
                    icon: "up"
                    label: App.tr("sumo.edit.raise", { column: column.index + 1, digit: column.digit })
                    onClicked: root.editor.setDigit(column.index, column.digit + 1)
                }

                Rectangle {
                    width: 70
                    height: 140
                    radius: 12
                    color: Theme.night
                    border.width: column.lead > 0 ? 3 : 0
                    border.color: Theme.gold

                    Rectangle {
                        x: 3
                        y: 137 - height
                        width: 64
                        height: 134 * column.digit / root.editor.prompt.highest
                        radius: 9
                        color: Theme.line

                        Behavior on height {
                            NumberAnimation { duration: Theme.ms(160) }
                        }
                    }

                    Label {
                        objectName: `digit.${column.index}`
                        y: 22
                        width: 70
                        text: column.digit
                        size: 50
                        bold: true
                        centred: true
                    }

                    Label {
                        y: 94
                        width: 70
                        visible: column.boosted !== column.digit
                        text: column.boosted
                        size: 21
                        color: Theme.gold
                        style: Text.Outline
                        styleColor: Theme.night
                        bold: true
                        centred: true
                    }

                    MouseArea {
                        anchors.fill: parent
                        onPressed: mouse => (mouse.accepted = Taps.admit(this, mapToItem(null, mouse.x, mouse.y), true)) && slide(mouse.y)
                        onPositionChanged: mouse => slide(mouse.y)

                        function slide(to: real) {
                            root.editor.setDigit(column.index, Math.ceil((1 - to / height) * root.editor.prompt.highest));
                        }
                    }
                }

                Button {
                    objectName: `down.${column.index}`
                    width: 70
                    height: 36
                    eager: true
                    icon: "down"
                    label: App.tr("sumo.edit.lower", { column: column.index + 1, digit: column.digit })
                    onClicked: root.editor.setDigit(column.index, column.digit - 1)
                }

                Label {
                    width: 70
                    height: 26
                    text: root.known ? App.tr(`sumo.edit.lead.${column.lead + 1}`) : ""
                    size: 16
                    color: [Theme.loss, Theme.mist, Theme.gold][column.lead + 1]
                    bold: true
                    centred: true
                }

                Rectangle {
                    width: 70
                    height: 52
                    radius: 12
                    color: Theme.night
                    border.width: column.lead < 0 ? 3 : 0
                    border.color: Theme.loss

                    Label {
                        anchors.fill: parent
                        text: root.known ? Sumo.strength(root.editor.rival.columns[column.index] ?? 0) : "?"
                        size: 28
                        color: Theme.mist
                        bold: true
                        centred: true
                    }
                }
            }
        }
    }

    Label {
        objectName: "sparring"
        x: 16
        y: 412
        width: 468
        height: 50
        text: App.say(root.bout.text)
        size: 18
        bold: true
        centred: true
        wraps: true
    }

    Panel {
        x: 12
        y: 466
        width: 476
        height: 52
        color: Theme.night

        Label {
            objectName: "forecast"
            anchors.fill: parent
            text: App.say(Editing.forecastOf(root.editor.me, root.editor.current, root.editor.entry))
            size: 23
            color: Theme.gold
            bold: true
            centred: true
        }
    }
}
