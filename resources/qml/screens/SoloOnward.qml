import QtQuick
import Yomiai

// A lone player's main button on the podium.
Button {
    id: root

    required property RungRow rung  // in a challenge
    readonly property string game: Table.match.game
    readonly property string exercise: Table.match.exercise ?? ""
    readonly property var ladder: rung ? Rivals.ladders[game] : []
    readonly property RungRow above: ladder[ladder.findIndex(step => step.rival === rung.rival) + 1] ?? null
    readonly property bool daily: exercise === "lesson" && Table.match.topic === "daily"
    readonly property bool again: rival === rung?.rival
    // The rival to play next: the one above once this step is passed, else this one. After a lesson, the one
    // it led to.
    readonly property string rival: daily ? "" : exercise === "lesson" ? Table.match.topic : (rung && rung.stars >= rung.needed ? above ?? rung : rung)?.rival ?? ""
    property bool endingSeen: false
    readonly property bool ending: rung?.passedIn === Table.match.id && !above && !endingSeen
    readonly property var onward: Table.may.table[Table.career ? "lobby" : Table.may.next] ?? null

    icon: ending ? "trophy" : exercise === "lesson" || rival && !again ? "play" : "replay"
    text: ending ? App.tr("ending.climb") : Table.career ? App.tr("career.onward") : daily ? App.tr("puzzle.daily.open") : rival ? App.tr(again ? "rivals.play_again" : "home.play_rival", { name: App.tr(`rival.${rival}`) }) : exercise ? App.tr(({ retry: "review.back", drill: "drill.again" })[exercise] ?? "podium.real") : App.say(onward?.label)
    onClicked: {
        if (ending) {
            endingSeen = true;
            App.open("Ending", { game: game });
        } else if (daily) {
            Training.dailyPuzzle();
        } else if (rival) {
            Rivals.meet(game, rival);
        } else if (exercise === "retry") {
            MatchReview.backToReview();
        } else if (exercise === "drill" && Table.match.topic) {
            App.succeeded(Coaching.drill(game, Table.match.topic.split(" ")));
        } else if (exercise) {
            TableLauncher.playAlone(game);
        } else {
            Table.perform(onward);
        }
    }
}
