import QtQuick
import Yomiai

Panel {
    id: root

    required property var card
    property bool main: false
    readonly property bool careers: card.careers
    readonly property string game: card.game

    height: 400
    radius: 24

    Art {
        x: 24
        y: 24
        name: `${root.game}/emblem`
        size: 112
    }

    Label {
        x: 152
        y: 22
        width: parent.width - x - 20
        height: 48
        text: App.tr(`${root.game}.name`)
        size: 32
        bold: true
    }

    Label {
        x: 152
        y: 70
        width: parent.width - x - 20
        height: 72
        text: App.tr(`${root.game}.pitch`)
        size: 18
        color: Theme.mist
        verticalAlignment: Text.AlignTop
        wraps: true
    }

    Button {
        objectName: `play.${root.game}`
        x: 24
        y: 150
        width: root.careers ? root.width / 2 - 30 : parent.width - 48
        height: 64
        size: root.careers ? 22 : 26
        main: root.main
        fill: main ? Theme.vermilion : Theme.line
        focus: main
        icon: "play"
        text: App.tr("home.play")
        label: `${text}: ${App.tr(root.game + ".name")}`
        onClicked: TableLauncher.playAlone(root.game)
    }

    Button {
        objectName: `careers.${root.game}`
        x: root.width / 2 + 6
        y: 150
        width: root.width / 2 - 30
        height: 64
        visible: root.careers
        size: 22
        fill: Theme.line
        text: App.tr("career.button")
        onClicked: App.open("Careers", { game: root.game })
    }

    Label {
        x: 24
        y: 218
        width: parent.width - 48
        text: App.tr(root.card.bots ? "home.against" : "home.among", { count: root.card.bots, level: App.tr(`level.${root.card.level}.about`) })
        size: 16
        color: Theme.mist
        centred: true
    }

    NextRival {
        x: 24
        y: 256
        width: parent.width - 48
        game: root.game
    }

    Row {
        x: 24
        y: 328
        spacing: 12

        Button {
            objectName: `setup.${root.game}`
            width: root.width / 2 - 30
            icon: "bot"
            text: App.tr("home.set_up")
            onClicked: App.open("Setup", { game: root.game })
        }

        Button {
            objectName: `rules.${root.game}`
            width: root.width / 2 - 30
            icon: "book"
            text: App.tr("ui.rules")
            onClicked: App.open("Rules", { game: root.game })
        }
    }
}
