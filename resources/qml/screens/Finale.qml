pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../web/night.mjs" as Night

// The end of a night, a part at a time: an award for each, the places from last to first, and goodbye.
FocusScope {
    id: root

    readonly property bool closed: Table.show.closed
    readonly property bool interrupted: closed && (Table.show.resumable ?? false)
    readonly property var result: Table.room.evening.result
    readonly property var part: (closed ? null : Table.show.finale) ?? { index: -1, kind: "goodbye", people: interrupted ? [] : result.champions, rows: [] }
    readonly property int index: part.index
    readonly property bool goodbye: part.kind === "goodbye"
    readonly property bool searching: ["drumroll", "showdown"].includes(part.kind)
    readonly property bool placing: ["drumroll", "place", "champion"].includes(part.kind) && !part.award
    readonly property var people: Night.finalePeople(part, Table.room)
    readonly property var texts: interrupted ? [{ key: "finale.interrupted" }, { key: "finale.resumable" }] : Night.finaleTexts(part, people, App.few(people.map((_, index) => index)), closed)

    function present() {
        const [heading, line] = texts.map(text => App.sayOf(text, people.map(App.nameOf)));
        if (!searching)
            App.sound(({ goodbye: "gong", champion: "fanfare", place: "taiko" })[part.kind] ?? "win");
        if (part.kind !== "drumroll")
            App.narrated([heading, part.kind === "award" ? App.named(people) : "", line].join(" "));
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
            room: root.placing ? 610 : 1160
            largest: root.placing && root.part.kind !== "champion" ? 220 : 270
            searching: root.searching
            hopMs: root.part.kind === "showdown" ? 330 : 170
        }
    }

    Placings {
        x: 700
        y: 408 - height / 2
        width: 540
        visible: root.placing
        rows: root.placing ? root.part.rows : []
        latest: root.searching ? [] : root.part.people
        hidden: root.searching ? root.people.length : (people[0]?.place ?? 1) - 1
    }

    Scoreboard {
        x: 24
        y: 170
        width: 1242
        height: 476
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
