import QtQuick
import Yomiai
import "../../../web/games/sumo/terms.mjs" as Sumo

// One of the player's own wrestlers above the banzuke: his last record, and how far it moved him.
Pressable {
    id: root

    required property var life
    readonly property var wins: life.history.wins ?? []

    objectName: `teammate.${life.serial}`
    height: 76
    label: `${name.text} ${rank.text} ${record.text}`

    Wrestler {
        x: 2
        y: 4
        size: 68
        who: root.life
        pose: root.life.climb > 0 ? "win" : root.life.climb < 0 ? "strain" : "ready"
    }

    Label {
        id: name

        x: 72
        y: 1
        width: root.width - 78
        height: 28
        text: App.say(Sumo.nameText(root.life.name))
        size: 19
        bold: true
    }

    Label {
        id: rank

        x: 72
        y: 27
        width: root.width - 78
        height: 22
        text: App.say(Sumo.rankText(root.life.rank))
        size: 15
        color: Theme.gold
    }

    Label {
        id: record

        x: 72
        y: 48
        width: root.width - 78
        height: 26
        text: !root.wins.length ? App.tr("sumo.climb.new") : App.tr(`sumo.climb.${root.life.climb > 0 ? "up" : root.life.climb < 0 ? "down" : "held"}`, { wins: root.wins[root.wins.length - 1], losses: root.life.history.losses[root.wins.length - 1], places: Math.abs(root.life.climb) })
        size: 17
        color: root.life.climb > 0 ? Theme.gain : root.life.climb < 0 ? Theme.loss : Theme.paper
        bold: true
    }
}
