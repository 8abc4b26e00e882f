import QtQuick
import Yomiai
import "../../web/night.mjs" as Night

// Where a family gathers: how to join, who is here, what to play, and one button to start.
FocusScope {
    id: root

    readonly property var game: Night.gameOf(Table.room, Night.comingGame(Table.room))
    readonly property bool played: Table.room.evening.matches > 0
    readonly property bool alone: Table.room.people.every(person => person.level || person.left || Table.holds(person.id)) && !Table.shared
    // What may be keeping phones out.
    readonly property var advice: Table.room.advice ?? (alone && patience.spent ? { key: "lobby.nobody" } : null)

    objectName: "lobby"
    focus: true
    Keys.onEscapePressed: Table.leave()

    Timer {
        id: patience

        property bool spent: false

        objectName: "patience"
        running: root.alone
        interval: 30000
        onTriggered: spent = true
    }

    Button {
        objectName: "leave"
        x: 24
        y: 14
        icon: "back"
        label: App.tr("lobby.leave")
        onClicked: Table.leave()
    }

    Label {
        readonly property bool defended: Table.room.defending.length > 0 && !root.played

        objectName: defended ? "defending" : "title"
        x: 88
        y: 2
        width: tools.x - x - 12
        height: 72
        text: defended ? App.captionFor("lobby.defending", Table.room.defending) : App.both("lobby.title")
        size: 32
        spacing: 0.85
        color: defended ? Theme.gold : Theme.paper
        bold: true
        wraps: true
    }

    Row {
        id: tools

        x: 1256 - width
        y: 14
        spacing: 10

        Button {
            objectName: "careerSheet"
            visible: Table.career !== null
            width: Math.min(implicitWidth, 240)
            selected: true
            text: Table.career?.title ?? ""
            onClicked: App.open("CareerSheet")
        }

        Button {
            objectName: "careers"
            visible: root.game.careers && TableLauncher.hosting && !Table.arc
            text: App.tr("career.button")
            onClicked: App.open("Careers", { game: root.game.id })
        }

        Button {
            objectName: "changes"
            visible: Table.may.changes.length > 0
            icon: "replay"
            label: App.tr("changes.title")
            onClicked: App.open("Changes")
        }

        Button {
            objectName: "album"
            visible: TableLauncher.hosting && Table.room.defending.length > 0 && !root.played
            icon: "crown"
            text: App.tr("album.button")
            onClicked: App.open("Album")
        }

        Button {
            objectName: "evening"
            visible: root.played
            icon: "chart"
            label: App.tr("evening.title")
            onClicked: App.open("Evening")
        }

        ActionButton {
            name: "finish"
            icon: "crown"
            text: Table.career ? "" : label
            label: App.say(action?.label)
        }

        Button {
            objectName: "rules"
            icon: "book"
            label: App.tr("ui.rules")
            onClicked: App.open("Rules", { game: root.game.id })
        }

        Button {
            objectName: "settings"
            icon: "gear"
            label: App.tr("home.settings")
            onClicked: App.open("Settings")
        }
    }

    Invitation {
        x: 24
        y: 80
    }

    Button {
        objectName: "help"
        x: 24
        y: 652
        width: 330
        icon: "wifi"
        text: App.tr("lobby.help")
        selected: root.advice !== null
        onClicked: App.open("Help")
    }

    Panel {
        x: 372
        y: 80
        width: 884
        height: 366
        color: Theme.night

        People {
            x: 6
            y: 4
            width: 874
            height: offer.visible ? offer.y - 6 : 302
        }

        Label {
            x: 40
            width: 804
            height: offer.visible ? offer.y : 306
            visible: Table.room.people.length === 0
            text: App.caption([{ key: "lobby.empty" }])
            size: 28
            color: Theme.mist
            centred: true
            wraps: true
        }

        Pressable {
            id: offer

            objectName: "offer"
            x: 12
            y: 302 - height
            width: 860
            height: advice.height + 16
            visible: root.advice !== null
            fill: Theme.paper
            label: advice.text
            onClicked: App.open("Help")

            Label {
                id: advice

                objectName: "advice"
                anchors.centerIn: parent
                width: 836
                text: App.say(root.advice)
                size: 24
                spacing: 0.9
                color: Theme.night
                bold: true
                centred: true
                grows: true
                onTextChanged: words => App.announced(words)
            }
        }

        Row {
            x: 12
            y: 308
            spacing: 10

            Button {
                objectName: "addChild"
                width: 280
                visible: "join" in Table.may.table
                icon: "leaf"
                text: App.tr("lobby.add_child")
                onClicked: App.open("NewPlayer", { help: true })
            }

            Button {
                objectName: "addHere"
                width: 280
                visible: "join" in Table.may.table
                icon: "plus"
                text: App.tr("lobby.add_here")
                onClicked: App.open("AddPlayer")
            }

            Button {
                objectName: "addBot"
                width: 280
                visible: "add_bot" in Table.may.table
                icon: "bot"
                text: App.tr("lobby.add_bot")
                onClicked: {
                    focus = true;
                    App.open("AddBot");
                }
            }
        }
    }

    Programme {
        x: 372
        y: 456
    }

    ActionButton {
        id: start

        name: "start"
        objectName: untaught.visible ? "teach" : "start"
        x: 372
        y: 646
        width: untaught.visible ? 560 : 884
        focus: visible
        main: true
        size: 28
        icon: untaught.visible ? "cap" : "play"
    }

    ActionButton {
        id: untaught

        name: "start_untaught"
        objectName: "start"
        x: 944
        y: 646
        width: 312
        height: 60
    }

    Label {
        x: 372
        y: 646
        width: 884
        height: 60
        visible: !start.visible
        text: App.tr(!Table.you.leads ? "lobby.waiting" : Table.room.lineup.length ? "lobby.needs" : "lobby.gathering", { least: root.game.min_seats })
        size: 24
        color: Theme.mist
        centred: true
    }
}
