pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/terms.mjs" as Sumo

// The bout of the day, for everyone to predict.
Item {
    id: root

    readonly property var view: Table.match.view

    objectName: "featured"

    Label {
        y: 220
        width: 1280
        text: App.tr("sumo.versus")
        size: 54
        color: Theme.gold
        bold: true
        centred: true
    }

    Repeater {
        model: root.view.featured.length

        Panel {
            id: side

            required property int index
            readonly property var row: root.view.banzuke[root.view.featured[index]] ?? root.view.banzuke[0]

            x: index ? 720 : 100
            y: 10
            width: 460
            height: 510
            radius: 24

            Face {
                x: 14
                y: 12
                size: 56
                face: Table.players[side.row.stable]?.face ?? ""
            }

            Label {
                x: 80
                y: 12
                width: 270
                height: 56
                text: Table.names[side.row.stable] ?? ""
                size: 26
                bold: true
            }

            Label {
                x: 444 - width
                y: 12
                height: 56
                text: Sumo.tally(side.row.record)
                size: 30
                color: Theme.gold
                bold: true
            }

            Wrestler {
                x: 100
                y: 60
                size: 260
                who: side.row
                mirrored: side.index === 1
            }

            Shikona {
                y: 316
                width: parent.width
                name: side.row.name
                size: 42
                centred: true
            }

            Bars {
                x: 50
                y: 420
                width: 360
                height: 70
                values: Array.from(root.view.featured_columns[side.index] ?? [], value => value / 100)
            }

            Label {
                y: 420
                width: parent.width
                height: 70
                visible: !side.row.entry
                text: App.tr("sumo.still_secret")
                color: Theme.mist
                centred: true
            }

            Prediction {
                seat: side.row.stable
                radius: 24
            }
        }
    }
}
