pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/beauty/rules.mjs" as Rules

// The rules in force, always in sight. With three or more, each is explained when it is pointed at.
Grid {
    id: root

    required property var view
    property string working
    property bool rolled: true  // whether this round's die has been shown
    readonly property bool teases: view.next_rule_in !== null && view.cards.length < 2
    readonly property bool roomy: view.cards.length <= 2
    readonly property bool crowded: view.cards.length > 5  // only a drill has so many
    readonly property real cardWidth: 1240 / columns - 8

    z: roomy ? 0 : 1
    columns: roomy ? 2 : crowded ? Math.ceil(view.cards.length / 2) : view.cards.length
    columnSpacing: 8
    rowSpacing: 4

    Repeater {
        model: root.view.cards.length

        Panel {
            id: card

            required property int index
            readonly property var info: root.view.cards[index] ?? { rule: "hedge", tier: 0, suspended: false }
            readonly property bool working: info.rule === root.working
            readonly property int die: info.rule === "random_walk" && root.rolled ? root.view.round?.die ?? 0 : 0
            readonly property string jargon: App.tr(`beauty.rule.${info.rule}.jargon`)
            // In each of the room's languages.
            readonly property var names: App.caption([{ key: "beauty.shout", args: { rule: { key: `beauty.rule.${info.rule}` } } }]).split("\n")
            readonly property string effect: App.tr(info.suspended ? "beauty.resting" : Rules.ruleKey(App.words, root.view, info.rule, "short"))
            readonly property bool twoLines: root.view.cards.length <= 3

            objectName: `rule.${info.rule}`
            width: root.cardWidth
            height: root.crowded ? 34 : 72
            z: pointer.hovered ? 1 : 0
            radius: 14
            color: working ? Theme.raised : Theme.panel
            border.width: working ? 3 : 1
            border.color: working ? Theme.gold : Theme.line
            Accessible.role: Accessible.Grouping
            Accessible.name: `${names[0]} ${jargon} ${effect}`

            HoverHandler {
                id: pointer

                enabled: !root.roomy
            }

            Art {
                id: picture

                x: 8
                anchors.verticalCenter: parent.verticalCenter
                name: `beauty/${card.info.rule}`
                size: root.crowded ? 28 : 52
                opacity: card.info.suspended ? 0.35 : 1
                scale: card.working && Theme.moving ? 1.3 : 1

                Behavior on scale {
                    NumberAnimation { duration: Theme.ms(300); easing.type: Easing.OutBack }
                }
            }

            Label {
                id: name

                x: picture.width + 16
                y: card.twoLines ? 2 : 0
                width: root.roomy ? implicitWidth : card.width - x - 4
                height: card.twoLines ? 34 : card.height
                text: card.names[0] + (card.die ? ` +${card.die}` : "")
                size: root.crowded ? 18 : 24
                spacing: card.twoLines ? 1 : 0.85
                wraps: !card.twoLines && !root.crowded
                color: card.info.suspended ? Theme.mist : Theme.gold
                font.pixelSize: size
                font.strikeout: card.info.suspended
                bold: true
            }

            Label {
                x: root.roomy ? name.x + name.width + 14 : name.x
                y: root.roomy ? 2 : 35
                height: 34
                visible: card.twoLines
                text: card.names[1] ?? card.jargon
                size: 24
                color: card.names[1] ? Theme.gold : Theme.mist
            }

            Panel {
                anchors.fill: explanation
                anchors.margins: -8
                visible: pointer.hovered
                radius: 14
                color: Theme.raised
            }

            Label {
                id: explanation

                x: root.roomy ? name.x : 8
                y: root.roomy ? 35 : card.height + 12
                width: card.width - x - 8
                height: root.roomy ? 34 : 136
                visible: root.roomy || pointer.hovered
                text: card.effect
                size: 24
                wraps: !root.roomy
            }
        }
    }

    Panel {
        visible: root.teases
        width: root.cardWidth
        height: 72
        radius: 14
        color: Qt.alpha(Theme.panel, 0.5)

        Art {
            x: 20
            y: 22
            name: "icons/lock"
            size: 28
        }

        Label {
            x: 64
            width: parent.width - x - 12
            height: parent.height
            text: App.caption([{ key: "beauty.next_rule", args: { number: root.view.next_rule_in } }])
            size: 24
            spacing: 0.9
            color: Theme.mist
            wraps: true
        }
    }
}
