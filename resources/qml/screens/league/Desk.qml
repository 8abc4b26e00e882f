pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// The open league: its lists on the left, and what to do next on the right.
Sheet {
    id: root

    property string tab: "entries"
    readonly property bool known: LeagueDesk.status !== "null"
    readonly property var status: JSON.parse(LeagueDesk.status) ?? { title: "", open: true, entered: 0, expected: 0, day: 0, days: 0, played: 0, wrestlers: [], masters: [], coming: [], news: [], can_undo: false, questions: 0 }
    readonly property string shown: tab === "entries" && !status.open ? "results" : tab

    function show(wanted: string) {
        tab = wanted;
        App.keep({ tab: wanted });
    }

    title: status.title ?? ""
    panelWidth: 1272
    panelHeight: 712

    Connections {
        target: LeagueDesk

        function onFought() {
            root.show("results");
        }

        function onUndone() {
            root.show(root.status.open ? "entries" : "results");
        }

        function onTaken() {
            App.open("league/Inbox");
        }
    }

    DropArea {
        anchors.fill: parent
        onDropped: drop => drop.hasUrls ? LeagueDesk.enterFile(drop.urls[0]) : LeagueDesk.enterPosts(drop.text)
    }

    Choices {
        width: 806
        name: "tab"
        titleWidth: 0
        values: [...(root.status.open ? ["entries"] : []), "results", "masters", "more"]
        labels: values.map(tab => App.tr(`league.${tab}`))
        current: root.shown
        onChosen: tab => root.show(tab)
    }

    Loader {
        y: 60
        width: 820
        height: parent.height - y
        active: root.known
        sourceComponent: ({ entries: entries, results: results, masters: masters, more: more })[root.shown]
    }

    Loader {
        x: 840
        width: 360
        height: parent.height
        active: root.known
        sourceComponent: NextSteps {
            status: root.status
        }
    }

    Component {
        id: entries

        EntryList {
            status: root.status
        }
    }

    Component {
        id: results

        BoutList {}
    }

    Component {
        id: masters

        MasterList {
            status: root.status
        }
    }

    Component {
        id: more

        Upkeep {
            status: root.status
        }
    }
}
