pragma ComponentBehavior: Bound
import QtQuick
import "../../web/night.mjs" as Night

// One picture of a game's explanation. A piece that is in the next one too travels to its place there.
Item {
    id: root

    required property var slides
    property int page: 0
    readonly property real unit: width / 100
    readonly property var inks: ({ plain: Theme.paper, gold: Theme.gold, mist: Theme.mist, red: Theme.loss, line: Theme.line })

    height: 54 * unit

    // Says that this is only an example, since its faces may be those of people at the table.
    Label {
        text: App.tr("teach.example")
        size: 24
        color: Theme.mist
    }

    Repeater {
        model: Object.keys(Object.assign({}, ...root.slides))

        Item {
            id: place

            required property string modelData
            readonly property var now: root.slides[root.page]?.[modelData] ?? null
            readonly property var piece: Night.pieceAt(root.slides, root.page, modelData)
            readonly property real size: piece.size * root.unit

            x: piece.x * root.unit
            y: piece.y * root.unit
            z: piece.look && piece.look !== "line" ? 1 : 0
            opacity: now ? 1 : 0

            Behavior on x {
                Travel {}
            }

            Behavior on y {
                Travel {}
            }

            Behavior on opacity {
                NumberAnimation { duration: 500 }
            }

            Face {
                anchors.centerIn: parent
                size: place.size
                face: place.piece.face ?? ""
                mood: place.piece.mood ?? "calm"
            }

            Art {
                anchors.centerIn: parent
                width: place.size
                height: place.size * (place.piece.tall ?? 1)
                name: place.piece.art ?? ""
            }

            Rectangle {
                anchors.centerIn: parent
                width: place.piece.look === "line" ? place.size : Math.max(height, words.implicitWidth + 0.4 * height)
                height: place.piece.look === "line" ? root.unit : place.size
                visible: place.piece.look !== undefined
                radius: height / 4
                color: root.inks[place.piece.look] ?? "transparent"

                Label {
                    id: words

                    anchors.centerIn: parent
                    text: place.piece.key ? App.tr(place.piece.key) : place.piece.text ?? ""
                    size: place.piece.look === "line" ? 10 : Math.max(24, 0.66 * place.size)
                    color: Theme.night
                    bold: true
                    Accessible.ignored: true
                }
            }
        }
    }

    component Travel: NumberAnimation {
        duration: Theme.ms(1100)
        easing.type: Easing.InOutCubic
    }
}
