pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

Sheet {
    id: root

    required property int who
    readonly property var person: Table.person(who) ?? { name: "", face: "", level: null, presence: "here" }
    readonly property var claim: ({ name: "claim", label: { key: "seat.claim" }, request: { type: "claim", person: who } })
    readonly property var actions: (Table.may.people[who] ?? []).concat(Table.may.claim.includes(who) ? [claim] : [])

    function act(action) {
        const app = App, table = Table, person = root.person;
        app.sheets = action.name === "claim" ? [] : app.sheets.slice(0, -1);
        if (action.name === "edit")
            app.open("Profile", { person: person.id, name: person.name, face: person.face });
        else
            table.perform(action);
    }

    title: App.nameOf(person)
    panelWidth: 1000
    panelHeight: 132 + Math.max(150, buttons.height)

    Face {
        size: 150
        face: root.person.face
    }

    Column {
        id: buttons

        x: 180
        spacing: 8

        Choices {
            width: 748
            visible: root.actions.some(action => action.request.type === "help")  // the same people may set both
            name: "reads"
            title: App.tr("person.reads")
            values: ["en", "ja"]
            labels: values.map(value => App.tr(`settings.language.${value}`))
            current: root.person.language
            onChosen: language => Table.send({ type: "set_language", person: root.who, language: language })
        }

        Repeater {
            model: root.actions.length

            Button {
                required property int index

                objectName: root.actions[index]?.name ?? ""
                width: 748
                text: App.say(root.actions[index]?.label)
                onClicked: root.act(root.actions[index])
            }
        }
    }
}
