pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../web/claims.mjs" as Claims

// One thing at a time that needs attention on a shared table: the link, a claimed seat, someone who dropped.
Pop {
    id: root

    // Those whom the host has already decided about, until they come back.
    property var settled: []
    readonly property var claim: Table.you.claims[0] ?? null
    readonly property bool waiting: Table.turn.pause === "waiting"
    // With too few people, only a bot lets the match go on, so the offer stays.
    readonly property bool stranded: Table.turn.pause === "too_few" && Table.you.leads
    readonly property var missing: Table.dropped.find(player => stranded || !player.excused && !settled.includes(player.id)) ?? null
    readonly property string topic: Table.show.closed ? "" : Table.status === "reconnecting" ? "reconnecting" : claim ? "claim" : Table.you.claiming ? "claiming" : missing && stranded ? "stranded" : missing && waiting ? "waiting" : missing && Table.you.leads && !Table.turn.pause ? "dropped" : Table.room?.unsaved && Table.screen === "Lobby" && !warned ? "unsaved" : ""
    readonly property var actions: ({
            claim: ["alert.allow", "alert.deny"],
            unsaved: ["ui.ok"],
            stranded: ["seat.lend"],
            claiming: ["ui.cancel"],
            waiting: Table.you.leads ? ["seat.go_on", "seat.lend"] : [],
            dropped: ["seat.wait", "seat.go_on", "seat.lend"]
        })[topic] ?? []
    readonly property var until: topic === "dropped" ? missing?.away_until ?? null : null
    property int seconds
    property bool warned: false

    function wording(): string {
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
            return warned = true;
        if (topic === "claim")
            return Table.send({ type: "approve", claim: claim.claim, allow: action === "alert.allow" });
        if (topic === "claiming")
            return Table.send({ type: "claim", person: null });
        if (action !== "seat.wait")
            Table.send({ type: action.slice(5), person: missing.id });
        settled = settled.concat([missing.id]);
    }

    objectName: "alert"
    x: Table.screen === "Lobby" ? 84 : 16
    y: 6
    width: 986 - x
    height: 60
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
        x: 28
        width: buttons.x - x - 12
        height: parent.height
        text: root.topic ? root.wording() : ""
        size: 21
        color: Theme.night
        bold: true
        wraps: true
        Accessible.role: Accessible.AlertMessage
    }

    Row {
        id: buttons

        x: parent.width - width - 8
        y: 8
        spacing: 6

        Repeater {
            model: root.actions.length

            Button {
                required property int index

                objectName: root.actions[index] ?? ""
                height: 44
                size: 17
                fill: Theme.panel
                text: App.tr(objectName)
                onClicked: root.act(objectName)
            }
        }
    }
}
