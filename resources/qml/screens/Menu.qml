import QtQuick
import Yomiai

Sheet {
    title: Table.arc ? App.tr("arc.game", Table.arc) : App.tr("menu.title")
    panelWidth: 560
    panelHeight: buttons.height + 132

    Column {
        id: buttons

        width: parent.width
        spacing: 12

        Button {
            objectName: "goOn"
            width: parent.width
            focus: true
            main: true
            icon: "play"
            text: App.tr("ui.go_on")
            onClicked: {
                if (Table.may.table.resume && !Table.solo)
                    Table.perform(Table.may.table.resume);
                App.back();
            }
        }

        ActionButton {
            name: "pause"
            width: parent.width
            visible: action !== null && !Table.solo
            icon: "pause"
            onClicked: App.back()
        }

        Button {
            objectName: "players"
            width: parent.width
            visible: !Table.solo
            icon: "people"
            text: App.tr("lobby.people")
            onClicked: App.open("Players")
        }

        Button {
            objectName: "rules"
            width: parent.width
            icon: "book"
            text: App.tr("ui.rules")
            onClicked: App.open("Rules", { game: Table.match.game })
        }

        Button {
            objectName: "reactions"
            width: parent.width
            visible: !Table.solo && "configure" in Table.may.table
            icon: "heart"
            text: `${App.tr("lobby.reactions")}: ${App.tr("lobby.reactions." + Table.room?.setup.reactions)}`
            onClicked: Table.send({ type: "configure", reactions: !Table.room.setup.reactions })
        }

        Button {
            objectName: "settings"
            width: parent.width
            icon: "gear"
            text: App.tr("home.settings")
            onClicked: App.open("Settings")
        }

        ActionButton {
            name: "end"
            width: parent.width
            visible: action !== null && !["puzzle", "retry"].includes(Coach.exercise)
            icon: Table.solo ? "close" : "trophy"
        }

        Button {
            objectName: "leave"
            width: parent.width
            icon: "home"
            text: App.tr(({ retry: "review.back", puzzle: "podium.home" })[Coach.exercise] ?? (Table.solo ? "menu.home" : "lobby.leave"))
            onClicked: Table.leave()
        }
    }
}
