pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// Seats someone at this screen: one of this computer's people, or of the host's household, or someone new.
Sheet {
    id: root

    readonly property var atTable: Table.room?.people.filter(person => !person.left) ?? []
    readonly property var own: TableLauncher.hosting ? [] : Profiles.household.filter(profile => !atTable.some(person => Table.holds(person.id) && person.name === profile.name))
    readonly property var household: Table.household.filter(member => !atTable.some(person => person.profile === member.profile))

    function join(request) {
        const app = App;
        if (request)
            Table.send(request, reason => {
                if (!reason)
                    app.sheets = [];
            });
    }

    title: App.tr("lobby.add_here")
    panelWidth: 1060

    Label {
        objectName: "endsStage"
        x: 520
        y: parent.height - 60
        width: parent.width - x
        height: 60
        visible: TableLauncher.hosting && (Table.room?.stage ?? false)
        text: App.tr("lobby.ends_stage")
        size: 17
        color: Theme.gold
        wraps: true
    }

    Label {
        anchors.centerIn: parent
        visible: root.own.length + root.household.length === 0
        text: App.tr("lobby.all_here")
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
                    onClicked: root.join(JSON.parse(TableLauncher.joinRequest(modelData.key)))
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
                    onClicked: root.join({ type: "join", profile: modelData.profile })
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
            size: 20
            icon: "plus"
            text: App.tr("door.new")
            onClicked: App.open("Profile", { person: 0, name: "" })
        }

        Button {
            objectName: "returning"
            height: 60
            text: App.tr("lobby.returning")
            onClicked: App.open("Players")
        }
    }
}
