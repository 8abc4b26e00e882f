pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import ".."

// Masters and wrestlers, from a sheet or typed, for a new league or the open one.
Sheet {
    id: root

    property bool founding: false
    property int edition: 0
    readonly property var problems: JSON.parse(RosterDraft.problems)
    readonly property var widths: [136, 160, 134, 120, 150, 104, 84, 116, 100]

    function startRow(index: int) {
        list.forceLayout();
        list.itemAtIndex(index)?.nextItemInFocusChain().forceActiveFocus();
    }

    title: App.tr(founding ? "league.new" : "league.add")
    panelWidth: 1272
    panelHeight: 712
    Component.onCompleted: RosterDraft.begin()

    Connections {
        target: RosterDraft

        function onRewritten() {
            root.edition++;
        }

        function onRefused(row: int) {
            list.forceLayout();
            list.positionViewAtIndex(row, ListView.Beginning);
        }

        function onTaken() {
            App.sheets = App.sheets.slice(0, -1).concat(root.founding ? [{ screen: "league/Desk", properties: {} }] : []);
        }
    }

    DropArea {
        anchors.fill: parent
        onDropped: drop => drop.hasUrls && RosterDraft.read(drop.urls[0])
    }

    Field {
        id: name

        objectName: "title"
        x: parent.width - width
        y: -76
        width: 520
        visible: root.founding
        focus: visible
        longest: 40
        text: RosterDraft.title
        placeholder: App.tr("league.title_field")
        onEdited: RosterDraft.setTitle(text)
        onAccepted: root.startRow(0)
    }

    Label {
        y: -10
        width: parent.width
        height: 50
        objectName: "note"
        text: App.say(JSON.parse(RosterDraft.note)) || App.tr(root.founding ? "league.roster_how" : "league.add_how")
        size: 17
        color: RosterDraft.note === "null" ? Theme.mist : Theme.gold
        wraps: true
    }

    Row {
        x: 44
        y: 42
        spacing: 4

        Repeater {
            model: RosterDraft.columns

            Label {
                required property string modelData
                required property int index

                width: root.widths[index]
                height: 28
                text: App.tr(`league.column.${modelData}`)
                size: 17
                color: index < 2 ? Theme.gold : Theme.mist
                bold: true
            }
        }
    }

    Rows {
        id: list

        y: 72
        width: parent.width
        height: 432
        rows: RosterDraft.rows

        delegate: Item {
            id: row

            required property int index
            readonly property string problem: App.say(root.problems[index])

            width: 1186
            height: problem ? 74 : 44

            Label {
                width: 40
                height: 44
                text: root.edition >= 0 ? RosterDraft.number(row.index) : ""
                size: 15
                color: row.problem ? Theme.loss : Theme.mist
            }

            Row {
                x: 44
                spacing: 4

                Repeater {
                    model: RosterDraft.columns

                    Field {
                        required property string modelData
                        required property int index

                        objectName: `${modelData}.${row.index}`
                        width: root.widths[index]
                        height: 44
                        size: 18
                        label: App.tr(`league.column.${modelData}`)
                        text: root.edition >= 0 ? RosterDraft.cell(row.index, modelData) : ""
                        onEdited: RosterDraft.setCell(row.index, modelData, text)
                        onAccepted: root.startRow(row.index + 1)
                    }
                }
            }

            Label {
                objectName: `problem.${row.index}`
                x: 48
                y: 44
                width: 1130
                height: 28
                visible: row.problem !== ""
                text: row.problem
                size: 17
                color: Theme.loss
            }
        }
    }

    Row {
        anchors.bottom: parent.bottom
        spacing: 10

        Button {
            objectName: "readRoster"
            height: 60
            icon: "download"
            text: App.tr("league.read_roster")
            onClicked: picker.pick("xlsx ods csv tsv zip", false, RosterDraft.read)
        }

        Button {
            objectName: "ownFigures"
            height: 60
            width: Math.min(implicitWidth, 340)
            visible: root.founding
            icon: RosterDraft.figures ? "tick" : "gear"
            text: RosterDraft.figures || App.tr("career.loadFigures")
            onClicked: picker.pick("toml txt", false, RosterDraft.setFigures)
        }

        Field {
            objectName: "number"
            width: 250
            height: 60
            visible: root.founding
            size: 18
            text: RosterDraft.first
            placeholder: App.tr("league.number_field")
            onEdited: RosterDraft.setFirst(text)
        }
    }

    Button {
        objectName: "submit"
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        main: true
        text: App.tr(root.founding ? "league.found" : "league.add")
        enabled: !LeagueDesk.busy
        onClicked: RosterDraft.submit(name.text)
    }

    FilePicker {
        id: picker
    }
}
