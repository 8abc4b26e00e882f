// What the sumo screens share.
import { language, loadDrawing, say, tr } from "../../assets.mjs";
import { h } from "../../dom.mjs";
import { button, open } from "../../parts.mjs";
import { show, table, ui } from "../../table.mjs";
import { dressed } from "./looks.mjs";
import { rankText, readingOf, winsOf } from "./terms.mjs";

export const word = (key, args) => tr(`phone.sumo.${key}`, args);
export const shikona = (name) => tr("sumo.shikona", name);
export const bothScripts = (name) => [name.kanji, " ", h("small", readingOf(name, language))];
export const titleName = (title) => tr(`sumo.title.${title}`);
export const ageOf = ({ age, injured }) => tr(`sumo.age.${injured ? "injured" : age}`);
export const strategyName = (letter) => tr(`sumo.strategy.${letter}`);
export const isOwn = ({ seat }) => seat !== null && table.you.people.some((held) => held.seat === seat);
export const masterOf = (member) => tr("sumo.stable.of", { who: table.career.members[member].name });
export const stableOf = (id) => table.match.view.stables.find((stable) => stable.id === id);
export const stableName = ({ member, label }) => (label.key === "sumo.stable.away" ? masterOf(member) : say(label));
export const link = (page, key = page) => button(page, word(key), () => open("game", { page }));
export const commas = (...parts) => parts.join(tr("list.comma"));
export const digitRow = (digits) =>
  h(
    "span.digits",
    digits.map((digit) => h("b", digit)),
  );
export const bars = (values, most = 9) =>
  h(
    "span.bars",
    values.map((value) => h("b", { style: { backgroundSize: `100% ${(100 * value) / most}%` } }, +value.toFixed(1))),
  );

const pictures = new Map();
export function picture(who, pose = "ready", shorn = false) {
  const drawing = loadDrawing(`sumo/${pose}`);
  const traits = { look: who.look, title: who.title ?? who.rank?.title ?? who.best, age: who.age, shorn };
  const key = pose + JSON.stringify(traits);
  if (drawing && !pictures.has(key)) pictures.set(key, dressed(drawing, traits));
  return h("img.art", { src: pictures.get(key), alt: "" });
}

export const toggle = (opened) => show({ opened: ui.opened === opened ? null : opened });

export const rankName = (rank) => say(rankText(rank));

export function tally(record) {
  const wins = winsOf(record);
  return word("record", { wins, losses: record.length - wins });
}

export const star = (won, gold) =>
  h("i.star", { class: gold ? "gold" : won && "won", role: "img", "aria-label": word(won ? "won" : "lost") });

export const stars = (record, gold = []) =>
  h(
    "span.stars",
    [...record].map((result, bout) => star(result === "W", gold.includes(bout))),
  );

// Returns the chosen division, and the tabs that choose it.
export function divisionTabs(keys) {
  const chosen = keys.includes(ui.division) ? ui.division : keys[0];
  const tab = (division) =>
    button(division, tr(`sumo.division.${division}`), () => show({ division }), {
      "aria-pressed": division === chosen,
    });
  return [chosen, keys.length > 1 && h("div.choices", keys.map(tab))];
}
