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
    // A narrow card has the name across its top, and the face beside the score.
    readonly property bool narrow: width < 230
    readonly property real line: small ? 28 : narrow ? 34 : 42  // the height of the name's row
    readonly property real faceSize: narrow ? Math.min(height - line - 2, width * 0.3) : Math.min(height - 12, 84)
    property real score: standing.score

    objectName: `seat.${seat}`
    // The cup and the badges, in words.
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

        x: 4
        y: root.narrow ? (root.line + root.height - height) / 2 - 2 : (root.height - height) / 2
        size: root.faceSize
        face: root.player.face
        mood: root.mood
        opacity: root.standing.out || root.player.presence !== "here" ? 0.5 : 1
    }

    Art {
        x: root.narrow ? root.width - 20 : -4
        y: -14
        visible: root.leading
        name: "icons/trophy"
        size: root.small ? 22 : 28
    }

    Name {
        x: root.narrow ? 8 : face.x + face.width + 6
        y: root.small ? 0 : 2
        width: root.width - x - 6
        height: root.line
        text: root.title
        minimumPixelSize: Theme.legible(15)
    }

    Row {
        id: figures

        x: face.x + face.width + 4
        y: root.line - 2
        height: root.height - root.line
        spacing: 2

        Art {
            anchors.verticalCenter: parent.verticalCenter
            visible: root.scoreIcon !== "" && !root.standing.out && !(root.width < 180 && root.change !== undefined)
            name: root.scoreIcon ? `icons/${root.scoreIcon}` : ""
            size: root.narrow ? 20 : 26
        }

        Label {
            objectName: `score.${root.seat}`
            height: parent.height
            text: root.standing.out ? App.tr("ui.out") : App.signed(Math.round(root.score))
            size: root.small || root.standing.out || root.width < 180 ? 24 : root.narrow ? 30 : 38
            color: root.standing.out ? Theme.mist : Theme.paper
            bold: true
        }
    }

    Pop {
        x: root.width - width - 3
        y: figures.y
        width: difference.implicitWidth + 2
        height: figures.height
        shown: root.change !== undefined
        from: 2

        Label {
            id: difference

            anchors.centerIn: parent
            text: root.change === undefined ? "" : App.signed(root.change, true)
            size: root.narrow ? 24 : 28
            color: root.change > 0 ? Theme.gain : Theme.loss
            bold: true
        }
    }

    Pop {
        x: root.width - width - 6
        y: figures.y + (figures.height - height) / 2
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
        y: 4 - height
        shown: root.stamp !== ""
        text: root.stamp
    }

    Prediction {
        seat: root.seat
        radius: root.radius
    }
}
