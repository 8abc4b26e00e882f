pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

Sheet {
    id: root

    required property string game
    readonly property GameRow setup: Games.named(game)
    readonly property var options: JSON.parse(setup.options)
    readonly property bool choosesBots: !options.some(option => option.key === "rivals")
    readonly property var levels: Shell.levels

    function levelOf(bot: int): string {
        return setup.level === "mixed" ? levels[bot % levels.length] : setup.level;
    }

    title: App.tr(`${game}.name`)
    panelWidth: 1000
    panelHeight: choosesBots ? 660 : 380

    Column {
        width: parent.width
        spacing: 14

        Row {
            visible: root.choosesBots

            Label {
                width: 190
                height: 140
                text: App.tr("setup.level")
                size: 19
                color: Theme.mist
            }

            Row {
                spacing: 8

                Repeater {
                    model: Array.from(root.levels).concat(["mixed"])

                    LevelButton {
                        required property string modelData

                        level: modelData
                        selected: level === root.setup.level
                        onClicked: root.setup.setLevel(level)
                    }
                }
            }
        }

        Row {
            visible: root.choosesBots

            Label {
                width: 190
                height: 56
                text: App.tr("setup.bots")
                size: 19
                color: Theme.mist
            }

            Button {
                objectName: "fewer"
                y: 4
                icon: "minus"
                label: App.tr("setup.fewer")
                repeats: true
                onClicked: root.setup.setBots(root.setup.bots - 1)
            }

            Label {
                width: 68
                height: 56
                text: root.setup.bots
                size: 32
                bold: true
                centred: true
            }

            Button {
                objectName: "more"
                y: 4
                icon: "plus"
                label: App.tr("setup.more")
                repeats: true
                onClicked: root.setup.setBots(root.setup.bots + 1)
            }

            Row {
                leftPadding: 20
                y: 2
                spacing: Math.min(4, 500 / (root.setup.bots - 1) - 52)

                Repeater {
                    model: root.setup.bots

                    Face {
                        required property int index

                        face: `${root.levelOf(index)}-${index % 8}`
                        size: 52
                    }
                }
            }
        }

        Options {
            width: parent.width
            options: root.options
            settings: root.setup.settings
            onChosen: (key, value) => root.setup.setOption(key, value)
        }
    }

    Button {
        objectName: "lesson"
        y: parent.height - 56
        width: 250
        icon: "cap"
        text: App.tr("coach.lesson")
        onClicked: Coaching.lesson(root.game)
    }

    Button {
        objectName: "drills"
        x: parent.width - width
        y: parent.height - 56
        width: 250
        visible: root.setup.hasDrills
        icon: "target"
        text: App.tr("drill.title")
        onClicked: App.open("Drills", { game: root.game })
    }

    Button {
        objectName: "start"
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        width: 380
        height: 64
        focus: true
        main: true
        icon: "play"
        text: App.tr("setup.start")
        onClicked: TableLauncher.playAlone(root.game)
    }
}
