pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// Prisoner's Dilemma: a private word with the partner.
Panel {
    id: root

    property var numbers: null
    readonly property int partner: Table.me?.partner ?? 0
    readonly property var notes: (Table.me?.notes ?? []).slice(-4)
    readonly property bool withBot: Table.players[partner]?.level !== null || Table.players[partner].lent

    function wording(note) {
        const proposal = note.choice ? App.tr("note.propose", { choice: App.listed(note.choice.map(String)) }) : "";
        return [proposal, note.phrase ? App.tr(`note.${note.phrase}`) : "", note.text ?? ""].filter(part => part).join(" ");
    }

    objectName: "talk"
    width: 1232
    height: 196

    Face {
        x: 20
        y: 14
        size: 76
        face: Table.players[root.partner]?.face ?? ""
        mood: "think"
    }

    Label {
        x: 108
        y: 8
        width: 440
        height: 72
        text: App.tr("talk.title", { who: [root.partner] })
        size: 24
        spacing: 0.9
        bold: true
        wraps: true
    }

    Label {
        readonly property var targets: Table.match.view.targets

        x: 108
        y: 80
        width: 440
        visible: targets.length > 0  // a drill has partners from the first round
        text: App.tr("beauty.past", { number: targets.length, target: targets[targets.length - 1] })
        size: 24
        color: Theme.gold
        bold: true
    }

    Button {
        objectName: "propose"
        x: 20
        y: 124
        width: 400
        size: 24
        icon: "chat"
        text: root.numbers ? App.tr("talk.ask", { choice: App.listed(root.numbers.map(String)) }) : App.tr("talk.ask_empty")
        onClicked: root.numbers ? Table.act({ type: "say", choice: root.numbers }) : App.toasted({ key: "talk.ask_empty" })
    }

    Row {
        x: 428
        y: 124
        spacing: 8

        Repeater {
            model: ["agree", "decline"]

            Button {
                required property string modelData

                objectName: modelData
                icon: modelData === "agree" ? "tick" : "close"
                label: App.tr(`note.${modelData}`)
                onClicked: Table.act({ type: "say", phrase: modelData })
            }
        }
    }

    Rectangle {
        x: 560
        y: 12
        width: 660
        height: 172
        radius: 12
        color: Theme.night
        clip: true

        Column {
            x: 10
            y: (root.withBot ? 164 : 120) - height
            spacing: 5

            Repeater {
                model: root.notes

                Item {
                    id: row

                    required property var modelData
                    readonly property bool theirs: modelData.seat === root.partner

                    width: 640
                    height: 35

                    Face {
                        x: row.theirs ? 0 : 605
                        size: 35
                        face: Table.players[row.modelData.seat]?.face ?? ""
                    }

                    Rectangle {
                        x: row.theirs ? 42 : 598 - width
                        width: said.width + 24
                        height: 35
                        radius: 12
                        color: row.theirs ? Theme.paper : Theme.line

                        Label {
                            id: said

                            x: 12
                            width: Math.min(540, gauge.implicitWidth + 1)
                            height: 35
                            text: gauge.text
                            size: 24
                            minimumPixelSize: 12  // a partner may type a long message
                            color: row.theirs ? Theme.night : Theme.paper
                            bold: true
                            wraps: true
                        }

                        Label {
                            id: gauge

                            visible: false
                            text: root.wording(row.modelData)
                            size: 24
                            bold: true
                        }
                    }
                }
            }
        }

        Field {
            objectName: "say"
            x: 8
            y: 126
            width: 644
            height: 40
            size: 24
            visible: !root.withBot
            placeholder: App.tr("talk.say")
            onAccepted: Table.act({ type: "say", text: text }, reason => {
                if (!reason)
                    text = "";
            })
        }
    }
}
