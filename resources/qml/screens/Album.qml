pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

Sheet {
    id: root

    property string tab: "evenings"
    property int shown: 20
    readonly property var rivals: Array.from(FamilyAlbum.standings).slice(0, 8)

    title: App.tr("album.title")
    titleWidth: 320
    panelWidth: 1200
    panelHeight: 672
    Component.onCompleted: FamilyAlbum.read()

    Label {
        anchors.fill: parent
        visible: FamilyAlbum.evenings.length === 0
        text: App.tr("album.empty")
        size: 24
        color: Theme.mist
        centred: true
        wraps: true
    }

    Choices {
        x: 388
        y: -72
        width: 740
        visible: FamilyAlbum.evenings.length > 0
        name: "tab"
        titleWidth: 0
        values: ["evenings", "standings", "rivals"]
        labels: values.map(tab => App.tr(`album.${tab}`))
        current: root.tab
        size: 24
        onChosen: tab => root.tab = tab
    }

    Scroller {
        anchors.fill: parent
        visible: root.tab === "evenings"
        spacing: 8

        Repeater {
            model: Array.from(FamilyAlbum.evenings).slice(0, root.shown)

            Pressable {
                id: evening

                required property EveningRow modelData
                required property int index
                readonly property var result: JSON.parse(modelData.result)
                readonly property string day: App.day(modelData.when)

                objectName: `evening.${index}`
                width: 1106
                height: 132
                label: `${day}. ${App.captionFor(result.champions.length > 1 ? "album.champions" : "album.champion", result.rows.filter(row => result.champions.includes(row.person)))}`
                onClicked: App.open("PastEvening", { key: modelData.key, when: modelData.when, result: result, hasMoment: modelData.hasMoment })

                Label {
                    x: 18
                    width: 250
                    height: 132
                    text: `${evening.day}\n${App.tr("album.matches", { count: evening.modelData.matches })}`
                    size: 24
                    wraps: true
                }

                Row {
                    x: 276
                    y: 20

                    Repeater {
                        model: Math.min(6, evening.result.rows.length)

                        Item {
                            id: guest

                            required property int index
                            readonly property var row: evening.result.rows[index]
                            readonly property bool champion: evening.result.champions.includes(row.person)

                            objectName: champion ? `champion.${row.name}` : ""
                            width: 128
                            height: 110

                            Face {
                                x: 28
                                size: 72
                                face: guest.row.face
                                mood: "happy"
                            }

                            Art {
                                x: 18
                                y: -16
                                name: guest.champion ? "icons/crown" : ""
                                size: 40
                                rotation: -16
                            }

                            Name {
                                y: 72
                                width: 124
                                text: App.nameOf(guest.row)
                                color: guest.champion ? Theme.gold : Theme.paper
                                centred: true
                            }
                        }
                    }
                }

                Art {
                    x: 1060
                    y: 50
                    name: "icons/next"
                    size: 32
                }
            }
        }

        Button {
            objectName: "older"
            visible: FamilyAlbum.evenings.length > root.shown
            size: 24
            text: App.tr("album.older")
            onClicked: root.shown += 20
        }
    }

    Row {
        x: 306
        visible: root.tab !== "evenings"

        Repeater {
            model: root.tab === "rivals" ? root.rivals : []

            Item {
                id: column

                required property AllTimeRow modelData

                width: 800 / root.rivals.length
                height: 36
                Accessible.role: Accessible.ColumnHeader
                Accessible.name: modelData.name

                Face {
                    anchors.centerIn: parent
                    size: 48
                    face: column.modelData.face
                }
            }
        }

        Repeater {
            model: root.tab === "rivals" ? [] : ["crowns", "points", "came"].map(key => App.tr(`album.${key}`))

            Cell {
                required property string modelData

                height: 36
                text: modelData
                color: Theme.mist
            }
        }
    }

    Scroller {
        y: 36
        width: parent.width
        height: 466
        visible: root.tab !== "evenings"
        spacing: 4

        Repeater {
            model: root.tab === "rivals" ? root.rivals : FamilyAlbum.standings

            Panel {
                id: line

                required property AllTimeRow modelData

                objectName: `allTime.${modelData.name}`
                width: 1106
                height: 52
                color: Theme.raised

                Face {
                    x: 8
                    y: 3
                    size: 46
                    face: line.modelData.face
                }

                Name {
                    x: 72
                    width: 220
                    height: 52
                    text: line.modelData.name
                }

                Row {
                    x: 300

                    Repeater {
                        model: root.tab === "rivals" ? root.rivals.length : 3

                        Cell {
                            required property int index
                            readonly property int above: line.modelData.above[index] ?? 0
                            readonly property int below: line.modelData.below[index] ?? 0

                            text: root.tab !== "rivals" ? [line.modelData.crowns, line.modelData.points, line.modelData.evenings][index] ?? "" : above + below ? `${above}–${below}` : "·"
                            color: root.tab !== "rivals" ? (index ? Theme.paper : Theme.gold) : above > below ? Theme.gain : above < below ? Theme.loss : Theme.paper
                        }
                    }
                }
            }
        }
    }

    Label {
        anchors.bottom: parent.bottom
        width: parent.width
        visible: root.tab === "rivals"
        text: App.tr("album.rivals.how")
        size: 24
        color: Theme.mist
    }

    component Cell: Name {
        width: 800 / (root.tab === "rivals" ? root.rivals.length : 3)
        height: 52
        centred: true
    }
}
