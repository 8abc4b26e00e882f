pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// The finished matches of one game, a page at a time.
Item {
    id: root

    required property string game
    property int page: 0
    property bool everyone: false
    property bool built: false

    function turnTo(wanted: int) {
        page = wanted;
        Results.turnTo(game, page, everyone);
    }

    function leaveBehind() {
        App.keep({ page: page, everyone: everyone });
        App.leftBehind = App.sheets;
    }

    width: 580
    height: 508
    onEveryoneChanged: if (built) turnTo(0)
    Component.onCompleted: {
        built = true;
        turnTo(page);
    }

    Label {
        anchors.centerIn: parent
        width: 500
        height: 120
        visible: Results.page.length === 0
        text: App.sentences([{ key: "progress.no_matches" }].concat(Profiles.household.length > 1 && !root.everyone ? [{ key: "progress.other_name" }] : []))
        color: Theme.mist
        centred: true
        wraps: true
    }

    Column {
        spacing: 6

        Repeater {
            model: Results.page

            Panel {
                id: row

                required property MatchRow modelData
                required property int index

                width: 580
                height: 69
                color: Theme.night

                Face {
                    x: 8
                    y: 8
                    size: 52
                    face: row.modelData.face
                }

                Label {
                    x: 68
                    y: 2
                    width: 290
                    text: App.tr(row.modelData.level ? "progress.level" : App.words[`${root.game}.place`] ? `${root.game}.place` : "progress.place", { name: row.modelData.name, place: row.modelData.place, count: row.modelData.players })
                    size: 19
                    bold: true
                }

                Label {
                    x: 68
                    y: 27
                    width: 290
                    text: JSON.parse(row.modelData.about).map(App.say).join(" / ")
                    size: 14
                }

                Label {
                    x: 68
                    y: 46
                    text: App.when(row.modelData.finished) + (row.modelData.rated ? "" : `  ${App.tr("progress.unrated")}`)
                    size: 14
                    color: Theme.mist
                }

                Row {
                    x: 570 - width
                    y: 13
                    spacing: 6

                    Button {
                        objectName: `replay.${row.index}`
                        height: 44
                        size: 16
                        text: App.tr("review.replay")
                        onClicked: {
                            root.leaveBehind();
                            MatchReview.watch(row.modelData.key, row.modelData.seat);
                        }
                    }

                    Button {
                        objectName: `review.${row.index}`
                        height: 44
                        size: 16
                        text: App.tr("review.title")
                        onClicked: {
                            root.leaveBehind();
                            MatchReview.lookBack(row.modelData.key, row.modelData.seat);
                        }
                    }
                }
            }
        }
    }

    Button {
        objectName: "everyone"
        anchors.bottom: parent.bottom
        width: 260
        icon: root.everyone ? "tick" : "people"
        text: App.tr("progress.everyone")
        selected: root.everyone
        onClicked: root.everyone = !root.everyone
    }

    Row {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        spacing: 8

        Button {
            objectName: "newer"
            visible: root.page > 0
            text: App.tr("progress.newer")
            onClicked: root.turnTo(root.page - 1)
        }

        Button {
            objectName: "older"
            visible: Results.hasOlder
            text: App.tr("progress.older")
            onClicked: root.turnTo(root.page + 1)
        }
    }
}
