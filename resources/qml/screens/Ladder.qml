pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// A game's rivals from the weakest up, with the player's notebook on each.
Sheet {
    id: root

    required property string game
    property int chosen: Rivals.next[game]
    readonly property var rungs: Rivals.ladders[game]
    readonly property RungRow rung: rungs[chosen]
    readonly property var notes: JSON.parse(Rivals.notes)
    readonly property var read: JSON.parse(Rivals.read)

    title: App.tr("rivals.title", { game: App.tr(`${game}.name`) })
    panelWidth: 1232
    panelHeight: 688
    Component.onCompleted: Rivals.openNotebook(game)

    Repeater {
        model: root.rungs

        Pressable {
            id: step

            required property RungRow modelData
            required property int index

            objectName: `rung.${modelData.rival}`
            x: index * 89.5
            y: 78 - index * 8
            width: 85
            height: 112 + index * 8
            label: `${index + 1}. ${name.text}`
            selected: index === root.chosen
            fill: modelData.stars >= modelData.needed ? Theme.line : Theme.raised
            onClicked: root.chosen = index

            Face {
                x: 10
                y: 2
                face: step.modelData.face
                mood: step.modelData.stars >= step.modelData.needed ? "sad" : "calm"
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
        y: 204
        width: 720
        height: 360
        color: Theme.night

        Face {
            x: 16
            y: 10
            size: 124
            face: root.rung.face
            mood: "happy"
        }

        Label {
            x: 156
            y: 14
            width: 548
            height: 76
            text: App.tr("rivals.says", { name: App.tr(`rival.${root.rung.rival}`), line: App.tr(`rival.${root.rung.rival}.hello`) })
            size: 24
            bold: true
            wraps: true
        }

        Label {
            objectName: "record"
            x: 156
            y: 96
            width: 548
            text: App.tr("rivals.record", { name: App.tr(`rival.${root.rung.rival}`), rating: root.rung.rating, wins: root.rung.wins, losses: root.rung.losses })
            size: 18
            color: Theme.mist
        }

        Label {
            x: 20
            y: 144
            text: App.tr("rivals.notebook")
            size: 18
            color: Theme.gold
            bold: true
        }

        Label {
            objectName: "note"
            x: 20
            y: 172
            width: 680
            height: 56
            text: !root.read ? App.tr("ui.thinking") : root.notes[root.rung.rival] ? App.tr("rivals.habit", { habit: root.notes[root.rung.rival] }) : App.tr(root.chosen === root.rungs.length - 1 ? "rivals.no_habit" : "rivals.unknown")
            verticalAlignment: Text.AlignTop
            wraps: true
        }

        Label {
            id: caveat

            x: 20
            y: 228
            width: 680
            height: 22
            visible: text !== "" && Boolean(root.notes[root.rung.rival])
            text: App.words[`${root.game}.habit_note`] ?? ""
            size: 15
            color: Theme.mist
        }

        Label {
            x: 20
            y: caveat.visible ? 250 : 238
            width: 680
            height: 286 - y
            text: App.sentences([{ key: root.rung.needed > 1 ? "rivals.how_many" : "rivals.how", args: { needed: root.rung.needed } }].concat(root.rung.remembers && Rivals.remembering ? [{ key: "rivals.remembers" }] : []))
            size: 16
            color: Theme.mist
            wraps: true
        }

        Button {
            objectName: "start"
            x: 20
            y: 288
            width: 680
            focus: true
            main: true
            icon: "play"
            text: App.tr("rivals.next", { name: App.tr(`rival.${root.rung.rival}`) })
            onClicked: Rivals.meet(root.game, root.rung.rival)
        }
    }

    Panel {
        x: 732
        y: 204
        width: 428
        height: 360
        color: Theme.night

        Label {
            x: 20
            y: 14
            width: 388
            text: App.tr("rivals.memory")
            size: 18
            color: Theme.gold
            bold: true
        }

        Label {
            objectName: "memory"
            x: 20
            y: 50
            width: 388
            height: 236
            text: !root.read ? App.tr("ui.thinking") : root.read.map(habit => App.tr("habit.listed", { habit: habit })).join("\n") || App.tr(Rivals.remembering ? "rivals.memory.none" : "rivals.memory.off")
            size: 19
            verticalAlignment: Text.AlignTop
            wraps: true
        }

        Button {
            objectName: "remember"
            x: 14
            y: 298
            width: 190
            selected: Rivals.remembering
            text: App.tr(`rivals.remember.${Rivals.remembering}`)
            onClicked: root.forget(!Rivals.remembering)
        }

        Button {
            objectName: "forget"
            x: 212
            y: 298
            width: 202
            visible: Rivals.remembering
            text: App.tr("rivals.forget")
            onClicked: root.forget(true)
        }
    }

    function forget(keepNew: bool) {
        const rivals = Rivals;
        App.keep({ chosen: chosen });
        if (rivals.remembering)
            App.confirm(App.tr(keepNew ? "rivals.forget_sure" : "rivals.off_sure"), App.tr(keepNew ? "rivals.forget" : "rivals.off"), () => rivals.forget(keepNew));
        else
            rivals.forget(keepNew);
    }
}
