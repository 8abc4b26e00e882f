pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// Tonight's lasting changes to what the household keeps, for the leader to allow, deny or undo.
Sheet {
    title: App.tr("changes.title")
    panelWidth: 1100

    Scroller {
        anchors.fill: parent
        spacing: 12

        Repeater {
            model: Table.may.changes.length

            Item {
                id: line

                required property int index
                readonly property var change: Table.may.changes[index] ?? { text: null, actions: [] }

                width: 1000
                height: Math.max(56, words.height)

                Label {
                    id: words

                    anchors.verticalCenter: parent.verticalCenter
                    width: buttons.x - 16
                    text: App.say(line.change.text)
                    size: 24
                    grows: true
                }

                Row {
                    id: buttons

                    x: line.width - width
                    spacing: 8

                    Repeater {
                        model: line.change.actions.length

                        Button {
                            required property int index
                            readonly property var action: line.change.actions[index]

                            objectName: `${action?.name}.${line.index}`
                            height: 56
                            size: 24
                            text: App.say(action?.label)
                            onClicked: Table.perform(action)
                        }
                    }
                }
            }
        }
    }
}
