pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// A short match on chosen extra rules, or against one habit.
Sheet {
    id: root

    required property string game
    property var chosen: []
    property var problem: null
    readonly property bool combine: Games.named(game).drillsCombine()
    readonly property string prefix: `${game}.${combine ? "rule" : "drill"}`

    title: App.tr("drill.title")
    panelWidth: 1160
    panelHeight: combine ? 620 : 380

    Grid {
        columns: root.combine ? 3 : 2
        spacing: 8

        Repeater {
            model: Games.named(root.game).drillTopics()

            Pressable {
                id: tile

                required property string modelData

                objectName: `topic.${modelData}`
                width: root.combine ? 357 : 540
                height: 74
                label: App.tr(`${root.prefix}.${modelData}`)
                selected: root.chosen.includes(modelData)
                fill: selected ? Theme.line : Theme.raised
                onClicked: {
                    root.chosen = !root.combine ? [modelData] : selected ? root.chosen.filter(other => other !== modelData) : root.chosen.concat([modelData]);
                    root.problem = null;
                }

                Art {
                    x: 10
                    y: 11
                    name: tile.selected ? "icons/tick" : `${root.game}/${root.combine ? tile.modelData : "emblem"}`
                    size: 52
                }

                Label {
                    x: 72
                    y: 4
                    width: tile.width - 81
                    text: tile.label
                    size: 18
                    bold: true
                }

                Label {
                    x: 72
                    y: 30
                    width: tile.width - 81
                    height: 40
                    text: App.tr(`${root.prefix}.${tile.modelData}.short`)
                    size: 14
                    wraps: true
                }
            }
        }
    }

    Label {
        objectName: "problem"
        anchors.bottom: parent.bottom
        width: 760
        height: 60
        text: App.say(root.problem) || App.tr(root.combine ? "drill.how" : "drill.how_one")
        color: root.problem ? Theme.loss : Theme.mist
        wraps: true
    }

    Button {
        objectName: "start"
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        width: 300
        main: true
        icon: "play"
        text: App.tr("setup.start")
        onClicked: root.problem = JSON.parse(Coaching.drill(root.game, root.chosen))
    }
}
