pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../web/night.mjs" as Night

// Between a family's games: the podium, then tonight's points on a track, and one button to go on.
FocusScope {
    id: root

    readonly property var result: Table.match.result
    readonly property var evening: Table.room.evening
    readonly property bool scored: !evening.secret && evening.result.rows.length > 0
    readonly property var lead: Night.leading(evening.result)
    property bool tonight: false

    objectName: "podium"
    focus: true
    Component.onCompleted: {
        App.sound("fanfare");
        App.narrated(App.say(result.headline));
    }

    Timer {
        id: applause

        objectName: "applause"
        running: root.scored && !root.tonight
        interval: 1000 * Night.PODIUM_SECONDS
        onTriggered: root.tonight = true
    }

    Label {
        objectName: "arc"
        x: 32
        y: 8
        width: 1100
        height: 40
        text: Table.arc ? App.both("arc.over", Table.arc) : App.both(`${Table.match.game}.name`)
        size: 26
        color: Theme.mist
        bold: true
    }

    RoomCode {
        x: 1268 - width
        y: 8
    }

    Label {
        objectName: "headline"
        x: 32
        y: 54
        width: 1216
        height: 92
        text: !root.tonight ? App.caption([root.result.headline]) : App.captionFor(root.lead.key, root.lead.leaders)
        opacity: !root.tonight || (track.item as Track)?.finished ? 1 : 0
        size: App.otherWords ? 34 : 54
        minimumPixelSize: 24
        spacing: 0.88
        color: Theme.gold
        bold: true
        centred: true
        wraps: true
    }

    MatchPlaces {
        y: 150
        visible: !root.tonight
    }

    Loader {
        id: track

        x: 32
        y: 150
        active: root.tonight
        sourceComponent: Track {
            result: root.evening.result
            // The leader has room left to run in the games to come.
            progress: Table.arc ? (Table.arc.game + 1) / (Table.arc.of + 1) : 1
        }
    }

    Label {
        objectName: "away"
        x: 32
        y: 606
        width: 1216
        height: 36
        text: Table.awayNote || (root.evening.secret ? App.both("arc.secret") : root.tonight && root.evening.result.rows.some(row => row.level) ? App.both("result.bot") : "")
        size: 24
        color: Table.awayNote ? Theme.loss : root.evening.secret ? Theme.gold : Theme.mist
        centred: true
    }

    Button {
        objectName: "more"
        x: 32
        y: 646
        height: 60
        icon: "gear"
        text: App.tr("career.more")
        onClicked: App.open("GameOverMenu")
    }

    ArcSteps {
        x: 330
        y: 646
        visible: Table.arc !== null
        played: Table.arc?.game ?? 0
    }

    // Until the standings have been shown, the orange button leads to them.
    Button {
        objectName: "tonight"
        x: 728
        y: 646
        width: 520
        visible: applause.running
        focus: visible
        main: true
        size: 28
        icon: "chart"
        text: App.tr("arc.standings")
        onClicked: root.tonight = true
    }

    ActionButton {
        id: onward

        name: Table.may.next ?? ""
        objectName: "rematch"
        visible: action !== null && !applause.running
        x: 728
        y: 646
        width: 520
        focus: !applause.running
        main: true
        size: 28
        icon: name === "finish" ? "crown" : "play"
    }

    Label {
        x: 668
        y: 646
        width: 580
        height: 60
        visible: !onward.visible && !applause.running
        text: Table.arc?.next ? App.tr("playlist.next", { game: { key: `${Table.arc.next}.name` } }) : App.tr("lobby.waiting")
        size: 26
        horizontalAlignment: Text.AlignRight
    }
}
