import QtQuick
import Yomiai

// The two moments that take the whole table: the chant, and a reversal.
Item {
    id: root

    property string kind
    property real time: 1

    onKindChanged: if (kind === "chant" || kind === "reversal") clock.restart()

    NumberAnimation {
        id: clock

        target: root
        property: "time"
        from: 0
        to: 1
        duration: Table.fast ? 600 : 1200
    }

    Stamp {
        x: 600 - width
        y: 236
        shown: root.kind === "chant"
        text: App.tr("culprit.chant.1")
        ink: Theme.panel
        size: 46
    }

    Stamp {
        x: 620
        y: 340
        shown: root.kind === "chant" && root.time > 0.3
        text: App.tr("culprit.chant.2")
        size: 76
    }

    // The light goes out and comes back on the other side, as if the room had been turned over.
    Rectangle {
        id: blind

        objectName: "reversal"
        x: 246
        y: 72
        width: 788
        height: 530
        radius: 24
        visible: root.kind === "reversal" && root.time < 1
        color: Theme.vermilion
        opacity: Math.min(0.92, 5 * root.time, 5 - 5 * root.time)
        transform: Scale {
            origin.y: blind.height / 2
            yScale: Theme.moving ? -Math.cos(Math.min(1, root.time * 2.2) * Math.PI) : 1
        }

        Label {
            anchors.centerIn: parent
            text: App.tr("culprit.reversal")
            size: 120
            color: "white"
            bold: true
        }
    }
}
