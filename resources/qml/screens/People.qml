pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// Everyone at the table. Choosing someone opens what can be done with them.
Scroller {
    id: root

    property bool standing: false  // large, on the lobby's backdrop, in place of on tiles
    property int hopping: -1  // whose turn it is to jump
    readonly property int columns: standing && people.length <= 10 ? Math.max(3, people.length > 5 ? Math.ceil(people.length / 2) : people.length) : 4
    readonly property var people: Table.room?.people.filter(person => !person.left) ?? []
    readonly property var seated: Table.turn.id ? Table.players.map(player => player.id) : Table.room?.lineup ?? []
    readonly property real pitch: Math.max(56, Math.min(standing ? 236 : 190, (height - 6) / Math.ceil(Math.max(1, people.length) / columns)))
    readonly property bool roomy: pitch >= 128  // for a line that says how each stands

    function status(person) {
        if (person.presence !== "here")
            return App.tr("seat.away");
        if (!seated.includes(person.id))
            return App.tr(person.watching ? "seat.watching" : "seat.next");
        if (person.level)
            return App.tr("seat.bot", { level: App.tr(`level.${person.level}.about`) });
        if (person.id === Table.room?.leader)
            return App.tr("seat.leads");
        if (Table.career)
            return App.tr(Table.room.members[person.id] === undefined ? "career.newcomer" : "career.returning");
        return Table.holds(person.id) ? App.tr("seat.here") : "";
    }

    Timer {
        running: root.standing && Theme.moving && root.people.length > 0
        interval: 1700
        repeat: true
        onTriggered: root.hopping = (root.hopping + 1) % (root.people.length + 1)
    }

    Grid {
        anchors.horizontalCenter: parent.horizontalCenter
        topPadding: root.standing && root.people.length <= root.columns ? Math.max(0, (root.height - root.pitch) / 2 - 6) : 0
        columns: root.columns
        spacing: 6

        Repeater {
            model: root.people.length

            Pressable {
                id: tile

                required property int index
                readonly property var person: root.people[index] ?? { id: 0, name: "", face: "", presence: "here" }
                readonly property bool champion: Table.room?.defending.some(member => member.profile === person.profile) ?? false

                objectName: `person.${person.id}`
                width: (root.width - 16) / root.columns - 6
                height: root.pitch - 6
                fill: root.standing && root.roomy && !hovered ? "transparent" : root.seated.includes(person.id) ? Theme.raised : Theme.panel
                label: [App.nameOf(person), root.status(person), person.help && App.tr("help.has")].filter(part => part).join(App.words["list.comma"])
                onClicked: App.open("Person", { who: person.id })

                Pop {
                    x: root.roomy ? (tile.width - width) / 2 : 4
                    y: root.roomy ? tile.height - 66 - height : (tile.height - height) / 2
                    width: face.size
                    height: face.size
                    transform: Translate { id: jump }

                    SequentialAnimation {
                        running: root.hopping === tile.index

                        NumberAnimation { target: jump; property: "y"; to: -14; duration: 160; easing.type: Easing.OutQuad }
                        NumberAnimation { target: jump; property: "y"; to: 0; duration: 380; easing.type: Easing.OutBounce }
                    }

                    Confetti {
                        x: face.size / 2
                        y: face.size / 2
                        on: root.standing
                    }

                    Face {
                        id: face

                        size: root.roomy ? Math.min(tile.height - 70, tile.width - 16) : Math.min(56, tile.height - 4)
                        face: tile.person.face
                        mood: tile.person.presence === "here" ? "happy" : "out"
                    }

                    Art {
                        objectName: tile.champion ? `champion.${tile.person.name}` : ""
                        x: -size / 3
                        y: -size / 4
                        name: tile.champion ? "icons/crown" : ""
                        size: face.size / 2
                        rotation: -22
                    }

                    Art {
                        x: face.size - 22
                        y: face.size - 32
                        name: tile.person.help ? "icons/leaf" : ""
                        size: 32
                    }
                }

                Name {
                    x: root.roomy ? 6 : 72
                    y: root.roomy ? tile.height - 68 : (tile.height - height) / 2
                    width: tile.width - x - 6
                    text: App.nameOf(tile.person)
                    size: root.pitch > 200 ? 30 : 26
                    color: tile.person.presence === "here" ? Theme.paper : Theme.loss
                    centred: root.roomy
                }

                Name {
                    x: 2
                    y: tile.height - 36
                    width: tile.width - 4
                    visible: root.roomy
                    text: root.status(tile.person)
                    bold: false
                    color: tile.person.presence === "here" ? Theme.mist : Theme.loss
                    centred: true
                }
            }
        }
    }
}
