import QtQuick
import Yomiai

Sheet {
    title: App.tr("evening.title")
    panelWidth: 1200
    panelHeight: 680

    Scoreboard {
        width: parent.width
        height: 466
        result: Table.room?.evening.result ?? { rows: [], champions: [] }
        crowned: false
    }

    Label {
        anchors.bottom: parent.bottom
        width: parent.width
        text: App.tr("evening.how", { count: Table.room?.evening.matches })
        size: 24
        color: Theme.mist
        grows: true
    }
}
