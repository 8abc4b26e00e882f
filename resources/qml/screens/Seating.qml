pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// Where someone without a phone will play: on another person's phone, or at this screen.
Column {
    id: root

    readonly property bool stage: TableLauncher.hosting && (Table.room?.stage ?? false)
    readonly property var lenders: Table.room && Table.you.leads ? Table.room.people.filter(person => !person.level && !person.left && !person.borrows && person.presence === "here" && !Table.holds(person.id)) : []
    property bool warned: false  // that a seat on the TV shows its secrets to everyone

    signal picked(var beside)  // a person's id, or null for this screen

    // What Enter does: seats them at this screen, or on a TV, only moves the focus to the choices.
    function usual() {
        if (stage)
            (phones.itemAt(0) ?? here).forceActiveFocus();
        else
            picked(null);
    }

    spacing: 6

    Label {
        width: root.width
        text: App.tr(root.warned ? "seating.tv_sure" : root.lenders.length ? (root.stage ? "seating.whose" : "seating.where") : root.stage ? "seating.no_phone" : "seating.here_only")
        size: 24
        color: Theme.gold
        grows: true
    }

    Scroller {
        x: -6
        width: root.width + 22
        height: 142

        Flow {
            width: root.width
            spacing: 8

            Button {
                id: here

                objectName: "done"
                main: !root.stage
                height: 60
                icon: "screen"
                text: App.tr(root.warned ? "seating.here_anyway" : "seating.here")
                selected: root.warned
                onClicked: {
                    if (!root.stage || root.warned)
                        root.picked(null);
                    else
                        root.warned = true;
                }
            }

            Repeater {
                id: phones

                model: root.lenders.length

                Pressable {
                    id: phone

                    required property int index
                    readonly property var person: root.lenders[index] ?? { id: 0, name: "", face: "" }

                    objectName: `beside.${person.id}`
                    width: 210
                    height: 60
                    radius: 30
                    fill: root.stage ? Theme.line : Theme.raised
                    label: App.tr("seating.on_phone", { name: App.nameOf(person) })
                    onClicked: root.picked(person.id)

                    Face {
                        x: 8
                        y: 4
                        size: 52
                        face: phone.person.face
                    }

                    Name {
                        x: 64
                        width: 134
                        height: 60
                        text: App.nameOf(phone.person)
                    }
                }
            }
        }
    }
}
