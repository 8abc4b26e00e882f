pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// Every stable, for onlookers to predict the best.
Item {
    Grid {
        x: 24
        y: 16
        columns: 4
        spacing: 12

        Repeater {
            model: Table.players.map((_, seat) => seat)

            SeatCard {
                required property int modelData

                seat: modelData
                title: App.say(Table.match.view.stables.find(stable => stable.seat === modelData)?.label)
                width: 299
                height: 116
            }
        }
    }
}
