import QtQuick

// A button for one of the host's `may.table` actions, such as "pause". It shows only while the host offers it.
Button {
    required property string name
    readonly property var action: Table.may.table[name] ?? null

    objectName: name
    visible: action !== null
    text: App.say(action?.label)
    onClicked: Table.perform(action)
}
