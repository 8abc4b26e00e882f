// A finished match: the host's result, its awards and history, and what comes next.
import { tableButton } from "./actions.mjs";
import { allNamed, say, tr, translated } from "./assets.mjs";
import { h } from "./dom.mjs";
import { footer, nextButton } from "./lobby.mjs";
import { leading, PODIUM_SECONDS } from "./night.mjs";
import { button, face, hint, icon, MAIN, row, standings } from "./parts.mjs";
import { awards, scoreboard } from "./scoreboard.mjs";
import { table, ui } from "./table.mjs";

let opened = {};

// In an evening of three, the podium comes first and then the standings, as on the TV.
function isTimeForStandings() {
  if (opened.match !== table.match.id) opened = { match: table.match.id, until: Date.now() + 1000 * PODIUM_SECONDS };
  return Date.now() >= opened.until;
}

function showStandings() {
  opened.until = 0;
  ui.draw();
}

const heading = (write) => h("h2.caption", write(), translated(write));

export function podium(game) {
  const { players, honours, view, result, points_note: note } = table.match;
  const step = (place) => {
    const faces = result.rows.filter((line) => line.place === place).map(({ seat }) => players[seat].face);
    const standing = row(faces.map((name) => face(name, "happy")));
    return faces.length > 0 && h(`div.step.step${place}`, standing, h("b", tr(`place.${place}`)));
  };
  const honoured = Object.entries(honours).map(([key, seats]) => [key, seats.map((seat) => players[seat])]);
  const others = ["finish", "lobby"].filter((name) => name !== table.may.next);
  const { arc, evening } = table.room;
  const steps = result.winners.length > 0 && h("div.podium", [2, 1, 3].map(step));
  const tonight = [evening.secret && h("p.secret", icon("lock"), tr("arc.secret")), scoreboard(true)];
  const match = [
    view.score_unit && hint(say(view.score_unit)),
    standings(),
    note && hint(say(note)),
    game.ending?.(),
    awards(Object.fromEntries(honoured)),
  ];
  const headline = heading(() => say(result.headline));
  const rest = [row(others.map((name) => tableButton(name))), !game.ending && game.history?.(), footer(nextButton())];
  if (!arc) return [headline, steps, match, tonight, rest];
  if (evening.secret) return [headline, steps, tonight, match, rest];
  if (!isTimeForStandings()) {
    return [headline, steps, match, h("div.footer", button("tonight", tr("arc.standings"), showStandings, MAIN))];
  }
  const { key, leaders } = leading(evening.result);
  const gameName = heading(() => tr(`${table.match.game}.name`));
  return [heading(() => tr(key, { who: allNamed(leaders) })), tonight, gameName, match, rest];
}
