pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/terms.mjs" as Sumo

// The people's wrestlers, and then any other champions.
Scroller {
    id: root

    readonly property var view: Table.match.view
    readonly property var champions: view.championships.map(won => won.champion)
    readonly property var theirs: view.stables.slice(0, view.family ? undefined : view.people).reduce((all, stable) => all.concat(stable.wrestlers), [])

    spacing: 4

    Button {
        objectName: "starChart"
        height: 40
        visible: root.view.day > 0
        icon: "eye"
        text: App.tr("sumo.star_chart")
        onClicked: App.open("../games/sumo/ChartSheet")
    }

    Repeater {
        model: root.theirs.concat(root.champions.filter(champion => !root.theirs.includes(champion)))

        Item {
            id: line

            required property int modelData
            readonly property var row: root.view.banzuke[modelData]

            width: 580
            height: 54

            Face {
                y: 6
                size: 42
                face: Table.players[root.view.stables.find(stable => stable.id === line.row.stable).seat]?.face ?? ""
            }

            Label {
                x: 50
                width: 150
                text: App.say(Sumo.nameText(line.row.name))
                bold: true
            }

            Label {
                x: 50
                y: 30
                width: 150
                text: App.say(Sumo.rankText(line.row.rank))
                size: 14
                color: Theme.mist
            }

            Record {
                x: 206
                y: 19
                size: 15
                record: line.row.record
                stars: line.row.gold_stars
            }

            Label {
                x: 484
                height: 54
                text: Sumo.tally(line.row.record)
                size: 21
                bold: true
            }

            Art {
                x: 546
                y: 9
                visible: root.champions.includes(line.modelData)
                name: "sumo/cup"
                size: 36
            }
        }
    }
}
