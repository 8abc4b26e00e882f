pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// A player's rating, trend and habits at one game, beside the matches that were played here.
GamePage {
    id: root

    property alias page: matches.page
    property alias everyone: matches.everyone
    readonly property var habits: JSON.parse(Results.habits)

    tab: "progress"
    Component.onCompleted: Results.measure(game)

    Label {
        width: parent.width
        height: 40
        text: MatchReview.thinking ? App.tr("ui.thinking") : App.tr("progress.title", { name: Profiles.name })
        size: 26
        bold: true
    }

    Row {
        y: 48
        spacing: 10

        Trend {
            objectName: "rating"
            title: App.tr("progress.rating")
            values: Array.from(Results.ratings)
            note: Results.measured ? App.tr(Results.settling ? "progress.settling" : "progress.won", { matches: Results.played, wins: Results.wins }) : ""
        }

        Trend {
            objectName: "quality"
            title: App.tr("progress.quality")
            values: Array.from(Results.quality)
            note: App.tr("progress.quality_how")
        }
    }

    Label {
        y: 268
        text: App.tr("progress.habits")
        size: 19
        color: Theme.gold
        bold: true
    }

    Label {
        objectName: "habits"
        y: 300
        width: 560
        height: 260
        text: !root.habits ? App.tr("ui.thinking") : root.habits.map(App.say).join("\n") || App.tr("progress.no_habits")
        verticalAlignment: Text.AlignTop
        spacing: 1.15
        wraps: true
    }

    Matches {
        id: matches

        x: 580
        y: 48
        game: root.game
    }
}
