pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../web/claims.mjs" as Claims

// One thing at a time that needs attention on a shared table: the link, a claimed seat, someone who dropped.
Pop {
    id: root

    // The dropped players about whom a choice has been made, until they come back.
    property var settled: []
    readonly property var claim: Table.you.claims[0] ?? null
    // A lasting change that awaits the leader's yes. It doesn't interrupt a reveal or a choice, and outside the lobby
    // a TV leaves it to the leader's phone.
    readonly property var change: Table.room?.stage && !Table.you.people.length && Table.screen !== "Lobby" || Table.beat || Table.asked && Table.sent === null ? null : Table.may.changes.find(change => change.actions.some(action => action.name === "allow")) ?? null
    readonly property bool waiting: Table.turn.pause === "waiting"
    // With too few people, only a bot lets the match go on, so the offer stays.
    readonly property bool stranded: Table.turn.pause === "too_few" && Table.dropped.some(player => Table.actionFor(player.id, "lend"))
    readonly property var missing: Table.dropped.find(player => stranded || !player.excused && !settled.includes(player.id)) ?? null
    readonly property var remedies: ["go_on", "lend"].map(name => Table.actionFor(missing?.id, name)).filter(action => action)
    readonly property string topic: Table.show.closed ? "" : Table.status === "reconnecting" ? "reconnecting" : claim ? "claim" : Table.you.claiming ? "claiming" : missing && stranded ? "stranded" : missing && waiting ? "waiting" : remedies.length && !Table.turn.pause ? "dropped" : change ? "change" : Table.room?.unsaved && Table.screen === "Lobby" && !warned ? "unsaved" : ""
    readonly property var actions: ({
            claim: [true, false].map(allow => own(allow ? "alert.allow" : "alert.deny", { type: "approve", claim: claim?.claim, allow: allow })),
            change: change?.actions,
            unsaved: [own("ui.ok", null)],
            stranded: remedies.filter(action => action.name === "lend"),
            claiming: [own("ui.cancel", { type: "claim", person: null })],
            waiting: remedies,
            dropped: [own(missing?.left ? "ui.ok" : "seat.wait", null)].concat(remedies)
        })[topic] ?? []
    // Nobody waits for someone who sits this step out.
    readonly property bool sitsOut: !Table.beat && !Table.turn.awaited.some(seat => Table.players[seat]?.id === missing?.id)
    readonly property var until: topic === "dropped" && !sitsOut ? missing?.away_until ?? null : null
    property int seconds
    property bool warned: false

    // A button in the shape of the host's actions.
    function own(key: string, request: var): var {
        return { name: key.split(".")[1], label: { key: key }, request: request };
    }

    function wording(): string {
        if (topic === "change")
            return App.say(change?.text);
        if (topic === "claim")
            return App.tr(claim.own ? "claim.own" : "claim.other", { name: App.nameOf(Table.person(claim.person)) });
        if (topic === "claiming")
            return App.say(Claims.waitingText(Table.you, id => App.nameOf(Table.person(id))));
        if (topic === "unsaved")
            return App.tr("ui.unsaved");
        const others = missing ? Table.dropped.filter(player => player.id !== missing.id).map(App.nameOf) : [];
        const news = { key: ["dropped", "stranded"].includes(topic) && missing?.left ? "alert.left" : topic === "stranded" ? "alert.dropped" : until === null ? `alert.${topic}` : "alert.dropped_for", args: { seconds: seconds, name: App.nameOf(missing) } };
        return App.sentences(others.length && topic !== "reconnecting" ? [news, { key: "ui.away_list", args: { who: App.listed(others) } }] : [news]);
    }

    function act(action) {
        if (topic === "unsaved")
            warned = true;
        if (["stranded", "waiting", "dropped"].includes(topic))
            settled = settled.concat([missing.id]);
        if (action.request)
            Table.perform(action);
    }

    objectName: "alert"
    x: Table.screen === "Lobby" ? 84 : 16
    y: 6
    width: 986 - x
    height: Math.max(60, message.height + 6)
    from: 0.95
    visible: shown
    shown: topic !== ""
    onWaitingChanged: if (waiting) settled = []

    Connections {
        target: Table

        function onDroppedChanged() {
            root.settled = root.settled.filter(id => Table.dropped.some(player => player.id === id));
        }
    }

    Timer {
        running: root.until !== null
        interval: 250
        repeat: true
        triggeredOnStart: true
        onTriggered: root.seconds = Math.max(0, Math.ceil(root.until - TableLink.hostTime()))
    }

    Rectangle {
        anchors.fill: parent
        radius: 30
        color: Theme.gold
    }

    MouseArea {
        anchors.fill: parent
    }

    Label {
        id: message

        x: 28
        anchors.verticalCenter: parent.verticalCenter
        width: buttons.x - x - 12
        text: root.topic ? root.wording() : ""
        size: 24
        spacing: 0.85
        color: Theme.night
        bold: true
        grows: true
        Accessible.role: Accessible.AlertMessage
    }

    Row {
        id: buttons

        x: parent.width - width - 8
        anchors.verticalCenter: parent.verticalCenter
        spacing: 6

        Repeater {
            model: root.actions.length

            Button {
                required property int index

                objectName: `alert.${root.actions[index]?.name}`
                height: 44
                fill: Theme.panel
                text: App.say(root.actions[index]?.label)
                onClicked: root.act(root.actions[index])
            }
        }
    }
}
