pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// One line of the inbox with its possible readings. The first of a kind has buttons that answer them all.
Column {
    id: root

    required property var card
    required property int place
    property bool current
    readonly property var item: card?.item ?? { id: "", mark: "skipped", text: "", wrestlers: [], readings: [] }
    readonly property string itemId: item.id
    readonly property var group: card?.group ?? null
    property string problem

    signal chosen
    signal answered(var ids, string choice)
    signal taken(string id)

    function send() {
        if (typed.text.trim())
            LeagueDesk.answerTyped(itemId, typed.text);
    }

    spacing: 6
    onItemIdChanged: {
        problem = "";
        typed.text = "";
    }

    Connections {
        target: LeagueDesk
        enabled: root.current

        function onTyped(id: string, refusal: string) {
            root.problem = id === root.itemId ? App.say(JSON.parse(refusal)) : "";
            if (refusal === "null")
                root.taken(id);
        }
    }

    Label {
        width: root.width
        visible: root.group !== null
        text: root.group ? `${App.tr(`league.kind.${root.group.kind}`)} (${root.group.ids.length})` : ""
        size: 19
        color: Theme.gold
        bold: true
        grows: true
    }

    Row {
        visible: root.group !== null && root.group.ids.length > 1
        spacing: 8

        Button {
            objectName: `allTaken.${root.place}`
            width: (root.width - 8) / 2
            height: 40
            visible: root.group?.takeable ?? false
            size: 16
            text: App.tr("league.all_taken", { count: root.group?.ids.length ?? 0 })
            onClicked: root.answered(root.group.ids, "take")
        }

        Button {
            objectName: `allIgnored.${root.place}`
            width: (root.width - 8) / 2
            height: 40
            size: 16
            text: App.tr("league.all_ignored", { count: root.group?.ids.length ?? 0 })
            onClicked: root.answered(root.group.ids, "ignore")
        }
    }

    Panel {
        width: root.width
        height: body.height + 20
        radius: 12
        color: Theme.night
        border.width: root.current ? 3 : 1
        border.color: root.current ? Theme.gold : Theme.line

        MouseArea {
            anchors.fill: parent
            onClicked: root.chosen()
        }

        Column {
            id: body

            x: 14
            y: 10
            width: parent.width - 28
            spacing: 5

            Label {
                width: parent.width
                text: [root.item.author, root.item.text].filter(Boolean).join(": ")
                size: 18
                bold: true
                grows: true
                maximumLineCount: 3
            }

            Label {
                objectName: `cause.${root.place}`
                width: parent.width
                text: root.item.mark === "skipped" ? App.tr("league.skipped_how") : App.sentences([root.item.cause, root.item.outcome].filter(Boolean))
                size: 16
                color: Theme.mist
                grows: true
            }

            Repeater {
                model: root.item.readings.length

                Pressable {
                    id: reading

                    required property int index

                    objectName: `reading.${root.place}.${index}`
                    visible: root.current || !root.item.readings[index]?.is_spare
                    width: body.width
                    height: Math.max(40, words.height + 8)
                    radius: 10
                    label: App.say(root.item.readings[index]?.label)
                    onClicked: root.answered([root.itemId], String(index))

                    Label {
                        x: 12
                        width: 22
                        height: parent.height
                        text: reading.index + 1
                        size: 17
                        color: root.current ? Theme.gold : Theme.mist
                        bold: true
                    }

                    Label {
                        id: words

                        x: 38
                        anchors.verticalCenter: parent.verticalCenter
                        width: parent.width - 48
                        text: reading.label
                        size: 17
                        grows: true
                    }
                }
            }

            Row {
                visible: root.current
                spacing: 6

                Field {
                    id: typed

                    objectName: `typed.${root.place}`
                    width: body.width - 116
                    height: 42
                    size: 17
                    placeholder: App.tr(root.item.wrestlers.length === 1 ? "league.type_digits" : "league.type_entry")
                    onAccepted: root.send()
                }

                Button {
                    objectName: `send.${root.place}`
                    width: 110
                    height: 42
                    size: 16
                    text: App.tr("league.send_typed")
                    onClicked: root.send()
                }
            }

            Label {
                objectName: `problem.${root.place}`
                width: parent.width
                visible: root.problem !== ""
                text: root.problem
                size: 16
                color: Theme.loss
                grows: true
            }

            Button {
                objectName: `reopen.${root.place}`
                height: 40
                visible: root.item.mark === "answered"
                size: 16
                icon: "replay"
                text: App.tr("league.take_back")
                onClicked: root.answered([root.itemId], "reopen")
            }
        }
    }
}
