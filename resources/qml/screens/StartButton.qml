import QtQuick
import Yomiai

// Starts a rated match. While one of this game is unfinished, it offers to finish that or to give it up.
Item {
    id: root

    required property var card  // the game's, from Overview
    readonly property string owed: card?.owed ?? ""  // that match's table, or ""
    property string text

    signal clicked

    height: 60

    Button {
        objectName: "start"
        width: root.owed ? root.width * 0.64 : root.width
        focus: true
        main: true
        icon: root.owed ? "" : "play"
        text: root.owed ? App.tr("home.finish") : root.text
        onClicked: root.owed ? TableLauncher.resume(root.owed) : root.clicked()

        // The opponent, who may not be the rival on this page.
        Face {
            objectName: "owedFace"
            x: 14
            anchors.verticalCenter: parent.verticalCenter
            visible: root.owed !== ""
            size: 48
            face: root.card?.owed_face ?? ""
        }
    }

    Button {
        objectName: "giveUp"
        x: root.width * 0.66
        width: root.width - x
        height: 60
        visible: root.owed !== ""
        text: App.tr("ui.resign")
        onClicked: {
            const tables = TableLauncher, table = root.owed;
            App.confirm(App.tr("saved.resign_sure"), text, () => tables.putAway(table));
        }
    }
}
