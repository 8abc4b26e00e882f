pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// The end of a match played alone. A family's table has GameOver.
FocusScope {
    id: root

    readonly property var result: Table.match.result
    // The rows listed below the steps. In a challenge there is room only for the player and the rival.
    readonly property var rest: result.rows.slice(3).filter(row => !rung || Table.players[row.seat].id > 0)
    readonly property real floor: rung && rest.length ? 350 : 400
    readonly property var honours: Object.keys(Table.match.honours).filter(award => Table.match.honours[award].length < result.rows.length)
    readonly property string game: Table.match.game
    readonly property string exercise: Table.match.exercise ?? ""
    readonly property var ladder: Table.match.rival && !exercise ? Rivals.ladders[game] : []
    readonly property int step: ladder.findIndex(rung => rung.rival === Table.match.rival)
    readonly property RungRow rung: ladder[step] ?? null
    readonly property int lead: rung ? placeOf(1) - placeOf(0) : 0
    // A challenge is played against the rival alone, so that is its headline, whoever won the match.
    readonly property var starOutcome: rung?.lastMatch === Table.match.id ? { key: `rivals.outcome.${rung.outcome}`, args: { name: { key: `rival.${rung.rival}` } } } : null
    readonly property bool cheering: lead > 0 || result.winners.some(seat => !Table.players[seat].level)
    // The notebook's question is the next thing to do, until the player has looked at it.
    property bool questionSeen: false
    readonly property bool questionFirst: !questionSeen && JSON.parse(Rivals.notes)[rung?.rival]?.state === "asking" && !onward.ending

    function placeOf(seat: int): int {
        return result.rows.find(row => row.seat === seat).place;
    }

    // The host's reasons for the places on the steps and for the people's, each said once.
    function reasons(): string {
        const explained = result.rows.filter((row, index) => row.why && (index < 3 || Table.players[row.seat].id > 0));
        const said = explained.map(row => App.say(row.why));
        return said.filter((why, index) => said.indexOf(why) === index).map(why => `${named(explained.filter((_, index) => said[index] === why).map(row => row.seat))}: ${why}`).join("  ·  ");
    }

    function named(seats) {
        return seats.length > 3 ? App.tr("list.players", { count: seats.length }) : App.listed(seats.map(seat => Table.names[seat]));
    }

    objectName: "podium"
    focus: true
    Keys.onEscapePressed: Table.leave()
    Component.onCompleted: {
        if (cheering)
            App.sound("fanfare");
        App.narrated(verdict.text);
        if (!MatchReview.replaying && result.winners.length && Table.match.resigned === null && !Profiles.lessons.includes(game))
            App.succeeded(Profiles.noteLesson(game));  // whoever has played a match is no longer new to the game
    }

    Label {
        id: verdict

        x: 40
        objectName: "headline"
        y: 2
        width: 1200
        height: 62
        text: App.say(root.starOutcome ?? root.result.headline)
        size: 46
        color: Theme.gold
        bold: true
        centred: true
    }

    Item {
        x: 304
        y: root.floor
        scale: (root.floor - 100) / 300

        Repeater {
            model: root.result.rows.slice(0, 3)

            PodiumStep {
                required property var modelData
                required property int index

                x: [-84, -260, 92][index]
                y: -height
                standing: modelData
            }
        }
    }

    Label {
        objectName: "unit"
        x: 40
        y: 60
        width: 1200
        height: 40
        text: [root.starOutcome && App.say(root.result.headline), App.say(Table.match.view.score_unit), root.reasons()].filter(part => part).join("  ·  ")
        size: 18
        color: Theme.mist
        centred: true
        wraps: true
    }

    Confetti {
        x: 304
        y: 190
        on: root.cheering
        count: 70
        reach: 380
        duration: 2600
    }

    Flow {
        id: others

        readonly property int columns: root.rest.length > 8 ? 3 : root.rest.length > (root.rung ? 1 : 3) ? 2 : 1

        x: 44
        y: root.floor + 10
        width: 526
        spacing: 6

        Repeater {
            model: root.rest

            Panel {
                id: row

                required property var modelData
                readonly property int seat: modelData.seat

                width: others.width / others.columns - 6
                height: others.columns > 2 ? 36 : 46
                radius: 10
                border.width: Table.isMine(seat) ? 2 : 1
                border.color: Table.isMine(seat) ? Theme.paper : Theme.raised

                Label {
                    x: 5
                    width: 24
                    height: parent.height
                    text: row.modelData.place
                    size: 17
                    color: Theme.mist
                    centred: true
                }

                Face {
                    x: 30
                    y: 2
                    size: parent.height - 4
                    face: Table.players[row.seat].face
                }

                Label {
                    x: parent.height + 32
                    width: points.x - x - 4
                    height: parent.height
                    text: Table.names[row.seat]
                    size: 18
                    minimumPixelSize: 10
                    bold: true
                }

                Label {
                    id: points

                    x: parent.width - width - 8
                    height: parent.height
                    text: App.signed(row.modelData.score)
                    size: 18
                    bold: true
                }
            }
        }
    }

    Panel {
        x: 600
        y: 100
        width: 640
        height: 516 - (root.honours.length ? awards.height + 12 : 0)

        Loader {
            anchors.fill: parent
            anchors.margins: 18
            source: `../games/${Table.match.game}/Summary.qml`
        }
    }

    Grid {
        id: awards

        x: 600
        y: 616 - height
        columns: 2
        spacing: 8

        Repeater {
            model: root.honours

            Award {
                required property string modelData

                width: root.honours.length > 1 ? 316 : 640
                height: root.honours.length > 2 ? 64 : 84
                award: modelData
                who: root.named(Table.match.honours[modelData])
            }
        }
    }

    Loader {
        x: 44
        y: 412
        active: root.rung !== null

        sourceComponent: RivalNote {
            rung: root.rung
            lead: root.lead
            urging: root.questionFirst
            onOpened: root.questionSeen = true
        }
    }

    Label {
        objectName: "debrief"
        x: 44
        y: 617
        width: 1192
        height: 26
        text: App.sentences([JSON.parse(Debrief.rating), JSON.parse(Debrief.grade)].filter(part => part))
        size: 19
        color: Debrief.goalMet || Debrief.ratingChange > 0 ? Theme.gain : Debrief.ratingChange < 0 ? Theme.loss : Theme.paper
        bold: true
        centred: true
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 650
        spacing: 12

        SoloOnward {
            id: onward

            objectName: "rematch"
            width: 340
            height: 60
            main: !root.questionFirst
            size: 24
            focus: true
            rung: root.rung
        }

        Button {
            readonly property var seats: Table.players.map((_, seat) => seat).filter(seat => !Table.players[seat].level)

            objectName: "review"
            height: 60
            visible: TableLauncher.hosting && seats.length > 0 && root.exercise !== "retry"
            icon: "bulb"
            text: App.tr(MatchReview.thinking ? "ui.thinking" : "review.title")
            onClicked: MatchReview.lookBack(Table.match.id, Table.me?.seat ?? seats[0])
        }

        Button {
            objectName: "setup"
            height: 60
            visible: !Table.career && root.exercise !== "retry"
            icon: "bot"
            text: App.tr(root.rung ? "rivals.button" : root.exercise === "drill" ? "drill.title" : "setup.title")
            onClicked: App.open(root.rung ? "Ladder" : root.exercise === "drill" ? "Drills" : "Setup", root.rung ? { game: root.game, chosen: root.step } : { game: root.game })
        }

        Button {
            objectName: "home"
            height: 60
            icon: "home"
            text: App.tr("podium.home")
            onClicked: TableLauncher.leave()
        }
    }
}
