import QtQuick

// The one place that says what is happening, or asks for a choice. Its content is the game's input.
FocusScope {
    id: root

    default property alias input: inputArea.data
    readonly property string mode: Table.beat ? "reveal" : Table.asked ? "input" : Table.holder && !Table.me ? "cover" : "wait"
    readonly property var unready: Table.turn.awaited.filter(seat => !Table.turn.ready.includes(seat))

    readonly property var takeBack: Table.you.people.map(held => Table.actionFor(held.person, "take_back")).find(action => action) ?? null

    function status() {
        const me = Table.me;
        if (takeBack)
            return App.tr("seat.lent");
        if (me?.may_predict && Table.turn.question)
            return me.prediction === null ? Table.addressed(App.sentences([{ key: Table.turn.question.key }, { key: "predict.how" }])) : App.tr("ui.predicted", { who: [me.prediction] });
        if (Table.onlyPredicting)
            return App.tr(Table.turn.question.key);
        if (unready.length === 0 || Table.turn.closes !== null)
            return App.tr(Table.turn.closes === null ? "ui.thinking" : "ui.closing");
        return App.tr("ui.waiting_for", { who: unready.length > 4 ? App.tr("list.players", { count: unready.length }) : unready });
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
        anchors.topMargin: 6
        anchors.bottomMargin: 6
        visible: root.mode === "reveal" || root.mode === "wait"
        radius: height / 2
        color: Table.beat ? Theme.paper : Theme.panel

        Label {
            objectName: "caption"
            x: 40
            y: 4
            width: (hurry.visible ? hurry.x : skip.visible ? skip.x : parent.width - 20) - x - 20
            height: parent.height - 8
            text: Table.beat ? App.caption(Table.beat.caption) : root.status()
            size: Table.beat && App.otherWords ? 22 : 27
            color: Table.beat ? Theme.night : Theme.paper
            bold: true
            centred: true
            wraps: true
        }

        Button {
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
            width: 170
            eager: true
            height: 56
            main: Table.beat?.waits ?? false
            text: App.tr(main ? "ui.next" : "ui.skip")
            icon: main ? "next" : "skip"
            onClicked: Table.skip()
        }
    }
}
