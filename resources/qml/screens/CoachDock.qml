import QtQuick
import Yomiai

// The strip under a lone player's table, where the coach and the rival speak. It covers nothing.
Item {
    id: root

    // The coach's main words, and those in smaller type.
    readonly property var speech: {
        if (Coach.wanted && !Coach.advice)
            return [App.tr(Coach.answered ? "coach.nothing" : "ui.thinking"), ""];
        if (Coach.wanted)
            return [App.sentences([Coach.advice.summary, Coach.advice.why]), App.sentences([Coach.advice.assumes].concat(Coach.exercise ? [] : [{ key: "coach.unrated" }]))];
        if (Coach.tip)
            return [Coach.tip, ""];
        if (Coach.remarking)
            return [App.sentences(JSON.parse(Coaching.remark)), App.say(JSON.parse(Coaching.remarkWhy))];
        if (Coach.task.length === 1)
            return [App.say(Coach.task[0]), ""];
        if (Coach.task.length)
            return [App.sentences(Coach.task.slice(0, -1)), App.say(Coach.task[Coach.task.length - 1])];
        if (Coach.offering)
            return [App.tr("coach.offer"), ""];
        return Coach.exercise === "retry" ? [App.tr("review.trying"), ""] : null;
    }
    readonly property string said: speech?.[0] ?? ""
    readonly property string reminder: Table.asked ? App.say(JSON.parse(Debrief.reminder)) || (Coach.hints ? App.tr("coach.idle") : "") : ""
    readonly property bool criticising: Coach.remarking && ["loose", "miss"].includes(Coaching.mark)
    // In a newcomer's first match, only the good marks are shown.
    readonly property string mark: Coach.remarking && !Coach.tip && (!criticising || Profiles.lessons.includes(Coach.game)) ? Coaching.mark : ""
    readonly property bool offers: Coach.offering && !Coach.wanted
    readonly property string rival: Coach.exercise ? "" : Table.match.rival ?? ""
    readonly property string line: !rival || Coach.wanted ? "" : App.say(JSON.parse(Coach.beginning ? Rivals.line(Coach.game, rival, "hello") : Coaching.rivalLine))
    // How the last reveal went for the rival, from its line's key: "rival.fugu.slips.2" gives "slips".
    readonly property string cue: JSON.parse(Coaching.rivalLine)?.key.match(/slips|level/)?.[0] ?? ""

    objectName: "coachDock"
    width: 1256
    height: 88
    onSaidChanged: App.announced(said && `${said} ${speech[1]}`.trim())
    onLineChanged: if (line) Qt.callLater(() => App.announced(`${said} ${App.tr("rivals.says", { name: Table.names[1], line: line })}`.trim()))

    Panel {
        id: note

        width: root.line ? bubble.x - 8 : root.width
        height: root.height
        color: root.speech || root.reminder ? Theme.panel : "transparent"
        border.width: root.speech ? 2 : 0
        border.color: Theme.gain

        Face {
            x: 8
            y: 10
            size: 68
            face: "coach"
            mood: !root.speech ? "calm" : root.criticising ? "think" : "happy"
        }

        Label {
            objectName: root.speech ? "coachSays" : "coachReminds"
            x: 86
            y: 3
            width: buttons.x - x - 10
            height: root.height - 6 - (aside.visible ? aside.height : 0)
            text: root.said || root.reminder
            size: 19
            minimumPixelSize: 12
            color: root.speech ? Theme.paper : Theme.mist
            bold: root.speech !== null
            wraps: true
        }

        Label {
            id: aside

            objectName: "coachAdds"
            x: 86
            y: root.height - height - 3
            width: buttons.x - x - 10
            height: Coach.wanted ? 22 : Coach.remarking && unwrapped.advanceWidth > width ? 44 : 28
            visible: text !== ""
            text: root.speech?.[1] ?? ""
            size: Coach.wanted ? 14 : 17
            color: Coach.wanted ? Theme.mist : Theme.gold
            wraps: true

            TextMetrics {
                id: unwrapped

                font: aside.font
                text: aside.text
            }
        }

        Row {
            id: buttons

            x: note.width - width - 12
            anchors.verticalCenter: parent.verticalCenter
            spacing: 6

            Mark {
                objectName: "coachMark"
                visible: root.mark !== ""
                mark: root.mark || "best"
            }

            Button {
                objectName: "apply"
                visible: Coach.advice?.differs ?? false
                fill: Theme.line
                text: App.tr("coach.apply")
                onClicked: Coach.applied(Coach.advice.best)
            }

            Button {
                objectName: "lesson"
                visible: root.offers
                width: Math.min(implicitWidth, 230)
                size: 16
                fill: Theme.line
                icon: "cap"
                text: App.tr("coach.lesson")
                onClicked: Coaching.lesson(Coach.game, Coach.exercise ? "daily" : root.rival)
            }

            Button {
                objectName: "hint"
                visible: Coach.hints
                icon: "bulb"
                label: App.tr("coach.hint")
                text: root.offers && root.line ? "" : label
                selected: Coach.wanted
                onClicked: Coach.toggle()
            }
        }
    }

    Rectangle {
        id: bubble

        x: root.width - width
        width: 340
        height: root.height
        visible: root.line !== ""
        radius: 16
        color: Theme.paper

        Face {
            x: bubble.width - 76
            y: 10
            size: 68
            face: root.rival ? Table.players[1].face : ""
            mood: root.cue === "slips" ? "shock" : root.cue === "level" ? "think" : "happy"
        }

        Label {
            objectName: "rivalSays"
            x: 14
            y: 3
            width: bubble.width - 94
            height: root.height - 6
            text: root.line
            size: 19
            color: Theme.night
            bold: true
            wraps: true
        }
    }
}
