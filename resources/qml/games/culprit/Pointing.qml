import QtQuick
import Yomiai

FocusScope {
    id: root

    required property var scene
    property var aim: null
    readonly property bool received: aim !== null && aim === Table.sent

    function named(place) {
        return place === scene.seats.length ? App.tr("culprit.place.victim") : App.tr("culprit.place.of", { who: [scene.seats[place]] });
    }

    anchors.fill: parent
    focus: true

    Panel {
        anchors.fill: parent
        radius: 24
    }

    Label {
        x: 28
        y: 10
        width: 880
        height: 40
        text: Table.addressed(root.aim !== null ? App.tr("culprit.aim", { card: root.named(root.aim) }) : App.tr("culprit.ask"))
        size: 26
        bold: true
    }

    Label {
        objectName: "advice"
        x: 28
        y: 50
        width: 880
        text: Table.draftNote(root.aim) || App.tr(root.received ? "ui.received" : root.scene.exchange === 2 ? "culprit.last" : Table.solo || Table.shared ? "culprit.how" : "culprit.how_peek")
        size: 24
        color: root.received ? Theme.gain : Theme.mist
    }

    Button {
        objectName: "confirm"
        x: parent.width - width - 16
        y: 16
        width: 280
        height: 64
        focus: true
        main: root.aim !== null && !root.received
        size: 24
        icon: root.received ? "tick" : "target"
        text: App.tr(root.received ? "culprit.pointed" : "culprit.point")
        onClicked: root.aim === null ? App.toasted({ key: "culprit.how" }) : Table.choose(root.aim)
    }
}
