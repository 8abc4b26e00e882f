pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// Plays, steps and scrubs a stored match.
Panel {
    id: root

    property bool playing: true

    function step(by: int) {
        playing = false;
        MatchReview.seek(MatchReview.frame + by);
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
    Keys.onUpPressed: step((MatchReview.steps.filter(start => start < MatchReview.frame).pop() ?? 0) - MatchReview.frame)
    Keys.onDownPressed: step((MatchReview.steps.find(start => start > MatchReview.frame) ?? MatchReview.frames) - MatchReview.frame)
    Component.onCompleted: toggle.forceActiveFocus()

    Timer {
        running: root.playing && MatchReview.frame < MatchReview.frames - 1
        interval: 1000 * Math.min(5, Table.beat?.seconds ?? 1)
        repeat: true
        onTriggered: MatchReview.seek(MatchReview.frame + 1)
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
            root.step(Math.round(to / width * (MatchReview.frames - 1)) - MatchReview.frame);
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
            x: track.width * MatchReview.frame / Math.max(1, MatchReview.frames - 1) - 12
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
        onClicked: MatchReview.close()
    }
}
