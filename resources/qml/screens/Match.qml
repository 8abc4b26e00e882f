import QtQuick
import Yomiai

// What every game's table has: a menu, a clock and a pause. The game draws the rest.
FocusScope {
    id: root

    // In solo play, opening a sheet stops the clock.
    readonly property bool lookingAway: Table.solo && !MatchReview.replaying && App.sheets.length > 0

    readonly property bool stopped: Table.room.trouble !== null || ![null, "waiting", Table.solo && "host"].includes(Table.turn.pause)
    // Whoever has yet to choose may still do so in a pause.
    readonly property bool choosing: Table.room.trouble === null && !Table.solo && (Table.holder !== null || Table.asked && Table.sent === null)

    objectName: "table"
    focus: true
    Keys.onEscapePressed: MatchReview.replaying ? MatchReview.close() : Table.show.finale ? Table.skip() : App.open("Menu")
    Keys.onPressed: event => {
        if ((App.isLetter(event, "H") || event.key === Qt.Key_F1) && Coach.hints)
            Coach.toggle();
    }
    onLookingAwayChanged: if (Table.screen === "Match") Table.send({ type: lookingAway ? "pause" : "resume" })

    Loader {
        objectName: "stageOfPlay"
        anchors.fill: parent
        scale: Coach.available ? (dock.y - 2) / height : 1
        transformOrigin: Item.Top
        source: `../games/${Table.match.game}/Play.qml`
        enabled: !paused.active && Table.status === "connected"
        opacity: Table.status === "connected" ? 1 : 0.5
        focus: enabled && !MatchReview.replaying
    }

    Loader {
        id: dock

        x: 12
        y: 626
        active: Coach.available
        sourceComponent: CoachDock {}
    }

    Row {
        x: 1268 - width
        y: 12
        visible: !MatchReview.replaying && !Table.show.finale
        spacing: Table.solo ? 10 : 6

        Countdown {}

        Rectangle {
            id: practice

            objectName: "practice"
            width: 116
            height: 48
            visible: !Table.solo && Table.match.exercise === "practice" && !hide.visible
            radius: 12
            color: Theme.gold

            Label {
                anchors.fill: parent
                text: App.tr("teach.practice_short")
                size: 24
                color: Theme.night
                bold: true
                centred: true
            }
        }

        Button {
            id: hide

            objectName: "passOn"
            visible: Table.shared && Table.me !== null
            icon: "lock"
            label: App.tr("cover.hide")
            onClicked: Table.passOn()
        }

        RoomCode {
            visible: !Table.solo && !hide.visible && !practice.visible
        }

        Button {
            objectName: "menu"
            icon: Table.solo ? "pause" : "gear"
            label: App.tr("menu.title")
            onClicked: App.open("Menu")
        }
    }

    Stamp {
        objectName: "banner"
        x: 1268 - width
        y: 16
        shown: Table.show.finale !== null
        rotation: 0
        text: App.tr("finale.moment")
        ink: Theme.gold
        size: 24
    }

    Loader {
        active: MatchReview.replaying
        focus: active
        sourceComponent: ReplayBar {}
    }

    Loader {
        active: root.stopped && root.choosing
        sourceComponent: PauseBar {}
    }

    Loader {
        id: paused

        active: !root.lookingAway && root.stopped && !root.choosing
        focus: active
        sourceComponent: Paused {}
    }
}
