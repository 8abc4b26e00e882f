pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/editing.mjs" as Editing
import "../../../web/games/sumo/steps.mjs" as Steps

// The strategies that the wrestler has taken, and those on offer.
Item {
    id: root

    required property var editor
    readonly property var taken: Steps.offersIn(editor.prompt, editor.entry.strategies)
    property bool all: false
    // As text, so that the list is built again only when it has changed.
    readonly property string listed: JSON.stringify(Editing.groupsOf(editor.me, editor.current).slice(0, all ? undefined : 1))

    function take(offer) {
        const obstacle = Steps.obstacle(editor.prompt, editor.sheet.points, editor.entry.strategies, offer);
        if (obstacle)
            App.toasted(obstacle);
        else
            editor.change({ strategies: Steps.withStrategy(editor.entry.strategies, offer.letter) });
    }

    Label {
        objectName: "points"
        x: 16
        width: 394
        text: App.tr(root.taken.length ? "sumo.points_left.drop" : "sumo.points_left", { points: root.editor.bout.left })
        size: 16
        color: Theme.mist
    }

    Row {
        x: 12
        y: 28
        spacing: 5

        Repeater {
            model: root.taken.length

            Button {
                required property int index

                objectName: `taken.${index}`
                width: 407 / Math.max(4, root.taken.length) - 5
                height: 40
                radius: 10
                size: 14
                fill: Theme.line
                selected: true
                text: App.say(root.taken[index]?.name)
                label: `${App.tr("sumo.drop")}: ${text}`
                onClicked: root.editor.change({ strategies: root.editor.entry.strategies.slice(0, index) + root.editor.entry.strategies.slice(index + 1) })
            }
        }
    }

    Scroller {
        x: 6
        y: 72
        width: 418
        height: 344

        Repeater {
            model: JSON.parse(root.listed)

            Column {
                id: group

                required property var modelData

                spacing: 4
                bottomPadding: 6

                Label {
                    width: 396
                    text: App.tr(`sumo.purpose.${group.modelData.key}`)
                    size: 16
                    color: Theme.gold
                    bold: true
                }

                Repeater {
                    model: group.modelData.offers

                    Pressable {
                        id: tile

                        required property var modelData

                        objectName: `${group.modelData.key === "suggested" ? "suggested" : "strategy"}.${modelData.letter}`
                        width: 398
                        height: 70
                        radius: 10
                        label: `${App.say(modelData.name)}: ${App.say(modelData.about)}`
                        onClicked: root.take(modelData)

                        Label {
                            x: 14
                            y: 2
                            width: 376
                            text: App.say(tile.modelData.name)
                            size: 17
                            bold: true
                        }

                        Label {
                            x: 14
                            y: 26
                            width: 376
                            height: 42
                            text: App.say(tile.modelData.about)
                            size: 16
                            color: Theme.mist
                            wraps: true
                        }
                    }
                }
            }
        }
    }

    Button {
        objectName: "allStrategies"
        x: 12
        y: 420
        width: 402
        height: 40
        size: 16
        text: App.tr(root.all ? "sumo.edit.fewer" : "sumo.edit.all")
        onClicked: root.all = !root.all
    }
}
