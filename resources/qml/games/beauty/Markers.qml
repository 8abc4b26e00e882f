pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// The mean, and the target that slides out from it.
Item {
    id: root

    required property NumberLine line
    property var mean: null
    property var target: null
    property string sum
    property bool faint: false
    property bool bullseye: false
    property var reaches: []
    property var close: []  // the numbers that only just lost
    property real aim: Number(target ?? mean ?? 0)

    Behavior on aim {
        enabled: !Table.jumped && !root.faint && root.mean !== null && root.aim > 0

        NumberAnimation { duration: Theme.ms(750); easing.type: Easing.InOutCubic }
    }

    Pop {
        x: root.line.xOf(Number(root.mean))
        y: 54
        visible: shown
        shown: root.mean !== null
        from: 1

        Column {
            x: -1
            y: 4
            spacing: 7

            Repeater {
                model: Math.max(0, (root.line.y - 54) / 14)

                Rectangle {
                    width: 2
                    height: 7
                    color: Theme.mist
                }
            }
        }
    }

    Label {
        x: Math.min(1270 - width, Math.max(root.line.xOf(Number(root.mean)) - width / 2, root.target === null ? 10 : flag.x + flag.width + 12))
        y: 12
        visible: root.mean !== null && (root.target === null || x > flag.x + flag.width)
        text: App.tr("beauty.mean", { mean: root.mean })
        size: 24
        color: Theme.mist
        bold: true
    }

    Item {
        id: goal

        visible: root.target !== null

        Repeater {
            model: root.close

            Rectangle {
                required property real modelData

                objectName: "nearMiss"
                x: root.line.xOf(Math.min(modelData, root.aim))
                y: root.line.y - 11
                width: root.line.xOf(Math.max(modelData, root.aim)) - x
                height: 22
                radius: 4
                color: Theme.loss
            }
        }

        Repeater {
            model: root.reaches

            Rectangle {
                required property real modelData

                x: root.line.xOf(Math.min(modelData, root.aim))
                y: root.line.y - 6
                width: root.line.xOf(Math.max(modelData, root.aim)) - x
                height: 12
                color: Theme.gold
            }
        }

        Rectangle {
            x: root.line.xOf(root.aim) - width / 2
            y: flag.y + 10
            width: root.faint ? 2 : 5
            height: root.line.y + 8 - y
            radius: 2
            color: Theme.gold
            opacity: root.faint ? 0.6 : 1
        }

        Repeater {
            model: 3

            Pop {
                id: ring

                required property int index

                x: root.line.xOf(root.aim) - width / 2
                y: root.line.y - height / 2
                width: 34 + index * 30
                height: width
                from: 3
                shown: root.bullseye

                Rectangle {
                    anchors.fill: parent
                    radius: width / 2
                    color: "transparent"
                    border.width: 5
                    border.color: ring.index % 2 ? Theme.paper : Theme.vermilion
                }
            }
        }

        Rectangle {
            id: flag

            x: Math.max(16, Math.min(1264 - width, root.line.xOf(root.aim) - width / 2))
            y: root.faint ? 42 : 0
            width: working.implicitWidth + (root.faint ? 20 : 36)
            height: root.faint ? 34 : 46
            radius: root.faint ? 8 : 12
            color: root.faint ? Theme.panel : Theme.gold
            border.color: Theme.gold

            Label {
                id: working

                objectName: "sum"
                anchors.centerIn: parent
                text: root.sum
                size: root.faint ? 24 : 27
                color: root.faint ? Theme.gold : Theme.night
                bold: true
            }
        }
    }
}
