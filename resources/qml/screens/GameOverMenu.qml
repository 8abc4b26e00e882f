import QtQuick
import Yomiai

// The menu after a family's match: the game's own summary, and the choices other than going on.
Sheet {
    id: root

    readonly property var seats: Table.players.map((_, seat) => seat).filter(seat => !Table.players[seat].level)

    title: App.tr(`${Table.match?.game}.name`)
    panelWidth: 1240
    panelHeight: 680

    Loader {
        width: 604
        height: 430
        scale: 1.25
        transformOrigin: Item.TopLeft
        source: Table.match ? `../games/${Table.match.game}/Summary.qml` : ""
    }

    Column {
        x: 790
        width: parent.width - x
        spacing: 12

        Button {
            objectName: "evening"
            width: parent.width
            icon: "chart"
            text: App.tr("evening.title")
            onClicked: App.open("Evening")
        }

        Button {
            objectName: "review"
            width: parent.width
            visible: TableLauncher.hosting && root.seats.length > 0
            icon: "bulb"
            text: App.tr(MatchReview.thinking ? "ui.thinking" : "review.title")
            onClicked: MatchReview.lookBack(Table.match.id, Table.me?.seat ?? root.seats[0])
        }

        Button {
            objectName: "careerSheet"
            width: parent.width
            visible: Table.career !== null
            text: App.tr("career.onward")
            onClicked: App.open("CareerSheet")
        }

        ActionButton {
            name: "lobby"
            objectName: "toLobby"
            width: parent.width
            icon: "people"
        }

        ActionButton {
            name: "finish"
            width: parent.width
            icon: "crown"
        }

        Button {
            objectName: "home"
            width: parent.width
            icon: "home"
            text: App.tr("lobby.leave")
            onClicked: Table.leave()
        }
    }
}
