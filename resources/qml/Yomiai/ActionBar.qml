import QtQuick
import "../../web/night.mjs" as Night

// The one place that says what is happening, or asks for a choice. Its content is the game's input.
FocusScope {
    id: root

    default property alias input: inputArea.data
    readonly property string mode: Table.beat ? "reveal" : Table.asked ? "input" : Table.holder && !Table.me ? "cover" : "wait"
    readonly property var unready: Night.seatsWaitedFor(Table.turn, Table.players)

    readonly property var takeBack: Table.you.people.map(held => Table.actionFor(held.person, "take_back")).find(action => action) ?? null

    function status(): string {
        const me = Table.me;
        if (takeBack)
            return App.tr("seat.lent");
        if (me?.may_predict && Table.turn.question)
            return me.prediction === null ? Table.addressed(App.sentences([{ key: Table.turn.question.key }, { key: "predict.how" }])) : App.tr("ui.predicted", { who: [me.prediction] });
        if (Table.onlyPredicting)
            return App.caption([{ key: Table.turn.question.key }]);
        // All have chosen, but someone at a shared phone has yet to predict.
        const predicting = Table.room.people.filter(person => Table.turn.holders?.includes(person.id));
        if (unready.length === 0 && predicting.length)
            return App.captionFor("ui.waiting_for", predicting);
        if (unready.length === 0 || Table.turn.closes !== null)
            return App.caption([{ key: Table.turn.closes === null ? "ui.thinking" : "ui.closing" }]);
        const holding = unready.filter(seat => Table.turn.holders?.includes(Table.players[seat]?.id));
        const passing = holding.length === 1 && unready.length > 1 && { key: "cover.has_phone", args: { who: holding } };
        return App.caption([{ key: "ui.waiting_for", args: { who: passing ? { key: "list.players", args: { count: unready.length } } : App.few(unready) } }, passing]);
    }

    function takeFocus() {
        (mode === "input" ? inputArea : mode === "cover" ? cover : mode === "reveal" ? skip : hurry.visible && !Table.me?.may_predict ? hurry : root).focus = true;
        root.focus = true;
    }

    width: 1232
    height: 96
    visible: !Coach.moment
    focus: true
    onModeChanged: {
        if (mode === "input")
            Taps.vacate(skip);
        takeFocus();
    }
    Component.onCompleted: takeFocus()

    FocusScope {
        id: inputArea

        anchors.fill: parent
        visible: root.mode === "input"
    }

    Cover {
        id: cover

        anchors.fill: parent
        visible: root.mode === "cover"
    }

    Rectangle {
        anchors.fill: parent
        anchors.topMargin: Math.min(App.otherWords ? 0 : 6, root.height - anchors.bottomMargin - needed.height - 12)
        anchors.bottomMargin: App.otherWords ? 0 : 6
        visible: root.mode === "reveal" || root.mode === "wait"
        radius: 42
        color: Table.beat ? Theme.paper : Theme.panel

        // Long names or two languages may need more lines than the bar has. On a TV it then grows upwards.
        Label {
            id: needed

            visible: false
            width: caption.width
            text: Table.solo ? "" : caption.text
            size: 24
            spacing: caption.spacing
            bold: true
            grows: true
        }

        Label {
            id: caption

            objectName: "caption"
            x: reclaim.visible ? reclaim.width + 28 : 28
            y: 2
            width: (hurry.visible ? hurry.x : skip.visible ? skip.x : parent.width - 20) - x - 8
            height: parent.height - 4
            text: Table.beat ? App.caption(Table.beat.caption) : root.status()
            size: App.otherWords ? 24 : 27
            spacing: App.otherWords ? 0.84 : 1
            color: Table.beat ? Theme.night : Theme.paper
            bold: true
            centred: true
            wraps: true
        }

        Button {
            id: reclaim

            objectName: "takeBack"
            x: 14
            anchors.verticalCenter: parent.verticalCenter
            visible: root.takeBack !== null && !Table.beat
            height: 56
            text: App.say(root.takeBack?.label)
            onClicked: Table.perform(root.takeBack)
        }

        ActionButton {
            id: hurry

            name: "hurry"
            x: (skip.visible ? skip.x : parent.width) - width - 14
            anchors.verticalCenter: parent.verticalCenter
            visible: action !== null && Coach.exercise !== "puzzle"
            height: 56
            icon: "trophy"
        }

        Button {
            id: skip

            objectName: "skip"
            x: parent.width - width - 14
            anchors.verticalCenter: parent.verticalCenter
            visible: "skip" in Table.may.table
            width: text ? 170 : 56
            eager: true
            height: 56
            main: Table.beat?.waits ?? false
            label: App.tr(main ? "ui.next" : "ui.skip")
            text: Table.solo || main ? label : ""
            icon: main ? "next" : "skip"
            onClicked: Table.skip()
        }
    }
}
