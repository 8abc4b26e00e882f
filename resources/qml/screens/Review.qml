pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// Every choice of a match with its grade, each shown on the table as it was played.
FocusScope {
    id: root

    readonly property MomentRow moment: Coach.moment
    readonly property var outcome: JSON.parse(MatchReview.outcome)
    readonly property var expected: JSON.parse(moment?.expected ?? "{}")
    readonly property var people: Table.players.map((_, seat) => seat).filter(seat => !Table.players[seat].level)
    readonly property string game: Table.match.game
    readonly property bool solved: outcome !== null && ["best", "good"].includes(moment?.mark)
    // The day's second chances come one after another. Any other puzzle leads to a fresh one.
    readonly property bool moreMistakes: MatchReview.puzzle === "mistake" && Overview.cards.some(card => card.game === game && card.due > 0)

    // Bots that expected the same share a sentence.
    function guesses() {
        const seats = Object.keys(expected).map(Number), words = seats.map(seat => App.say(expected[seat]));
        return Array.from(new Set(words)).map(guess => App.tr("review.expected", { who: seats.filter((_, place) => words[place] === guess).slice(0, 3), guess: guess }));
    }

    function said(json): string {
        return App.say(JSON.parse(json ?? "null"));
    }

    objectName: "reviewScreen"
    focus: true
    Keys.onEscapePressed: MatchReview.close()
    onMomentChanged: if (moment) App.announced(`${said(moment.what)} ${said(moment.skill)}`)
    Component.onCompleted: {
        if (outcome)
            App.announced(App.say(outcome));
        if (solved)
            App.sound("fanfare");
    }
    Component.onDestruction: Training.stopSearching()

    Loader {
        width: 1280
        height: 720
        scale: 0.75
        transformOrigin: Item.TopLeft
        enabled: false
        source: `../games/${Table.match.game}/Play.qml`
    }

    Panel {
        x: 16
        y: 544
        width: 936
        height: 164

        Mark {
            x: 16
            y: 14
            mark: root.moment?.mark ?? "best"
        }

        Label {
            objectName: "verdict"
            x: 120
            y: 6
            width: 800
            height: 46
            text: root.said(root.moment?.skill)
            size: 20
            bold: true
            wraps: true
        }

        Label {
            objectName: "why"
            x: 16
            y: 52
            width: 904
            height: 54
            text: Coach.drawn ? App.tr("review.beforehand", { why: Coach.drawn.why }) : ""
            size: 19
            wraps: true
        }

        Label {
            x: 16
            y: 108
            width: 904
            height: 50
            text: [root.outcome ? "" : root.said(root.moment?.luck), App.say(Coach.drawn?.assumes)].concat(root.guesses().slice(0, root.outcome ? 0 : 2)).filter(part => part).join(App.words["list.space"])
            size: 15
            color: Theme.mist
            wraps: true
        }
    }

    Panel {
        x: 964
        y: 12
        width: 304
        height: 696

        Button {
            objectName: "leave"
            x: 12
            y: 12
            icon: root.outcome ? "home" : "back"
            label: App.tr(root.outcome ? "podium.home" : "ui.back")
            onClicked: MatchReview.close()
        }

        Label {
            objectName: "quality"
            x: 70
            y: 8
            width: 224
            height: root.outcome ? 120 : 56
            topPadding: root.outcome ? 8 : 0
            verticalAlignment: root.outcome ? Text.AlignTop : Text.AlignVCenter
            text: root.outcome ? App.say(root.outcome) : App.tr(MatchReview.quality < 0 ? "review.no_stake" : root.people.length > 1 ? "review.quality_of" : "review.quality", { quality: MatchReview.quality, who: [MatchReview.seat] })
            size: root.outcome ? 26 : 20
            color: Theme.gold
            bold: true
            wraps: true
        }

        Label {
            objectName: "luck"
            x: 16
            y: 66
            width: 272
            height: 46
            visible: !root.outcome
            text: root.said(MatchReview.luck)
            size: 16
            color: Theme.mist
            wraps: true
        }

        Face {
            objectName: "coachFace"
            x: 62
            y: 260
            size: 180
            visible: root.outcome !== null
            face: visible ? "coach" : ""
            mood: root.solved ? "happy" : "think"

            Confetti {
                x: 90
                y: 40
                on: root.solved
                count: 40
                reach: 150
            }
        }

        Column {
            y: 456
            width: parent.width
            visible: MatchReview.puzzle === "fresh"
            spacing: 6

            RungStars {
                anchors.horizontalCenter: parent.horizontalCenter
                size: 34
                won: Training.difficulty[root.game] ?? 1
                needed: 5
            }

            Label {
                objectName: "level"
                width: parent.width
                text: App.tr("puzzle.level", { level: Training.difficulty[root.game] ?? 1 })
                color: Theme.mist
                centred: true
            }
        }

        Scroller {
            x: 6
            y: root.outcome ? 136 : 114
            width: 296
            height: actions.y - y - 8
            spacing: 4

            Repeater {
                model: MatchReview.moments

                Pressable {
                    id: row

                    required property MomentRow modelData
                    required property int index

                    objectName: `moment.${index}`
                    width: 274
                    height: 56
                    radius: 10
                    eager: true
                    selected: index === MatchReview.current
                    label: `${what.text}: ${mark.word}`
                    onClicked: MatchReview.pick(index)
                    onActiveFocusChanged: if (activeFocus) MatchReview.pick(index)
                    Component.onCompleted: if (selected && !root.outcome) Qt.callLater(forceActiveFocus)

                    Label {
                        id: what

                        x: 10
                        y: 3
                        width: 166
                        height: 50
                        text: root.said(row.modelData.what)
                        size: 16
                        wraps: true
                    }

                    Mark {
                        id: mark

                        x: 182
                        y: 14
                        width: 84
                        mark: row.modelData.mark
                    }
                }
            }
        }

        Column {
            id: actions

            x: 12
            y: parent.height - height - 12
            spacing: 8

            Flow {
                width: 280
                visible: root.people.length > 1 && !root.outcome

                Repeater {
                    model: root.people

                    Pressable {
                        id: player

                        required property int modelData

                        width: 46
                        height: 44
                        label: Table.names[modelData] ?? ""
                        selected: modelData === MatchReview.seat
                        onClicked: MatchReview.lookBack(Table.match.id, modelData)

                        Face {
                            anchors.centerIn: parent
                            size: 38
                            face: Table.players[player.modelData]?.face ?? ""
                        }
                    }
                }
            }

            Button {
                objectName: "again"
                width: 280
                visible: MatchReview.mayRetry && !root.outcome
                main: true
                icon: "replay"
                text: App.tr("review.again")
                onClicked: MatchReview.tryAgain()
            }

            Button {
                objectName: "replay"
                width: 280
                visible: !root.outcome
                icon: "play"
                text: App.tr("review.replay")
                onClicked: MatchReview.watch(Table.match.id, MatchReview.seat)
            }

            Button {
                objectName: "onward"
                width: 280
                visible: root.outcome !== null
                focus: visible
                main: true
                icon: "next"
                text: App.tr(Training.searching ? "ui.thinking" : root.moreMistakes || MatchReview.puzzle === "fresh" ? "puzzle.next" : "puzzle.more")
                onClicked: root.moreMistakes ? Training.secondChance(root.game) : Training.freshPuzzle(root.game)
            }
        }
    }
}
