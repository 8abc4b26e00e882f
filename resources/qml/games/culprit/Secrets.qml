pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// The card in hand, and the notebook of where the cards that were seen now lie.
Panel {
    id: root

    required property var scene
    property int held
    property var noted: ({})
    property bool peeking
    property bool midway

    signal peek

    function where(card) {
        const place = scene.at[card];
        return place >= scene.seats.length ? App.tr("culprit.victim") : Table.names[scene.seats[place]];
    }

    width: 210
    height: 522

    Label {
        y: 8
        width: parent.width
        text: App.tr("culprit.hand")
        size: 17
        color: Theme.mist
        centred: true
    }

    Card {
        objectName: "held"
        x: 25
        y: 38
        width: 160
        face: root.held
    }

    Button {
        objectName: "peek"
        x: 25
        y: 272
        width: 160
        height: 42
        visible: !Table.solo && !Table.shared
        size: 16
        icon: "eye"
        text: App.tr(root.peeking ? "culprit.hide" : "culprit.peek")
        onClicked: root.peek()
    }

    Button {
        id: toggle

        objectName: "notebook"
        x: 25
        y: Table.solo || Table.shared ? 276 : 322
        width: 160
        height: 42
        size: 16
        icon: "notebook"
        text: App.tr("culprit.notebook")
        enabled: !root.midway
        selected: Preferences.notebook || root.midway
        onClicked: Preferences.setNotebook(!selected)
    }

    Column {
        x: 14
        y: toggle.y + 52
        spacing: 8

        Repeater {
            model: Object.keys(root.noted)

            Row {
                id: note

                required property string modelData

                spacing: 8

                Card {
                    width: 46
                    face: root.noted[note.modelData] ?? 0
                }

                Art {
                    y: 22
                    name: "icons/next"
                    size: 18
                }

                Label {
                    objectName: "noted"
                    width: 104
                    height: 64
                    text: root.where(note.modelData) ?? ""
                    size: 19
                    bold: true
                    wraps: true
                }
            }
        }
    }
}
