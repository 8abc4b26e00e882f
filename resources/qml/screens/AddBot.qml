pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

Sheet {
    title: App.tr("lobby.add_bot")
    panelWidth: 660
    panelHeight: 272

    Row {
        spacing: 8

        Repeater {
            model: Shell.levels

            LevelButton {
                required property string modelData

                level: modelData
                focus: level === "normal"
                onClicked: {
                    Table.send({ type: "add_bot", level: level });
                    App.sheets = [];
                }
            }
        }
    }
}
