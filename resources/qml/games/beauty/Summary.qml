import QtQuick
import Yomiai

Chart {
    readonly property var view: Table.match.view

    title: App.tr(view.coins ? "beauty.chart_coins" : view.rounds ? "beauty.chart" : "beauty.chart_lives")
    series: Table.players.map((player, seat) => ({
        face: player.face,
        strong: Table.isMine(seat) || Table.match.standings[seat].place === 1,
        values: [view.starting_score].concat(view.history.filter(played => seat in played.sheet.numbers).map(played => played.scores[seat]))
    }))
}
