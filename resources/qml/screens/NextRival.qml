import QtQuick
import Yomiai

// The next step of a game's ladder, and the way to the rest of it.
Item {
    id: root

    required property string game
    readonly property var rung: Overview.cards.find(card => card.game === game)?.next ?? null

    height: 60
    visible: rung !== null

    Pressable {
        objectName: `rival.${root.game}`
        width: root.width - 68
        height: 60
        radius: 30
        label: `${challenge.text}: ${App.tr(root.game + ".name")}`
        onClicked: Rivals.meet(root.game, root.rung.rival)

        Face {
            x: 8
            y: 3
            size: 54
            face: root.rung?.face ?? ""
        }

        Label {
            id: challenge

            x: 68
            y: 4
            width: parent.width - 82
            height: 30
            text: root.rung ? App.tr("rivals.next", { name: App.tr(`rival.${root.rung.rival}`) }) : ""
            size: 18
            bold: true
        }

        Label {
            x: 68
            y: 32
            width: stars.x - 72
            text: App.tr("rivals.step", { step: root.rung?.step ?? 0, steps: root.rung?.steps ?? 0 })
            size: 14
            color: Theme.mist
        }

        RungStars {
            id: stars

            x: parent.width - width - 20
            y: 34
            size: 16
            won: root.rung?.stars ?? 0
            needed: root.rung?.needed ?? 0
        }
    }

    Button {
        objectName: `ladder.${root.game}`
        x: root.width - 60
        height: 60
        size: 24
        icon: "notebook"
        label: `${App.tr("rivals.all")}: ${App.tr(root.game + ".name")}`
        onClicked: App.open("Ladder", { game: root.game })
    }
}
