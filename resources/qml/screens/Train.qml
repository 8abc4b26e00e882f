pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// A game's unrated practice: fresh puzzles, second chances, drills and the lesson.
GamePage {
    id: root

    readonly property int level: Training.difficulty[game] ?? 1
    readonly property int due: card?.due ?? 0

    component Offer: Panel {
        id: offer

        default property alias extra: corner.data
        property string name
        property string icon
        property string title
        property string about
        property string action  // none for an offer that has nothing to start
        property bool main: false

        signal taken

        width: 572
        height: 278
        color: Theme.night

        Art {
            x: 24
            y: 24
            name: `icons/${offer.icon}`
            size: 48
        }

        Label {
            x: 88
            y: 24
            width: corner.x - x - 8
            height: 48
            text: offer.title
            size: 30
            color: Theme.gold
            bold: true
        }

        Row {
            id: corner

            x: offer.width - width - 24
            y: 32
        }

        Label {
            x: 24
            y: 84
            width: offer.width - 48
            height: 100
            text: offer.about
            size: 21
            verticalAlignment: Text.AlignTop
            wraps: true
        }

        Button {
            objectName: offer.name
            x: 24
            y: 196
            width: offer.width - 48
            height: 60
            visible: offer.action !== ""
            focus: offer.main
            main: offer.main
            size: 22
            fill: main ? Theme.vermilion : Theme.line
            icon: "play"
            text: offer.action
            onClicked: offer.taken()
        }
    }

    tab: "train"
    Component.onDestruction: Training.stopSearching()

    Grid {
        columns: 2
        spacing: 16

        Offer {
            visible: root.about.hasPuzzles
            name: "fresh"
            icon: "bulb"
            main: root.due === 0
            title: App.tr("train.puzzles")
            about: App.tr("train.puzzles_how")
            action: Training.searching ? App.tr("ui.thinking") : App.tr("train.solve", { level: root.level })
            onTaken: Training.freshPuzzle(root.game)

            RungStars {
                size: 30
                won: root.level
                needed: 5
            }
        }

        Offer {
            name: "mistakes"
            icon: "replay"
            main: root.due > 0
            title: App.tr("train.mistakes")
            about: App.sentences([{ key: "train.mistakes_how" }].concat(root.due ? [] : [{ key: "train.mistakes_none" }]))
            action: root.due ? App.tr("train.retry", { count: root.due }) : ""
            onTaken: Training.secondChance(root.game)
        }

        Offer {
            visible: root.about.hasDrills
            name: "drills"
            icon: "target"
            title: App.tr("drill.title")
            about: App.tr("train.drills_how")
            action: App.tr("train.pick")
            onTaken: App.open("Drills", { game: root.game })
        }

        Offer {
            name: "lesson"
            icon: "cap"
            title: App.tr("coach.lesson")
            about: App.tr("train.lesson_how")
            action: App.tr("setup.start")
            onTaken: Coaching.lesson(root.game, root.card?.next?.rival ?? "")
        }
    }
}
