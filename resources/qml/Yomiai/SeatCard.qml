import QtQuick

// A player's face, name and score. Those who sit out click it to predict.
Panel {
    id: root

    required property int seat
    property string mood: standing.out ? "out" : thinking ? "think" : "calm"
    property var change
    property string scoreIcon
    property string stamp
    property string title: Table.names[seat] ?? ""
    property bool lit: false

    readonly property var player: Table.players[seat] ?? { face: "", presence: "here" }
    readonly property var standing: Table.match.standings[seat] ?? { score: 0, place: 0, out: false }
    readonly property bool ready: Table.turn.ready.includes(seat)
    readonly property bool standIn: (player.lent || Table.turn.stand_ins?.includes(seat)) ?? false
    readonly property bool thinking: Table.turn.awaited.includes(seat) && !ready
    readonly property bool leading: standing.place === 1 && 2 * Table.match.standings.filter(other => other.place === 1).length < Table.players.length
    readonly property bool small: height < 80
    readonly property real faceSize: Math.min(height - 12, width * 0.38, 84)
    property real score: standing.score

    objectName: `seat.${seat}`
    // The crown and the badges, in words.
    Accessible.role: Accessible.Grouping
    Accessible.name: [title].concat([leading && "seat.leading", standIn ? "seat.lent" : player.presence !== "here" ? "seat.away" : ready ? "seat.ready" : thinking && "seat.thinking"].filter(key => key).map(key => App.tr(key))).join(App.words["list.comma"])
    border.width: lit || Table.isMine(seat) ? 3 : 1
    border.color: lit ? Theme.gold : Table.isMine(seat) ? Theme.tint(player.face) : Qt.alpha(Theme.line, 0.45)
    color: standing.out ? Theme.night : Theme.panel

    Behavior on score {
        enabled: !Table.jumped

        NumberAnimation { duration: Theme.ms(450) }
    }

    Face {
        id: face

        x: 6
        anchors.verticalCenter: parent.verticalCenter
        size: root.faceSize
        face: root.player.face
        mood: root.mood
        opacity: root.standing.out || root.player.presence !== "here" ? 0.5 : 1
    }

    Art {
        x: 2
        y: -10
        visible: root.leading
        name: "icons/crown"
        size: root.small ? 22 : 30
        rotation: -16
    }

    Label {
        id: name

        x: face.x + face.width + 6
        y: root.small ? 3 : 12
        width: root.width - x - 8
        text: root.title
        size: root.small ? 15 : 19
        bold: true
    }

    Row {
        x: name.x
        y: root.height - height - (root.small ? 1 : 10)
        spacing: 3

        Art {
            anchors.verticalCenter: parent.verticalCenter
            visible: root.scoreIcon !== "" && !root.standing.out
            name: root.scoreIcon ? `icons/${root.scoreIcon}` : ""
            size: root.small || root.width < 200 ? 16 : 24
        }

        Label {
            objectName: `score.${root.seat}`
            text: root.standing.out ? App.tr("ui.out") : App.signed(Math.round(root.score))
            size: (root.small ? 22 : root.width < 200 ? 28 : 38) * (root.standing.out ? 0.7 : 1)
            color: root.standing.out ? Theme.mist : Theme.paper
            bold: true
        }
    }

    Pop {
        x: root.width - width - 6
        y: root.height - height - (root.small ? 4 : 16)
        width: difference.implicitWidth + 4
        height: root.small ? 24 : 32
        shown: root.change !== undefined
        from: 2

        Label {
            id: difference

            anchors.centerIn: parent
            text: root.change === undefined ? "" : App.signed(root.change, true)
            size: root.small ? 16 : root.width < 200 ? 19 : 26
            color: root.change > 0 ? Theme.gain : Theme.loss
            bold: true
        }
    }

    Pop {
        x: root.width - width - 8
        y: root.height - height - (root.small ? 6 : 20)
        width: badge.width
        height: badge.height
        shown: badge.name !== "" && root.change === undefined

        Art {
            id: badge

            size: root.small ? 18 : 24
            name: root.standIn ? "icons/bot" : root.player.presence !== "here" ? "icons/warning" : root.ready ? "icons/tick" : ""
        }
    }

    Art {
        x: face.x + face.width - 16
        y: face.y + face.height - 18
        name: root.player.help ? "icons/leaf" : ""
        size: 20
    }

    Stamp {
        anchors.horizontalCenter: parent.horizontalCenter
        y: -12
        shown: root.stamp !== ""
        text: root.stamp
    }

    Prediction {
        seat: root.seat
        radius: root.radius
    }
}
