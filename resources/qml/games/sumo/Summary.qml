pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// What goes beside the podium.
Loader {
    id: root

    readonly property var view: Table.match.view

    sourceComponent: view.duel ? duels : stables

    Component {
        id: stables

        BashoSummary {}
    }

    Component {
        id: duels

        Scroller {
            DuelChart {
                width: root.width - 20
                height: implicitHeight
                scene: Object.assign({ days: root.view.days }, root.view.duel)
            }
        }
    }
}
