pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// Behind the faces: the rule that is at work, on the emptier side of the floor.
Item {
    id: root

    property string rule
    property bool onLeft: false
    property real lineY

    Rectangle {
        y: root.lineY - height
        width: 1280
        height: root.rule === "red_ocean" ? 150 : 0
        gradient: Gradient {
            GradientStop { position: 0; color: Qt.alpha(Theme.vermilion, 0) }
            GradientStop { position: 1; color: Qt.alpha(Theme.vermilion, 0.55) }
        }

        Behavior on height {
            NumberAnimation { duration: Theme.ms(500); easing.type: Easing.OutCubic }
        }
    }

    Repeater {
        model: root.rule ? [root.rule] : []

        Pop {
            id: emblem

            required property string modelData

            objectName: `moment.${modelData}`
            x: root.onLeft ? 40 : 1020
            y: 56
            width: 220
            height: 160

            Art {
                anchors.horizontalCenter: parent.horizontalCenter
                name: `beauty/${emblem.modelData}`
                size: 150
                opacity: 0.8
            }
        }
    }
}
