pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// While the entries come in: today's opponents face each other, two to a panel. Onlookers predict here.
Item {
    id: root

    readonly property var duel: Table.match.view.duel
    readonly property bool allMeet: duel?.playoff.length > 2
    readonly property var wrestlers: !duel ? [] : allMeet ? duel.playoff : duel.pairs.reduce((all, pair) => all.concat(pair), [])
    readonly property int panels: Math.ceil(wrestlers.length / 2)
    readonly property int columns: panels > 4 ? 2 : 1
    readonly property int rows: Math.max(1, Math.ceil(panels / columns))

    objectName: "matchups"
    width: 1232
    height: 530

    // Says that these are earlier digits, which could otherwise be taken for today's secrets.
    Label {
        id: heading

        width: parent.width
        height: text ? 36 : 0
        text: root.allMeet ? App.tr("sumo.duel.all_meet") : Table.match.view.day > 0 ? App.tr("sumo.duel.today") : ""
        size: 24
        centred: true
    }

    Grid {
        y: heading.height
        columns: root.columns
        spacing: 8

        Repeater {
            model: root.panels

            Panel {
                id: panel

                required property int index

                width: (root.width + 8) / root.columns - 8
                height: (root.height - heading.height + 8) / root.rows - 8

                Label {
                    anchors.centerIn: parent
                    width: 52
                    visible: !root.allMeet
                    text: App.tr("sumo.versus")
                    size: root.columns > 1 ? 26 : 38
                    color: Theme.gold
                    bold: true
                    centred: true
                }

                Repeater {
                    model: root.wrestlers.slice(2 * panel.index, 2 * panel.index + 2).length

                    Challenger {
                        required property int index

                        x: index * (panel.width - width)
                        width: panel.width / 2 - 26
                        height: panel.height
                        number: root.wrestlers[2 * panel.index + index] ?? 0
                        mirrored: index === 1
                    }
                }
            }
        }
    }
}
