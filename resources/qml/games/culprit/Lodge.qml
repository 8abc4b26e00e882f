pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// The table: who sits where, where each card lies, and who points at what.
Item {
    id: root

    required property var scene
    required property string kind
    property var earlier: []
    property int myPlace: -1
    property int held: 0
    property var noted: ({})
    property var aim: null
    property bool showsPoints: false  // beside each face, while the list of scores is hidden

    readonly property int players: scene.seats.length
    readonly property point middle: Qt.point(640, 346)
    // A lone player sits nearest. Each chair is where its card lies, then where its face is.
    readonly property int nearest: Table.shared ? 0 : Math.max(0, scene.chairs.indexOf(Table.me?.seat))
    readonly property var chairs: scene.chairs.length === 4 ? [[640, 508, 508, 530], [452, 346, 326, 330], [640, 182, 772, 140], [828, 346, 954, 330]] : scene.chairs.length === 2 ? [[452, 346, 326, 330], [828, 346, 954, 330]] : [[640, 508, 508, 530], [462, 256, 334, 200], [818, 256, 946, 200]]

    signal picked(int place)

    function chair(seat) {
        return chairs[(Math.max(0, scene.chairs.indexOf(seat)) - nearest + chairs.length) % chairs.length];
    }

    function spot(place) {
        if (place < players)
            return Qt.point(chair(scene.seats[place])[0], chair(scene.seats[place])[1]);
        return place === players ? middle : Qt.point(812 + 60 * (place - players), 516);
    }

    // The nearest card that may be pointed at, in the direction of an arrow key.
    function toward(place, dx, dy) {
        const cost = other => {
            const ahead = (spot(other).x - spot(place).x) * dx + (spot(other).y - spot(place).y) * dy;
            return ahead > 8 ? ahead + 2 * Math.abs((spot(other).x - spot(place).x) * dy + (spot(other).y - spot(place).y) * dx) : Infinity;
        };
        const onward = Table.me.prompt.targets.filter(other => cost(other) < Infinity);
        return onward.sort((a, b) => (place === myPlace && dx ? (a === players) - (b === players) : 0) || cost(a) - cost(b))[0];
    }

    Art {
        x: 270
        y: 140
        width: 740
        height: 420
        name: "culprit/table"
    }

    Label {
        x: root.middle.x - width / 2
        y: root.middle.y - 97
        visible: root.kind !== "victim"
        z: 5
        text: App.tr("culprit.victim")
        size: 24
        style: Text.Outline
        styleColor: Theme.night
        bold: true
    }

    Label {
        x: 900 - width / 2
        y: 560
        visible: root.players < 4 && root.kind !== "shuffle"
        text: App.tr("culprit.aside")
        size: 24
        color: Theme.mist
    }

    Repeater {
        model: root.scene.chairs.length

        Guest {
            required property int index

            seat: root.scene.chairs[index] ?? 0
            x: root.chair(seat)[2] - width / 2
            y: root.chair(seat)[3] - height / 2
            place: root.scene.seats.indexOf(seat)
            scene: root.scene
            kind: root.kind
            showsPoints: root.showsPoints
        }
    }

    Repeater {
        model: 5

        TableCard {
            required property int index

            card: index
            lodge: root
        }
    }

    Repeater {
        model: root.players + 1

        Pressable {
            id: target

            required property int index

            objectName: index === root.myPlace ? "ownCard" : `pick.${index}`
            x: root.spot(index).x - width / 2
            y: root.spot(index).y - height / 2
            width: 104
            height: 140
            z: 3
            visible: Table.asked
            activeFocusOnTab: index !== root.myPlace
            fill: "transparent"
            label: index === root.players ? App.tr("culprit.victim") : Table.names[root.scene.seats[index]] ?? ""
            selected: index === root.aim
            onClicked: index === root.myPlace ? App.toasted({ key: "culprit.refuse.own" }) : root.picked(index)
        }
    }

    Repeater {
        model: root.players + 1

        Stamp {
            required property int index
            readonly property var chance: Coach.drawn?.chances[index]

            objectName: "chance"
            x: root.spot(index).x - width / 2
            y: root.spot(index).y + 26
            z: 5
            visible: shown
            shown: chance !== undefined
            text: `${Math.round(100 * chance)}%`
            ink: Coach.drawn?.best === index ? Theme.gold : Theme.line
            size: 24
        }
    }

    // With a hint: the coach's guess at each card that a pointing has given away.
    Repeater {
        model: Coach.advice?.expects ?? []

        Stamp {
            required property var modelData

            objectName: "tell"
            x: root.spot(modelData.now).x - width / 2
            y: root.spot(modelData.now).y - 52
            z: 5
            text: App.tr("culprit.coach.guess", { cards: modelData.cards.join("/") })
            ink: Theme.panel
            size: 24
        }
    }

    Repeater {
        model: root.players

        Finger {
            required property int index
            readonly property var wanted: root.scene.points[index] ?? (index === root.myPlace ? root.aim : null) ?? root.earlier[index] ?? null

            z: 4
            from: root.spot(index)
            to: root.spot(wanted ?? index)
            aimed: wanted !== null
            faint: root.scene.points.length === 0 && !(index === root.myPlace && root.aim !== null)
            bounced: root.scene.clashes.includes(wanted)
            tint: Theme.tint(Table.players[root.scene.seats[index]]?.face ?? "")
        }
    }

    Repeater {
        model: root.scene.clashes

        Pop {
            required property int modelData

            objectName: "clash"
            x: root.spot(modelData).x - 85
            y: root.spot(modelData).y - 51
            z: 5
            width: 170
            height: 102
            rotation: -8

            Art {
                width: 170
                height: 102
                name: "culprit/burst"
            }

            Label {
                anchors.centerIn: parent
                text: App.tr("culprit.clash")
                size: 26
                style: Text.Outline
                styleColor: Theme.vermilion
                color: "white"
                bold: true
                centred: true
            }
        }
    }
}
