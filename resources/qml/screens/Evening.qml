import QtQuick
import Yomiai

// Tonight's points so far, and how they are won.
Sheet {
    title: App.tr("evening.title")
    panelWidth: 1260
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
        text: App.tr(Table.room?.evening.secret ? "arc.secret" : "evening.how", { count: Table.room?.evening.matches })
        size: 24
        color: Theme.mist
        centred: true
        grows: true
    }
}
