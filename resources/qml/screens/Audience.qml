pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../web/night.mjs" as Night

// An overlay of floating reactions and brief news: someone has joined, or predicted rightly.
Item {
    id: root

    property int seen: 0
    property int floated: 0
    property var news: []

    function tell(words: string) {
        news = news.filter(told => told !== words).slice(-1).concat([words]);
        reading.restart();
    }

    function take() {
        const feed = Table.show.feed;
        for (const item of feed.filter(item => item.id > seen && TableLink.hostTime() - item.at < Night.NEWS_SECONDS)) {
            if (item.kind === "reaction") {
                (bubbles.itemAt(floated++ % bubbles.count) as Bubble).release(item);
            } else {
                tell(App.captionFor(`feed.${item.kind}`, item.people.map(Table.person).filter(person => person)));
            }
        }
        seen = feed[feed.length - 1]?.id ?? 0;
    }

    objectName: "audience"
    width: 1280
    height: 720

    Connections {
        target: Table

        function onShowChanged() {
            root.take();
        }

        function onScreenChanged() {
            root.news = [];
            if (Table.screen === "Match" && Table.arc && !Table.show.finale && !Table.match.exercise)
                root.tell(App.both("arc.game", Table.arc));
        }
    }

    Timer {
        id: reading

        interval: 1000 * Night.NEWS_SECONDS
        onTriggered: root.news = []
    }

    Repeater {
        id: bubbles

        model: 12

        Bubble {}
    }

    // Over the screen's title, so that it never hides a face.
    Rectangle {
        x: Table.screen === "Match" ? 8 : 80
        y: 2
        width: (Table.screen === "Lobby" ? 880 : 976) - x
        height: Math.max(62, ribbon.height + 2)
        visible: root.news.length > 0 && !Table.show.finale && Table.screen !== "Podium"
        radius: 22
        color: Theme.gain

        Label {
            id: ribbon

            objectName: "news"
            anchors.centerIn: parent
            width: parent.width - 24
            // Each language has a line.
            text: [0, 1].map(line => root.news.map(told => told.split("\n")[line]).filter(part => part).join(" ")).filter(line => line).join("\n")
            size: 24
            spacing: 0.84
            grows: true
            color: Theme.night
            bold: true
            centred: true
            onTextChanged: words => App.announced(words)
        }
    }

    component Bubble: Item {
        id: bubble

        property string reaction: "happy"
        property string face
        property real time: 1

        function release(item) {
            reaction = item.reaction;
            face = Table.person(item.people[0])?.face ?? "";
            // At the edges, clear of what is being revealed.
            x = item.id % 2 ? 10 + item.id * 37 % 90 : 1190 - item.id * 37 % 90;
            flight.restart();
        }

        objectName: "reaction"
        y: 540 - (Theme.moving ? 380 * time : 0)
        visible: time < 1
        opacity: Math.min(1, 4 - 4 * time)

        NumberAnimation {
            id: flight

            target: bubble
            property: "time"
            from: 0
            to: 1
            duration: 1000 * Night.REACTION_SECONDS
        }

        Face {
            size: 76
            face: bubble.face
            mood: bubble.reaction === "heart" ? "happy" : bubble.reaction
        }

        Art {
            x: 46
            y: -16
            name: bubble.reaction === "heart" ? "icons/heart" : ""
            size: 42
        }
    }
}
