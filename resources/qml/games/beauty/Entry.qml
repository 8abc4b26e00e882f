pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/beauty/legal.mjs" as Legal

// Writing a number, or two under Hedge. The host decides what is allowed; the prompt lets us warn early.
FocusScope {
    id: root

    readonly property var prompt: Table.me?.prompt ?? null
    readonly property var written: Table.sent
    readonly property int count: prompt?.count ?? 1
    readonly property string owner: Table.asked ? `${Table.turn.id}/${Table.me?.person}` : ""

    property var numbers: []
    property int slot: 0
    property bool typing: false
    property var refusal: null

    readonly property bool complete: numbers.length === count && numbers.every(number => number !== null)
    readonly property bool received: complete && String(numbers) === String(written)
    readonly property var problem: refusal ?? numbers.map(objection).find(reason => reason) ?? null
    readonly property string note: Table.draftNote(numbers.some(number => number !== null) ? numbers : null)
    readonly property bool tight: Math.max(questionSize.advanceWidth, adviceSize.advanceWidth) > asking.width
    readonly property bool urgent: problem !== null || note !== "" || received
    readonly property bool troubled: (Table.room?.trouble ?? null) !== null

    // Once saving works again, drop the refusal: there was nothing wrong with the number.
    onTroubledChanged: if (!troubled) refusal = null

    function objection(number) {
        return number === null || !prompt ? null : Legal.objection(prompt, number);
    }

    function put(number) {
        numbers = Array.from({ length: count }, (_, i) => i === slot ? number : numbers[i] ?? null);
        typing = false;
        refusal = null;
        Table.draft(numbers.some(number => number !== null) ? numbers : null);
    }

    function nudge(by: int) {
        const number = numbers[slot] ?? null;
        put(number === null ? Math.max(50, prompt?.lowest ?? 0) : Math.max(0, Math.min(Legal.HIGHEST, number + by)));
    }

    function select(index: int) {
        slot = index;
        typing = false;
        if (boxes.itemAt(index))
            boxes.itemAt(index).focus = true;
    }

    function advance() {
        if (numbers.includes(null))
            select(numbers.indexOf(null));
    }

    function submit() {
        typing = false;
        if (complete && numbers.some(objection))
            // Select the illegal number, so that the next key corrects it.
            select(numbers.findIndex(objection));
        if (complete && Table.shared && problem)
            return App.sound("refuse");
        if (complete)
            return Table.choose(numbers, reason => (refusal = reason) !== null && Table.asked);
        if ((numbers[slot] ?? null) === null)
            refusal = { key: count > 1 ? "beauty.refuse.two" : "beauty.refuse.one" };
        advance();
    }

    function typed(event): bool {
        const digit = App.digitOf(event);
        const number = numbers[slot] ?? null;
        if (event.key === Qt.Key_Backspace || event.key === Qt.Key_Delete)
            put(number > 9 ? Math.floor(number / 10) : null);
        else if (digit >= 0)
            put(typing && number !== null && number < 100 ? number * 10 + digit : digit);
        else
            return false;
        typing = true;
        boxes.itemAt(slot).forceActiveFocus();
        return true;
    }

    function question() {
        if (prompt?.zombie)
            return App.tr("beauty.ask_zombie");
        const partner = Table.me?.partner ?? null;
        if (partner === null && Table.match.view.round?.pairs.length > 0)
            return App.tr(count > 1 ? "beauty.ask_two_alone" : "beauty.ask_alone");
        return partner !== null ? App.tr("beauty.ask_partner", { who: [partner] }) : App.tr(count > 1 ? "beauty.ask_two" : "beauty.ask");
    }

    function reset() {
        numbers = Table.unfinished ?? [];
        Coach.draft = null;
        refusal = null;
        select(0);
    }

    anchors.fill: parent
    focus: true
    onNumbersChanged: if (count > 1) Coach.draft = numbers
    onProblemChanged: App.announced(App.say(problem))
    onOwnerChanged: reset()
    Component.onCompleted: reset()

    Panel {
        anchors.fill: parent
        radius: 24
    }

    // When either text needs both lines, the one that matters more gets them.
    TextMetrics {
        id: questionSize

        font: asking.font
        text: asking.text
    }

    TextMetrics {
        id: adviceSize

        font: advice.font
        text: advice.text
    }

    Label {
        id: asking

        x: 24
        y: 10
        width: controls.x - 36
        height: root.tight ? 76 : 38
        visible: !root.tight || !root.urgent
        text: Table.addressed(root.question())
        size: 24
        bold: true
        wraps: true
    }

    Label {
        id: advice

        objectName: "advice"
        x: 24
        y: root.tight ? 10 : 48
        width: asking.width
        height: asking.height
        visible: !root.tight || root.urgent
        text: root.problem ? App.say(root.problem) : root.note || App.tr(root.received ? "ui.received" : "beauty.how")
        size: 24
        color: root.problem ? Theme.loss : root.received ? Theme.gain : root.note ? Theme.gold : Theme.mist
        wraps: true
    }

    Row {
        id: controls

        x: parent.width - 268 - width
        y: 10
        spacing: 12

        Button {
            objectName: "less"
            y: 10
            height: 56
            icon: "minus"
            label: App.tr("setup.fewer")
            repeats: true
            onClicked: root.nudge(-1)
        }

        Repeater {
            id: boxes

            model: root.count

            Pressable {
                id: box

                required property int index
                readonly property var number: root.numbers[index] ?? null

                objectName: `number.${index}`
                width: 124
                height: 76
                focus: index === 0
                fill: Theme.night
                label: `${App.tr("beauty.number")} ${number ?? ""}`
                Accessible.description: root.question()
                border.width: 3
                border.color: root.objection(number) ? Theme.loss : index === root.slot ? Theme.gold : Theme.line
                onActiveFocusChanged: if (activeFocus && root.slot !== index) root.select(index)
                onClicked: root.select(index)
                Keys.onReturnPressed: event => Taps.admitKey(box, event, false) && root.submit()
                Keys.onEnterPressed: event => Taps.admitKey(box, event, false) && root.submit()
                Keys.onLeftPressed: root.nudge(-1)
                Keys.onRightPressed: root.nudge(1)
                Keys.onUpPressed: root.nudge(10)
                Keys.onDownPressed: root.nudge(-10)

                Label {
                    anchors.centerIn: parent
                    text: box.number ?? "?"
                    size: 54
                    color: box.number === null ? Theme.mist : root.objection(box.number) ? Theme.loss : Theme.paper
                    font.strikeout: root.objection(box.number) !== null
                    bold: true
                }
            }
        }

        Button {
            objectName: "more"
            y: 10
            height: 56
            icon: "plus"
            label: App.tr("setup.more")
            repeats: true
            onClicked: root.nudge(1)
        }
    }

    Button {
        objectName: "confirm"
        x: parent.width - width - 16
        y: 16
        width: 236
        height: 64
        main: root.complete && !root.problem && !root.received
        size: 24
        icon: root.received ? "tick" : "pencil"
        text: App.tr(root.received ? "beauty.written" : root.written ? "beauty.change" : "beauty.write")
        onClicked: root.submit()
    }
}
