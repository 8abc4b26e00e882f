pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// One wrestler's moment before the gold screen: the messengers' visit, a prize, his last haircut, or a nemesis' threat.
Item {
    id: root

    required property var beat
    readonly property var scene: beat.scene
    readonly property string moment: `${beat.kind} ${scene.name.kanji}`
    property real time: 1

    objectName: "occasion"
    onMomentChanged: play.restart()

    NumberAnimation {
        id: play

        target: root
        property: "time"
        running: true
        from: 0
        to: 1
        duration: Theme.ms(1800)
        easing.type: Easing.InOutCubic
    }

    Label {
        width: 1280
        text: App.say(root.scene.heading)
        size: 38
        color: Theme.gold
        bold: true
        centred: true
    }

    Art {
        x: 280
        y: 100
        width: 720
        height: 330
        name: "sumo/screen"
    }

    Wrestler {
        x: root.beat.kind === "messengers" ? 370 : 500
        y: 130
        size: 280
        who: root.scene
        poses: ["ready", "win"]
        pose: root.beat.kind !== "haircut" && root.time > 0.8 ? "win" : "ready"
        shorn: root.beat.kind === "haircut" && root.time > 0.9
    }

    Repeater {
        model: root.beat.kind === "messengers" ? 2 : 0

        Art {
            required property int index

            x: 1280 - (620 - 150 * index) * Math.min(1, root.time * 1.4)
            y: 236
            size: 180
            name: "sumo/judge"
            rotation: root.time > 0.72 ? -12 : 0
        }
    }

    Art {
        x: 900 - 220 * root.time
        y: 142
        width: 120
        height: 80
        visible: root.beat.kind === "haircut"
        name: "sumo/scissors"
    }

    Art {
        x: 790
        y: 290
        size: 120
        visible: root.beat.kind === "prize"
        scale: root.time
        name: "icons/medal"
    }

    Art {
        x: 790
        y: 170
        size: 110
        visible: root.beat.kind === "nemesis"
        scale: root.time
        name: "icons/warning"
    }

    Shikona {
        x: 340
        y: 432
        width: 600
        name: root.scene.name
        size: 42
        centred: true
    }

    Confetti {
        x: 640
        y: 220
        on: root.time > 0.8 && ["messengers", "prize"].includes(root.beat.kind)
        count: 40
        reach: 340
    }
}
