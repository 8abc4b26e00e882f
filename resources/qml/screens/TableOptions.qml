import QtQuick
import Yomiai
import "../../web/night.mjs" as Night

// The settings of a shared table, and of the game that it has picked.
Sheet {
    id: root

    readonly property var setup: Table.room?.setup ?? { settings: {} }

    readonly property bool stage: Table.you.people.length === 0

    function setStage(on: bool) {
        const table = Table;
        const clear = () => {
            table.setStage(true);
            table.you.people.forEach(held => table.send({ type: "leave", person: held.person }));
        };
        const app = App, shared = Table.shared;
        app.back();
        if (!on) {
            table.setStage(false);
            table.sitDown();
        } else if (shared) {
            app.confirm(app.tr("lobby.stage_sure"), app.tr("lobby.stage"), clear);
        } else {
            clear();
        }
    }

    title: App.tr("lobby.options")
    panelWidth: 1240
    panelHeight: rows.height + 192

    Button {
        objectName: "stage"
        anchors.bottom: parent.bottom
        icon: root.stage ? "people" : "screen"
        text: App.tr(root.stage ? "lobby.play_here" : "lobby.stage")
        onClicked: root.setStage(!root.stage)
    }

    Row {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        spacing: 12

        Button {
            objectName: "rules"
            icon: "book"
            text: App.tr("ui.rules")
            onClicked: App.open("Rules", { game: Night.comingGame(Table.room) })
        }

        Button {
            objectName: "settings"
            icon: "gear"
            text: App.tr("home.settings")
            onClicked: App.open("Settings")
        }
    }

    Column {
        id: rows

        width: parent.width
        spacing: 12
        enabled: "configure" in Table.may.table

        Options {
            width: parent.width
            titleWidth: 260
            visible: !Table.room?.playlist?.length
            options: Table.room ? Night.gameOf(Table.room, root.setup.game).options.filter(option => !(option.one_off && Table.career)) : []
            settings: root.setup.settings
            onChosen: (key, value) => Table.send({ type: "configure", settings: { [key]: value } })
        }

        Choices {
            width: parent.width
            titleWidth: 260
            name: "pace"
            title: App.tr("settings.pace")
            values: ["slow", "normal", "fast", "brief"]
            current: root.setup.pace
            labels: values.map(value => App.tr(`settings.pace.${value}`))
            onChosen: value => Table.setPace(value)
        }

        Choices {
            width: parent.width
            titleWidth: 260
            name: "relaxed"
            title: App.tr("lobby.relaxed")
            values: [false, true]
            labels: values.map(value => App.tr(`lobby.relaxed.${value}`))
            current: root.setup.relaxed
            onChosen: relaxed => Table.send({ type: "configure", relaxed: relaxed })
        }

        Choices {
            width: parent.width
            titleWidth: 260
            name: "reactions"
            title: App.tr("lobby.reactions")
            values: [true, false]
            labels: values.map(value => App.tr(`lobby.reactions.${value}`))
            current: root.setup.reactions
            onChosen: on => Table.send({ type: "configure", reactions: on })
        }
    }
}
