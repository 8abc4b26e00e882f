pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/duel.mjs" as Duel
import "../../../web/games/sumo/terms.mjs" as Sumo

// The star chart of a family basho, best first. Outside a reveal, a star opens its bout.
Item {
    id: root

    required property var scene
    readonly property int columns: scene.order.length > 8 && width > 1000 ? 2 : 1
    readonly property real lineWidth: (width + 8) / columns - 8
    readonly property real lineHeight: Math.max(59, Math.min(120, (height + 6) / Math.ceil(scene.order.length / columns) - 6))
    readonly property bool roomy: lineWidth > 1000

    objectName: "duelChart"
    implicitHeight: 65 * scene.order.length

    Grid {
        anchors.verticalCenter: parent.verticalCenter
        rows: Math.ceil(root.scene.order.length / root.columns)
        flow: Grid.TopToBottom
        columnSpacing: 8
        rowSpacing: 6

        Repeater {
            model: root.scene.order.length

            Panel {
                id: line

                required property int index
                readonly property int number: root.scene.order[index] ?? 0
                readonly property var wrestler: root.scene.wrestlers[number]
                readonly property real star: root.roomy ? Math.min(60, height - 12) : 28

                width: root.lineWidth
                height: root.lineHeight
                border.width: Table.isMine(wrestler.seat) && !Table.shared ? 2 : 0
                border.color: Theme.paper

                Face {
                    id: face

                    x: 8
                    anchors.verticalCenter: parent.verticalCenter
                    size: root.roomy ? line.height - 10 : 50
                    face: Duel.faceOf(line.wrestler, Table.players)
                    mood: line.wrestler.record.endsWith("W") ? "happy" : "calm"
                }

                PlayerName {
                    x: face.size + 16
                    width: stars.x - x - (leaf.visible ? 50 : 8)
                    height: parent.height
                    wrestler: line.wrestler
                    size: root.roomy ? 36 : 24
                }

                Art {
                    id: leaf

                    x: stars.x - 44
                    anchors.verticalCenter: parent.verticalCenter
                    visible: line.wrestler.helped && root.roomy
                    name: "icons/leaf"
                    size: 34
                }

                Row {
                    id: stars

                    x: wins.x - width - 4
                    anchors.verticalCenter: parent.verticalCenter
                    spacing: line.star / 7

                    Repeater {
                        model: root.scene.days

                        Pressable {
                            id: star

                            required property int index
                            readonly property string result: line.wrestler.record[index] ?? ""

                            objectName: `star.${line.number}.${index}`
                            width: line.star
                            height: line.star
                            radius: width / 2
                            enabled: result !== "" && !Table.beat
                            fill: result === "W" ? "white" : result ? "#05070F" : Theme.raised
                            border.width: result ? 3 : 0
                            border.color: Theme.line
                            label: `${App.say(line.wrestler.name)}, ${App.tr("sumo.day", { day: index + 1 })}`
                            onClicked: App.open("../games/sumo/PastBouts", { wrestler: line.number, current: index })

                            // Today's star lands as the chart appears.
                            NumberAnimation on scale {
                                running: Theme.moving && Table.beat?.kind === "chart" && star.index === line.wrestler.record.length - 1
                                from: 0
                                to: 1
                                duration: 500
                                alwaysRunToEnd: true
                                easing.type: Easing.OutBack
                                easing.overshoot: 4
                            }
                        }
                    }
                }

                Label {
                    id: wins

                    x: parent.width - width - 6
                    width: root.roomy ? 100 : 36
                    height: parent.height
                    text: Sumo.winsOf(line.wrestler.record)
                    size: root.roomy ? Math.min(56, height * 0.66) : 30
                    color: Theme.gold
                    bold: true
                    centred: true
                }
            }
        }
    }
}
