pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/terms.mjs" as Sumo

// The front page before a basho: one headline, the next stories beside it, and a count of the rest.
Rectangle {
    id: root

    required property var beat
    readonly property var notices: Array.from(beat.scene.notices)
    readonly property var lines: Array.from(beat.scene.lines)
    readonly property int columns: notices.length > 7 ? 2 : 1
    readonly property real rowHeight: Math.min(92, 372 / Math.ceil((notices.length - 1) / columns))

    component Portrait: Item {
        id: portrait

        required property var notice

        height: width

        Wrestler {
            size: portrait.width
            who: portrait.notice
            shorn: Sumo.isLeaving(portrait.notice)
            injured: portrait.notice?.kind === "injured"
            pose: Sumo.poseIn(portrait.notice)
        }

        Face {
            x: portrait.width - size
            y: portrait.height - size
            size: Math.max(26, portrait.width / 4)
            face: Table.players.find((player, seat) => !player.level && Table.match.view.stables.some(stable => stable.id === portrait.notice?.stable && stable.seat === seat))?.face ?? ""
        }
    }

    objectName: "frontPage"
    x: 24
    y: 6
    width: 1232
    height: 520
    radius: 18
    color: Theme.paper

    Label {
        y: 8
        width: parent.width
        text: App.tr("sumo.board.news")
        size: 34
        color: "#B23815"
        bold: true
        centred: true
    }

    Rectangle {
        x: 32
        y: 64
        width: 1168
        height: 3
        color: Theme.night
    }

    Panel {
        id: lead

        x: root.notices.length > 1 ? 32 : 366
        y: 80
        width: root.columns > 1 ? 380 : 500
        height: 422

        Portrait {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 8
            width: 270
            notice: root.notices[0] ?? null
        }

        Label {
            objectName: "lead"
            x: 16
            y: 282
            width: lead.width - 32
            height: 132
            text: App.say(root.lines[0])
            size: 36
            color: Theme.gold
            bold: true
            centred: true
            wraps: true
        }
    }

    Grid {
        id: stories

        x: lead.x + lead.width + 24
        y: 80
        columns: root.columns

        Repeater {
            model: Math.max(0, root.notices.length - 1)

            Item {
                id: story

                required property int index

                width: (1200 - stories.x) / root.columns
                height: root.rowHeight

                Portrait {
                    width: root.rowHeight - 4
                    notice: root.notices[story.index + 1] ?? null
                }

                Label {
                    x: root.rowHeight + 8
                    width: story.width - x - 4
                    height: root.rowHeight
                    text: App.say(root.lines[story.index + 1])
                    size: root.columns > 1 ? 20 : 27
                    color: Theme.night
                    bold: true
                    wraps: true
                }
            }
        }
    }

    Label {
        x: stories.x
        y: 456
        width: 1200 - x
        height: 52
        text: App.sentences(root.lines.slice(root.notices.length))
        color: Theme.raised
        wraps: true
    }
}
