pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// The end of a ladder: the player climbs past every rival, and takes Owl's place at the top.
FocusScope {
    id: root

    required property string game
    readonly property var rungs: Rivals.ladders[game]
    readonly property int summit: rungs.length
    readonly property var named: Object.values(JSON.parse(Rivals.notes)).filter(page => page.state === "named")
    property real climbed: Theme.moving ? 0 : summit
    readonly property int step: Math.floor(climbed)
    readonly property bool arrived: step >= summit

    // The middle of a step's tread.
    function tread(step: real): point {
        return Qt.point(76 + step * 82 + Math.max(0, step - summit + 1) * 30, 600 - step * 24);
    }

    objectName: "endingScreen"
    width: 1280
    height: 720
    focus: true
    Accessible.role: Accessible.Dialog
    Accessible.name: title.text
    Keys.onEscapePressed: App.back()
    onStepChanged: App.sound(arrived ? "fanfare" : "tap")
    Component.onCompleted: App.narrated(`${title.text} ${farewell.text}`)

    NumberAnimation on climbed {
        running: Theme.moving
        to: root.summit
        duration: 5200
    }

    Rectangle {
        anchors.fill: parent
        color: Theme.night

        Art {
            width: 1280
            height: 720
            name: "home"
            opacity: 0.4
        }
    }

    Repeater {
        model: root.summit + 1

        Rectangle {
            id: stair

            required property int index
            readonly property RungRow rung: root.rungs[index] ?? null

            x: root.tread(index).x - width / 2
            y: root.tread(index).y
            width: rung ? 78 : 138
            height: 720 - y
            radius: 8
            color: !rung ? Theme.gold : index < root.climbed ? Theme.line : Theme.raised

            Face {
                x: 5
                y: 8
                size: 68
                face: stair.rung?.face ?? ""
                mood: stair.index < root.climbed ? "happy" : "calm"
            }

            RungStars {
                anchors.horizontalCenter: parent.horizontalCenter
                y: 82
                visible: stair.rung !== null
                won: stair.index < root.climbed ? stair.rung?.stars ?? 0 : 0
                needed: stair.rung?.needed ?? 0
            }

            Art {
                x: 14
                y: 20
                name: stair.rung ? "" : `${root.game}/emblem`
                size: 110
            }
        }
    }

    Face {
        x: root.tread(root.climbed).x - size / 2
        y: root.tread(root.climbed).y - size - 36 * Math.sin(Math.PI * (root.climbed % 1))
        size: root.arrived ? 150 : 84
        face: Overview.face
        mood: "happy"

        Pop {
            x: 40
            y: -48
            width: 70
            height: 70
            shown: root.arrived

            Art {
                name: "icons/crown"
                size: 70
            }
        }

        Confetti {
            x: -200
            y: 60
            on: root.arrived
            count: 90
            reach: 620
            duration: 3600
        }
    }

    Label {
        id: title

        x: 60
        y: 30
        width: 960
        height: 84
        text: App.tr("ending.title", { name: Overview.name })
        size: 54
        color: Theme.gold
        bold: true
    }

    Label {
        id: farewell

        x: 60
        y: 118
        width: 860
        height: 100
        text: App.tr("rivals.says", { name: App.tr("rival.master"), line: App.tr("ending.owl") })
        size: 27
        bold: true
        wraps: true
    }

    Label {
        objectName: "journey"
        x: 60
        y: 226
        width: 640
        height: 104
        text: App.tr("ending.journey", { game: App.tr(`${root.game}.name`), wins: root.rungs.reduce((sum, rung) => sum + rung.wins, 0), losses: root.rungs.reduce((sum, rung) => sum + rung.losses, 0), named: root.named.length, habits: root.summit - 1 })
        size: 22
        color: Theme.mist
        verticalAlignment: Text.AlignTop
        wraps: true
    }

    Button {
        objectName: "done"
        x: 60
        y: 344
        width: 260
        focus: true
        main: true
        text: App.tr("ui.go_on")
        onClicked: App.back()
    }
}
