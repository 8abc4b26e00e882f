pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../web/night.mjs" as Night

Sheet {
    id: root

    required property int who
    readonly property var person: Table.person(who) ?? { name: "", face: "", level: null, presence: "here" }
    readonly property bool mine: Table.holds(who)
    readonly property bool leads: Table.you.leads
    readonly property bool human: !person.level
    readonly property bool seated: Table.turn.id !== "" && Table.players.some(player => player.id === who)

    readonly property var actions: [
        ["edit", mine],
        [person.watching ? "play" : "watch", mine],
        ["take_back", mine && person.lent],
        ["lead", leads && human && !mine && Table.room?.leader !== who],
        [person.help ? "unhelp" : "help", human && (mine || leads)],
        [person.benched ? "unbench" : "bench", leads && !Table.turn.id && !Table.career && Table.room !== null && Night.isBenchable(Table.room, person)],
        ["claim", human && !mine && !(TableLauncher.hosting && Table.room?.stage)],
        ["lend", leads && human && seated && !person.lent],
        ["go_on", leads && seated && person.presence !== "here" && !person.lent],
        ["remove", leads || mine]
    ].filter(action => action[1]).map(action => action[0])

    function act(action: string) {
        const table = Table, person = root.person;
        const types = { take_back: "take_back", claim: "claim", lead: "hand_over", lend: "lend", go_on: "go_on", help: "help", unhelp: "help", bench: "bench", unbench: "bench", remove: leads ? "remove" : "leave" };
        const request = { type: types[action] ?? "edit", person: who, name: person.name, face: person.face, watching: action === "watch", on: action === "help", benched: action === "bench" };
        const app = App, rest = App.sheets.slice(0, -1);
        const sure = App.tr("seat.remove_sure", { name: App.nameOf(person) });
        const asks = action === "remove" && human;
        app.sheets = action === "claim" ? [] : rest;
        if (action === "edit")
            app.open("Profile", { person: person.id, name: person.name, face: person.face });
        else if (asks)
            app.confirm(sure, app.tr("seat.remove"), () => table.send(request));
        else
            table.send(request);
    }

    title: App.nameOf(person)
    panelWidth: 760
    panelHeight: 132 + Math.max(150, buttons.height)

    Face {
        size: 150
        face: root.person.face
    }

    Column {
        id: buttons

        x: 180
        spacing: 10

        Repeater {
            model: root.actions

            Button {
                required property string modelData

                objectName: modelData
                width: 508
                text: App.tr(`seat.${modelData}`)
                onClicked: root.act(modelData)
            }
        }
    }
}
