pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

Sheet {
    title: App.tr("lobby.help")
    panelWidth: 1240
    panelHeight: 690

    Column {
        spacing: 10

        Repeater {
            model: [["wifi", "wifi"], ["mobile", "phone"], ["firewall", "lock"], ["vpn", "swap"]]

            Item {
                id: tip

                required property var modelData

                width: 1168
                height: 112

                Art {
                    y: 14
                    name: `icons/${tip.modelData[1]}`
                    size: 48
                }

                Label {
                    x: 72
                    text: App.tr(`help.${tip.modelData[0]}`)
                    size: 26
                    color: Theme.gold
                    bold: true
                }

                Label {
                    x: 72
                    y: 38
                    width: 1096
                    height: 76
                    text: App.tr(`help.${tip.modelData[0]}.how`)
                    size: 24
                    verticalAlignment: Text.AlignTop
                    wraps: true
                }
            }
        }
    }

    Button {
        objectName: "oneDevice"
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        visible: Table.room !== null
        focus: visible
        main: true
        icon: "people"
        text: App.tr("lobby.one_device")
        onClicked: {
            Table.setStage(false);
            App.sheets = [{ screen: "AddPlayer", properties: {} }];
        }
    }
}
