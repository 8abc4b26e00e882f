import QtQuick
import Backend

// The coach's speech. Each game gives it a place where it hides nothing.
Pop {
    id: root

    // Its main words, and those in smaller type.
    readonly property var speech: {
        if (Coach.wanted && !Coach.advice)
            return [App.tr(Coach.answered ? "coach.nothing" : "ui.thinking"), ""];
        if (Coach.wanted)
            return [App.sentences([Coach.advice.summary, Coach.advice.why]), App.sentences([Coach.advice.assumes].concat(Coach.exercise ? [] : [{ key: "coach.unrated" }]))];
        if (Coach.tip)
            return [Coach.tip, ""];
        if (Coach.remarking)
            return [App.sentences(JSON.parse(Coaching.remark).filter(part => part)), App.say(JSON.parse(Coaching.remarkWhy))];
        if (Coach.task.length)
            return [App.sentences(Coach.task.slice(0, -1)), App.say(Coach.task[Coach.task.length - 1])];
        if (Coach.offering)
            return [App.tr("coach.offer"), ""];
        return Coach.rival ? [App.tr(`rival.${Coach.rival}.hello`), App.tr("rivals.how")] : null;
    }
    readonly property bool greets: Coach.rival !== "" && !Coach.wanted && !Coach.offering
    readonly property string said: speech?.[0] ?? ""
    readonly property bool offers: Coach.offering && !Coach.wanted
    readonly property bool low: height < 80  // a single row, with any buttons at its end

    objectName: "coachNote"
    width: 480
    height: 108
    z: 8
    from: 0.9
    visible: shown
    shown: speech !== null
    onSaidChanged: App.announced(said && `${said} ${speech[1]}`.trim())

    Panel {
        anchors.fill: parent
        border.width: 2
        border.color: Theme.gain
    }

    Face {
        x: -16
        y: root.low ? 2 : -20
        size: 56
        face: root.greets ? Table.players[1].face : "master-6"
        mood: Coach.remarking && Coaching.costly ? "think" : "happy"
    }

    Label {
        objectName: "coachSays"
        x: 44
        y: root.low ? 2 : 6
        width: (apply.visible ? apply.x : root.offers && root.low ? answers.x : root.width) - 56
        height: root.height - 2 * y - (root.offers && !root.low ? 46 : assumes.text ? assumes.height : 0)
        text: root.said
        size: 18
        minimumPixelSize: 12
        bold: true
        wraps: true
    }

    Label {
        id: assumes

        x: 44
        y: root.height - height - 3
        width: root.width - 56
        height: root.low ? 27 : root.width > 600 ? 26 : 36
        text: root.speech?.[1] ?? ""
        size: root.low || Coach.task.length && !Coach.wanted ? 16 : 13
        color: Theme.mist
        wraps: true
    }

    Button {
        id: apply

        objectName: "apply"
        x: root.width - width - 10
        y: 10
        height: 44
        visible: Coach.advice?.differs ?? false
        size: 16
        fill: Theme.line
        text: App.tr("coach.apply")
        onClicked: Coach.applied(Coach.advice.best)
    }

    Row {
        id: answers

        x: root.low ? root.width - width - 11 : 44
        y: root.height - (root.low ? 51 : 48)
        visible: root.offers
        spacing: 6

        Button {
            objectName: "lesson"
            width: Math.min(implicitWidth, root.width * 0.5)
            height: 40
            size: 16
            fill: Theme.line
            text: App.tr("coach.lesson")
            onClicked: Coaching.lesson(Coach.game)
        }

        Button {
            objectName: "noLesson"
            height: 40
            icon: "close"
            label: App.tr("ui.close")
            onClicked: Coach.decline()
        }
    }
}
