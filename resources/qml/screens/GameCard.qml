import QtQuick
import Yomiai

// A game on Home. Its picture opens the game's page, at Train if second chances are due.
// Its button plays the next rival.
Panel {
    id: root

    required property var card
    readonly property string game: card.game
    readonly property var rung: card.next

    height: 378
    radius: 24

    Pressable {
        objectName: `page.${root.game}`
        x: 6
        y: 6
        width: root.width - 12
        height: 274
        radius: 20
        fill: Theme.panel
        label: `${name.text}: ${more.text}`
        onClicked: App.open(root.card.due ? "Train" : root.rung ? "Ladder" : "Setup", { game: root.game })

        Art {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 10
            name: `${root.game}/emblem`
            size: 132
        }

        Art {
            objectName: "champion"
            x: parent.width / 2 + 44
            y: 6
            visible: root.card.champion
            name: visible ? "icons/trophy" : ""
            size: 52
        }

        Label {
            id: name

            x: 12
            y: 142
            width: parent.width - 24
            height: 44
            text: App.tr(`${root.game}.name`)
            size: 30
            bold: true
            centred: true
        }

        Label {
            x: 16
            y: 184
            width: parent.width - 32
            height: 54
            text: App.tr(`${root.game}.pitch`)
            size: 18
            color: Theme.mist
            centred: true
            wraps: true
        }

        Label {
            id: more

            x: 16
            y: 242
            width: parent.width - 56
            height: 26
            text: root.card.due ? App.tr("puzzle.due", { count: root.card.due }) : App.tr("home.more")
            size: 17
            color: Theme.gold
            bold: true
            centred: true
        }

        Art {
            x: more.x + (more.width + more.contentWidth) / 2 + 6
            y: 246
            name: "icons/next"
            size: 18
        }
    }

    Pressable {
        id: play

        objectName: `rival.${root.game}`
        x: 16
        y: 286
        width: root.width - 32
        height: 76
        radius: 38
        fill: Theme.line
        label: `${action.text}: ${name.text}`
        onClicked: root.rung ? Rivals.meet(root.game, root.rung.rival) : TableLauncher.playAlone(root.game)

        Face {
            x: 10
            y: 5
            size: 66
            face: root.card.owed ? root.card.owed_face : root.rung?.face ?? ""
        }

        Label {
            id: action

            x: 84
            y: step.visible ? 6 : 20
            width: play.width - 140
            height: 36
            text: root.card.owed ? App.tr("home.finish") : root.rung ? App.tr("home.play_rival", { name: App.tr(`rival.${root.rung.rival}`) }) : App.tr("home.play")
            size: 24
            bold: true
        }

        Label {
            id: step

            x: 84
            y: 42
            width: stars.x - x - 4
            visible: root.rung !== null && !root.card.owed
            text: App.tr("rivals.step", { step: root.rung?.step ?? 0, steps: root.rung?.steps ?? 0 })
            size: 16
        }

        RungStars {
            id: stars

            x: play.width - width - 62
            y: 45
            visible: step.visible
            size: 18
            won: root.rung?.stars ?? 0
            needed: root.rung?.needed ?? 0
        }

        Art {
            x: play.width - 52
            y: 22
            name: "icons/play"
            size: 32
        }
    }
}
