import QtQuick
import Yomiai

// One evening of the album: its keepsake, with everyone's award, and its best moment.
Sheet {
    id: root

    required property string key
    required property real when
    required property var result
    required property bool hasMoment
    readonly property var champions: Array.from(result.rows).filter(row => result.champions.includes(row.person))

    title: App.day(when)
    titleWidth: 600
    panelWidth: 1270
    panelHeight: 690

    Button {
        objectName: "moment"
        anchors.right: parent.right
        y: -78
        visible: root.hasMoment
        focus: true
        main: true
        icon: "play"
        text: App.tr("finale.moment")
        onClicked: {
            const review = MatchReview, moment = FamilyAlbum.moment(root.key);
            if (!moment.length)
                return;
            App.leftBehind = App.sheets;
            review.watch(moment[0], -1);
            review.seek(moment[1]);
        }
    }

    Label {
        objectName: "heading"
        y: -12
        width: parent.width
        height: 80
        text: App.captionFor(root.champions.length > 1 ? "album.champions" : root.champions.length ? "album.champion" : "podium.level", root.champions)
        size: 44
        minimumPixelSize: 24
        spacing: 0.85
        color: Theme.gold
        bold: true
        centred: true
        wraps: true
    }

    Scoreboard {
        x: -14
        y: 72
        width: parent.width + 38
        height: parent.height - y + 20
        result: root.result
    }
}
