import QtQuick

FocusScope {
    id: root

    property alias text: input.text
    property alias longest: input.maximumLength
    property string placeholder
    property string label: placeholder
    property real size: 24

    signal accepted
    signal edited

    function selectAll() {
        input.selectAll();
    }

    height: 56

    Rectangle {
        anchors.fill: parent
        radius: 12
        color: Theme.night
        border.width: 2
        border.color: input.activeFocus ? Theme.gold : Theme.line
    }

    Label {
        anchors.fill: input
        visible: !input.text && !input.preeditText
        text: root.placeholder
        size: root.size
        color: Theme.mist
    }

    TextInput {
        id: input

        anchors.fill: parent
        anchors.leftMargin: 14
        anchors.rightMargin: 14
        focus: true
        clip: true
        activeFocusOnTab: true
        autoScroll: activeFocus  // so that a long text shows its beginning
        selectByMouse: true
        maximumLength: 300
        verticalAlignment: TextInput.AlignVCenter
        color: Theme.paper
        selectionColor: Theme.line
        font.family: Theme.font
        font.pixelSize: root.size
        font.weight: Font.Bold
        Accessible.role: Accessible.EditableText
        Accessible.name: root.label
        onTextEdited: root.edited()
        // The Enter that confirms a Japanese conversion must not also submit.
        Keys.onPressed: event => {
            event.accepted = [Qt.Key_Return, Qt.Key_Enter].includes(event.key);
            if (event.accepted && !inputMethodComposing && Taps.admitKey(root, event, false))
                root.accepted();
        }
    }
}
