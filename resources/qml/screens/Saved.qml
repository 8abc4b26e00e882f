pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

Sheet {
    title: App.tr("saved.title")
    panelWidth: 1000

    Scroller {
        anchors.fill: parent
        spacing: 10

        Repeater {
            model: TableLauncher.saved

            Item {
                id: row

                required property SavedRow modelData
                required property int index

                width: 900
                height: 72

                Art {
                    y: 4
                    name: `${row.modelData.game}/emblem`
                    size: 60
                }

                Label {
                    x: 76
                    width: 330
                    text: row.modelData.career || App.tr(row.modelData.solo ? `${row.modelData.game}.name` : "lobby.title")
                    bold: true
                }

                Label {
                    objectName: `about.${row.index}`
                    x: 76
                    y: 28
                    width: 330
                    text: JSON.parse(row.modelData.about).map(App.say).join(" / ")
                    size: 16
                }

                Label {
                    x: 76
                    y: 50
                    text: App.when(row.modelData.updated)
                    size: 14
                    color: Theme.mist
                }

                Row {
                    x: 412
                    y: 12
                    spacing: -10

                    Repeater {
                        model: row.modelData.faces.slice(0, 5)

                        Face {
                            required property string modelData

                            face: modelData
                            size: 44
                        }
                    }
                }

                Row {
                    anchors.right: parent.right
                    y: 10
                    spacing: 10

                    Button {
                        objectName: `resume.${row.index}`
                        focus: row.index === 0
                        icon: "play"
                        text: App.tr("home.resume")
                        onClicked: TableLauncher.resume(row.modelData.key)
                    }

                    Button {
                        objectName: `discard.${row.index}`
                        visible: !row.modelData.bound
                        text: App.tr("saved.discard")
                        onClicked: {
                            const session = TableLauncher, table = row.modelData.key;
                            App.confirm(App.tr(row.modelData.resigns ? "saved.resign_sure" : "saved.discard_sure"), text, () => session.putAway(table));
                        }
                    }
                }
            }
        }
    }
}
