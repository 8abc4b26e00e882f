import QtQuick
import Yomiai

// Starts a rated match. While one of this game is unfinished, it offers to finish that or to give it up.
Item {
    id: root

    required property string owed  // that match's table, or ""
    property string text

    signal clicked

    height: 60

    Button {
        objectName: "start"
        width: root.owed ? root.width * 0.64 : root.width
        focus: true
        main: true
        icon: "play"
        text: root.owed ? App.tr("home.finish") : root.text
        onClicked: root.owed ? TableLauncher.resume(root.owed) : root.clicked()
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
