pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// Adds someone who has no phone: one of this computer's people, or of the host's household, or someone new.
Sheet {
    id: root

    readonly property var atTable: Table.room?.people.filter(person => !person.left) ?? []
    readonly property var own: TableLauncher.hosting ? [] : Profiles.household.filter(profile => !atTable.some(person => Table.holds(person.id) && person.name === profile.name))
    readonly property var household: Table.household.filter(member => !atTable.some(person => person.profile === member.profile))

    function join(request, name: string) {
        const app = App;
        if (request && TableLauncher.hosting && Table.room.stage)
            app.open("WhosePhone", { name: name, request: request });
        else if (request)
            Table.send(request, reason => {
                if (!reason)
                    app.sheets = [];
            });
    }

    title: App.tr("lobby.add_here")
    panelWidth: 1060

    Label {
        anchors.centerIn: parent
        visible: root.own.length + root.household.length === 0
        text: App.tr("lobby.all_here")
        size: 24
        color: Theme.mist
    }

    Scroller {
        width: parent.width
        height: 400

        Grid {
            columns: 7
            spacing: 7

            Repeater {
                model: root.own

                FaceTile {
                    required property ProfileRow modelData

                    objectName: `own.${modelData.name}`
                    face: modelData.face
                    name: modelData.name
                    note: App.tr("profile.ours")
                    onClicked: root.join(JSON.parse(TableLauncher.joinRequest(modelData.key)), name)
                }
            }

            Repeater {
                model: root.household

                FaceTile {
                    required property var modelData

                    objectName: `household.${modelData.name}`
                    face: modelData.face
                    name: modelData.name
                    note: TableLauncher.hosting ? "" : App.tr("profile.theirs")
                    onClicked: root.join({ type: "join", profile: modelData.profile }, name)
                }
            }
        }
    }

    Row {
        anchors.bottom: parent.bottom
        spacing: 12

        Button {
            objectName: "new"
            height: 60
            focus: true
            main: true
            icon: "plus"
            text: App.tr("door.new")
            onClicked: App.open("NewPlayer")
        }

        Button {
            objectName: "addBot"
            height: 60
            visible: "add_bot" in Table.may.table
            icon: "bot"
            text: App.tr("lobby.add_bot")
            onClicked: App.open("AddBot")
        }

        Button {
            objectName: "returning"
            height: 60
            text: App.tr("lobby.returning")
            onClicked: App.open("Players")
        }
    }
}
