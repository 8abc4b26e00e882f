pragma ComponentBehavior: Bound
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
            objectName: "options"
            icon: "gear"
            text: Table.career ? "" : label
            label: App.tr("lobby.options")
            onClicked: App.open("TableOptions")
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
        fill: Theme.panel
        text: App.tr("lobby.help")
        selected: root.advice !== null
        onClicked: App.open("Help")
    }

    Item {
        x: 372
        y: 80
        width: 884
        height: 366

        People {
            x: 6
            y: 4
            width: 874
            height: offer.visible ? offer.y - 6 : 306
            standing: true
        }

        // Until someone joins, show the household's faces as placeholders, or else some animals'.
        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            y: offer.visible ? 0 : 30
            visible: Table.room.people.length === 0
            spacing: 20

            Repeater {
                model: Table.household.length > 1 ? Table.household.slice(0, 5).map(member => member.face) : ["bear", "rabbit", "frog", "panda"]

                Face {
                    required property string modelData

                    face: modelData
                    size: 140
                    opacity: 0.3
                }
            }
        }

        Label {
            x: 40
            y: offer.visible ? 140 : 180
            width: 804
            height: (offer.visible ? offer.y : 306) - y
            visible: Table.room.people.length === 0
            text: App.caption([{ key: "lobby.empty" }])
            size: 28
            spacing: 0.88
            color: Theme.paper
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
            anchors.horizontalCenter: parent.horizontalCenter
            y: 312
            spacing: 10

            Button {
                objectName: "addChild"
                visible: "join" in Table.may.table
                fill: Theme.panel
                icon: "leaf"
                text: App.tr("lobby.add_child")
                onClicked: App.open("NewPlayer", { help: true })
            }

            Button {
                objectName: "addHere"
                visible: "join" in Table.may.table || "add_bot" in Table.may.table
                fill: Theme.panel
                icon: "plus"
                text: App.tr("lobby.add_here")
                onClicked: App.open("AddPlayer")
            }
        }
    }

    Programme {
        x: 372
        y: 458
    }

    ActionButton {
        id: start

        name: "start"
        objectName: untaught.visible ? "teach" : "start"
        x: 372
        y: 646
        width: untaught.visible ? 620 : 884
        focus: visible
        main: true
        size: 28
        icon: "play"
    }

    ActionButton {
        id: untaught

        name: "start_untaught"
        objectName: "start"
        x: 1004
        y: 646
        width: 252
        fill: Theme.panel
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
