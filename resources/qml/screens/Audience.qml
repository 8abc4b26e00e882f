pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../web/night.mjs" as Night

// What the room adds to the picture: reactions that float up, a latecomer, and predictions come true.
Item {
    id: root

    property int seen: 0
    property int floated: 0
    property var news: []

    function take() {
        const feed = Table.show.feed;
        for (const item of feed.filter(item => item.id > seen && TableLink.hostTime() - item.at < Night.NEWS_SECONDS)) {
            if (item.kind === "reaction") {
                (bubbles.itemAt(floated++ % bubbles.count) as Bubble).release(item);
            } else {
                const words = App.tr(`feed.${item.kind}`, { who: App.named(item.people.map(Table.person).filter(person => person)) });
                news = news.filter(told => told !== words).slice(-1).concat([words]);
                reading.restart();
            }
        }
        seen = feed[feed.length - 1]?.id ?? 0;
    }

    width: 1280
    height: 720

    Connections {
        target: Table

        function onShowChanged() {
            root.take();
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

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: ({ Match: 68, Podium: 80 })[Table.screen] ?? 4
        width: Math.min(960, ribbon.implicitWidth + 48)
        height: 44
        visible: root.news.length > 0 && !Table.show.finale
        radius: 22
        color: Theme.gain

        Label {
            id: ribbon

            objectName: "news"
            anchors.fill: parent
            anchors.margins: 4
            text: root.news.join(App.words["list.space"])
            size: 21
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
