pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/culprit/scenes.mjs" as Scenes

FocusScope {
    id: root

    readonly property var view: Table.match.view
    readonly property string kind: Table.beat?.kind ?? ""
    readonly property var scene: Table.beat?.scene ?? Scenes.sceneOf(view, Table.players.length)
    readonly property var secret: Table.me?.private ?? null
    readonly property string owner: `${Table.turn.id}/${Table.me?.person}`

    // Someone may be watching a screen on a family night, so there a card is turned only on request.
    property bool peeked: false
    readonly property bool peeking: secret !== null && (Table.solo || Table.shared || peeked)
    readonly property int held: peeking && (!Table.beat || kind === "look" || Coach.moment) ? secret.seen[secret.seen.length - 1] : 0
    readonly property int turned: secret ? scene.faces[scene.at.indexOf(secret.place)] ?? 0 : 0
    // In a puzzle or a retry, the player wasn't there to see the cards that came before.
    readonly property bool midway: ["puzzle", "retry"].includes(Coach.exercise)
    readonly property var noted: peeking && (Preferences.notebook || midway || Coach.advice) && scene.exchange ? secret.known : ({})
    property var aim: null

    function point(place) {
        aim = place;
        Table.draft(place);
    }

    function reset() {
        aim = Table.unfinished;
        peeked = false;
    }

    focus: true
    Keys.onPressed: event => {
        const way = ({ [Qt.Key_Left]: [-1, 0], [Qt.Key_Right]: [1, 0], [Qt.Key_Up]: [0, -1], [Qt.Key_Down]: [0, 1] })[event.key];
        event.accepted = Table.asked && (way !== undefined || App.isLetter(event, "P") || event.key === Qt.Key_F2);
        if (event.accepted && way) {
            point(lodge.toward(aim ?? secret.place, way[0], way[1]) ?? aim);
            bar.takeFocus();
        } else if (event.accepted) {
            peeked = !peeked;
        }
    }
    onHeldChanged: if (held) App.announced(`${App.tr("culprit.hand")}: ${held} ${App.tr("culprit.card." + held)}`)
    onOwnerChanged: reset()
    Component.onCompleted: reset()

    Label {
        objectName: "round"
        x: 24
        y: 12
        width: 520
        height: 48
        text: App.say(Scenes.titleOf(root.view, root.scene))
        size: 30
        bold: true
    }

    Lodge {
        id: lodge

        scene: root.scene
        kind: root.kind
        earlier: Table.beat ? [] : root.view.hand?.points[0] ?? []
        myPlace: root.secret?.place ?? -1
        held: root.held
        noted: root.noted
        aim: Table.asked ? root.aim : null
        showsPoints: side.scored && side.telling
        onPicked: place => root.point(place)
    }

    Order {
        x: 16
        y: 76
        reversed: root.scene.reversed
    }

    Panel {
        id: side

        readonly property real listY: root.secret ? secrets.height : 8
        readonly property bool scored: root.view.heats > 0 && Table.match.exercise !== "practice"
        readonly property bool telling: Table.asked && root.view.history.length > 0

        x: 1038
        y: 76
        width: 226
        height: listY + 8 + (telling ? tells.height : scored ? scores.height : 0)
        visible: root.secret !== null || scored

        Secrets {
            id: secrets

            width: side.width
            visible: root.secret !== null
            midway: root.midway
            held: root.held || root.turned
            peeking: root.peeking
            onPeek: root.peeked = !root.peeked
        }

        Scores {
            id: scores

            x: 4
            y: side.listY
            width: side.width - 8
            room: 518 - y
            visible: side.scored && !side.telling
            playing: root.scene.seats
        }

        Tells {
            id: tells

            x: 10
            y: side.listY
            width: side.width - 20
            room: 522 - y
            visible: side.telling
            rivals: Array.from(root.scene.seats).filter(seat => seat !== Table.me?.seat)
        }
    }

    Chant {
        kind: root.kind
    }

    ActionBar {
        id: bar

        x: 24
        y: 610

        Pointing {
            scene: root.scene
            aim: root.aim
        }
    }
}
