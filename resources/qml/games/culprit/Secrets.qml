import QtQuick
import Yomiai

// The card in hand, and the switch that marks on the table where the cards that were seen now lie.
Item {
    id: root

    property int held
    property bool peeking
    property bool midway

    signal peek

    height: 180

    Label {
        width: parent.width
        height: 38
        text: App.tr(root.held ? `culprit.card.${root.held}` : "culprit.hand")
        size: 24
        color: root.held ? Theme.paper : Theme.mist
        bold: root.held > 0
        centred: true
    }

    Card {
        objectName: "held"
        x: 22
        y: 42
        width: 92
        face: root.held
    }

    Column {
        x: 134
        y: 106 - height / 2
        spacing: 12

        Button {
            objectName: "peek"
            height: 56
            visible: !Table.solo && !Table.shared
            icon: "eye"
            label: App.tr(root.peeking ? "culprit.hide" : "culprit.peek")
            selected: root.peeking
            onClicked: root.peek()
        }

        Button {
            objectName: "notebook"
            height: 56
            icon: "notebook"
            label: App.tr("culprit.notebook")
            enabled: !root.midway
            selected: Preferences.notebook || root.midway
            onClicked: Preferences.setNotebook(!selected)
        }
    }
}
