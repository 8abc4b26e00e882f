pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// All that has arrived, line by line, and beside it the open questions. A number key answers the marked one.
Sheet {
    id: root

    readonly property var inbox: JSON.parse(LeagueDesk.inbox) ?? { posts: [], items: [], groups: [] }
    readonly property var items: inbox.items.reduce((all, item) => Object.assign(all, { [item.id]: item }), {})
    // Answers that are still being saved. Their questions go at once, so that the next key meets the next one.
    property var sent: ({})
    property var history: []  // the ids of each answer that can be undone, oldest first
    property var picked: null  // a line that was chosen in the thread
    property int cursor: 0
    readonly property int current: Math.max(0, Math.min(cursor, cards.length - 1))
    readonly property var questions: {
        const listed = [];
        for (const group of inbox.groups) {
            const ids = group.ids.filter(id => !sent[id] && items[id]);
            ids.forEach((id, nth) => listed.push({ item: items[id], needed: group.kind !== "overtaken", group: nth ? null : { kind: group.kind, ids: ids, takeable: group.takeable } }));
        }
        return listed;
    }
    // A sure, answered or skipped line has a card only while it is picked.
    readonly property var cards: {
        const own = picked ? picked.items.map(id => items[id]).filter(item => item && item.mark !== "held") : [];
        const skipped = picked && !picked.items.length ? [{ id: picked.id, mark: "skipped", text: picked.text, author: picked.author, time: picked.time, wrestlers: [], readings: [] }] : [];
        return own.concat(skipped).map(item => ({ item: item, group: null })).concat(questions);
    }
    readonly property string currentId: cards[current]?.item.id ?? ""

    function answer(ids: var, choice: string) {
        sent = ids.reduce((all, id) => Object.assign(all, { [id]: true }), Object.assign({}, sent));
        LeagueDesk.answer(ids, choice);
        answered(ids, choice !== "reopen");
    }

    function takeBack() {
        answer(history[history.length - 1], "reopen");
    }

    function answered(ids: var, undoable: bool) {
        const earlier = history.map(each => each.filter(id => !ids.includes(id))).filter(each => each.length);
        history = undoable ? earlier.concat([ids]) : earlier;
        if (picked)
            cursor = 0;
        picked = null;
        done.forceActiveFocus();
    }

    // The focus leaves the last card's text field, which would swallow the number keys.
    function moveTo(place: int) {
        cursor = place;
        done.forceActiveFocus();
    }

    function pick(line: var) {
        const asked = line.items.find(id => items[id]?.mark === "held");
        picked = asked && line.items.length === 1 ? null : line;
        moveTo(asked ? cards.findIndex(card => card.item.id === asked) : 0);
        Qt.callLater(follow);
    }

    function follow() {
        list.forceLayout();
        if (currentId) {
            list.positionViewAtIndex(current, ListView.Contain);
            thread.reveal(currentId);
        }
    }

    title: App.tr("league.inbox")
    titleWidth: 250
    panelWidth: 1272
    panelHeight: 712
    onCurrentIdChanged: Qt.callLater(follow)
    Keys.onPressed: event => {
        const digit = App.digitOf(event), card = cards[current];
        event.accepted = true;
        if (event.key === Qt.Key_Up || event.key === Qt.Key_Down)
            moveTo(Math.max(0, current + (event.key === Qt.Key_Up ? -1 : 1)));
        else if (event.isAutoRepeat)
            event.accepted = false;
        else if (digit > 0 && card && digit <= card.item.readings.length)
            answer([card.item.id], String(digit - 1));
        else if (event.matches(StandardKey.Undo) && history.length)
            takeBack();
        else
            event.accepted = false;
    }

    Connections {
        target: LeagueDesk

        function onBusyChanged() {
            if (!LeagueDesk.busy)
                root.sent = {};
        }
    }

    Label {
        objectName: "summary"
        x: 320
        y: -72
        width: 880
        height: 48
        text: App.sentences(JSON.parse(LeagueDesk.report))
        size: 17
        color: Theme.mist
        horizontalAlignment: Text.AlignRight
        wraps: true
    }

    Thread {
        id: thread

        y: -12
        width: 600
        height: 530
        posts: root.inbox.posts
        items: root.items
        current: root.currentId
        onPicked: line => root.pick(line)
    }

    Label {
        objectName: "allAnswered"
        x: 620
        width: 580
        height: 500
        visible: root.cards.length === 0
        text: App.tr(root.inbox.posts.length ? "league.no_questions" : "league.inbox_empty")
        size: 22
        color: Theme.gain
        centred: true
        wraps: true
    }

    Rows {
        id: list

        objectName: "questions"
        x: 620
        y: -12
        width: 586
        height: 530
        spacing: 8
        rows: root.cards.length

        delegate: Question {
            required property int index

            place: index
            width: list.width - 14
            card: root.cards[index] ?? null
            current: index === root.current
            onChosen: root.moveTo(index)
            onAnswered: (ids, choice) => root.answer(ids, choice)
            onTaken: id => root.answered([id], true)
        }
    }

    Label {
        objectName: "open"
        anchors.bottom: parent.bottom
        anchors.bottomMargin: -12
        width: 700
        height: 60
        text: (root.questions.length ? App.tr("league.questions_open", { count: root.questions.filter(card => card.needed).length }) + " " : "") + App.tr("league.inbox_how")
        size: 17
        color: Theme.mist
        wraps: true
    }

    Row {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.bottomMargin: -12
        spacing: 10

        Button {
            objectName: "takeBack"
            height: 60
            visible: root.history.length > 0
            icon: "replay"
            text: App.tr("league.take_back")
            onClicked: root.takeBack()
        }

        Button {
            id: done

            objectName: "done"
            focus: true
            main: true
            text: App.tr("league.done")
            onClicked: root.close()
        }
    }
}
