pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/beauty/rules.mjs" as Rules

// The rulebook's page of all the extra rules.
Column {
    id: root

    readonly property var rules: Object.keys(App.words).filter(key => /^beauty\.rule\.\w+$/.test(key)).map(key => key.split(".")[2])
    property string rule: rules[0]
    readonly property var view: Table.match?.view ?? null

    spacing: 10

    Grid {
        columns: 5
        spacing: 6

        Repeater {
            model: root.rules

            Pressable {
                id: tile

                required property string modelData

                objectName: `rule.${modelData}`
                width: 159
                height: 56
                label: App.tr(`beauty.rule.${modelData}`)
                selected: modelData === root.rule
                onClicked: root.rule = modelData

                Art {
                    x: 7
                    y: 8
                    name: `beauty/${tile.modelData}`
                    size: 40
                }

                Label {
                    x: 52
                    width: 102
                    height: parent.height
                    text: tile.label
                    size: 14
                    bold: true
                    wraps: true
                }
            }
        }
    }

    Label {
        text: App.tr(`beauty.rule.${root.rule}`)
        size: 26
        color: Theme.gold
        bold: true
    }

    Label {
        width: parent.width
        text: App.tr("beauty.jargon", { jargon: App.tr(`beauty.rule.${root.rule}.jargon`), meaning: App.tr(`beauty.rule.${root.rule}.term`) })
        size: 16
        grows: true
        color: Theme.mist
    }

    Label {
        width: parent.width
        text: App.tr(Rules.ruleKey(App.words, root.view, root.rule, "long"))
        grows: true
    }

    Example {
        width: parent.width
        size: 20
        height: 68
        text: App.tr(Rules.ruleKey(App.words, root.view, root.rule, "example"))
    }

    HouseRuling {
        size: 15
        width: parent.width
        text: App.words[`beauty.rule.${root.rule}.house`] ?? ""
    }
}
