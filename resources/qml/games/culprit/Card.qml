import QtQuick
import Yomiai

// One card. `face` is its number, or 0 to show its back.
Item {
    id: root

    property int face: 0
    property int delay: 0
    property real turn: 1
    readonly property bool up: face > 0 && turn > 0.5

    width: 90
    height: width * 1.4
    transform: Scale {
        origin.x: root.width / 2
        xScale: Math.abs(1 - 2 * root.turn)
    }
    onFaceChanged: if (face) flip.restart()
    Accessible.role: Accessible.Graphic
    Accessible.name: face ? `${face} ${App.tr("culprit.card." + face)}` : ""

    SequentialAnimation {
        id: flip

        PropertyAction { target: root; property: "turn"; value: 0 }
        PauseAnimation { duration: Theme.ms(root.delay) }
        NumberAnimation { target: root; property: "turn"; to: 1; duration: Theme.ms(420); easing.type: Easing.InOutQuad }
    }

    Rectangle {
        x: 2
        y: 4
        width: root.width
        height: root.height
        radius: root.width * 0.1
        color: "#55000000"
    }

    Art {
        width: root.width
        height: root.height
        name: root.up ? `culprit/card-${root.face}` : "culprit/back"
    }

    // A small card's number is larger than its corner, so that it can be read from a sofa.
    Rectangle {
        x: root.width * 0.03
        y: x
        width: Math.max(24, root.width * 0.27)
        height: width * 1.1
        visible: root.up
        radius: 6
        color: root.width < 140 ? Theme.paper : "transparent"

        Label {
            anchors.centerIn: parent
            height: parent.height
            text: root.face
            size: Math.max(26, root.width * 0.28)
            color: root.face === 2 || root.face === 3 ? Theme.vermilion : Theme.night
            bold: true
        }
    }

    Label {
        x: 4
        y: root.width * 1.14
        width: root.width - 8
        height: root.width * 0.21
        visible: root.up && root.width > (Table.solo ? 70 : 145)  // any smaller couldn't be read across a room
        text: root.face ? App.tr(`culprit.card.${root.face}`) : ""
        size: root.width * 0.165
        color: Theme.night
        bold: true
        centred: true
    }
}
