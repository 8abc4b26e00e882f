pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../web/night.mjs" as Night

// A game's explanation, and after its practice round a last look. No clock runs here.
FocusScope {
    id: root

    readonly property string game: Table.room.setup.game
    readonly property var briefing: Table.room.briefing ?? { practised: false, since: 0, ready: [] }
    readonly property var slides: JSON.parse(Games.named(game).slides())
    readonly property var players: Table.room.people.filter(person => !person.level && Table.room.lineup.includes(person.id))
    readonly property var ownUnready: Night.unready(Table.room).filter(person => Table.holds(person.id))
    property int shared: 0
    property int turnedTo: -1
    readonly property int page: turnedTo >= 0 ? turnedTo : briefing.practised ? 3 : shared
    readonly property var line: ({ key: !slides.length || briefing.practised && turnedTo < 0 ? `${game}.basics` : `${game}.teach.${page + 1}` })
    readonly property string spoken: App.say(line)

    objectName: "briefing"
    focus: true
    onSpokenChanged: App.narrated(spoken)
    Component.onCompleted: App.narrated(spoken)

    Timer {
        running: root.slides.length > 0
        interval: 250
        repeat: true
        triggeredOnStart: true
        onTriggered: root.shared = Night.slideAt(root.briefing, TableLink.hostTime(), root.slides.length)
    }

    Button {
        objectName: "toLobby"
        x: 24
        y: 14
        icon: "back"
        label: App.say(Table.may.table.lobby?.label ?? { key: "lobby.leave" })
        onClicked: Table.may.table.lobby ? Table.perform(Table.may.table.lobby) : Table.leave()
    }

    Label {
        x: 88
        y: 14
        width: arc.x - x - 16
        height: 48
        text: App.both(root.briefing.practised ? "teach.practised" : "teach.title", { game: { key: `${root.game}.name` } })
        size: 32
        bold: true
    }

    Label {
        id: arc

        objectName: "arc"
        x: 1130 - width
        y: 14
        height: 48
        text: Table.arc ? App.tr("arc.game", Table.arc) : ""
        size: 24
        color: Theme.gold
        bold: true
    }

    RoomCode {
        x: 1256 - width
        y: 12
    }

    Panel {
        x: 24
        y: 76
        width: 900
        height: 420
        radius: 24

        Slide {
            anchors.centerIn: parent
            width: 750
            slides: root.slides
            page: root.page
        }

        Column {
            x: 10
            anchors.verticalCenter: parent.verticalCenter
            spacing: 8

            Repeater {
                model: root.slides.length

                Button {
                    required property int index

                    objectName: `slide.${index + 1}`
                    width: 48
                    text: index + 1
                    selected: index === root.page
                    onClicked: root.turnedTo = index
                }
            }
        }
    }

    Grid {
        x: 940
        y: 76
        columns: root.players.length > 8 ? 2 : 1
        spacing: 4

        Repeater {
            model: root.players.length

            Panel {
                id: tile

                required property int index
                readonly property var person: root.players[index] ?? { id: 0, name: "", face: "" }
                readonly property bool ready: root.briefing.ready.includes(person.id)

                width: root.players.length > 8 ? 156 : 316
                height: 49
                Accessible.role: Accessible.Grouping
                Accessible.name: `${App.nameOf(person)}: ${App.tr(ready ? "teach.ready" : "teach.reading")}`

                Face {
                    x: 4
                    y: 2
                    size: 45
                    face: tile.person.face
                    mood: tile.ready ? "happy" : "think"
                }

                Name {
                    x: 54
                    width: tile.width - 86
                    height: tile.height
                    text: App.nameOf(tile.person)
                }

                Art {
                    x: tile.width - 30
                    y: 14
                    name: tile.ready ? "icons/tick" : ""
                }
            }
        }
    }

    Rectangle {
        x: 24
        y: 504
        width: 1232
        height: 134
        radius: 28
        color: Theme.paper

        Label {
            objectName: "caption"
            anchors.fill: parent
            anchors.margins: 4
            anchors.leftMargin: 32
            anchors.rightMargin: 32
            text: App.caption([root.line])
            size: App.otherWords ? 26 : 30
            spacing: App.otherWords ? 0.88 : 1
            color: Theme.night
            bold: true
            centred: true
            wraps: true
        }
    }

    Label {
        x: 32
        y: 640
        width: buttons.x - 44
        height: 74
        text: App.tr(root.briefing.practice_next ? "teach.then_practice" : "teach.then_match")
        size: 24
        color: Theme.mist
        wraps: true
    }

    Row {
        id: buttons

        x: 1256 - width
        y: 646
        spacing: 12

        ActionButton {
            name: "start"
            objectName: "goOn"
            height: 60
            focus: visible && root.ownUnready.length === 0
            icon: "skip"
        }

        Button {
            objectName: "ready"
            width: 240
            visible: root.ownUnready.length > 0
            focus: visible
            main: true
            icon: "tick"
            text: App.tr("teach.ready")
            onClicked: {
                const table = Table;
                root.ownUnready.forEach(person => table.send({ type: "ready", person: person.id }));
            }
        }
    }
}
