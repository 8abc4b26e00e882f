pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../web/night.mjs" as Night

// The end of a night: an award, the champion, or goodbye with the scores.
FocusScope {
    id: root

    readonly property bool closed: Table.show.closed
    readonly property var part: (closed ? null : Table.show.finale) ?? { index: -1, kind: "goodbye", people: [] }
    readonly property bool goodbye: part.kind === "goodbye"
    readonly property var result: Table.room.evening.result
    readonly property var people: result.rows.filter(row => part.people.includes(row.person))
    readonly property var texts: closed && Table.show.resumable ? [{ key: "finale.interrupted" }, { key: "finale.resumable" }] : Night.finaleTexts(part, App.named(people), closed)
    readonly property int index: part.index

    function present() {
        App.sound(goodbye ? "gong" : part.kind === "champion" ? "fanfare" : "win");
        App.narrated([App.say(texts[0]), part.kind === "award" ? App.named(people) : "", App.say(texts[1])].join(" "));
        winners.active = false;
        winners.active = !goodbye;
    }

    objectName: `finale.${part.kind}`
    focus: true
    onIndexChanged: Qt.callLater(present)
    Component.onCompleted: Qt.callLater(present)

    Label {
        objectName: "heading"
        x: 60
        y: 30
        width: 1160
        height: 110
        text: App.caption([root.texts[0]])
        size: App.otherWords ? 38 : 60
        color: Theme.gold
        bold: true
        centred: true
        wraps: true
    }

    Label {
        x: 60
        y: 140
        width: 1160
        height: 70
        text: App.caption([root.texts[1]])
        size: App.otherWords ? 22 : 28
        centred: true
        wraps: true
    }

    Loader {
        id: winners

        x: 640
        y: 420
        active: false
        sourceComponent: Pop {
            Confetti {
                on: true
                count: root.part.kind === "champion" ? 90 : 30
                reach: 520
                duration: 3000
            }

            Row {
                anchors.centerIn: parent

                Repeater {
                    model: root.people.length

                    Column {
                        id: winner

                        required property int index
                        readonly property real size: Math.min(250, 1160 / root.people.length)

                        Art {
                            anchors.horizontalCenter: parent.horizontalCenter
                            name: root.part.kind === "champion" ? "icons/crown" : "icons/medal"
                            size: winner.size * 0.36
                        }

                        Face {
                            size: winner.size
                            face: root.people[winner.index]?.face ?? ""
                            mood: "happy"
                        }

                        Label {
                            width: winner.size
                            text: App.nameOf(root.people[winner.index])
                            size: Math.max(16, winner.size / 7)
                            bold: true
                            centred: true
                        }
                    }
                }
            }
        }
    }

    Scoreboard {
        x: 90
        y: 214
        width: 1100
        height: 424
        visible: root.goodbye
        result: root.result
        crowned: !(root.closed && Table.show.resumable)
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 646
        spacing: 16

        Button {
            objectName: "next"
            height: 60
            visible: "skip" in Table.may.table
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
