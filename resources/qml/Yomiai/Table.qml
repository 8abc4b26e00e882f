pragma Singleton
import QtQuick
import Backend
import "../../web/drafts.mjs" as Drafts

// The latest state of the table, as docs/protocol.md describes it, and requests to its host.
QtObject {
    id: table

    readonly property var noTurn: ({ id: "", pause: null, beat: null, awaited: [], ready: [], deadline: null, left: null, closes: null })
    readonly property var noYou: ({ people: [], leads: false, claims: [], claiming: null, notice: null, holder: null })
    readonly property var noShow: ({ feed: [], finale: null, closed: false })
    readonly property var noMay: ({ table: {}, next: null, people: {}, claim: [], stables: {}, changes: [] })

    property string status: "closed"
    property string screen: "Home"
    readonly property string screenFile: screen === "Podium" && !solo ? "GameOver" : screen
    // "Play together" went straight to this table, so leaving it unplayed goes back to the choice of how to play.
    property bool skippedChoice: false
    property var room: null
    property var career: null
    property var household: []
    property var match: null
    property var turn: noTurn
    property var you: noYou
    property var show: noShow
    property var may: noMay

    // The languages of the people who look at this screen. The host's screen and a TV are for everyone.
    readonly property var languages: solo ? [] : TableLauncher.hosting || !you.people.length ? room?.languages ?? [] : shared ? you.people.map(held => person(held.person)?.language).filter(own => own) : []
    readonly property string holderLanguage: person(holder?.person)?.language ?? ""
    readonly property var arc: room?.arc ?? null
    readonly property var players: match?.players ?? []
    readonly property var names: players.map(player => App.nameOf(player))
    readonly property var beat: turn.beat
    readonly property bool solo: room?.solo ?? true
    readonly property bool helped: solo ? Overview.help : (me ? [me] : you.people).some(held => person(held.person)?.help)
    readonly property bool fast: room?.setup.pace === "fast"

    // With several people at one screen, the host says whose turn it is. A `visit` is one such turn.
    readonly property bool shared: you.people.length > 1
    readonly property var holder: you.holder?.person ? you.holder : null
    readonly property string visit: holder ? `${turn.id}/${holder.person}/${holder.visit}` : ""
    property string uncoveredVisit
    property string endedVisit  // a visit that we have ended, before the host has confirmed it
    // The person whose secrets may be on screen now.
    readonly property var me: (shared ? you.people.find(held => held.person === holder?.person && visit === uncoveredVisit) : you.people[0]) ?? null
    // Anyone can lift a cover, so a shared screen never shows what was sent or drafted.
    readonly property var sent: shared || me?.by_stand_in ? null : me?.choice ?? null
    readonly property var unfinished: shared ? null : me?.draft ?? sent
    readonly property bool asked: !beat && (me?.prompt ?? null) !== null
    // The step waits for nothing but predictions.
    readonly property bool onlyPredicting: !beat && (turn.question ?? null) !== null && turn.awaited.every(seat => players[seat]?.level)

    // The people in this match whose connection has dropped, and for whom no bot stands in.
    readonly property var dropped: match?.over || show.finale ? [] : players.filter(player => ["away", "absent"].includes(player.presence) && !player.lent)

    // Those who would start the next match, but aren't connected.
    readonly property var away: room?.people.filter(person => !person.level && person.presence !== "here" && room.lineup.includes(person.id)) ?? []
    readonly property string awayNote: away.length ? App.tr("ui.away_list", { who: App.named(away) }) : ""

    // The last change was not from one beat to the next, so nothing should be seen travelling.
    property bool jumped: true
    property var awaiting: ({})

    // Drafts are sent on a timer, since a drag makes more of them than a host accepts.
    property var unsentDraft: null
    readonly property Timer drafting: Timer {
        interval: 150
        onTriggered: table.sendDraft()
    }

    readonly property Connections wire: Connections {
        target: Shell.ready ? TableLink : null

        function onChanged(news: string) {
            table.update(JSON.parse(news));
        }

        function onReplied(request: int, refusal: string) {
            const reason = JSON.parse(refusal);
            const then = table.awaiting[request];
            delete table.awaiting[request];
            if (reason)
                App.sound("refuse");
            if (!then?.(reason) && reason)
                App.toasted(reason);
        }
    }

    readonly property Connections door: Connections {
        target: Shell.ready ? TableLauncher : null

        function onSeatWanted(hosts: bool) {
            if (hosts && Preferences.stage)
                table.send({ type: "configure", stage: true });
            else
                table.send({ type: "ping" }, () => Qt.callLater(table.sitDown));  // the table's state comes with the answer
        }
    }

    onStatusChanged: Qt.callLater(sendDraft)

    function setStage(on: bool) {
        Preferences.setStage(on);
        if (TableLauncher.hosting)
            send({ type: "configure", stage: on });
    }

    function screenFor(next): string {
        if (!next.room)
            return "Home";
        if (next.show?.closed || next.show?.finale && next.show.finale.kind !== "moment")
            return "Finale";
        if (MatchReview.reviewing)
            return "Review";
        if (next.match?.over && next.match.exercise === "puzzle")
            return "";
        if (next.match)
            return next.match.over ? "Podium" : "Match";
        return next.room.solo ? (next.career ? "CareerHome" : "") : next.room.briefing ? "Briefing" : "Lobby";
    }

    // Seats whoever is playing on this computer, with those who shared it last time. It asks if nobody is known.
    function sitDown() {
        if (!room)
            return;
        if (!Profiles.key)
            return App.open(Profiles.household.length ? "AddPlayer" : "Profile", Profiles.household.length ? {} : { joining: true });
        const request = JSON.parse(TableLauncher.joinRequest(""));
        const together = household.some(member => member.profile === Profiles.key && member.at_host);
        if (request)
            send(Object.assign(request, { together: together, language: App.ownWords.language }));
    }

    function update(news) {
        const next = Object.assign({ room: room, career: career, match: match, turn: turn, you: you, show: show }, news);
        const nextScreen = screenFor(next);
        // Unload the old screen first, so that it never reads state that was meant for the new one.
        if (nextScreen !== screen || next.match?.id !== match?.id || next.career?.id !== career?.id) {
            App.sheets = [];
            screen = "";
        }
        const returning = nextScreen === "Lobby" && room?.solo ? App.leftBehind : !next.room && room && skippedChoice ? [{ screen: "Together", properties: { asking: true } }] : [];
        if (next.room && !MatchReview.replaying && next.match?.exercise !== "retry")
            App.leftBehind = [];
        if (!next.room && room || next.match && !MatchReview.replaying)
            skippedChoice = false;
        const newBeat = next.turn?.beat && (next.turn.id !== turn.id || next.turn.beat.index !== beat?.index);
        // The cover comes down first, so that no editor is carried from one person to the next.
        if (next.turn?.id !== turn.id || next.you?.holder?.person !== you.holder?.person || next.you?.holder?.visit !== you.holder?.visit)
            uncoveredVisit = endedVisit = "";
        if (next.you?.notice && next.you.notice_id !== you.notice_id)
            App.toasted(next.you.notice);
        if (room && next.room?.people.length > room.people.length)
            App.sound("join");
        if (newBeat || next.turn?.id !== turn.id || !next.turn?.beat)
            jumped = !newBeat || next.turn.id !== turn.id || next.turn.beat.index !== beat?.index + 1;
        const seated = !you.people.length && next.you?.people.length > 0;
        status = news.status;
        if ("room" in news)
            room = news.room;
        if ("career" in news)
            career = news.career;
        if ("household" in news)
            household = news.household ?? [];
        if ("match" in news)
            match = news.match;
        if ("you" in news)
            you = news.you ?? noYou;
        if ("show" in news)
            show = news.show ?? noShow;
        if ("may" in news)
            may = news.may ?? noMay;
        if ("turn" in news)
            turn = news.turn ?? noTurn;
        screen = nextScreen;
        if (returning.length)
            App.sheets = returning;
        if (seated && room?.stage && TableLauncher.hosting) {
            setStage(false);
            App.toasted({ key: "lobby.stage_ended" });
        }
        if (newBeat)
            App.sound(beat.sound);
    }

    // Sends a request. `then` gets the reason for a refusal, or null, and returns true if it has shown the
    // reason itself.
    function send(request, then) {
        const id = TableLink.send(JSON.stringify(request));
        if (then)
            awaiting[id] = then;
    }

    // Sends one of the actions in `may`, after asking if the host wants it confirmed.
    function perform(action) {
        const request = JSON.parse(JSON.stringify(action.request));
        if (action.confirm)
            App.confirm(App.say(action.confirm), App.say(action.label), () => send(request));
        else
            send(request);
    }

    // What the host offers for that person under this name, or null.
    function actionFor(id, name: string): var {
        return may.people[id]?.find(action => action.name === name) ?? null;
    }

    function act(request, then) {
        if (me)
            send(Object.assign({ person: me.person, turn: turn.id }, request), then);
    }

    function choose(choice, then) {
        unsentDraft = null;
        endVisit({ type: "choose", person: me?.person, choice: choice }, reason => {
            if (!reason) {
                App.sound("seal");
                App.hushed();
            }
            return then?.(reason);
        });
    }

    function predict(seat: int) {
        endVisit({ type: "predict", person: me?.person, seat: seat });
    }

    function uncover() {
        if (visit !== endedVisit)
            uncoveredVisit = visit;
    }

    // Gives a shared screen to the next person. A legal draft becomes the choice.
    function passOn() {
        sendDraft();
        endVisit({ type: "pass_on", person: holder?.person });
    }

    // Ends a turn at a shared screen. It is covered at once, since the next person may look before a slow
    // host answers.
    function endVisit(request, then) {
        if (!request.person)
            return;
        endedVisit = visit;
        uncoveredVisit = "";
        send(Object.assign({ turn: turn.id }, request), reason => {
            if (reason)
                endedVisit = "";
            return then?.(reason);
        });
    }

    // Sends the editor's content as a draft. If it is legal, it counts when time runs out.
    function draft(choice) {
        if (!asked)
            return;
        unsentDraft = { type: "draft", person: me.person, turn: turn.id, choice: choice };
        if (!drafting.running)
            sendDraft();
    }

    function sendDraft() {
        if (!unsentDraft || status !== "connected")
            return;
        const request = unsentDraft;
        unsentDraft = null;
        drafting.start();
        send(request, () => true);
    }

    // Returns the note that says whether the editor's content will count without being sent.
    function draftNote(choice): string {
        const key = !asked || !me ? "" : me.by_stand_in && !me.draft ? "seat.by_stand_in" : Drafts.noteOn(me, choice, turn);
        return key ? App.tr(key) : "";
    }

    function skip() {
        if (may.table.skip)
            send(show.finale ? may.table.skip.request : { type: "skip", turn: turn.id, beat: beat?.index ?? -1 });
    }

    // Leaves the table. A guest who leaves during a match keeps the seat, and may come back to it.
    function leave() {
        const tables = TableLauncher;
        if (match?.exercise === "retry")
            return MatchReview.backToReview();
        const untouched = screen === "Lobby" && tables.hosting && !room.evening.matches && room.people.every(person => holds(person.id));
        if (solo || untouched || screen === "Finale" && (show.closed || show.finale.kind === "goodbye"))
            return tables.leave();
        App.confirm(App.tr(TableLauncher.hosting ? "lobby.close_sure" : "lobby.leave_sure"), App.tr("lobby.leave"), () => {
            if (!tables.hosting && !turn.id)
                you.people.forEach(held => send({ type: "leave", person: held.person }, () => true));
            send({ type: "ping" }, () => {
                tables.leave();
                return true;
            });
        });
    }

    function setPace(pace) {
        Preferences.setPace(pace);
        if (room && you.leads)
            send({ type: "configure", pace: pace });
    }

    function person(id) {
        return room?.people.find(person => person.id === id) ?? null;
    }

    // On a shared screen, a question says whom it is for.
    function addressed(question) {
        return shared && me ? `${App.nameOf(person(me.person))}: ${question}` : question;
    }

    function holds(id) {
        return you.people.some(held => held.person === id);
    }

    function isMine(seat) {
        return you.people.some(held => held.seat === seat);
    }
}
