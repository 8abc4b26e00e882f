import QtQuick

// The one place that says what is happening, or asks for a choice. Its content is the game's input.
FocusScope {
    id: root

    default property alias input: inputArea.data
    readonly property string mode: Table.beat ? "reveal" : Table.asked ? "input" : Table.shared && !Table.me && cover.people.length ? "cover" : "wait"
    readonly property var unready: Table.turn.awaited.filter(seat => !Table.turn.ready.includes(seat))

    readonly property bool lent: Table.person(Table.me?.person)?.lent ?? false

    function status() {
        const me = Table.me;
        if (lent)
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
            visible: root.lent && !Table.beat
            height: 56
            text: App.tr("seat.take_back")
            onClicked: Table.act({ type: "take_back" })
        }

        Button {
            id: hurry

            objectName: "hurry"
            x: (skip.visible ? skip.x : parent.width) - width - 14
            anchors.verticalCenter: parent.verticalCenter
            visible: (Table.turn.only_bots ?? false) && Table.you.leads && Coach.exercise !== "puzzle"
            height: 56
            text: App.tr("ui.hurry")
            icon: "trophy"
            onClicked: Table.send({ type: "hurry", ceremony: true })
        }

        Button {
            id: skip

            objectName: "skip"
            x: parent.width - width - 14
            anchors.verticalCenter: parent.verticalCenter
            visible: Table.you.leads && (root.mode === "reveal" || Table.onlyPredicting)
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
