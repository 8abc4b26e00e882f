import QtQuick
import Yomiai
import "../../../web/games/sumo/editing.mjs" as Editing
import "../../../web/games/sumo/steps.mjs" as Steps

// The entries being edited, and the ways to change and send them. Editor.qml and DuelEditor.qml draw it.
Item {
    id: root

    // A copy of `Table.me`, so that a closing editor never reads the next player's.
    property var me: null
    property var edited: null
    property var earlier: []
    property int current: 0
    property var touched: []
    property int cursor: 0
    property int opponent: 0

    readonly property var prompt: me?.prompt ?? null
    readonly property var entries: edited ?? (prompt ? Editing.openingOf(prompt) : [])
    readonly property string fingerprint: JSON.stringify(entries)
    readonly property var sheet: prompt?.wrestlers[current] ?? null
    readonly property var entry: entries[current] ?? { digits: [], strategies: "" }
    readonly property var rival: sheet?.opponents[opponent] ?? sheet?.opponents[0] ?? null
    readonly property var bout: rival && entry.digits.length ? Editing.sparring(entry, prompt, current, rival) : null
    readonly property bool received: Table.sent !== null && Editing.sameEntries(entries, Table.sent)

    function replace(next) {
        earlier = earlier.concat([entries]);
        edited = next;
    }

    function change(changes) {
        replace(Editing.withChanges(entries, current, changes));
    }

    function undo() {
        edited = earlier[earlier.length - 1] ?? edited;
        earlier = earlier.slice(0, -1);
    }

    function setDigit(column: int, wanted: int) {
        const step = Steps.withDigit(prompt, entry.digits, touched, column, wanted);
        touched = step.touched;
        if (String(step.digits) !== String(entry.digits))
            change({ digits: step.digits });
    }

    function typed(event): bool {
        const digit = App.digitOf(event);
        if (event.matches(StandardKey.Undo))
            undo();
        if (digit < 1)
            return false;
        setDigit(cursor, digit);
        cursor = (cursor + 1) % entry.digits.length;
        return true;
    }

    function send() {
        edited = entries;
        Table.choose(entries);
    }

    function follow() {
        if (!Table.asked || me && me.person !== Table.me.person)
            return;
        if (!me)
            edited = Table.unfinished;
        me = Table.me;
    }

    // The untouched opening entries are sent as a draft too, unless they would replace something that was
    // sent.
    onFingerprintChanged: {
        Coach.draft = entries;
        if (me && (edited || me.choice === null && (!Table.shared || me.draft === null)))
            Table.draft(entries);
    }
    onCurrentChanged: {
        cursor = 0;
        opponent = 0;
        touched = Steps.untouched(entry.digits);
    }
    Component.onCompleted: {
        follow();
        touched = Steps.untouched(entry.digits);
    }

    Connections {
        target: Table

        function onMeChanged() {
            root.follow();
        }
    }

    Connections {
        target: Coach

        function onApplied(best) {
            root.replace(root.entries.map((old, index) => Object.assign({}, old, best[index])));
        }
    }
}
