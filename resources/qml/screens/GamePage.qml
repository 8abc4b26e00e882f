pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// One tab of a game's page. Each tab is a screen of its own, which takes the place of the last. Esc closes it.
FocusScope {
    id: root

    default property alias content: body.data
    required property string game
    required property string tab
    readonly property GameRow about: Games.named(game)
    readonly property var card: Overview.cards.find(card => card.game === game)
    // Opened in the middle of a match or of a family night, a tab stands alone.
    readonly property bool tabbed: Table.solo && Table.screen !== "Match"
    readonly property var tabs: [
        { name: "ladder", screen: "Ladder", words: "rivals.button", offered: about.hasLadder },
        { name: "train", screen: "Train", words: "train.title", offered: true },
        { name: "setup", screen: "Setup", words: "setup.title", offered: true },
        { name: "careers", screen: "Careers", words: "career.button", offered: about.hasCareers },
        { name: "leagues", screen: "league/Leagues", words: "home.leagues", offered: about.hasCareers },
        { name: "progress", screen: "Progress", words: "home.progress", offered: true },
        { name: "rules", screen: "Rules", words: "ui.rules", offered: true }
    ].filter(other => tabbed ? other.offered : other.name === tab)

    width: 1280
    height: 720
    focus: true
    Accessible.role: Accessible.Dialog
    Accessible.name: title.text
    Keys.onEscapePressed: App.back()

    Panel {
        x: 16
        y: 12
        width: 1248
        height: 696
        radius: 24
    }

    Item {
        id: body

        x: 60
        y: 108
        width: 1160
        height: 572
    }

    Button {
        objectName: "back"
        x: 36
        y: 30
        icon: "back"
        label: App.tr("ui.back")
        onClicked: App.back()
    }

    Art {
        x: 94
        y: 26
        name: `${root.game}/emblem`
        size: 56
    }

    Label {
        id: title

        x: 158
        y: 30
        width: bar.x - x - 12
        height: 48
        text: App.tr(`${root.game}.name`)
        size: 28
        bold: true
    }

    Row {
        id: bar

        x: 1244 - width
        y: 30
        spacing: 6

        Repeater {
            model: root.tabs

            Button {
                required property var modelData

                objectName: `${modelData.name}.${root.game}`
                width: Math.min(156, 870 / root.tabs.length - 6)
                radius: 12
                text: App.tr(modelData.words)
                selected: modelData.name === root.tab
                fill: selected ? Theme.line : Theme.raised
                onClicked: {
                    if (modelData.name === "leagues")
                        App.open(modelData.screen);
                    else if (!selected)
                        App.sheets = App.sheets.slice(0, -1).concat([{ screen: modelData.screen, properties: { game: root.game } }]);
                }
            }
        }
    }
}
