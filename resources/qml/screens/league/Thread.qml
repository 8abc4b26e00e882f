pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// Every post or row as it arrived, with each line marked sure, held, answered or skipped.
Rows {
    id: root

    required property var posts
    required property var items  // by id
    property string current  // the id of the item or line to highlight
    readonly property var lines: {
        const all = [];
        for (const post of posts)
            post.lines.forEach((line, nth) => all.push(Object.assign({ first: nth === 0, author: post.author, time: post.time, post: post.number }, line)));
        return all;
    }
    readonly property var colours: ({ sure: Theme.gain, held: Theme.gold, answered: Theme.paper, skipped: Theme.mist })

    signal picked(var line)

    function holds(line: var, id: string): bool {
        return line.id === id || line.items.includes(id);
    }

    function outcomeOf(item: var): string {
        if (item?.mark === "held" && item.serials.length && !item.blocking)
            return App.tr("league.kind.overtaken");
        if (!item?.outcome)
            return "";
        return item.rulings.length && !item.stands ? App.tr("league.superseded", { outcome: App.say(item.outcome) }) : App.say(item.outcome);
    }

    function reveal(id: string) {
        const place = lines.findIndex(line => holds(line, id));
        forceLayout();
        if (place >= 0 && !(itemAtIndex(place)?.y >= contentY && itemAtIndex(place).y + itemAtIndex(place).height <= contentY + height))
            positionViewAtIndex(place, ListView.Center);
    }

    objectName: "thread"
    spacing: 2
    rows: lines.length

    delegate: Column {
        id: row

        required property int index
        readonly property var line: root.lines[index] ?? { id: "", text: "", mark: "skipped", items: [], first: false }
        readonly property string heading: line.first ? [line.post && `#${line.post}`, line.author, line.time].filter(Boolean).join("  ") || App.tr("league.line", line) : ""
        readonly property string outcome: line.items.map(id => root.outcomeOf(root.items[id])).filter(Boolean).join("\n")

        width: root.width - 14

        Label {
            width: parent.width
            height: 30
            visible: row.heading !== ""
            text: row.heading
            size: 15
            color: Theme.mist
            bold: true
            verticalAlignment: Text.AlignBottom
        }

        Pressable {
            objectName: `line.${row.index}`
            width: parent.width
            height: Math.max(36, words.height + 8)
            radius: 8
            fill: row.line.mark === "skipped" ? Theme.night : Theme.raised
            selected: root.holds(row.line, root.current)
            label: `${mark.text}: ${row.line.text}`
            onClicked: root.picked(row.line)

            Label {
                id: mark

                x: 10
                width: 84
                height: 36
                text: App.tr(`league.mark.${row.line.mark}`)
                size: 15
                color: root.colours[row.line.mark]
                bold: true
            }

            Column {
                id: words

                x: 100
                anchors.verticalCenter: parent.verticalCenter
                width: parent.width - 108

                Label {
                    width: parent.width
                    text: row.line.text
                    size: 17
                    color: row.line.mark === "skipped" ? Theme.mist : Theme.paper
                    grows: true
                    maximumLineCount: 12
                }

                Label {
                    width: parent.width
                    visible: row.outcome !== ""
                    text: row.outcome
                    size: 14
                    color: Theme.mist
                    grows: true
                }
            }
        }
    }
}
