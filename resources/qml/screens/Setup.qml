pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// A match against plain bots, with the player's own settings.
GamePage {
    id: root

    readonly property var options: JSON.parse(about.options)
    readonly property bool choosesBots: !options.some(option => option.key === "rivals")
    readonly property var levels: Shell.levels

    function levelOf(bot: int): string {
        return about.level === "mixed" ? levels[bot % levels.length] : about.level;
    }

    tab: "setup"

    Column {
        x: 116
        width: 928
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
                        selected: level === root.about.level
                        onClicked: root.about.setLevel(level)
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
                onClicked: root.about.setBots(root.about.bots - 1)
            }

            Label {
                width: 68
                height: 56
                text: root.about.bots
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
                onClicked: root.about.setBots(root.about.bots + 1)
            }

            Row {
                leftPadding: 20
                y: 2
                spacing: Math.min(4, 500 / (root.about.bots - 1) - 52)

                Repeater {
                    model: root.about.bots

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
            settings: root.about.settings
            onChosen: (key, value) => root.about.setOption(key, value)
        }
    }

    StartButton {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        width: 580
        card: root.card
        text: App.tr("setup.start")
        onClicked: TableLauncher.playAlone(root.game)
    }

    Button {
        objectName: "saved"
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        width: 260
        height: 60
        visible: Overview.saved > 0
        icon: "clock"
        text: App.tr("home.saved", { count: Overview.saved })
        onClicked: App.open("Saved")
    }
}
