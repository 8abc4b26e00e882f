pragma ComponentBehavior: Bound
import QtQuick
import Yomiai
import "../../../web/games/sumo/duel.mjs" as Duel

// In a review: what was entered, beside the coach's idea and what the others really entered.
Panel {
    id: root

    readonly property var view: Table.match.view
    readonly property var choices: JSON.parse(Coach.moment?.choices ?? "{}")
    readonly property var own: rowsOf(MatchReview.seat)
    readonly property var ideas: own.map((row, index) => ({ name: App.tr("sumo.coach.idea"), face: "coach", entry: Coach.drawn.best[index], idea: true }))
    // A whole stable has too many opponents to show.
    readonly property var others: own.length > 1 ? [] : Object.keys(choices).map(Number).filter(seat => seat !== MatchReview.seat && (!view.duel || met.includes(seat))).map(seat => rowsOf(seat)[0])
    // In a family basho, the seats that were met in this step.
    readonly property var met: (Table.beat?.scene.rings ?? []).map(ring => ring.pair.map(own => Table.beat.scene.wrestlers[own].seat)).filter(seats => seats.includes(MatchReview.seat)).reduce((all, seats) => all.concat(seats), [])
    // What the player had to go on in a duel: the opponent's entries on earlier days.
    readonly property var earlier: view.duel?.exercise === "puzzle" ? puzzle() : view.duel && others.length === 1 ? Duel.boutsOf(view, others[0].wrestler).map(past => ({ name: App.tr("sumo.duel.day_short", past), face: others[0].face, entry: { digits: past.bout.digits[past.side], strategies: past.bout.bonuses[past.side].join("") }, past: true })) : []
    readonly property var rows: earlier.concat(others, own.reduce((found, row, index) => found.concat([row], String(row.entry.digits) + row.entry.strategies === String(ideas[index].entry.digits) + ideas[index].entry.strategies ? [] : [ideas[index]]), [])).slice(-9)

    // A puzzle's three rivals make no choice: their entries were on show from the start.
    function puzzle(): var {
        return view.duel.wrestlers.slice(1).map((rival, index) => ({ name: App.say(rival.name), wrestler: index + 1, face: Duel.faceOf(rival, Table.players), entry: { digits: view.banzuke[index + 1].past[0][0], strategies: "" } }));
    }

    // The columns that a wrestler took in this step's bout with the player. None for one who fought several.
    function takenBy(wrestler): var {
        const rings = (Table.beat?.scene.rings ?? []).filter(ring => ring.bout && ring.pair.includes(wrestler) && ring.pair.includes(own[0].wrestler));
        return rings.length === 1 ? Duel.cellsOf(Duel.endedRing(rings[0].bout), rings[0].pair.indexOf(wrestler), -1).map(cell => cell.look === "won") : [];
    }

    function rowsOf(seat: int): var {
        const team = view.stables.find(stable => stable.seat === seat)?.wrestlers ?? [];
        return (choices[seat] ?? []).map((entry, index) => ({ name: App.say(Duel.wrestlersOf(view)[team[index]].name), wrestler: team[index], face: Table.players[seat].face, entry: entry, mine: seat === MatchReview.seat }));
    }

    objectName: "lineups"
    width: 1232
    height: 620
    radius: 24

    Column {
        x: 20
        anchors.verticalCenter: parent.verticalCenter
        spacing: 6

        Repeater {
            model: root.rows

            Panel {
                id: line

                required property var modelData
                readonly property var taken: root.takenBy(modelData.wrestler)

                objectName: `lineup.${modelData.wrestler}`
                width: 1192
                height: Math.min(120, 598 / root.rows.length - 6)
                color: Theme.night
                opacity: modelData.past ? 0.6 : 1
                border.width: modelData.idea || modelData.mine ? 3 : 0
                border.color: modelData.idea ? Theme.gold : Theme.paper

                Face {
                    x: 12
                    anchors.verticalCenter: parent.verticalCenter
                    size: 56
                    face: line.modelData.face
                }

                Label {
                    x: 80
                    width: 250
                    height: parent.height
                    text: line.modelData.name
                    size: 26
                    bold: true
                }

                Repeater {
                    model: line.modelData.entry.digits

                    Rectangle {
                        id: column

                        required property int modelData
                        required property int index

                        x: 340 + index * 88
                        y: 6
                        width: 80
                        height: line.height - 12
                        radius: 8
                        color: Theme.panel

                        Rectangle {
                            anchors.bottom: parent.bottom
                            width: parent.width
                            height: parent.height * column.modelData / 9
                            radius: 8
                            color: Theme.line
                        }

                        Label {
                            anchors.centerIn: parent
                            text: column.modelData
                            size: 34
                            color: line.taken[column.index] ? Theme.gold : Theme.paper
                            font.underline: line.taken[column.index] ?? false
                            bold: true
                        }
                    }
                }

                Label {
                    x: 800
                    width: 376
                    height: parent.height
                    text: line.modelData.entry.strategies.split("").map(letter => App.tr(`sumo.strategy.${letter}`)).join(App.words["list.comma"])
                    size: 22
                    color: Theme.mist
                    wraps: true
                }
            }
        }
    }
}
