import QtQuick
import Yomiai
import "../../web/night.mjs" as Night

// The settings of a shared table, and of the game that it has picked.
Sheet {
    id: root

    readonly property var setup: Table.room?.setup ?? { settings: {} }

    title: App.tr("lobby.options")
    panelWidth: 1000
    panelHeight: rows.height + 132

    Column {
        id: rows

        width: parent.width
        spacing: 12
        enabled: "configure" in Table.may.table

        Options {
            width: parent.width
            visible: !Table.room?.playlist?.length
            options: Table.room ? Night.gameOf(Table.room, root.setup.game).options.filter(option => !(option.one_off && Table.career)) : []
            settings: root.setup.settings
            onChosen: (key, value) => Table.send({ type: "configure", settings: { [key]: value } })
        }

        Choices {
            width: parent.width
            name: "pace"
            title: App.tr("settings.pace")
            values: ["slow", "normal", "fast", "brief"]
            current: root.setup.pace
            labels: values.map(value => App.tr(`settings.pace.${value}`))
            onChosen: value => Table.setPace(value)
        }

        Choices {
            width: parent.width
            name: "relaxed"
            title: App.tr("lobby.relaxed")
            values: [false, true]
            labels: values.map(value => App.tr(`lobby.relaxed.${value}`))
            current: root.setup.relaxed
            onChosen: relaxed => Table.send({ type: "configure", relaxed: relaxed })
        }

        Choices {
            width: parent.width
            name: "reactions"
            title: App.tr("lobby.reactions")
            values: [true, false]
            labels: values.map(value => App.tr(`lobby.reactions.${value}`))
            current: root.setup.reactions
            onChosen: on => Table.send({ type: "configure", reactions: on })
        }
    }
}
