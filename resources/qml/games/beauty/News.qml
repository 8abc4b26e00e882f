import QtQuick
import Yomiai
import "../../../web/games/beauty/rules.mjs" as Rules

// A new rule as breaking news: its picture and plain name, the economics term, what it does, and an example.
Item {
    id: root

    required property string rule
    required property int tier
    property real slide: Theme.moving ? 1 : 0
    // In each of the room's languages.
    readonly property var names: App.caption([{ key: "beauty.shout", args: { rule: { key: `beauty.rule.${rule}` } } }]).split("\n")
    readonly property var effects: App.caption([{ key: keyOf("short") }]).split("\n")

    function keyOf(part: string): string {
        return Rules.ruleKey(App.words, Table.match.view, rule, part);
    }

    objectName: "news"
    width: 1280

    NumberAnimation on slide {
        to: 0
        duration: Theme.ms(550)
        easing.type: Easing.OutCubic
    }

    Rectangle {
        x: 24 + root.slide * 1280
        y: 16
        width: 1232
        height: 308
        radius: 20
        color: Theme.paper

        Art {
            x: 40
            y: 56
            name: `beauty/${root.rule}`
            size: 190
            rotation: root.slide * 180
        }

        Stars {
            x: 135 - width / 2
            y: 256
            count: root.tier
            size: 32
        }

        Label {
            x: 270
            y: 4
            width: 930
            height: 70
            text: root.names.join("  ")
            size: 50
            color: Theme.night
            bold: true
        }

        Label {
            x: 270
            y: 72
            width: 930
            height: 68
            text: App.tr("beauty.jargon", {
                jargon: App.tr(`beauty.rule.${root.rule}.jargon`) + (App.words[`beauty.reading.${root.rule}`] ?? ""),
                meaning: App.tr(`beauty.rule.${root.rule}.term`)
            })
            size: 24
            spacing: 0.9
            color: "#4A5378"
            verticalAlignment: Text.AlignTop
            wraps: true
        }

        Label {
            x: 270
            y: 140
            width: 930
            height: 76
            text: root.effects.join("\n")
            size: root.effects.length > 1 ? 26 : 36
            spacing: 0.9
            color: Theme.night
            bold: true
            wraps: true
        }

        Example {
            x: 270
            y: 218
            width: 930
            text: App.tr(root.keyOf("example"))
        }
    }

    Rectangle {
        x: 10 - root.slide * 500
        width: banner.implicitWidth + 48
        height: 46
        radius: 6
        rotation: -3
        antialiasing: true
        color: Theme.vermilion

        Label {
            id: banner

            anchors.centerIn: parent
            text: App.tr("beauty.breaking")
            size: 24
            color: "white"
            bold: true
        }
    }
}
