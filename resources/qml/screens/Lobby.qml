import QtQuick
import Yomiai
import "../../web/night.mjs" as Night

FocusScope {
    id: root

    readonly property var game: Night.gameOf(Table.room, Night.comingGame(Table.room))
    readonly property bool stage: Table.you.people.length === 0
    readonly property bool alone: Table.room.people.every(person => person.level || person.left || Table.holds(person.id)) && !Table.shared

    function toggleStage() {
        const table = Table;
        const clear = () => {
            table.setStage(true);
            table.you.people.forEach(held => table.send({ type: "leave", person: held.person }));
        };
        if (stage) {
            Table.setStage(false);
            Table.sitDown();
        } else if (Table.shared) {
            App.confirm(App.tr("lobby.stage_sure"), App.tr("lobby.stage"), clear);
        } else {
            clear();
        }
    }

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
        id: heading

        x: 88
        y: 14
        height: 48
        text: App.tr("lobby.title")
        size: 32
        bold: true
    }

    Label {
        objectName: "defending"
        x: heading.x + heading.width + 24
        y: 14
        width: tools.x - x - 12
        height: 48
        visible: Table.room.defending.length > 0 && Table.room.evening.matches === 0
        text: App.tr("lobby.defending", { who: App.named(Table.room.defending) })
        color: Theme.gold
        bold: true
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
            visible: root.game.careers && TableLauncher.hosting
            text: App.tr("career.button")
            onClicked: App.open("Careers", { game: root.game.id })
        }

        Button {
            objectName: "evening"
            visible: Table.room.evening.matches > 0
            icon: "trophy"
            label: App.tr("evening.title")
            onClicked: App.open("Evening")
        }

        Button {
            objectName: "changes"
            visible: Table.may.changes.length > 0
            icon: "replay"
            label: App.tr("changes.title")
            onClicked: App.open("Changes")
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
            text: App.tr("ui.rules")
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
        y: 644
        width: 330
        icon: "wifi"
        text: App.tr("lobby.help")
        selected: root.alone && patience.spent
        onClicked: App.open("Help")
    }

    Panel {
        x: 372
        y: 80
        width: 884
        height: 310
        color: Theme.night

        People {
            id: people

            x: 6
            y: 4
            width: 874
            height: 248
        }

        Label {
            x: 16
            y: 180
            width: 852
            height: 64
            visible: root.stage && Table.you.leads && people.roomy && !offer.visible
            text: App.tr("lobby.stage_hint")
            size: 18
            color: Theme.mist
            centred: true
            wraps: true
        }

        Button {
            id: offer

            objectName: "offer"
            x: 12
            y: 184
            width: 860
            height: 56
            visible: root.alone && patience.spent && people.roomy && !Table.room.advice
            selected: true
            icon: "warning"
            text: App.tr("lobby.nobody")
            onClicked: App.open("Help")
        }

        Rectangle {
            x: 12
            y: 184
            width: 860
            height: 64
            visible: (Table.room.advice ?? null) !== null
            radius: 14
            color: Theme.paper

            Label {
                objectName: "advice"
                anchors.fill: parent
                anchors.margins: 6
                text: App.say(Table.room.advice)
                size: 18
                color: Theme.night
                bold: true
                centred: true
                wraps: true
                onTextChanged: words => App.announced(words)
            }
        }

        Row {
            x: 12
            y: 256
            spacing: 10

            Button {
                objectName: "addBot"
                width: 280
                height: 44
                visible: "add_bot" in Table.may.table
                icon: "bot"
                text: App.tr("lobby.add_bot")
                onClicked: {
                    focus = true;
                    App.open("AddBot");
                }
            }

            Button {
                objectName: "addHere"
                width: 280
                height: 44
                icon: "plus"
                text: App.tr("lobby.add_here")
                onClicked: App.open("AddPlayer")
            }

            Button {
                objectName: "stage"
                width: 280
                height: 44
                icon: root.stage ? "tick" : "screen"
                text: App.tr("lobby.stage")
                selected: root.stage
                onClicked: root.toggleStage()
            }
        }
    }

    Programme {
        x: 372
        y: 400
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
        icon: untaught.visible ? "cap" : ""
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
        text: App.tr(Table.you.leads ? "lobby.needs" : "lobby.waiting", { least: root.game.min_seats })
        size: 24
        centred: true
    }
}
