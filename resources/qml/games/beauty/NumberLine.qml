pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// The scale. While a number is wanted it is also a slider, with the forbidden stretches marked.
Item {
    id: root

    required property Entry entry
    property int lowest: 0
    property int highest: 100
    property real start: lowest
    property real span: highest - lowest
    readonly property int stride: highest - lowest > 40 ? 10 : 5
    readonly property var prompt: Table.asked ? Table.me?.prompt ?? null : null
    readonly property var forbidden: prompt ? prompt.banned.filter(n => n >= prompt.lowest).map(n => [n, n]).concat(prompt.lowest ? [[0, prompt.lowest - 1]] : []) : []

    function xAt(number: real, start: real, span: real): real {
        return 70 + (number - start) * 1140 / span;
    }

    function xOf(number: real): real {
        return xAt(number, start, span);
    }

    width: 1280

    Behavior on start {
        NumberAnimation { duration: Theme.ms(600); easing.type: Easing.InOutCubic }
    }

    Behavior on span {
        NumberAnimation { duration: Theme.ms(600); easing.type: Easing.InOutCubic }
    }

    Rectangle {
        x: 58
        y: -6
        width: 1164
        height: 12
        radius: 6
        color: Theme.line
    }

    Repeater {
        model: Math.max(100, root.highest) / 5 + 1

        Item {
            id: mark

            required property int index

            x: root.xOf(index * 5)
            visible: x > 55 && x < 1225 && index * 5 % root.stride === 0

            Rectangle {
                x: -1
                y: 10
                width: 2
                height: 8
                color: Theme.mist
            }

            Label {
                x: -width / 2
                y: 16
                height: 30
                text: mark.index * 5
                size: 24
                color: Theme.mist
            }
        }
    }

    Rectangle {
        readonly property var span: root.prompt && Table.helped ? Table.match.view.tip?.span ?? null : null

        objectName: "tipSpan"
        x: root.xOf((span?.[0] ?? 0) - 0.5)
        y: -10
        width: root.xOf((span?.[1] ?? 0) + 0.5) - x
        height: 20
        visible: span !== null
        radius: 10
        color: Theme.gain
    }

    Repeater {
        model: root.forbidden

        Rectangle {
            id: zone

            required property var modelData

            objectName: "forbidden"
            x: root.xOf(modelData[0] - 0.5)
            y: -12
            width: root.xOf(modelData[1] + 0.5) - x
            height: 24
            radius: 5
            color: Theme.vermilion

            Row {
                anchors.horizontalCenter: parent.horizontalCenter
                y: zone.width > 300 ? -3 : -32
                spacing: 2

                Art {
                    y: 4
                    name: "icons/lock"
                    size: 22
                }

                Label {
                    height: 30
                    text: zone.width > 300 ? `${App.tr("beauty.forbidden")} 0–${zone.modelData[1]}` : zone.modelData[0] === zone.modelData[1] ? zone.modelData[0] : `0–${zone.modelData[1]}`
                    size: 24
                    color: "white"
                    bold: true
                }
            }
        }
    }

    Repeater {
        model: root.prompt ? root.entry.count : 0

        Item {
            id: thumb

            required property int index
            readonly property var number: root.entry.numbers[index] ?? null

            x: root.xOf(Math.min(100, number ?? 50))
            visible: number !== null

            Behavior on x {
                NumberAnimation { duration: Theme.ms(110) }
            }

            Rectangle {
                x: -13
                y: -13
                width: 26
                height: 26
                radius: 13
                color: Theme.paper
                border.width: 5
                border.color: thumb.index === root.entry.slot ? Theme.gold : Theme.line
            }

            Face {
                x: -24
                y: -60
                size: 48
                face: Table.players[Table.me?.seat]?.face ?? ""
                mood: root.entry.objection(thumb.number) ? "shock" : root.prompt?.zombie ? "zombie" : "think"
            }
        }
    }

    MouseArea {
        objectName: "pick.line"
        x: 46
        y: -70
        width: 1188
        height: 114
        enabled: root.prompt !== null
        cursorShape: Qt.PointingHandCursor
        onPressed: mouse => (mouse.accepted = Taps.admit(this, mapToItem(null, mouse.x, mouse.y), true)) && slide(mouse.x)
        onPositionChanged: mouse => slide(mouse.x)
        onReleased: root.entry.advance()
        onWheel: wheel => root.entry.nudge(Math.sign(wheel.angleDelta.y))

        function slide(to: real) {
            root.entry.put(Math.max(0, Math.min(100, Math.round((to + x - 70) * root.span / 1140))));
        }
    }
}
