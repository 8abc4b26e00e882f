import QtQuick
import Yomiai

Rectangle {
    id: root

    property string text
    property real size: 24

    height: 80
    radius: 14
    color: Theme.raised

    Label {
        id: title

        x: 18
        height: parent.height
        text: App.tr("ui.example")
        size: root.size
        color: Theme.gold
        bold: true
    }

    Label {
        x: title.x + title.width + 16
        y: 4
        width: parent.width - x - 14
        height: parent.height - 8
        text: root.text
        size: root.size
        spacing: 0.9
        wraps: true
    }
}
