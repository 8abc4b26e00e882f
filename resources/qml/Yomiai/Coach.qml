pragma Singleton
import QtQuick
import Backend

// What the coach has to say at a solo table: a lesson's tip, a hint on request, or a remark on the last choice.
QtObject {
    id: coach

    readonly property bool available: Table.solo && !MatchReview.replaying && Table.screen === "Match"
    readonly property string exercise: Table.match?.exercise ?? ""
    readonly property bool hints: available && Table.asked && exercise !== "puzzle"
    readonly property bool remarking: available && (Preferences.remarks || exercise === "retry") && Coaching.hasRemark
    // The turn for which a hint is wanted, and the player's unfinished choice in it.
    property string wantedFor
    property var draft: null
    readonly property bool wanted: available && Table.asked && wantedFor === Table.turn.id
    readonly property bool answered: Coaching.hintTurn === wantedFor
    readonly property var advice: wanted && answered ? JSON.parse(Coaching.hint) : null
    // What the board draws: the hint, or in a review, what the hint would have been.
    // A MomentRow. Singletons are compiled with Home, before that type is loaded.
    readonly property var moment: Table.screen === "Review" ? MatchReview.moments[MatchReview.current] ?? null : null
    readonly property var drawn: moment ? JSON.parse(moment.hint) : advice

    // The id of the first turn, in which a drill's tip or a rival's greeting is shown.
    property string firstTurn
    readonly property string openTurn: available && Table.asked ? Table.turn.id : ""
    readonly property bool beginning: openTurn !== "" && openTurn === firstTurn
    readonly property var task: beginning ? JSON.parse(Debrief.task) : []

    readonly property string game: Table.match?.game ?? ""
    readonly property bool teaching: available && Table.match?.exercise === "lesson"
    // Whoever is new to a game is offered its lesson at the first choice of a match, and at the daily puzzle.
    readonly property bool offering: beginning && (!exercise || !!Table.match?.topic?.startsWith("daily")) && !Table.career && !Profiles.lessons.includes(game)
    property var asked: []
    readonly property string tip: !teaching ? "" : (Table.beat ? App.words[`${game}.lesson.${Table.beat.scene?.topic || Table.beat.kind}`] : App.words[`${game}.lesson.choose.${asked.length}`] ?? App.words[`${game}.lesson.choose`]) ?? ""
    readonly property string turn: teaching && Table.asked ? Table.turn.id : ""

    signal applied(var best)

    function toggle() {
        if (Table.match.rival && !exercise && !Table.match.hinted)
            App.confirm(App.tr("rivals.hint_sure"), App.tr("rivals.hint_anyway"), () => coach.want(true));
        else
            want(!wanted);
    }

    function want(on: bool) {
        wantedFor = on ? Table.turn.id : "";
        refresh();
    }

    function refresh() {
        if (wanted)
            Coaching.ask(JSON.stringify(draft));
    }

    onOpenTurnChanged: if (openTurn && !firstTurn.startsWith(Table.match.id)) firstTurn = openTurn
    onDraftChanged: refresh()
    onTurnChanged: if (turn && !asked.includes(turn)) asked = asked.filter(other => other.startsWith(Table.match.id)).concat([turn])
}
