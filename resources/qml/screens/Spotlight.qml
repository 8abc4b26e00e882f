pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// Some people, large, with a medal or a crown coming down on them. While it is `searching`, the light jumps from one
// to another over a drumroll. It is placed by its centre.
Pop {
    id: root

    required property var people
    property string prize  // an icon
    property real room: 1160  // the width that they may take
    property real largest: 250
    property bool searching: false
    property int hopMs: 170
    property int hops: 0
    readonly property int columns: people.length > 5 ? Math.ceil(people.length / 2) : people.length
    readonly property real pitch: Math.min(480, room / Math.max(1, columns))
    readonly property real size: Math.min(people.length > 5 ? 130 : largest, pitch)

    Timer {
        running: root.searching
        interval: root.hopMs
        repeat: true
        triggeredOnStart: true
        onTriggered: {
            root.hops++;
            App.sound("shove");
        }
    }

    Item {
        visible: root.prize === "crown"

        RotationAnimation on rotation {
            running: root.prize === "crown" && Theme.moving
            from: 0
            to: 15
            duration: 1500
            loops: Animation.Infinite
        }

        Repeater {
            model: 6

            Rectangle {
                required property int index

                anchors.centerIn: parent
                width: 300
                height: width
                rotation: 15 * index
                color: Qt.alpha(Theme.gold, 0.06)
            }
        }
    }

    Confetti {
        on: root.prize !== ""
        count: root.prize === "crown" ? 110 : 30
        reach: 560
        duration: 3200
    }

    Grid {
        anchors.centerIn: parent
        columns: Math.max(1, root.columns)

        Repeater {
            model: root.people.length

            Item {
                id: one

                required property int index
                readonly property bool lit: !root.searching || !Theme.moving || index === root.hops % root.people.length

                width: root.pitch
                height: root.size * 1.2 + name.height

                Art {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: root.size * 1.24 - height
                    width: root.size * 1.35
                    height: root.size * 1.6
                    visible: one.lit
                    name: "beam"
                }

                Face {
                    id: face

                    x: (one.width - size) / 2
                    y: root.size * (root.searching && one.lit ? 0.16 : 0.2)
                    opacity: one.lit ? 1 : 0.55
                    size: root.size
                    face: root.people[one.index]?.face ?? ""
                    mood: !root.searching ? "happy" : one.lit ? "shock" : "think"
                }

                Art {
                    id: prize

                    readonly property bool worn: root.prize === "crown"
                    property real drop: Theme.moving ? 1 : 0

                    x: face.x + (worn ? (face.size - size) / 2 : face.size * 0.72)
                    y: (worn ? -0.06 : 0.78) * root.size - 260 * drop
                    opacity: 1 - drop
                    name: root.prize ? `icons/${root.prize}` : ""
                    size: root.size * 0.42

                    NumberAnimation on drop {
                        to: 0
                        duration: Theme.ms(1100)
                        easing.type: Easing.OutBounce
                    }
                }

                Name {
                    id: name

                    x: 10
                    y: root.size * 1.2
                    width: one.width - 20
                    text: App.nameOf(root.people[one.index])
                    size: Math.max(24, root.size / 6)
                    centred: true
                }
            }
        }
    }
}
