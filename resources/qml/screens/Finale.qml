pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// The end of a night, a part at a time: an award for each, the places from last to first, and goodbye.
FocusScope {
    id: root

    readonly property bool closed: Table.show.closed
    readonly property bool interrupted: closed && (Table.show.resumable ?? false)
    readonly property var result: Table.room.evening.result
    readonly property var part: (closed ? null : Table.show.finale) ?? { index: -1, kind: "goodbye", people: interrupted ? [] : result.champions, rows: [] }
    readonly property int index: part.index
    readonly property bool goodbye: part.kind === "goodbye"
    readonly property bool placing: ["place", "champion"].includes(part.kind)
    readonly property var people: part.people.map(id => part.rows.concat(result.rows).find(row => row.person === id) ?? Table.person(id)).filter(person => person)
    readonly property var texts: headingAndLine()

    function headingAndLine(): var {
        const who = App.few(people.map((_, index) => index)), first = people[0] ?? { place: 0, points: 0 };
        const crowned = people.length ? { key: people.length > 1 ? "finale.champions" : "finale.champion", args: { who: who } } : { key: "finale.again" };
        const level = people.every(row => row.place === first.place);
        if (interrupted)
            return [{ key: "finale.interrupted" }, { key: "finale.resumable" }];
        if (goodbye)
            return [{ key: "finale.goodbye" }, closed ? { key: "finale.closed" } : crowned];
        if (part.kind === "award")
            return [{ key: `award.${part.award}` }, { key: `award.${part.award}.why` }];
        if (part.kind === "place" && level)
            return [{ key: "countdown.place", args: { place: App.placeText(first.place) } }, { key: first.place === 2 ? "countdown.last" : "countdown.points", args: { count: first.points } }];
        return part.kind === "place" ? [{ key: "countdown.others" }, null] : [crowned, { key: "finale.defend" }];
    }

    function present() {
        App.sound(({ goodbye: "gong", champion: "fanfare", place: "taiko" })[part.kind] ?? "win");
        App.narrated([App.sayOf(texts[0], people.map(App.nameOf)), ["award", "place"].includes(part.kind) ? App.named(people) : "", App.sayOf(texts[1], people.map(App.nameOf))].join(" "));
        spotlight.active = false;
        spotlight.active = !goodbye;
    }

    objectName: `finale.${part.kind}`
    focus: true
    onIndexChanged: Qt.callLater(present)
    Component.onCompleted: Qt.callLater(present)

    Label {
        objectName: "heading"
        x: 40
        y: 8
        width: 1200
        height: 96
        text: App.caption([root.texts[0]], root.people)
        size: App.otherWords ? 36 : 58
        minimumPixelSize: 24
        spacing: 0.88
        color: Theme.gold
        bold: true
        centred: true
        wraps: true
    }

    Label {
        objectName: "line"
        x: 40
        y: 104
        width: 1200
        height: 68
        text: App.caption([root.texts[1]], root.people)
        size: App.otherWords ? 24 : 30
        spacing: 0.88
        centred: true
        wraps: true
    }

    Loader {
        id: spotlight

        x: root.placing ? 350 : 640
        y: 404
        active: false
        sourceComponent: Spotlight {
            people: root.people
            prize: ({ award: "medal", champion: "crown" })[root.part.kind] ?? ""
            room: root.placing ? 640 : 1160
            largest: root.part.kind === "place" ? 220 : 270
        }
    }

    Placings {
        x: 700
        y: 408 - height / 2
        width: 540
        visible: root.placing
        rows: root.placing ? root.part.rows : []
        latest: root.part.people
    }

    Scoreboard {
        x: 24
        y: 176
        width: 1242
        height: 466
        visible: root.goodbye
        result: root.goodbye ? root.result : { rows: [], champions: [] }
        crowned: !root.interrupted
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 648
        spacing: 16

        Button {
            objectName: "next"
            height: 60
            visible: "skip" in Table.may.table && !root.goodbye
            focus: visible
            icon: "next"
            text: App.tr("ui.next")
            onClicked: Table.skip()
        }

        ActionButton {
            name: "lobby"
            objectName: "toLobby"
            height: 60
            visible: action !== null && root.goodbye && !root.closed
            icon: "people"
        }

        Button {
            objectName: "home"
            visible: root.goodbye
            focus: visible
            main: true
            icon: "home"
            text: App.tr("podium.home")
            onClicked: Table.leave()
        }
    }
}
