pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

Sheet {
    id: root

    readonly property var view: Table.match.view

    title: App.tr(!view.day ? "sumo.scout_title" : view.family ? "sumo.star_chart.open" : "sumo.star_chart.open.own")
    panelWidth: 1264
    panelHeight: 690

    Loader {
        anchors.fill: parent
        anchors.margins: -20
        sourceComponent: root.view.duel ? duels : stables
    }

    Component {
        id: stables

        StarChart {}
    }

    Component {
        id: duels

        DuelChart {
            scene: Object.assign({ days: root.view.days }, root.view.duel)
        }
    }
}
