pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../web/night.mjs" as Night

// What a table can play next, as pictures, and how long that will take these people.
Item {
    id: root

    readonly property var room: Table.room
    readonly property var roomier: Night.roomierText(room)
    readonly property bool evening: room.playlist?.length > 0
    readonly property bool configurable: "configure" in Table.may.table

    function about(): var {
        const game = Night.gameOf(room, Night.comingGame(room));
        if (room.arc?.game > 1)
            return { key: "programme.next", args: { arc: { key: "arc.game", args: room.arc }, game: { key: `${game.id}.name` } } };
        return { key: "programme.game", args: { count: evening ? room.playlist_minutes : game.minutes, pitch: { key: `${evening ? "playlist" : game.id}.pitch` } } };
    }

    width: 884
    height: 184

    Row {
        spacing: 6

        Offer {
            objectName: "playlist"
            width: 260
            pictures: root.room.games.map(game => game.id)
            label: App.tr("playlist.name")
            selected: root.evening
            onClicked: Table.send({ type: "configure", playlist: true })
        }

        Repeater {
            model: root.room.games.length

            Offer {
                required property int index
                readonly property string game: root.room.games[index].id

                objectName: `game.${game}`
                width: 624 / root.room.games.length - 6
                pictures: [game]
                label: App.tr(`${game}.name`)
                selected: !root.evening && root.room.setup.game === game
                onClicked: Table.send({ type: "configure", game: game })
            }
        }
    }

    Label {
        objectName: "about"
        x: 4
        y: 114
        width: 876
        height: 72
        visible: root.roomier === null
        text: App.caption([root.about()])
        centred: true
        size: 24
        spacing: 0.88
        color: Theme.gold
        wraps: true
    }

    Pressable {
        objectName: "roomier"
        y: 116
        width: 884
        height: 68
        visible: root.roomier !== null
        enabled: root.configurable
        selected: true
        label: App.say(root.roomier)
        onClicked: Table.send({ type: "configure", settings: root.room.roomier })

        Label {
            x: 12
            width: parent.width - 24
            height: parent.height
            text: App.say(root.roomier)
            size: 24
            spacing: 0.85
            centred: true
            wraps: true
        }
    }

    component Offer: Pressable {
        id: offer

        property var pictures

        height: 110
        enabled: root.configurable
        fill: selected ? Theme.raised : Theme.panel

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 6

            Repeater {
                model: offer.pictures.length

                Art {
                    required property int index

                    name: `${offer.pictures[index]}/emblem`
                    size: 62
                }
            }
        }

        Label {
            x: 3
            y: 68
            width: offer.width - 6
            text: offer.label
            size: 24
            bold: true
            centred: true
        }
    }
}
