pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/duel.mjs" as Duel
import "../../../web/games/sumo/terms.mjs" as Sumo

// Everyone's record so far, or before the bouts, their past entries to scout.
Panel {
    id: root

    readonly property var view: Table.match.view
    property int division: 0
    property int page: 0
    property int perPage: 22
    readonly property var own: view.divisions[division] ?? { first: 0, size: 0, leaders: [] }
    readonly property int pages: Math.ceil(own.size / perPage)
    readonly property int first: own.first + page * perPage

    objectName: "starChartPanel"
    onDivisionChanged: page = 0

    Row {
        x: 12
        y: 10
        spacing: 6

        Repeater {
            model: root.view.divisions.length

            Button {
                required property int index

                objectName: `division.${index}`
                height: 38
                size: 16
                text: App.tr(`sumo.division.${root.view.divisions[index]?.key}`)
                selected: index === root.division
                onClicked: root.division = index
            }
        }
    }

    Button {
        objectName: "nextPage"
        x: parent.width - width - 12
        y: 10
        height: 38
        size: 16
        visible: root.pages > 1
        icon: "next"
        text: `${root.page + 1} / ${root.pages}`
        onClicked: root.page = (root.page + 1) % root.pages
    }

    Grid {
        x: 12
        y: 56
        columns: root.own.size > 6 ? 2 : 1
        scale: root.own.size > 6 ? 1 : root.own.size > 4 ? 1.8 : 2
        transformOrigin: Item.TopLeft
        columnSpacing: 12
        rowSpacing: 2

        Repeater {
            model: Math.max(0, Math.min(root.perPage, root.own.first + root.own.size - root.first))

            Pressable {
                id: line

                required property int index
                readonly property var row: root.view.banzuke[root.first + index] ?? root.view.banzuke[0]
                readonly property var seat: root.view.stables.find(stable => stable.id === row.stable)?.seat ?? null
                readonly property bool peoples: seat !== null && seat < root.view.people

                width: (root.width - 36) / 2
                height: (root.height - 64) / 11 - 2
                radius: 8
                objectName: `line.${root.first + index}`
                enabled: Duel.boutsOf(root.view, root.first + index).length > 0
                fill: peoples ? Theme.raised : Theme.night
                label: App.say(Sumo.nameText(row.name))
                onClicked: App.open("../games/sumo/PastBouts", { wrestler: root.first + index })
                border.width: root.own.leaders.includes(root.first + index) ? 2 : 0
                border.color: Theme.gold

                Face {
                    x: 3
                    anchors.verticalCenter: parent.verticalCenter
                    size: 32
                    face: line.peoples ? Table.players[line.seat].face : ""
                }

                Label {
                    x: 38
                    y: -1
                    width: 136
                    text: App.say(Sumo.fullNameText(line.row.name))
                    size: 17
                    bold: true
                }

                Label {
                    x: 38
                    y: parent.height - 19
                    width: 136
                    text: App.say(Sumo.rankText(line.row.rank))
                    size: 12
                    color: Theme.mist
                }

                Record {
                    id: record

                    x: 180
                    y: 6
                    size: 13
                    record: line.row.record
                    stars: line.row.gold_stars
                }

                MouseArea {
                    anchors.fill: record
                    anchors.topMargin: -10
                    anchors.bottomMargin: -10
                    onClicked: mouse => {
                        const day = Math.floor(mouse.x / (record.size + record.spacing)) + 1;
                        const found = Duel.boutsOf(root.view, root.first + line.index).findIndex(own => own.day === day);
                        if (found >= 0)
                            App.open("../games/sumo/PastBouts", { wrestler: root.first + line.index, current: found });
                    }
                }

                Bars {
                    x: parent.width - width - 6
                    y: 4
                    width: 150
                    height: parent.height - 8
                    visible: !line.row.entry
                    values: line.row.past[line.row.past.length - 1]?.[0] ?? []
                }

                Label {
                    x: 420
                    width: parent.width - x - 6
                    height: parent.height - (kit.text ? 16 : 0)
                    text: line.row.entry ? `${Sumo.tally(line.row.record)}   ${line.row.entry.digits.join(" ")}` : line.row.past.length ? "" : App.tr("sumo.no_past")
                    size: 17
                    color: line.row.entry || line.row.past.length ? Theme.paper : Theme.mist
                }

                Label {
                    id: kit

                    x: 180
                    y: parent.height - 18
                    width: parent.width - x - 8
                    text: Sumo.kitOf(line.row.entry?.strategies ?? "").map(App.say).join(App.words["list.comma"])
                    size: 12
                    color: Theme.mist
                    horizontalAlignment: Text.AlignRight
                }
            }
        }
    }
}
