pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// The targets so far. Choosing one puts that round's numbers on the line, and what it paid on the seats.
Row {
    id: root

    property var targets: []
    property int picked: 0
    readonly property int rounds: targets.length
    readonly property int round: picked || rounds
    readonly property int shown: Math.min(8, rounds)
    readonly property int first: Math.max(1, Math.min(round, rounds - shown + 1))

    spacing: 5
    onRoundsChanged: picked = 0

    Label {
        height: 38
        rightPadding: 6
        text: App.tr("beauty.targets")
        size: 24
        color: Theme.mist
    }

    Button {
        objectName: "earlier"
        height: 38
        visible: root.first > 1
        icon: "back"
        label: App.tr("beauty.earlier")
        onClicked: root.picked = root.first - 1
    }

    Repeater {
        model: root.shown

        Button {
            required property int index
            readonly property int round: root.first + index

            objectName: `past.${round}`
            height: 38
            radius: 9
            size: 24
            text: root.targets[round - 1] ?? ""
            label: App.tr("beauty.past", { number: round, target: text })
            selected: round === root.round
            onClicked: root.picked = round === root.picked ? 0 : round
        }
    }
}
