pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../web/night.mjs" as Night
import "../../web/places.mjs" as Places

FocusScope {
    id: root

    readonly property var standings: Places.ranked(Table.match)
    // Bots that only fill a large field take no step from the people at the table.
    readonly property bool amongPeople: Places.amongPeople(Table.players)
    readonly property var field: standings.map((_, seat) => seat).sort((a, b) => standings[a].place - standings[b].place || a - b)
    // In a challenge, the best of them takes the third step, and the rival's card is where a fourth would be.
    readonly property int third: Table.match.rival ? field.find(seat => Table.players[seat].id <= 0) ?? -1 : -1
    readonly property var order: field.filter(seat => !amongPeople || Table.players[seat].id > 0 || seat === third)
    readonly property bool contested: !Places.allLevel(Table.match)
    readonly property var onward: Night.onward(Table.room)
    readonly property var honours: Object.keys(Table.match.honours).filter(award => Table.match.honours[award].length < order.length)
    readonly property string game: Table.match.game
    readonly property string exercise: Table.match.exercise ?? ""
    readonly property var ladder: Table.match.rival && !exercise ? Rivals.ladders[game] : []
    readonly property int step: ladder.findIndex(rung => rung.rival === Table.match.rival)
    readonly property RungRow rung: ladder[step] ?? null
    // The step above once this one is passed, and else this one again.
    readonly property RungRow challenge: rung && rung.stars >= rung.needed ? ladder[step + 1] ?? rung : rung

    function goOn() {
        if (exercise === "retry")
            MatchReview.backToReview();
        else if (exercise === "drill" && Table.match.topic)
            App.succeeded(Coaching.drill(game, Table.match.topic.split(" ")));
        else if (exercise)
            TableLauncher.playAlone(game);
        else if (challenge)
            Rivals.meet(game, challenge.rival);
        else
            Table.send(Table.career ? { type: "lobby" } : onward.request);
    }

    function named(seats) {
        return seats.length > 3 ? App.tr("list.players", { count: seats.length }) : App.listed(seats.map(seat => Table.names[seat]));
    }

    objectName: "podium"
    focus: true
    Keys.onEscapePressed: if (Table.solo) Table.leave()
    Component.onCompleted: {
        App.sound("fanfare");
        App.narrated(verdict.text);
        if (Table.solo && !MatchReview.replaying && contested && Table.match.resigned === null && !Profiles.lessons.includes(game))
            Coach.decline();  // whoever has played a match is no longer new to the game
    }

    Label {
        id: verdict

        x: 40
        y: 14
        width: 1200
        height: 70
        text: App.say(Places.verdict(Table.match, App.words, root.named))
        size: 46
        color: Theme.gold
        bold: true
        centred: true
    }

    Repeater {
        model: root.order.slice(0, 3)

        PodiumStep {
            required property int modelData
            required property int index

            x: 44 + [176, 0, 352][index]
            y: 400 - height
            seat: modelData
            standing: root.standings[modelData]
            contested: root.contested
        }
    }

    Label {
        objectName: "unit"
        x: 44
        y: 84
        width: 526
        text: App.say(Table.match.view.score_unit)
        size: 16
        color: Theme.mist
        centred: true
    }

    Confetti {
        x: 304
        y: 190
        on: true
        count: 70
        reach: 380
        duration: 2600
    }

    Flow {
        id: others

        readonly property int columns: root.order.length > 11 ? 3 : root.order.length > 6 ? 2 : 1

        x: 44
        y: 412
        width: 526
        spacing: 6

        Repeater {
            model: root.order.slice(3)

            Panel {
                id: row

                required property int modelData

                width: others.width / others.columns - 6
                height: others.columns > 2 ? 36 : 46
                radius: 10
                border.width: Table.isMine(modelData) ? 2 : 1
                border.color: Table.isMine(modelData) ? Theme.paper : Theme.raised

                Label {
                    x: 5
                    width: 24
                    height: parent.height
                    text: root.standings[row.modelData].place
                    size: 17
                    color: Theme.mist
                    centred: true
                }

                Face {
                    x: 30
                    y: 2
                    size: parent.height - 4
                    face: Table.players[row.modelData].face
                }

                Label {
                    x: parent.height + 32
                    width: points.x - x - 4
                    height: parent.height
                    text: Table.names[row.modelData]
                    size: 18
                    minimumPixelSize: 10
                    bold: true
                }

                Label {
                    id: points

                    x: parent.width - width - 8
                    height: parent.height
                    text: App.signed(root.standings[row.modelData].score)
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
            ahead: root.standings[0].place < root.standings[1].place
        }
    }

    Label {
        objectName: "debrief"
        x: 44
        y: 614
        width: 1192
        height: 28
        visible: Table.solo
        text: App.sentences([Table.match.resigned !== null && !Table.match.standings[Table.match.resigned].out && { key: "podium.resigned" }, JSON.parse(Debrief.rating), JSON.parse(Debrief.grade)].filter(part => part))
        size: 19
        color: Debrief.goalMet ? Theme.gain : Theme.paper
        bold: true
        centred: true
    }

    Label {
        objectName: "away"
        x: 44
        y: 614
        width: 1192
        height: 26
        text: Table.awayNote
        size: 17
        color: Theme.loss
        centred: true
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 644
        spacing: 12

        Button {
            objectName: "rematch"
            width: 340
            visible: Table.you.leads
            focus: true
            main: true
            icon: "replay"
            text: Table.career ? App.tr(Table.solo ? "career.onward" : "lobby.back") : root.exercise ? App.tr(({ retry: "review.back", drill: "drill.again" })[root.exercise] ?? "podium.real") : root.challenge ? App.tr("rivals.next", { name: App.tr(`rival.${root.challenge.rival}`) }) : App.say(root.onward.label)
            onClicked: root.goOn()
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
            visible: Table.you.leads && !Table.career && root.exercise !== "retry"
            icon: Table.solo ? "bot" : "people"
            text: App.tr(root.rung ? "rivals.button" : root.exercise === "drill" ? "drill.title" : Table.solo ? "home.set_up" : "lobby.back")
            onClicked: Table.solo ? App.open(root.rung ? "Ladder" : root.exercise === "drill" ? "Drills" : "Setup", root.rung ? { game: root.game, chosen: root.step } : { game: root.game }) : Table.send({ type: "lobby" })
        }

        Button {
            objectName: "careerSheet"
            height: 60
            visible: !Table.solo && Table.career !== null
            text: App.tr("career.onward")
            onClicked: App.open("CareerSheet")
        }

        Button {
            objectName: "evening"
            height: 60
            visible: !Table.solo
            icon: "trophy"
            label: App.tr("evening.title")
            onClicked: App.open("Evening")
        }

        Button {
            objectName: "finish"
            height: 60
            visible: !Table.solo && Table.you.leads && root.onward.request.type !== "finish"
            icon: "crown"
            text: App.tr("finale.finish")
            onClicked: Table.send({ type: "finish" })
        }

        Button {
            objectName: "home"
            height: 60
            icon: "home"
            text: Table.solo || !Table.you.leads ? label : ""
            label: App.tr(Table.solo ? "podium.home" : "lobby.leave")
            onClicked: Table.solo ? TableLauncher.leave() : Table.leave()
        }
    }
}
