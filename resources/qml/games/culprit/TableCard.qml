import QtQuick
import Yomiai

// One of the five cards. The same item lasts through the hand, so that the eye can follow it.
Item {
    id: root

    required property int card
    required property var lodge
    readonly property int place: lodge.scene.at[card]
    readonly property bool piled: lodge.kind === "shuffle"
    readonly property bool spare: lodge.scene.spare.includes(card)
    readonly property bool travelling: lodge.scene.moves.some(move => move[1] === place) && !spare
    readonly property bool losing: lodge.scene.loser === place
    readonly property int note: lodge.noted[card] ?? 0
    readonly property point spot: piled ? lodge.middle : lodge.spot(place)
    property real shuffle: 0

    objectName: `card.${card}`
    x: spot.x + (spare ? 40 : 0)
    // A losing card grows, so the top one also rises, to stay clear of the victim's label.
    y: spot.y + (spare ? 14 : losing && spot.y < 200 ? -22 : 0)
    z: travelling ? 2 : spare ? 0 : 1
    scale: losing || lodge.kind === "victim" && place === lodge.players ? 1.22 : 1
    rotation: piled ? card * 7 - 14 : spare ? 14 : 0
    onTravellingChanged: if (travelling) lift.restart()

    Behavior on x {
        Travel { wait: root.lodge.kind === "deal" ? 130 * root.card : 0 }
    }

    Behavior on y {
        Travel { wait: root.lodge.kind === "deal" ? 130 * root.card : 0 }
    }

    Behavior on scale {
        Travel {}
    }

    Behavior on rotation {
        Travel {}
    }

    NumberAnimation {
        target: root
        property: "shuffle"
        running: root.piled && Theme.moving
        alwaysRunToEnd: true
        from: 0
        to: 4 * Math.PI
        duration: Theme.ms(1600)
    }

    SequentialAnimation {
        id: lift

        NumberAnimation { target: picture; property: "rise"; to: 1; duration: Theme.ms(450); easing.type: Easing.OutQuad }
        NumberAnimation { target: picture; property: "rise"; to: 0; duration: Theme.ms(450); easing.type: Easing.InQuad }
    }

    Rectangle {
        anchors.fill: picture
        anchors.margins: -6
        visible: root.losing || root.travelling
        radius: 14
        color: root.losing ? Theme.vermilion : Theme.gold
    }

    Card {
        id: picture

        property real rise: 0

        // Cards that cross pass on different sides.
        x: -width / 2 + (root.piled ? Math.sin(root.shuffle) * (root.card % 2 ? 70 : -70) : rise * (root.card * 16 - 32))
        y: -height / 2 + rise * (root.card * 16 - 44)
        width: !root.piled && root.place > root.lodge.players ? 54 : 88
        delay: root.lodge.kind === "hands" ? 180 * root.place : 0
        face: root.lodge.scene.faces[root.card] || (root.place === root.lodge.myPlace ? root.lodge.held : 0)

        Stamp {
            objectName: "noted"
            x: 50
            y: -8
            visible: shown
            shown: root.note > 0 && picture.face === 0 && !root.piled
            text: ` ${root.note} `
            ink: Theme.gold
            size: 24
        }
    }

    component Travel: SequentialAnimation {
        id: travel

        property int wait: 0

        PauseAnimation { duration: Theme.ms(travel.wait) }
        NumberAnimation { duration: Theme.ms(travel.wait ? 600 : 900); easing.type: Easing.InOutCubic }
    }
}
