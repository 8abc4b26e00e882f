import QtQuick
import Yomiai

Sheet {
    id: root

    readonly property bool held: ["host", "resumed", "slept"].includes(Table.turn.pause)
    // Someone who is out has their place already.
    readonly property bool resigns: (Table.turn.ending_resigns ?? false) && !Table.match.standings[Table.me?.seat]?.out

    title: App.tr("menu.title")
    panelWidth: 520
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
                if (root.held && Table.you.leads && !Table.solo)
                    Table.send({ type: "resume" });
                App.back();
            }
        }

        Button {
            objectName: "pause"
            width: parent.width
            visible: !Table.solo && Table.you.leads && !root.held
            icon: "pause"
            text: App.tr("ui.pause")
            onClicked: {
                Table.send({ type: "pause" });
                App.back();
            }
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
            visible: !Table.solo && Table.you.leads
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

        Button {
            objectName: "end"
            width: parent.width
            visible: Table.you.leads && (!Table.career || Table.turn.failed === true) && !["puzzle", "retry"].includes(Coach.exercise)
            icon: root.resigns ? "close" : "trophy"
            text: App.tr(root.resigns ? "ui.resign" : "ui.end")
            onClicked: {
                const table = Table;
                App.confirm(App.tr(root.resigns ? "ui.resign_sure" : "ui.end_sure"), text, () => table.send({ type: "end" }));
            }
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
