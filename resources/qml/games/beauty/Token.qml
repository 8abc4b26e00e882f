import QtQuick
import Yomiai

// One written number: a face that drops onto the line, and travels when a rule moves it.
Item {
    id: root

    required property var token
    required property var place
    required property var floor
    required property NumberLine line
    required property Item stems
    property real order: 0

    readonly property bool there: token !== null && place !== null
    readonly property int seat: token?.seat ?? -1
    readonly property string look: token?.look ?? ""
    readonly property string kind: floor.kind
    readonly property bool focused: there && (floor.scene?.focus.includes(seat) ?? false) && look !== "spare"
    readonly property bool won: look === "won"
    readonly property bool dim: ["old", "out", "spare"].includes(look)
    readonly property bool dropping: there && (kind === "drop" || focused && ["invisible_hand", "zombie"].includes(kind))
    readonly property string face: !there ? "" : seat < 0 ? "ghost" : Table.players[seat]?.face ?? ""
    readonly property string stamp: !floor.stamping || !focused ? "" : kind === "merger" ? token.merged : App.tr(`beauty.stamp.${kind}`)
    readonly property bool travels: !Table.jumped && floor.revealing && !["drop", "obsolescence", "ratchet"].includes(kind) && !dropping

    property real spotX: place?.x ?? 0
    property real spotY: floor.groundY - (place?.row ?? 0) * floor.rowHeight
    property real number: token?.number ?? 0
    property real fall: 0
    property real hop: 0

    visible: there
    // A winner's name lies over the glow of one who stands behind.
    z: won ? 5 - (place?.row ?? 0) : stamp ? 2 : 1
    onDroppingChanged: dropping ? drop.restart() : drop.complete()
    onFocusedChanged: if (focused && ["prisoners_dilemma", "merger", "near_miss"].includes(kind)) jump.restart()

    Behavior on spotX {
        enabled: root.travels

        NumberAnimation { duration: Theme.ms(800); easing.type: Easing.InOutCubic }
    }

    Behavior on spotY {
        enabled: root.travels

        NumberAnimation { duration: Theme.ms(800); easing.type: Easing.InOutCubic }
    }

    Behavior on number {
        enabled: root.travels

        NumberAnimation { duration: Theme.ms(800); easing.type: Easing.InOutCubic }
    }

    SequentialAnimation {
        id: drop

        PropertyAction { target: root; property: "fall"; value: 1 }
        PauseAnimation { duration: root.kind === "drop" ? Theme.ms(600 * root.order) : 0 }
        NumberAnimation { target: root; property: "fall"; to: 0; duration: Theme.ms(650) || 200; easing.type: root.kind === "drop" && Theme.moving ? Easing.OutBounce : Easing.OutCubic }
    }

    SequentialAnimation {
        id: jump

        NumberAnimation { target: root; property: "hop"; to: root.kind === "near_miss" ? 10 : 30 + 50 * root.order; duration: Theme.ms(400); easing.type: Easing.OutQuad }
        NumberAnimation { target: root; property: "hop"; to: 0; duration: Theme.ms(400); easing.type: Easing.InQuad }
    }

    Item {
        parent: root.stems
        visible: root.there
        opacity: (root.dim ? 0.45 : 1) * (1 - root.fall)

        Segment {
            from: Qt.point(root.spotX, root.spotY - 4 - root.hop)
            to: Qt.point(dot.x + dot.width / 2, root.line.y)
            color: dot.color
            opacity: 0.55
        }

        Rectangle {
            id: dot

            x: root.line.xOf(root.number) - width / 2
            y: root.line.y - width / 2
            width: root.floor.revealing ? 18 : 10
            height: width
            radius: width / 2
            color: Theme.tint(root.face)
        }
    }

    Item {
        id: figure

        readonly property real size: root.floor.faceSize

        x: root.spotX
        y: root.spotY - root.hop + (Theme.moving ? root.fall * (root.kind === "zombie" ? 70 : -150) : 0)
        opacity: Math.min(1, 3 - 3 * root.fall)

        Pop {
            anchors.centerIn: head
            width: figure.size * 1.35
            height: width
            shown: root.won || root.look === "past_won" || root.focused && !root.floor.labelled

            Rectangle {
                anchors.fill: parent
                radius: width / 2
                color: Qt.alpha(Theme.gold, 0.3)
            }
        }

        Face {
            id: head

            x: -size / 2
            y: tag.y - size + 3
            size: figure.size
            face: root.face
            scale: root.won ? 1.15 : root.look === "spare" ? 0.7 : 1
            opacity: root.dim ? 0.6 : 1
            mood: root.token?.zombie ? "zombie" : root.won || root.look === "past_won" ? "happy" : root.look === "out" ? "out" : root.focused ? "shock" : root.look === "lost" ? "sad" : "calm"

            Behavior on scale {
                NumberAnimation { duration: Theme.ms(350); easing.type: Easing.OutBack }
            }
        }

        Label {
            x: -width / 2
            y: head.y - height + 1
            height: 28
            // A name that is too long for the line is on its seat's card, beside the same face.
            visible: root.floor.labelled && root.look !== "spare" && !root.stamp && width <= root.floor.labelWidth
            text: Table.names[root.seat] ?? ""
            size: 24
            style: Text.Outline
            styleColor: Theme.night
            color: Table.isMine(root.seat) ? Theme.paper : Theme.mist
            bold: true
            centred: true
        }

        Rectangle {
            id: tag

            x: -width / 2
            y: -height
            width: Math.max(figure.size * 0.72, digits.implicitWidth + 8)
            height: 30
            radius: 7
            color: root.won || root.look === "past_won" ? Theme.gold : root.dim ? Theme.raised : Theme.paper

            Label {
                id: digits

                anchors.centerIn: parent
                text: Math.round(root.number)
                height: tag.height
                size: 24
                color: root.dim ? Theme.paper : Theme.night
                font.strikeout: root.look === "out" || root.look === "spare"
                bold: true
            }
        }

        Art {
            x: figure.size / 2 - 6
            y: -26
            visible: root.kind === "ratchet"
            name: "icons/next"
        }

        Stamp {
            x: -width / 2
            y: head.y - height + 2
            height: 30
            rotation: -3
            shown: root.stamp !== ""
            visible: shown
            text: root.stamp
            ink: root.won ? Theme.gold : Theme.vermilion
            size: 24
        }

        Confetti {
            y: head.y + figure.size / 2
            on: root.won
            count: 14
            reach: 90
        }
    }
}
