pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// A game's rivals from the weakest up, each with its table and the player's notebook on it.
GamePage {
    id: root

    property int chosen: Rivals.next[game]
    readonly property var rungs: Rivals.ladders[game]
    readonly property RungRow rung: rungs[chosen]
    readonly property string name: App.tr(`rival.${rung.rival}`)
    readonly property var notes: JSON.parse(Rivals.notes)

    function open(screen: string, properties: var) {
        App.keep({ chosen: chosen });
        App.open(screen, properties);
    }

    tab: "ladder"
    Component.onCompleted: Rivals.openNotebook(game)

    Repeater {
        model: root.rungs

        Pressable {
            id: step

            required property RungRow modelData
            required property int index
            readonly property bool passed: modelData.stars >= modelData.needed
            readonly property string noted: root.notes[modelData.rival]?.state ?? ""

            objectName: `rung.${modelData.rival}`
            x: index * 89.5
            y: 84 - index * 8
            width: 85
            height: 112 + index * 8
            label: `${index + 1}. ${name.text}`
            selected: index === root.chosen
            fill: passed ? Theme.line : Theme.raised
            onClicked: root.chosen = index

            Face {
                x: 10
                y: 2
                face: step.modelData.face
                mood: step.passed ? "sad" : "calm"
            }

            Art {
                x: 60
                y: 4
                visible: ["asking", "named"].includes(step.noted)
                name: step.noted === "asking" ? "icons/pencil" : "icons/notebook"
                size: 20
            }

            Label {
                id: name

                x: 4
                y: 64
                width: 77
                text: App.tr(`rival.${step.modelData.rival}`)
                size: 15
                bold: true
                centred: true
            }

            RungStars {
                anchors.horizontalCenter: parent.horizontalCenter
                y: 88
                size: 18
                won: step.modelData.stars
                needed: step.modelData.needed
            }
        }
    }

    Panel {
        y: 210
        width: 620
        height: 362
        color: Theme.night

        Face {
            x: 14
            y: 8
            size: 112
            face: root.rung.face
            mood: "happy"
        }

        Label {
            x: 138
            y: 10
            width: 466
            height: 74
            text: App.tr("rivals.says", { name: root.name, line: JSON.parse(Rivals.line(root.game, root.rung.rival, "hello")) })
            size: 23
            bold: true
            wraps: true
        }

        Label {
            objectName: "record"
            x: 138
            y: 88
            width: 466
            text: App.tr("rivals.record", { name: root.name, rating: root.rung.rating, wins: root.rung.wins, losses: root.rung.losses })
            size: 17
            color: Theme.mist
        }

        Label {
            objectName: "rivalTable"
            x: 20
            y: 128
            width: 580
            height: 76
            text: App.say(JSON.parse(Rivals.table(root.game, root.rung.rival)))
            size: 23
            color: Theme.gold
            bold: true
            wraps: true
        }

        Label {
            x: 20
            y: 208
            width: 580
            height: 66
            text: App.sentences([{ key: root.rung.stars >= root.rung.needed ? "rivals.passed" : root.rung.needed > 1 ? "rivals.how_many" : "rivals.how", args: { needed: root.rung.needed } }].concat(root.rung.remembers && Rivals.remembering ? [{ key: "rivals.remembers" }] : []))
            size: 18
            color: Theme.mist
            wraps: true
        }

        StartButton {
            x: 20
            y: 284
            width: 580
            card: root.card
            text: App.tr("home.play_rival", { name: root.name })
            onClicked: Rivals.meet(root.game, root.rung.rival)
        }
    }

    NotebookPage {
        x: 644
        y: 210
        width: 516
        height: 304
        game: root.game
        rung: root.rung
    }

    Row {
        x: 644
        y: 524
        spacing: 8

        Button {
            objectName: "lastMatch"
            width: 254
            visible: root.rung.lastMatch !== "" && !ending.visible
            icon: "eye"
            text: App.tr("notebook.watch")
            onClicked: {
                App.keep({ chosen: root.chosen });
                App.leftBehind = App.sheets;
                MatchReview.watch(root.rung.lastMatch, 0);
            }
        }

        Button {
            id: ending

            objectName: "ending"
            width: 254
            visible: root.chosen === root.rungs.length - 1 && root.rung.stars >= root.rung.needed
            icon: "trophy"
            text: App.tr("ending.again")
            onClicked: root.open("Ending", { game: root.game })
        }

        Button {
            objectName: "memories"
            width: 254
            visible: root.rung.remembers
            icon: "bot"
            text: App.tr("rivals.memory.button")
            onClicked: root.open("Memory", {})
        }
    }
}
