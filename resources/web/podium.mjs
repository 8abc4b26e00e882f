// A finished match: the host's result, its awards and history, and what comes next.
import { tableButton } from "./actions.mjs";
import { say, tr, translated } from "./assets.mjs";
import { h } from "./dom.mjs";
import { footer, nextButton } from "./lobby.mjs";
import { face, hint, icon, row, standings } from "./parts.mjs";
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
  return [
    h(
      "h2.caption",
      say(result.headline),
      translated(() => say(result.headline)),
    ),
    // In an evening of three, the race for the crown comes before this match's own numbers.
    arc && !evening.secret ? [tonight, steps, match] : [steps, arc ? [tonight, match] : [match, tonight]],
    row(others.map((name) => tableButton(name))),
    !game.ending && game.history?.(),
    footer(nextButton()),
  ];
}
