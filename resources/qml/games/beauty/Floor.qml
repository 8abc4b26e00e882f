pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "crowd.mjs" as Crowd

// The number line and all that stands on it: this round's reveal, or else an earlier round to learn from.
Item {
    id: root

    required property var view
    required property var scene
    required property string kind
    required property Entry entry

    readonly property bool announcing: ["news", "die", "pairs", "last_round", "bubble", "burst", "suspended", "restored"].includes(kind)
    readonly property bool revealing: scene !== null && !announcing
    readonly property bool talking: Table.asked && (Table.me?.partner ?? null) !== null
    readonly property var past: scene || talking || Coach.advice ? null : view.history[history.round - 1] ?? null
    readonly property var tokens: revealing ? scene.tokens : past ? tokensOf(past) : []
    readonly property var target: revealing ? scene.target : past?.target ? view.targets[history.round - 1] : null
    readonly property var range: Crowd.range(tokens.map(token => token.number).concat([Number(target)], Coach.moment ? Coach.drawn.best : []), revealing && target !== null)

    readonly property int pickedRound: past ? history.picked : 0

    // In a reveal of up to ten numbers, a name or a stamp stands over each face.
    readonly property bool labelled: revealing && tokens.length <= 10
    readonly property bool stamping: labelled && (kind === "merger" || `beauty.stamp.${kind}` in App.words)
    readonly property real widestLabel: 148
    readonly property real labelWidth: stamping ? widestLabel : Math.max(64, ...Table.names.map(name => metrics.advanceWidth(name) + 10).filter(width => width <= widestLabel))
    readonly property real faceSize: labelled ? 52 : 42
    readonly property real rowHeight: faceSize + (labelled ? 56 : 29)
    readonly property real groundY: numberLine.y - (revealing ? 12 : 60)
    readonly property var places: Crowd.arrange(tokens, number => numberLine.xAt(number, range[0], range[1] - range[0]), labelled ? labelWidth : 60, revealing && !labelled ? 3 : 2, 80, 1200)

    function tokensOf(played) {
        const tokens = [];
        for (const key in played.sheet.numbers) {
            const seat = Number(key);
            const numbers = played.counted?.[key] ?? played.sheet.numbers[key];
            const aim = Number(view.targets[history.round - 1]);
            const nearest = Math.min(...numbers.map(number => Math.abs(number - aim)));
            const look = number => played.winners.includes(seat) && Math.abs(number - aim) === nearest ? "past_won" : "old";
            numbers.forEach((number, i) => tokens.push({ id: 2 * seat + i, seat: seat, number: number, look: look(number) }));
        }
        return tokens;
    }

    width: 1280
    height: 324

    FontMetrics {
        id: metrics

        font.family: Theme.font
        font.pixelSize: 24
        font.weight: Font.Bold
    }

    RuleMoment {
        rule: root.revealing ? root.scene.rule ?? "" : ""
        onLeft: root.tokens.filter(token => token.number < 30).length < root.tokens.filter(token => token.number > 70).length
        lineY: numberLine.y
    }

    NumberLine {
        id: numberLine

        y: 280
        lowest: root.range[0]
        highest: root.range[1]
        entry: root.entry
    }

    Chances {
        line: numberLine
    }

    Ranges {
        line: numberLine
    }

    Markers {
        line: numberLine
        mean: root.revealing ? root.scene.mean : null
        target: root.target
        sum: root.revealing ? root.scene.sum : App.tr("beauty.past", { number: history.round, target: root.target })
        close: root.kind === "near_miss" ? root.tokens.filter(token => token.look === "lost" && root.scene?.close.includes(token.seat)).map(token => token.number) : []
        faint: !root.revealing
        bullseye: root.kind === "arbitrage"
        reaches: root.revealing ? root.tokens.filter(token => token.look === "won").map(token => token.number) : []
    }

    // Beneath all of the faces, so that no line crosses a number.
    Item {
        id: stemLayer
    }

    Repeater {
        // One for each id that a token can have: two a seat, and the ghost's −1.
        model: 2 * Table.players.length + 1

        Token {
            required property int index

            token: root.tokens.find(token => token.id === index - 1) ?? null
            place: root.places[index - 1] ?? null
            floor: root
            stems: stemLayer
            line: numberLine
            order: index / (2 * Table.players.length)
        }
    }

    Coins {
        on: root.kind === "winner_take_all"
        from: on ? root.tokens.filter(token => root.scene?.focus.includes(token.seat)).map(root.spotOf) : []
        to: on ? root.tokens.filter(token => token.look === "won").map(root.spotOf) : []
    }

    Example {
        x: 24
        y: 52
        width: 900
        visible: root.scene === null && root.view.history.length === 0 && root.view.cards.length === 0 && !Coach.advice
        height: App.otherWords ? 148 : 80
        text: App.caption([{ key: "beauty.example" }, root.view.coins && { key: "beauty.pay" }])
    }

    History {
        id: history

        x: 1256 - width
        visible: root.scene === null && root.view.history.length > 0 && !root.talking && !Coach.advice
        targets: root.view.targets
    }

    function spotOf(token) {
        const place = places[token.id] ?? { x: 640, row: 0 };
        return Qt.point(place.x, groundY - (place.row + 0.5) * rowHeight);
    }
}
