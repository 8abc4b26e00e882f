pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/terms.mjs" as Sumo

// One wrestler's career: the reason for his present rank, and a chart of his past ones.
Panel {
    id: root

    required property var life
    required property var career
    readonly property var places: Array.from(life?.history.places ?? []).concat(life?.rank ? [1 + career.overview.banzuke.findIndex(other => other.serial === life.serial)] : [])
    readonly property var totals: life?.totals ?? {}
    readonly property int field: career.overview.banzuke.length

    function spot(basho: int): point {
        return Qt.point(110 + basho * (chart.width - 122) / Math.max(5, places.length - 1), level(places[basho] ?? 1));
    }

    function level(place: real): real {
        // A step near the top means far more than one near the bottom.
        return 16 + Math.sqrt((place - 1) / field) * (chart.height - 28);
    }

    objectName: "life"

    Wrestler {
        x: 6
        y: 6
        size: 130
        who: root.life
        shorn: !root.life?.rank
        pose: ["down", "demoted", "squeezed", "warned"].includes(root.life?.move?.key.split(".").pop()) ? "strain" : ["up", "lifted", "ozeki", "yokozuna"].includes(root.life?.move?.key.split(".").pop()) ? "win" : "ready"
    }

    Column {
        x: 140
        y: 4
        width: root.width - 152

        Shikona {
            width: parent.width
            name: root.life?.name ?? { kanji: "", romaji: "" }
            size: 36
        }

        Label {
            width: parent.width
            text: root.life?.rank ? `${App.say(Sumo.rankText(root.life.rank))}  (${App.tr("sumo.age." + (root.life.injured ? "injured" : root.life.age))})` : App.tr("sumo.move.retired")
            size: 18
            color: Theme.gold
        }

        Label {
            width: parent.width
            text: root.career.stableName(root.life?.stable)
            size: 17
            color: Theme.mist
        }
    }

    Label {
        objectName: "move"
        x: 16
        y: 138
        width: root.width - 32
        height: 50
        text: App.say(root.life?.move)
        size: 19
        bold: true
        wraps: true
    }

    Label {
        x: 16
        y: 190
        width: root.width - 32
        text: App.tr("sumo.totals", { wins: root.totals.wins ?? 0, losses: root.totals.losses ?? 0, cups: (root.totals.championships ?? 0) + (root.totals.lower_championships ?? 0), stars: root.totals.gold_stars ?? 0 })
        size: 17
    }

    Pressable {
        id: nemesis

        readonly property var record: root.life?.nemesis ?? null
        readonly property var who: record ? root.career.overview.banzuke[record.place] : null

        objectName: "nemesis"
        x: 12
        y: 222
        width: root.width - 24
        height: 56
        visible: who !== null
        label: who ? App.tr("sumo.nemesis", { name: Sumo.nameText(who.name), wins: record.wins, losses: record.losses }) : ""
        onClicked: root.career.chosen = who

        Wrestler {
            x: 4
            size: 56
            who: nemesis.who
            pose: "win"
        }

        Label {
            x: 66
            width: parent.width - 76
            height: 56
            text: nemesis.label
            size: 18
            color: Theme.loss
            bold: true
            wraps: true
        }
    }

    Rectangle {
        id: chart

        objectName: "rankChart"
        x: 12
        y: nemesis.visible ? 286 : 224
        width: root.width - 24
        height: root.height - y - 12
        radius: 10
        color: Theme.night

        Repeater {
            model: ["yokozuna", "maegashira", "juryo", "makushita"]

            Rectangle {
                id: rule

                required property string modelData

                y: root.level(1 + Math.max(0, root.career.overview.banzuke.findIndex(other => other.rank.title === modelData) * (modelData !== "yokozuna")))
                width: chart.width
                height: 1
                color: Theme.raised

                Label {
                    x: 8
                    text: App.tr(`sumo.title.${rule.modelData}`)
                    size: 14
                    color: Theme.mist
                }
            }
        }

        Repeater {
            model: root.places.length

            Item {
                id: basho

                required property int index
                readonly property point spot: root.spot(index)

                Segment {
                    from: root.spot(Math.max(0, basho.index - 1))
                    to: basho.spot
                    thickness: 3
                    color: Theme.gold
                }

                Rectangle {
                    x: basho.spot.x - 4
                    y: basho.spot.y - 4
                    width: 8
                    height: 8
                    radius: 4
                    color: Theme.paper
                }

                Label {
                    x: basho.spot.x - width / 2
                    y: basho.spot.y + (basho.spot.y > 40 ? -30 : 10)
                    visible: root.places.length <= 9 && basho.index < (root.life?.history.wins?.length ?? 0)
                    text: `${root.life?.history.wins?.[basho.index]}–${root.life?.history.losses?.[basho.index]}`
                    size: 13
                }

                Art {
                    x: basho.spot.x - 11
                    y: basho.spot.y - 11
                    size: 22
                    name: root.life?.history.cups?.includes(basho.index) ? "sumo/cup" : ""
                }
            }
        }
    }
}
