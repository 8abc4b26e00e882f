pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// A day's results. A bout can be watched once the basho is over, since the ring shows both entries.
Item {
    id: root

    readonly property var sheet: JSON.parse(LeagueDesk.day) ?? { day: 0, fought: 0, bouts: [] }
    readonly property var bouts: sheet.bouts.filter(bout => bout.sides.some(side => side.name.toLowerCase().includes(wanted.text.trim().toLowerCase())))

    Label {
        anchors.fill: parent
        visible: root.sheet.day === 0
        text: App.tr("league.no_results")
        size: 22
        color: Theme.mist
        centred: true
        wraps: true
    }

    Row {
        visible: root.sheet.day > 0
        spacing: 8

        Button {
            objectName: "dayBefore"
            icon: "back"
            label: App.tr("league.day_before")
            opacity: root.sheet.day > 1 ? 1 : 0.4
            eager: true
            onClicked: LeagueDesk.showDay(Math.max(1, root.sheet.day - 1))
        }

        Label {
            objectName: "day"
            width: 400
            height: 48
            text: `${App.say(root.sheet.heading)} / ${App.tr("sumo.day", root.sheet)}`
            bold: true
            centred: true
        }

        Button {
            objectName: "dayAfter"
            icon: "next"
            label: App.tr("league.day_after")
            opacity: root.sheet.day < root.sheet.fought ? 1 : 0.4
            eager: true
            onClicked: LeagueDesk.showDay(Math.min(root.sheet.fought, root.sheet.day + 1))
        }

        Field {
            id: wanted

            objectName: "find"
            width: 286
            height: 48
            size: 18
            placeholder: App.tr("league.find")
        }
    }

    Label {
        id: leaders

        objectName: "leaders"
        y: 52
        width: parent.width - 14
        height: 40
        visible: root.sheet.day > 0 && root.sheet.day === root.sheet.fought
        text: root.sheet.leaders ?? ""
        color: Theme.gold
        bold: true
        centred: true
        wraps: true
    }

    Rows {
        y: leaders.visible ? 96 : 56
        width: parent.width
        height: parent.height - y
        rows: root.bouts.length

        delegate: Pressable {
            id: row

            required property int index
            readonly property var bout: root.bouts[index] ?? { sides: [] }
            readonly property string names: App.listed(bout.sides.map(side => side.name))

            objectName: `bout.${index}`
            width: root.width - 14
            height: 54
            label: root.sheet.watchable ? App.tr("league.watch", { names: names }) : names
            onClicked: root.sheet.watchable ? App.open("league/Bout", { replay: JSON.parse(LeagueDesk.replay(bout.wrestler, bout.nth)) }) : App.toasted({ key: "league.watch_later" })

            Repeater {
                model: row.bout.sides.length

                Item {
                    id: corner

                    required property int index
                    readonly property var side: row.bout.sides[index] ?? { name: "", wins: 0, losses: 0, won: false }

                    x: 14 + 380 * index

                    Rectangle {
                        y: 16
                        width: 22
                        height: 22
                        radius: 11
                        color: corner.side.won ? "white" : Theme.night
                        border.width: 2
                        border.color: Theme.mist
                    }

                    Label {
                        x: 34
                        width: 170
                        height: 54
                        text: corner.side.name
                        color: corner.side.won ? Theme.gold : Theme.paper
                        bold: true
                        wraps: true
                    }

                    Label {
                        x: 210
                        width: 156
                        height: 54
                        text: `${App.say(corner.side.rank)}\n${App.tr("league.score", corner.side)}`
                        size: 15
                        color: Theme.mist
                    }
                }
            }

            Art {
                x: parent.width - 38
                y: 15
                visible: root.sheet.watchable ?? false
                name: "icons/play"
            }
        }
    }
}
