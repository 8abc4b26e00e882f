pragma ComponentBehavior: Bound
import QtQuick
import Yomiai

// The family basho: today's entries, or a beat of its show.
FocusScope {
    id: root

    readonly property var duel: Table.match.view.duel
    readonly property var stages: ({
            lineup: "DuelChart", chart: "DuelChart", products: "DuelCup", cup: "DuelCup",
            face_off: "DuelRings", push: "DuelRings", edge: "DuelRings", judges: "DuelRings", decided: "DuelRings"
        })
    readonly property DuelEditor editing: editor.item as DuelEditor

    // Shows the present beat, making sure that a stage never gets a scene of another stage's shape.
    function present() {
        const stage = Table.beat ? stages[Table.beat.kind] ?? "" : "";
        if (stage !== shown.stage) {
            shown.stage = stage;
            shown.setSource(stage ? `${stage}.qml` : "", { scene: Table.beat?.scene });
        } else if (shown.item) {
            Object.assign(shown.item, { scene: Table.beat.scene });
        }
    }

    focus: true
    Keys.onPressed: event => event.accepted = editing?.typed(event) ?? false
    Component.onCompleted: present()

    Connections {
        target: Table

        function onBeatChanged() {
            root.present();
        }
    }

    Label {
        objectName: "round"
        x: 24
        y: 8
        width: 560
        height: 54
        text: App.say(Table.beat?.scene?.day ?? root.duel?.today)
        size: 34
        bold: true
    }

    Button {
        objectName: "starChart"
        x: 900 - width
        y: 12
        visible: !Table.beat && Table.match.view.day > 0 && !Coach.moment
        size: 24
        icon: "eye"
        text: App.tr("sumo.star_chart")
        onClicked: App.open("../games/sumo/ChartSheet")
    }

    Loader {
        id: shown

        property string stage

        x: 24
        y: 72
        width: 1232
        height: 530
        visible: !Coach.moment
    }

    Loader {
        x: 24
        y: 76
        active: Coach.moment !== null
        sourceComponent: Lineups {}
    }

    Loader {
        id: editor

        x: 24
        y: 72
        active: Table.asked
        sourceComponent: DuelEditor {}
    }

    Loader {
        x: 24
        y: 72
        active: !Table.beat && !Table.asked && !Coach.moment && root.duel?.pairs.length > 0
        sourceComponent: Matchups {}
    }

    ActionBar {
        x: 24
        y: 610

        Panel {
            anchors.fill: parent
            radius: 24
        }

        Label {
            objectName: "advice"
            x: 28
            y: 4
            width: 890
            height: 88
            text: [Table.addressed(App.tr(root.duel?.exercise === "puzzle" ? "sumo.puzzle.how" : "sumo.duel.how")), root.editing?.received ? App.tr("ui.received") : Table.draftNote(root.editing?.entries ?? null)].filter(line => line).join("\n")
            size: 24
            color: root.editing?.received ? Theme.gain : Theme.paper
            bold: true
            wraps: true
        }

        Button {
            objectName: "confirm"
            x: parent.width - width - 16
            y: 12
            width: 280
            height: 72
            focus: true
            main: !root.editing?.received
            size: 30
            text: App.tr("sumo.duel.fight")
            onClicked: root.editing.send()
        }
    }
}
