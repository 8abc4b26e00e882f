pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// A wrestler's name and the stable's, each with its reading. A blank keeps what there is.
Sheet {
    id: root

    required property var entry
    required property string current
    required property var then
    readonly property var keys: Table.career ? ["name", "reading", "stable", "stable_reading"] : ["name", "reading"]
    property var typed: ({})

    // Leaving keeps what was typed, as everywhere in the editor.
    function close() {
        then.call(null, typed);
        App.back();
    }

    title: App.tr("sumo.edit.name")
    panelWidth: 820
    panelHeight: 230 + 56 * keys.length

    Grid {
        columns: 2
        spacing: 14

        Repeater {
            model: root.keys

            Column {
                id: line

                required property string modelData
                required property int index

                Label {
                    width: 366
                    text: App.tr(`sumo.edit.field.${line.modelData}`)
                    size: 24
                    color: Theme.mist
                }

                Field {
                    objectName: `naming.${line.modelData}`
                    width: 366
                    longest: 20
                    label: App.tr(`sumo.edit.field.${line.modelData}`)
                    placeholder: line.index ? "" : root.current
                    text: root.entry[line.modelData] ?? ""
                    onEdited: root.typed[line.modelData] = text
                    onAccepted: root.close()
                    Component.onCompleted: if (!line.index) Qt.callLater(forceActiveFocus)
                }
            }
        }
    }

    Label {
        objectName: "counts"
        anchors.bottom: parent.bottom
        width: 530
        height: 64
        text: Table.turn.seconds ? App.tr("sumo.edit.name_counts") : ""
        size: 24
        color: Theme.gold
        wraps: true
    }

    Button {
        objectName: "done"
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        width: 200
        main: true
        text: App.tr("ui.ok")
        onClicked: root.close()
    }
}
