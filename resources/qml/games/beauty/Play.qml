pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/beauty/rules.mjs" as Rules

FocusScope {
    id: root

    readonly property var view: Table.match.view
    readonly property string kind: Table.beat?.kind ?? ""
    readonly property var scene: Table.beat?.scene ?? null
    readonly property int multiplier: view.round?.multiplier ?? 1
    readonly property var winners: (scene?.tokens ?? []).filter(token => token.look === "won").map(token => token.seat)
    readonly property var tip: Table.asked && Table.helped ? view.tip ?? null : null

    focus: true
    // Digits always reach the number, wherever the focus is.
    Keys.onPressed: event => event.accepted = Table.asked && writing.typed(event)

    Label {
        id: title

        objectName: "round"
        x: 24
        y: 12
        height: 48
        text: App.tr(root.view.rounds ? "beauty.round_of" : "beauty.round", { number: Math.max(1, root.view.number), rounds: root.view.rounds })
        size: 30
        bold: true
    }

    Stamp {
        id: stakes

        x: title.x + title.width + 14
        y: 20
        shown: root.multiplier > 1
        text: `×${root.multiplier}`
        ink: Theme.gold
        size: 24
    }

    Label {
        objectName: root.tip ? "tip" : "goal"
        x: stakes.x + (stakes.shown ? stakes.width : 0) + 12
        y: 3
        width: 984 - x
        visible: !MatchReview.replaying
        height: 66
        text: root.tip ? App.say(root.tip.text) : App.caption([{ key: Rules.aimKey(root.view, "goal") }])
        size: 24
        spacing: 0.85
        wraps: true
        color: root.tip ? Theme.gain : Theme.mist
        bold: root.tip !== null
    }

    RuleCards {
        x: 24
        y: 68
        view: root.view
        working: root.scene?.rule ?? ""
        rolled: !["news", "suspended", "restored", "last_round", "bubble", "burst"].includes(root.kind)
    }

    Floor {
        id: floor

        y: 148
        view: root.view
        scene: root.scene
        kind: root.kind
        entry: writing
    }

    ActionBar {
        x: 24
        y: 476

        Entry {
            id: writing
        }
    }

    // A large table's cards take more draw calls than all else, and seldom change. So they are kept as a picture.
    Item {
        readonly property real density: Theme.zoom * Screen.devicePixelRatio

        y: 564
        width: 1280
        height: 156
        layer.enabled: seats.count > 8 && GraphicsInfo.api !== GraphicsInfo.Software
        layer.textureSize: Qt.size(Math.round(width * density), Math.round(height * density))

        Grid {
            id: seats

            readonly property int count: Table.players.length

            anchors.horizontalCenter: parent.horizontalCenter
            y: count > 8 ? 24 : 20
            columns: count > 8 ? Math.ceil(count / 2) : count
            spacing: 8

            Repeater {
                model: seats.count

                SeatCard {
                    id: card

                    required property int index
                    readonly property bool zombie: standing.out && (root.view.round?.rules.includes("zombie") ?? false)

                    seat: index
                    width: Math.min(340, 1240 / seats.columns - 8)
                    height: seats.count > 8 ? 56 : 102
                    change: floor.pickedRound ? Rules.changeIn(root.view, floor.pickedRound - 1, index) : root.view.score_unit ? undefined : root.scene?.changes[index]
                    lit: root.winners.includes(index)
                    scoreIcon: Rules.scoreIcon(root.view)
                    stamp: root.kind === "silent" && root.scene?.focus.includes(index) ? App.tr("beauty.stamp.silent") : ""
                    mood: zombie ? "zombie" : standing.out ? "out" : lit ? "happy" : change < -1 || root.scene?.close.includes(index) ? "shock" : change < 0 ? "sad" : thinking ? "think" : "calm"

                    Trail {
                        y: card.height + 2
                        width: card.width
                        visible: seats.count <= 8 && !Table.beat
                        seat: card.index
                        history: root.view.history
                    }
                }
            }
        }
    }

    Loader {
        x: 24
        y: 148
        active: Table.asked && (Table.me?.partner ?? null) !== null
        sourceComponent: Talk {
            numbers: writing.complete ? writing.numbers : null
        }
    }

    Loader {
        y: 148
        active: floor.announcing
        sourceComponent: Opening {}
    }
}
