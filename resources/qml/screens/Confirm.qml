import QtQuick
import Yomiai

Sheet {
    id: root

    required property string question
    required property string action
    required property var then

    title: action
    panelWidth: 860
    panelHeight: 380

    Label {
        width: parent.width
        height: 176
        text: root.question
        size: 24
        wraps: true
    }

    Row {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        spacing: 16

        Button {
            objectName: "no"
            height: 60
            focus: true
            text: App.tr("ui.cancel")
            onClicked: App.back()
        }

        Button {
            objectName: "yes"
            main: true
            text: root.action
            onClicked: {
                root.then.call();
                App.back();
            }
        }
    }
}
