pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/terms.mjs" as Sumo

// The banzuke, laid out like the real sheet: east on the right, names downward and smaller by rank.
// It opens as the last banzuke stood, and each name then climbs or falls to its new place.
Rectangle {
    id: root

    required property var career
    readonly property var lives: career.overview.banzuke
    readonly property bool japanese: App.words.language === "ja"
    // Where each band starts: the titled, maegashira, juryo, the rest. Latin names need longer plates.
    readonly property var tops: japanese ? [0, 0.3, 0.55, 0.78, 1] : [0, 0.16, 0.44, 0.72, 1]
    readonly property var now: boxes(lives.map((life, place) => ({ serial: life.serial, rank: life.rank, place: place })))
    readonly property var before: boxes(lives.map((life, place) => ({ serial: life.serial, rank: life.was, place: place + life.climb })).filter(old => old.rank))
    readonly property bool redrawn: career.overview.played > 0
    property real moved: redrawn && Theme.moving ? 0 : 1

    function bandOf(rank: var): int {
        return Math.max(0, Math.min(3, Sumo.TITLES.indexOf(rank.title) - 3));
    }

    function bandTop(band: int): real {
        return 9 + (height - 18) * tops[band];
    }

    // Where each of these names is written, by serial number.
    function boxes(ranked: var): var {
        const found = {}, half = (width - 18) / 2 - 24;
        ranked.sort((one, other) => one.place - other.place).forEach(own => {
            const band = bandOf(own.rank);
            const beside = ranked.filter(other => bandOf(other.rank) === band && other.rank.side === own.rank.side);
            const across = half / Math.max(4, beside.length);
            const right = own.rank.side === "east" ? width - 9 : 9 + half;
            found[own.serial] = Qt.rect(right - across * (beside.indexOf(own) + 1), bandTop(band), across, bandTop(band + 1) - bandTop(band) - 2);
        });
        return found;
    }

    objectName: "banzuke"
    radius: 6
    color: Theme.paper

    SequentialAnimation on moved {
        running: root.redrawn && Theme.moving

        PauseAnimation { duration: 900 }
        NumberAnimation { to: 1; duration: 2200; easing.type: Easing.InOutCubic }
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: 6
        color: "transparent"
        border.width: 3
        border.color: Theme.night
    }

    Rectangle {
        x: root.width / 2 - 24
        y: 6
        width: 48
        height: root.height - 12
        color: "transparent"
        border.width: 2
        border.color: Theme.night

        Label {
            y: 12
            width: 48
            text: "番\n付"
            size: 38
            spacing: 0.8
            color: Theme.night
            font.weight: Font.Black
            centred: true
        }

        Label {
            anchors.centerIn: parent
            rotation: 90
            text: App.tr("sumo.sides")
            size: 15
            color: Theme.night
            bold: true
            anchors.verticalCenterOffset: 50
        }
    }

    Repeater {
        model: 6

        Rectangle {
            required property int index

            x: index % 2 ? root.width / 2 + 24 : 9
            y: root.bandTop(1 + Math.floor(index / 2)) - 2
            width: root.width / 2 - 33
            height: 2
            color: Theme.night
        }
    }

    Repeater {
        model: root.lives

        Pressable {
            id: plate

            required property var modelData
            readonly property rect to: root.now[modelData.serial] ?? Qt.rect(0, 0, 0, 0)
            readonly property rect from: root.before[modelData.serial] ?? to
            readonly property var rank: root.moved < 0.5 ? modelData.was ?? modelData.rank : modelData.rank
            readonly property string face: root.career.faceOf(modelData.stable)
            readonly property bool brushed: root.japanese && modelData.name.kanji !== modelData.name.romaji
            readonly property real letter: Math.floor(Math.min(to.width - 3, (to.height - 38) / Math.max(3, modelData.name.kanji.length)))
            readonly property bool titled: root.bandOf(rank) === 0

            objectName: `wrestler.${modelData.serial}`
            x: from.x + (to.x - from.x) * root.moved
            y: from.y + (to.y - from.y) * root.moved
            z: face ? 1 : 0
            width: from.width + (to.width - from.width) * root.moved
            height: from.height + (to.height - from.height) * root.moved
            radius: 3
            // Bots' wrestlers fade while they move, so that the eye can follow the people's.
            opacity: (modelData.was ? 1 : root.moved) * (face ? 1 : 1 - 0.75 * Math.sin(Math.PI * root.moved))
            fill: face ? Qt.tint(Theme.paper, Qt.alpha(Theme.tint(face), 0.55)) : "transparent"
            selected: modelData.serial === root.career.shown?.serial
            border.color: Theme.vermilion
            label: `${App.say(Sumo.rankText(modelData.rank))} ${modelData.name.romaji}`
            onClicked: root.career.chosen = modelData
            onActiveFocusChanged: if (activeFocus) root.career.chosen = modelData

            Label {
                y: 2
                width: plate.width
                text: plate.titled ? App.tr(`sumo.title.${plate.rank.title}`) : plate.rank.number
                size: plate.titled ? 15 : 12
                color: "#B23815"
                bold: true
                centred: true
            }

            Label {
                y: 19
                width: plate.width
                visible: plate.brushed
                text: Array.from(plate.modelData.name.kanji).slice(0, 10).join("\n")
                size: Math.max(1, plate.letter)
                fontSizeMode: Text.FixedSize
                elide: Text.ElideNone
                lineHeightMode: Text.FixedHeight
                lineHeight: plate.letter
                color: Theme.night
                font.weight: Font.Black
                centred: true
            }

            Label {
                readonly property bool across: !root.japanese && root.bandOf(plate.modelData.rank) === 0

                x: (plate.width - width) / 2
                y: across ? 22 : (plate.titled ? 24 : 19) + (width - height) / 2
                width: across ? plate.to.width - 4 : plate.to.height - (plate.titled ? 41 : 35)
                visible: !plate.brushed
                rotation: across ? 0 : 90
                centred: across
                text: plate.modelData.name.romaji
                size: root.bandOf(plate.modelData.rank) ? 15 : 17
                minimumPixelSize: 8
                color: Theme.night
                bold: true
            }

            Rectangle {
                anchors.horizontalCenter: parent.horizontalCenter
                y: plate.height - 16
                width: 15
                height: 15
                radius: 8
                visible: plate.modelData.climb !== 0 && !plate.face
                opacity: root.moved
                color: plate.modelData.climb > 0 ? "#17794F" : "#B23815"

                Art {
                    anchors.centerIn: parent
                    name: plate.modelData.climb > 0 ? "icons/up" : "icons/down"
                    size: 11
                }
            }

            Face {
                anchors.horizontalCenter: parent.horizontalCenter
                anchors.bottom: parent.bottom
                size: 19
                face: plate.face
            }
        }
    }
}
