pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/terms.mjs" as Sumo

// A party basho or a career's: the entries once, and then the days.
FocusScope {
    id: root

    readonly property var view: Table.match.view
    readonly property var stages: ({
            step_up: "Ring", modifier: "Ring", shove: "Ring", conference: "Ring", result: "Ring", summary: "Day",
            figures: "Board", news: "News", banzuke: "Board", entries: "Board",
            playoff: "Ceremony", champion: "Ceremony", results: "Board", honours: "Board",
            messengers: "Occasion", haircut: "Occasion", prize: "Occasion", nemesis: "Occasion"
        })

    // Shows the present beat, making sure that a stage never gets a scene of another stage's shape.
    function present() {
        const beat = Table.beat;
        const stage = beat && !MatchReview.reviewing ? stages[beat.kind] : "";
        if (stage !== scene.stage) {
            scene.stage = stage;
            scene.setSource(stage ? `${stage}.qml` : "", { beat: beat });
        } else if (scene.item) {
            Object.assign(scene.item, { beat: beat });
        }
    }

    focus: true
    Keys.onPressed: event => event.accepted = (editor.item as Editor)?.typed(event) ?? false
    Component.onCompleted: present()

    Connections {
        target: Table

        function onBeatChanged() {
            root.present();
        }
    }

    Column {
        x: 24
        y: 4

        Label {
            objectName: "round"
            width: 400
            text: App.say(Table.beat?.scene?.day ?? Sumo.comingText(root.view))
            size: 27
            bold: true
        }

        Label {
            text: App.say(root.view.heading)
            size: 16
            color: Theme.mist
        }
    }

    Row {
        id: tools

        x: (Table.turn.deadline || Table.turn.left ? 928 : 1070) - width
        y: 16
        visible: !MatchReview.replaying && !Table.show.finale
        spacing: 6

        Repeater {
            model: Table.you.leads && root.view.phase !== "entries" && root.view.phase !== "opening" ? ["normal", "brief", "end"] : []

            Button {
                required property string modelData

                objectName: `pace.${modelData}`
                height: 40
                size: 16
                text: App.tr(`sumo.pace.${modelData}`)
                selected: modelData !== "end" && (Table.room.setup.pace === "brief") === (modelData === "brief")
                onClicked: modelData === "end" ? Table.send({ type: "hurry", ceremony: true }) : Table.setPace(modelData)
            }
        }

        Button {
            objectName: "starChart"
            height: 40
            size: 16
            icon: "eye"
            text: App.tr(root.view.day ? "sumo.star_chart" : "sumo.tab.banzuke")
            onClicked: App.open("../games/sumo/ChartSheet")
        }
    }

    Loader {
        id: scene

        property string stage

        y: 70
    }

    Loader {
        x: 24
        y: 76
        active: Coach.moment !== null
        sourceComponent: Lineups {}
    }

    Loader {
        id: editor

        y: 70
        active: Table.asked
        sourceComponent: Editor {}
    }

    Loader {
        y: 70
        active: !Table.beat && root.view.featured.length > 0
        sourceComponent: Featured {}
    }

    Loader {
        x: 24
        y: 70
        width: 1232
        height: 530
        active: !Table.beat && !Table.asked && root.view.banzuke.length > 0 && root.view.featured.length === 0
        sourceComponent: Table.me?.may_predict ? stables : root.view.day || Table.me ? chart : reminder
    }

    Component {
        id: reminder

        Panel {
            radius: 24

            Slide {
                anchors.horizontalCenter: parent.horizontalCenter
                width: 800
                slides: JSON.parse(Games.named("sumo").slides())
                page: 2
            }

            Label {
                x: 32
                y: 420
                width: 1168
                height: 96
                text: App.caption([{ key: "sumo.teach.3" }])
                size: 26
                bold: true
                centred: true
                wraps: true
            }
        }
    }

    Component {
        id: chart

        StarChart {}
    }

    Component {
        id: stables

        Stables {
            x: -24
        }
    }

    ActionBar {
        x: 24
        y: 610

        Panel {
            anchors.fill: parent
            radius: 24
        }

        Label {
            x: 28
            y: 10
            width: 880
            height: 40
            text: App.tr("sumo.how")
            size: 22
            bold: true
        }

        Label {
            objectName: "advice"
            x: 28
            y: 52
            width: 880
            text: (editor.item as Editor)?.received ? App.tr("ui.received") : Table.draftNote((editor.item as Editor)?.entries ?? null)
            size: 22
            color: (editor.item as Editor)?.received ? Theme.gain : Theme.mist
        }

        Button {
            objectName: "confirm"
            x: parent.width - width - 16
            y: 16
            width: 280
            height: 64
            focus: true
            main: !(editor.item as Editor)?.received
            size: 24
            icon: "tick"
            text: App.tr("sumo.enter")
            onClicked: (editor.item as Editor).send()
        }
    }
}
