pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// The notebook on one rival: the question, once its habit has shown, and after the right answer, what to do.
Rectangle {
    id: root

    required property string game
    required property RungRow rung
    readonly property var page: JSON.parse(Rivals.notes)[rung?.rival] ?? null
    readonly property string stage: page?.state ?? "thinking"
    readonly property string name: rung ? App.tr(`rival.${rung.rival}`) : ""
    property bool answered: false

    objectName: "notebook"
    radius: 12
    color: Theme.paper
    onRungChanged: answered = false
    onStageChanged: {
        if (answered && stage !== "asking") {
            App.sound(stage === "named" ? "fanfare" : "refuse");
            App.announced(`${heading.text} ${body.text} ${trigger.text}`);
        }
    }

    Repeater {
        model: Math.floor(root.height / 36)

        Rectangle {
            required property int index

            x: -8
            y: 16 + 36 * index
            width: 24
            height: 8
            radius: 4
            color: Theme.line
        }
    }

    Label {
        id: heading

        x: 32
        y: 10
        width: root.width - 52
        height: 40
        text: App.tr(root.stage === "asking" ? "notebook.ask" : root.stage === "named" && root.answered ? "notebook.right" : "notebook.title", { name: root.name })
        size: 24
        color: "#B23815"
        bold: true
    }

    Label {
        id: body

        objectName: "note"
        x: 32
        y: 54
        width: root.width - 52
        height: root.stage === "named" ? 84 : 130
        visible: root.stage !== "asking"
        text: root.stage === "named" ? App.tr("rivals.habit", { habit: root.page.habit }) : App.tr(root.stage === "thinking" ? "ui.thinking" : `notebook.${root.stage}`, { name: root.name })
        size: 21
        color: Theme.night
        bold: root.stage === "named"
        verticalAlignment: Text.AlignTop
        wraps: true
    }

    Label {
        id: trigger

        objectName: "trigger"
        x: 32
        y: 140
        width: root.width - 52
        height: root.height - y - (caveat.visible ? 48 : 10)
        visible: root.stage === "named"
        text: App.say(root.page?.trigger)
        color: Theme.night
        verticalAlignment: Text.AlignTop
        wraps: true
    }

    Label {
        id: caveat

        x: 32
        y: root.height - 48
        width: root.width - 52
        height: 42
        visible: trigger.visible && root.rung.remembers && text !== ""  // the lower steps seldom have such rules
        text: App.words[`${root.game}.habit_note`] ?? ""
        size: 14
        color: Theme.raised
        wraps: true
    }

    Column {
        x: 32
        y: 56
        spacing: 8

        Repeater {
            model: root.page?.choices ?? []

            Pressable {
                id: choice

                required property var modelData

                objectName: `habit.${modelData[0]}`
                width: root.width - 52
                height: (root.height - 88) / 3
                label: App.say(modelData[1])
                onClicked: {
                    root.answered = true;
                    Rivals.nameHabit(root.game, root.rung.rival, modelData[0]);
                }

                Label {
                    anchors.fill: parent
                    anchors.leftMargin: 16
                    anchors.rightMargin: 12
                    text: choice.label.charAt(0).toUpperCase() + choice.label.slice(1)
                    bold: true
                    wraps: true
                }
            }
        }
    }

    Confetti {
        x: root.width / 2
        y: 60
        on: root.answered && root.stage === "named"
        count: 40
        reach: 240
    }
}
