pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// A shared table's career, and who has a place in it.
Sheet {
    title: Table.career?.title ?? ""
    panelWidth: 1272
    panelHeight: 712

    Loader {
        x: -16
        y: -16
        width: 1232
        height: 560
        source: Table.career ? `../games/${Table.career.game}/Career.qml` : ""
    }

    Row {
        y: 556
        spacing: 6

        Label {
            width: 200
            height: 48
            wraps: true
            rightPadding: 8
            text: App.tr("career.stables")
            size: 17
            color: Theme.mist
        }

        Repeater {
            model: Table.career?.members ?? []

            Button {
                required property var modelData
                required property int index
                readonly property bool here: Object.values(Table.room.members).includes(index)

                objectName: `member.${index}`
                width: Math.min(implicitWidth, 118)
                size: 16
                icon: modelData.profile ? "" : "bot"
                text: modelData.name
                selected: here
                enabled: index in Table.may.stables
                onClicked: {
                    const table = Table, actions = Table.may.stables[index];
                    const heirs = actions.map(action => Table.person(action.request.person)).filter(person => person);
                    App.open("HandStable", {
                        owner: modelData.name,
                        held: actions.some(action => action.name === "give_up"),
                        heirs: heirs.map(person => ({ key: person.id, name: person.name, face: person.face })),
                        then: heir => table.send(actions.find(action => (action.request.person ?? null) === heir).request)
                    });
                }
            }
        }
    }
}
