pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/terms.mjs" as Sumo

// A career between basho: the banzuke, the news, the hall of fame and the champions.
Item {
    id: root

    readonly property var overview: Table.career.overview
    readonly property var mine: Table.you.people.map(held => Table.room.members[held.person]).filter(member => member !== undefined)
    readonly property var ours: overview.banzuke.filter(own => mine.includes(memberOf(own.stable)))
    property string tab: "banzuke"
    property var chosen: null
    readonly property var shown: chosen ?? (tab === "hall" ? overview.hall[0] : ours[0] ?? overview.banzuke[0]) ?? null

    function memberOf(stable) {
        return overview.stables.find(house => house.id === stable)?.member;
    }

    function faceOf(stable) {
        return Table.career.members[memberOf(stable)]?.face ?? "";
    }

    function stableName(stable) {
        const house = overview.stables.find(house => house.id === stable);
        return house?.name ? App.tr("sumo.stable", { name: Sumo.nameText(house.name) }) : App.tr("sumo.stable.of", { who: Table.career.members[house?.member]?.name ?? "" });
    }

    Row {
        spacing: 6

        Repeater {
            model: ["banzuke", "recap", "hall", "roll"]

            Button {
                required property string modelData

                objectName: `tab.${modelData}`
                height: 42
                text: App.tr(`sumo.tab.${modelData}`)
                selected: modelData === root.tab
                onClicked: {
                    root.chosen = null;
                    root.tab = modelData;
                }
            }
        }
    }

    Label {
        x: parent.width - width
        height: 42
        text: App.tr("sumo.next", { basho: root.overview.heading })
        color: Theme.gold
        bold: true
    }

    Loader {
        y: 52
        width: 740
        height: parent.height - y
        sourceComponent: root.tab === "banzuke" ? banzuke : list
    }

    Loader {
        x: 752
        y: 52
        width: parent.width - x
        height: parent.height - y
        active: root.shown !== null
        sourceComponent: Life {
            life: root.shown
            career: root
        }
    }

    Component {
        id: banzuke

        Column {
            id: sheet

            spacing: 6

            Row {
                id: team

                visible: root.ours.length > 0
                spacing: 6

                Repeater {
                    model: root.ours.slice(0, 3)

                    Teammate {
                        required property var modelData

                        width: (sheet.width - 12) / 3
                        life: modelData
                        selected: life.serial === root.shown?.serial
                        onClicked: root.chosen = life
                    }
                }
            }

            Banzuke {
                width: sheet.width
                height: root.height - 52 - (team.visible ? team.height + 6 : 0)
                career: root
            }
        }
    }

    Component {
        id: list

        Annals {
            career: root
        }
    }
}
