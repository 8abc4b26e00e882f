pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../web/night.mjs" as Night

// What a table can play next, as pictures.
Item {
    id: root

    readonly property var room: Table.room
    readonly property var roomier: Night.roomierText(room)

    width: 884
    height: 236

    Row {
        spacing: 8

        Offer {
            objectName: "playlist"
            pictures: root.room.games.map(game => game.id)
            title: App.tr("playlist.name")
            line: App.tr(root.room.playlist?.length ? "playlist.next" : "playlist.pitch", { game: App.tr(`${Night.comingGame(root.room)}.name`) })
            minutes: root.room.playlist_minutes
            selected: root.room.playlist?.length > 0
            onClicked: Table.send({ type: "configure", playlist: true })
        }

        Repeater {
            model: root.room.games.length

            Offer {
                required property int index
                readonly property var game: root.room.games[index]

                objectName: `game.${game.id}`
                pictures: [game.id]
                title: App.tr(`${game.id}.name`)
                line: App.tr(`${game.id}.pitch`)
                minutes: game.minutes
                selected: !root.room.playlist?.length && root.room.setup.game === game.id
                onClicked: Table.send({ type: "configure", game: game.id })
            }
        }
    }

    Button {
        objectName: "roomier"
        y: 192
        width: 650
        height: 44
        visible: root.roomier !== null
        enabled: "configure" in Table.may.table
        selected: true
        icon: "people"
        text: App.say(root.roomier)
        onClicked: Table.send({ type: "configure", settings: root.room.roomier })
    }

    Button {
        objectName: "options"
        x: 662
        y: 192
        width: 222
        height: 44
        icon: "gear"
        text: App.tr("lobby.options")
        onClicked: App.open("TableOptions")
    }

    component Offer: Pressable {
        id: offer

        property var pictures
        property string title
        property string line
        property int minutes

        width: 892 / (root.room.games.length + 1) - 8
        height: 184
        enabled: "configure" in Table.may.table
        fill: selected ? Theme.raised : Theme.panel
        label: `${title}. ${App.tr("lobby.minutes", { count: minutes })}. ${line}`

        Row {
            x: 10
            y: 10
            spacing: -32

            Repeater {
                model: offer.pictures.length

                Art {
                    required property int index

                    name: `${offer.pictures[index]}/emblem`
                    size: offer.pictures.length > 1 ? 58 : 72
                }
            }
        }

        Label {
            x: 124
            y: 14
            width: offer.width - x - 8
            height: 52
            text: App.tr("lobby.minutes", { count: offer.minutes })
            size: 16
            color: Theme.gold
            bold: true
            centred: true
            wraps: true
        }

        Label {
            x: 12
            y: 84
            width: offer.width - 24
            height: 30
            text: offer.title
            bold: true
        }

        Label {
            x: 12
            y: 114
            width: offer.width - 24
            height: 64
            text: offer.line
            size: 15
            color: Theme.mist
            verticalAlignment: Text.AlignTop
            wraps: true
        }
    }
}
