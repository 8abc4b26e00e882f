pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

Sheet {
    id: root

    property string tab: "evenings"
    property int shown: 20
    readonly property var rivals: Array.from(FamilyAlbum.standings).slice(0, 10)

    title: App.tr("album.title")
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
        x: 448
        y: -72
        width: 680
        visible: FamilyAlbum.evenings.length > 0
        name: "tab"
        titleWidth: 0
        values: ["evenings", "standings", "rivals"]
        labels: values.map(tab => App.tr(`album.${tab}`))
        current: root.tab
        onChosen: tab => root.tab = tab
    }

    Scroller {
        anchors.fill: parent
        visible: root.tab === "evenings"
        spacing: 8

        Repeater {
            model: Array.from(FamilyAlbum.evenings).slice(0, root.shown)

            Panel {
                id: evening

                required property EveningRow modelData
                readonly property var result: JSON.parse(modelData.result)

                width: 1106
                height: 124
                color: Theme.raised

                Label {
                    x: 18
                    y: 10
                    width: 290
                    height: 104
                    text: [App.when(evening.modelData.when).slice(0, 10), App.tr("album.matches", { count: evening.modelData.matches })].join("\n")
                    size: 22
                    wraps: true
                }

                Row {
                    x: 200
                    y: 16

                    Repeater {
                        model: Math.min(9, evening.result.rows.length)

                        Item {
                            id: guest

                            required property int index
                            readonly property var row: evening.result.rows[index]
                            readonly property bool champion: evening.result.champions.includes(row.person)

                            objectName: champion ? `champion.${row.name}` : ""
                            width: 100
                            height: 100

                            Face {
                                x: 19
                                size: 62
                                face: guest.row.face
                                mood: "happy"
                            }

                            Art {
                                x: 10
                                y: -12
                                name: guest.champion ? "icons/crown" : ""
                                size: 34
                                rotation: -16
                            }

                            Label {
                                y: 60
                                width: 96
                                height: 44
                                text: `${App.nameOf(guest.row)}\n${guest.row.points}`
                                size: 15
                                bold: true
                                centred: true
                            }
                        }
                    }
                }
            }
        }

        Button {
            objectName: "older"
            visible: FamilyAlbum.evenings.length > root.shown
            text: App.tr("album.older")
            onClicked: root.shown += 20
        }
    }

    Row {
        x: 306
        visible: root.tab !== "evenings"

        Repeater {
            model: root.tab === "rivals" ? root.rivals.map(row => row.name) : ["crowns", "points", "came"].map(key => App.tr(`album.${key}`))

            Cell {
                required property string modelData

                height: 36
                text: modelData
                size: 17
                color: Theme.mist
            }
        }
    }

    Scroller {
        y: 36
        width: parent.width
        height: 472
        visible: root.tab !== "evenings"
        spacing: 6

        Repeater {
            model: root.tab === "rivals" ? root.rivals : FamilyAlbum.standings

            Panel {
                id: line

                required property AllTimeRow modelData

                objectName: `allTime.${modelData.name}`
                width: 1106
                height: 58
                color: Theme.raised

                Face {
                    x: 8
                    y: 3
                    size: 52
                    face: line.modelData.face
                }

                Label {
                    x: 72
                    width: 220
                    height: 58
                    text: line.modelData.name
                    size: 23
                    bold: true
                }

                Row {
                    x: 300

                    Repeater {
                        model: root.tab === "rivals" ? root.rivals.length : 3

                        Cell {
                            required property int index
                            readonly property int above: line.modelData.above[index] ?? 0
                            readonly property int below: line.modelData.below[index] ?? 0

                            text: root.tab !== "rivals" ? [line.modelData.crowns, line.modelData.points, line.modelData.evenings][index] : above + below ? `${above}–${below}` : "·"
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
        size: 17
        color: Theme.mist
    }

    component Cell: Label {
        width: 800 / (root.tab === "rivals" ? root.rivals.length : 3)
        height: 58
        size: 24
        bold: true
        centred: true
    }
}
