// The star chart. Before the bouts it is the list of rivals to scout.
import { say } from "../../assets.mjs";
import { h } from "../../dom.mjs";
import { button, hint, open } from "../../parts.mjs";
import { table, ui } from "../../table.mjs";
import { boutsOf } from "./duel.mjs";
import { duelChart } from "./duel_show.mjs";
import {
  ageOf,
  bars,
  bothScripts,
  commas,
  divisionTabs,
  isOwn,
  rankName,
  shikona,
  stableName,
  stableOf,
  star,
  stars,
  strategyName,
  tally,
  toggle,
  word,
} from "./parts.mjs";

const entryLine = (digits, letters) =>
  h("span.entry", bars(digits), h("small", commas(...[...letters].map(strategyName)) || word("none")));

export function chartLine(index, introduced) {
  const { banzuke } = table.match.view;
  const wrestler = banzuke[index];
  const { name, rank, record, entry, past, opponents, gold_stars } = wrestler;
  const [stable, opened] = [stableOf(wrestler.stable), ui.opened === index];
  const bout = (rival, day) =>
    h("small.name", star(record[day] === "W", gold_stars.includes(day)), " ", shikona(banzuke[rival].name));
  const earlier = [...past].reverse().map(([digits, letters]) => entryLine(digits, letters));
  const show = () => open("game", { page: "bouts", wrestler: index, match: table.match.id });
  const line = button(
    `wrestler.${index}`,
    [
      h("span.fact", h("span.name", bothScripts(name)), h("small", rankName(rank))),
      record && h("span.fact", stars(record, gold_stars), tally(record)),
      (opened || introduced || !record) &&
        h("small", commas(stableName(stable), ageOf(wrestler), word("cost", { cost: wrestler.points }))),
      introduced && wrestler.goal && h("small.goal", say(wrestler.goal)),
      entry
        ? (opened || introduced) && entryLine(entry.digits, entry.strategies)
        : !(opened || introduced) && earlier[0],
      opened && [h("span.rivals", opponents.map(bout)), h("small", word(past.length ? "past" : "no_past")), earlier],
    ],
    () => toggle(index),
    { class: `line ${isOwn(stable) ? "mine" : ""}`, "aria-expanded": opened },
  );
  return [line, opened && boutsOf(table.match.view, index).length > 0 && button("bouts", word("bouts"), show)];
}

export function chart() {
  const { divisions, banzuke, day, duel } = table.match?.view ?? {};
  if (!banzuke?.length) return null;
  if (duel) return [h("h2", word("chart")), hint(word("tap")), duelChart(duel)];
  const [chosen, tabs] = divisionTabs(divisions.map(({ key }) => key));
  const { first, size } = divisions.find(({ key }) => key === chosen);
  return [
    h("h2", word(day ? "chart" : "scout")),
    hint(word("tap")),
    tabs,
    Array.from({ length: size }, (_, place) => chartLine(first + place)),
  ];
}
