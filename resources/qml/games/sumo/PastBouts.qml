pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/duel.mjs" as Duel

// One wrestler's finished bouts. Clicking one of his stars shows that bout.
Sheet {
    id: root

    required property int wrestler
    property int current: bouts.length - 1
    readonly property var bouts: Table.match ? Duel.boutsOf(Table.match.view, wrestler) : []
    readonly property var wrestlers: Table.match ? Duel.wrestlersOf(Table.match.view) : []
    readonly property var shown: bouts[current] ?? null

    title: shown ? App.tr("sumo.duel.on_day", { day: Duel.dayText(Table.match.view, shown.day), verdict: Duel.verdictOf(shown.bout, wrestlers) }) : ""
    panelWidth: 1272
    panelHeight: 712

    Loader {
        x: -16
        y: -16
        active: root.shown !== null
        sourceComponent: DuelRing {
            ring: Duel.endedRing(root.shown.bout)
            wrestlers: root.wrestlers
        }
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 536
        spacing: 8

        Repeater {
            model: root.bouts.length

            Pressable {
                id: star

                required property int index
                readonly property bool won: root.bouts[index]?.won ?? false

                objectName: `bout.${index}`
                width: 60
                height: 60
                radius: 30
                fill: won ? "white" : "#05070F"
                selected: index === root.current
                border.width: selected ? 6 : 0
                label: App.tr("sumo.day", { day: root.bouts[index]?.day ?? "" })
                onClicked: root.current = index

                Label {
                    anchors.fill: parent
                    text: root.bouts[star.index]?.day ?? ""
                    size: 26
                    color: star.won ? Theme.night : Theme.paper
                    bold: true
                    centred: true
                }
            }
        }
    }
}
