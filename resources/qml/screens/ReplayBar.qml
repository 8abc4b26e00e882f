pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// Plays, steps and scrubs a stored match.
Panel {
    id: root

    property bool playing: true

    function step(by: int) {
        playing = false;
        Hindsight.seek(Hindsight.frame + by);
    }

    objectName: "replayBar"
    x: 440
    y: 8
    width: 816
    height: 56
    radius: 28
    color: Theme.night
    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)
    Keys.onUpPressed: step((Hindsight.steps.filter(start => start < Hindsight.frame).pop() ?? 0) - Hindsight.frame)
    Keys.onDownPressed: step((Hindsight.steps.find(start => start > Hindsight.frame) ?? Hindsight.frames) - Hindsight.frame)
    Component.onCompleted: toggle.forceActiveFocus()

    Timer {
        running: root.playing && Hindsight.frame < Hindsight.frames - 1
        interval: 1000 * Math.min(5, Table.beat?.seconds ?? 1)
        repeat: true
        onTriggered: Hindsight.seek(Hindsight.frame + 1)
    }

    Row {
        x: 4
        y: 4
        spacing: 4

        Button {
            objectName: "stepBack"
            icon: "back"
            label: App.tr("ui.back")
            repeats: true
            onClicked: root.step(-1)
        }

        Button {
            id: toggle

            objectName: "playPause"
            icon: root.playing ? "pause" : "play"
            label: App.tr(root.playing ? "ui.pause" : "review.replay")
            onClicked: root.playing = !root.playing
        }

        Button {
            objectName: "stepOn"
            icon: "next"
            label: App.tr("ui.next")
            repeats: true
            onClicked: root.step(1)
        }
    }

    MouseArea {
        id: track

        function scrub(to: real) {
            root.step(Math.round(to / width * (Hindsight.frames - 1)) - Hindsight.frame);
        }

        objectName: "scrub"
        x: 180
        width: 560
        height: 56
        onPressed: mouse => scrub(mouse.x)
        onPositionChanged: mouse => scrub(mouse.x)

        Rectangle {
            y: 24
            width: parent.width
            height: 8
            radius: 4
            color: Theme.line
        }

        Rectangle {
            x: track.width * Hindsight.frame / Math.max(1, Hindsight.frames - 1) - 12
            y: 16
            width: 24
            height: 24
            radius: 12
            color: Theme.gold
        }
    }

    Button {
        objectName: "leave"
        x: 764
        y: 4
        icon: "close"
        label: App.tr("ui.close")
        onClicked: Hindsight.close()
    }
}
