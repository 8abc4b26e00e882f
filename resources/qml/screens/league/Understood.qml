pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// Each row as it was read. Those that were bad come first, and are mended where they stand.
Sheet {
    id: root

    readonly property var batch: JSON.parse(LeagueDesk.verdicts)
    readonly property var counts: batch.rows.reduce((counts, row) => Object.assign(counts, { [row.outcome]: (counts[row.outcome] ?? 0) + 1 }), { entered: 0, bad: 0, skipped: batch.skipped })
    property var order: []
    property var typed: ({})  // by row, until it has been sent

    // What was typed counts, even if Enter was forgotten.
    function mend(): bool {
        const place = Object.keys(typed)[0];
        if (place !== undefined && !LeagueDesk.busy) {
            const cells = typed[place];
            delete typed[place];
            LeagueDesk.mend(Number(place), cells[0], cells[1], cells[2]);
        }
        return place !== undefined;
    }

    function close() {
        if (!mend())
            App.back();
    }

    title: App.tr("league.understood")
    panelWidth: 1272
    panelHeight: 712
    onBatchChanged: Qt.callLater(mend)
    Component.onCompleted: {
        const places = batch.rows.map((_, place) => place);
        order = ["bad", "repeated", "entered", "replaced", "settled", "old", "blank"].reduce((sorted, outcome) => sorted.concat(places.filter(place => batch.rows[place].outcome === outcome)), []);
    }

    Label {
        objectName: "summary"
        y: -12
        width: parent.width
        height: 36
        text: ["entered", "bad", "repeated", "replaced", "settled", "old", "blank", "skipped"].filter((kind, place) => place < 2 || root.counts[kind]).map(kind => App.tr(`league.count.${kind}`, { count: root.counts[kind] })).join(" / ")
        color: root.counts.bad ? Theme.loss : root.counts.repeated ? Theme.gold : Theme.gain
        bold: true
    }

    Rows {
        y: 34
        width: parent.width
        height: 476
        rows: root.order.length

        delegate: Panel {
            id: row

            required property int index
            readonly property int place: root.order[index]
            readonly property var verdict: root.batch.rows[place]
            readonly property bool bad: verdict.outcome === "bad"
            readonly property var cells: [verdict.line.wrestler, verdict.line.digits, verdict.line.strategies]
            readonly property string nearest: verdict.problem?.args?.nearest ?? ""

            function retype(column: int, words: string) {
                root.typed[place] = Object.assign(root.typed[place] ?? cells.slice(), { [column]: words });
            }

            width: 1186
            height: bad ? 92 : 44
            radius: 10
            color: Theme.raised
            border.color: bad ? Theme.loss : Theme.raised

            Label {
                x: 12
                y: row.bad ? 8 : 0
                width: 90
                height: 44
                text: App.tr("league.line", row.verdict.line)
                size: 15
                color: Theme.mist
            }

            Row {
                x: 110
                visible: !row.bad
                spacing: 8

                Label {
                    width: 280
                    height: 44
                    text: row.verdict.name
                    bold: true
                }

                Label {
                    width: 240
                    height: 44
                    text: row.verdict.entry ? `${row.verdict.entry.digits.join(" ")}   ${row.verdict.line.strategies.trim() || row.verdict.entry.strategies}` : ""
                    bold: true
                }

                Label {
                    width: insist.visible ? 372 : 520
                    height: 44
                    text: App.sentences([{ key: `league.outcome.${row.verdict.outcome}` }, ...row.verdict.remarks])
                    size: 17
                    color: row.verdict.remarks.length ? Theme.gold : row.verdict.outcome === "entered" ? Theme.gain : Theme.mist
                }

                Button {
                    id: insist

                    objectName: `insist.${row.index}`
                    y: 2
                    width: 150
                    height: 40
                    visible: row.verdict.outcome === "repeated"
                    size: 16
                    fill: Theme.line
                    text: App.tr("league.insist")
                    onClicked: LeagueDesk.insist(row.place)
                }
            }

            Row {
                x: 110
                y: 8
                visible: row.bad
                spacing: 8

                Repeater {
                    model: row.bad ? ["wrestler", "digits", "strategies"] : []

                    Field {
                        required property string modelData
                        required property int index

                        objectName: `${modelData}.${row.index}`
                        width: [280, 200, 152][index]
                        height: 44
                        size: 19
                        text: (root.typed[row.place] ?? row.cells)[index]
                        placeholder: App.tr(`league.column.${modelData}`)
                        onEdited: row.retype(index, text)
                        onAccepted: again.press()
                    }
                }

                Button {
                    id: again

                    objectName: `mend.${row.index}`
                    height: 44
                    fill: Theme.line
                    text: App.tr("league.mend")
                    onClicked: {
                        root.typed[row.place] = root.typed[row.place] ?? row.cells;
                        root.mend();
                    }
                }

                Button {
                    objectName: `nearest.${row.index}`
                    width: Math.min(implicitWidth, 270)
                    height: 44
                    visible: row.nearest !== ""
                    fill: Theme.line
                    text: App.tr("league.meant", { name: row.nearest })
                    onClicked: {
                        row.retype(0, row.nearest);
                        root.mend();
                    }
                }
            }

            Label {
                objectName: `problem.${row.index}`
                x: 114
                y: 56
                width: 1060
                height: 30
                visible: row.bad
                text: App.say(row.verdict.problem)
                size: 17
                color: Theme.paper
            }
        }
    }

    Label {
        anchors.bottom: parent.bottom
        width: 900
        height: 60
        text: App.sentences(root.batch.notes) || App.tr(root.batch.rows.length ? "league.kept" : "league.post.how")
        size: 18
        color: root.batch.notes.length ? Theme.gold : Theme.mist
        wraps: true
    }

    Button {
        objectName: "done"
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        focus: true
        main: true
        text: App.tr("league.done")
        onClicked: root.close()
    }
}
