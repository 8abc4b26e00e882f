pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/duel.mjs" as Duel

// One side of a bout that is still to come: the wrestler, his record, and as many earlier entries as fit.
// He sways while his owner thinks, and leans in when the entry has been sent.
Item {
    id: root

    required property int number
    required property bool mirrored
    readonly property var view: Table.match.view
    readonly property var wrestler: view.duel?.wrestlers[number] ?? { seat: null, record: "" }
    readonly property bool ready: !Table.turn.awaited.includes(wrestler.seat) || Table.turn.ready.includes(wrestler.seat)
    readonly property bool narrow: width < 400
    readonly property bool tall: height > 300
    readonly property var earlier: Duel.boutsOf(view, number).slice(-Math.max(1, Math.floor((height - (tall ? 120 : 60)) / 56)))

    Item {
        id: figure

        x: root.mirrored ? 0 : root.width - width
        anchors.verticalCenter: parent.verticalCenter
        width: root.narrow ? 56 : Math.min(root.height - 4, root.tall ? 290 : 210)
        height: width
        transformOrigin: Item.Bottom

        SequentialAnimation on rotation {
            running: !root.ready && Theme.moving
            loops: 20
            alwaysRunToEnd: true

            NumberAnimation { to: 3; duration: 350; easing.type: Easing.OutSine }
            NumberAnimation { to: -3; duration: 700; easing.type: Easing.InOutSine }
            NumberAnimation { to: 0; duration: 350; easing.type: Easing.InSine }
        }

        Duelist {
            visible: !root.narrow
            size: figure.width
            who: root.view.duel?.wrestlers[root.number] ?? null
            mirrored: root.mirrored
            pose: root.ready ? "push" : "ready"
        }

        Face {
            visible: root.narrow
            size: figure.width
            face: Duel.faceOf(root.wrestler, Table.players)
            mood: root.ready ? "happy" : "think"
        }

        Rectangle {
            objectName: `ready.${root.wrestler.seat}`
            x: root.mirrored ? figure.width - width : 0
            width: Math.max(24, figure.width * 0.22)
            height: width
            radius: width / 2
            visible: root.ready
            color: "#1F7A54"

            Art {
                anchors.centerIn: parent
                name: "icons/tick"
                size: parent.width * 0.75
            }
        }
    }

    Column {
        id: facts

        x: root.mirrored ? figure.width + 4 : 12
        anchors.verticalCenter: parent.verticalCenter
        width: root.width - figure.width - 16
        spacing: 4

        Flow {
            width: facts.width

            PlayerName {
                width: root.tall || root.narrow ? facts.width : facts.width - record.width
                height: 48
                wrestler: root.wrestler
                size: root.narrow ? 24 : 34
            }

            Record {
                id: record

                height: root.tall ? 44 : 48
                topPadding: (height - size) / 2
                visible: !root.narrow
                size: root.tall ? 32 : 22
                record: root.wrestler.record
            }
        }

        Repeater {
            model: root.earlier.length

            Bars {
                required property int index

                width: facts.width
                height: 52
                color: index === root.earlier.length - 1 ? Theme.loss : Theme.line
                values: Array.from(root.earlier[index]?.columns ?? [], value => value / 100)
            }
        }
    }

    Prediction {
        seat: root.wrestler.seat ?? -1
    }
}
