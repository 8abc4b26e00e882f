// A finished match: the host's result, its awards and history, and what comes next.
import { tableButton } from "./actions.mjs";
import { say, tr } from "./assets.mjs";
import { h } from "./dom.mjs";
import { footer, nextButton } from "./lobby.mjs";
import { face, hint, row, standings } from "./parts.mjs";
import { awards, scoreboard } from "./scoreboard.mjs";
import { table } from "./table.mjs";

export function podium(game) {
  const { players, honours, view, result, points_note: note } = table.match;
  const step = (place) => {
    const faces = result.rows.filter((line) => line.place === place).map(({ seat }) => players[seat].face);
    const standing = row(faces.map((name) => face(name, "happy")));
    return faces.length > 0 && h(`div.step.step${place}`, standing, h("b", tr(`place.${place}`)));
  };
  const honoured = Object.entries(honours).map(([key, seats]) => [key, seats.map((seat) => players[seat])]);
  const others = ["finish", "lobby"].filter((name) => name !== table.may.next);
  return [
    h("h2.caption", say(result.headline)),
    result.winners.length > 0 && h("div.podium", [2, 1, 3].map(step)),
    view.score_unit && hint(say(view.score_unit)),
    standings(),
    game.ending?.(),
    awards(Object.fromEntries(honoured)),
    note && hint(say(note)),
    scoreboard(),
    row(others.map((name) => tableButton(name))),
    !game.ending && game.history?.(),
    footer(nextButton()),
  ];
}
