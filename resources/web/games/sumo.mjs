// Banzuke Sumo: an editor for the stable's entries, the basho as it is fought, and a career between basho.
import { loadPart, say, tr } from "../assets.mjs";
import { h } from "../dom.mjs";
import { button, command, open, panel, row } from "../parts.mjs";
import { holder, send, table } from "../table.mjs";
import { replay } from "./sumo/bout.mjs";
import { chart, chartLine } from "./sumo/chart.mjs";
import { duelEditor } from "./sumo/duel_editor.mjs";
import { duelChart, duelReveal, matchups, pastBouts } from "./sumo/duel_show.mjs";
import { stableEditor } from "./sumo/editor.mjs";
import { naming, scouting, strategies } from "./sumo/pages.mjs";
import { bars, bothScripts, isOwn, link, picture, tally } from "./sumo/parts.mjs";
import { stableReveal } from "./sumo/reveal.mjs";
import { comingText } from "./sumo/terms.mjs";

export const play = (me) => (table.match.view.duel ? duelEditor : stableEditor)(me);
export const reveal = (beat, caption) => (table.match.view.duel ? duelReveal : stableReveal)(beat, caption);

// Only a career fetches these.
const ofCareer = (part) => () => table.career && loadPart("sumo/career")?.[part]();
const PAGES = {
  strategies,
  scouting,
  naming,
  chart,
  replay,
  bouts: pastBouts,
  banzuke: ofCareer("banzuke"),
  hall: ofCareer("hall"),
};

export const career = ofCareer("career");
export function title() {
  const { view } = table.match;
  return say(table.turn.beat?.scene.day ?? view.duel?.today ?? (view.family ? comingText(view) : view.heading));
}

export function menu(me) {
  const { duel, day } = table.match.view;
  const mayName = me?.prompt && duel && !day && !duel.exercise;
  return mayName && button("rename", tr("sumo.edit.name"), () => open("game", { page: "naming" }));
}

export const sheet = (subject, me) => PAGES[subject?.page]?.(me, subject);

export function summary() {
  const { featured, featured_columns, banzuke, duel } = table.match.view;
  if (duel) return table.turn?.question && holder()?.may_predict ? null : matchups(duel);
  const corner = (row, side) =>
    h(
      `div.corner.${side ? "west" : "east"}`,
      picture(row),
      h("b.name", bothScripts(row.name)),
      h("p", tally(row.record)),
      row.entry ? bars(featured_columns[side].map((value) => value / 100)) : h("small", tr("sumo.still_secret")),
    );
  return featured.length ? h("div.pair.featured", featured.map((index) => banzuke[index]).map(corner)) : history();
}

export function history() {
  if (table.match.view.duel) return duelChart(table.match.view.duel);
  const own = table.match.view.stables.filter(isOwn).flatMap((stable) => stable.wrestlers);
  return [own.map((wrestler) => chartLine(wrestler)), link("chart")];
}

export function pacing() {
  if (table.match.view.duel || ["opening", "entries"].includes(table.match.view.phase)) return null;
  const byDay = table.room.setup.pace === "brief";
  const option = (name, pace, pressed) =>
    button(name, tr(`phone.sumo.${name}`), () => pressed || send("configure", { pace }), { "aria-pressed": pressed });
  return h(
    "div.choices.pacing",
    option("by_bout", "normal", !byDay),
    option("by_day", "brief", byDay),
    command("hurry", "phone.sumo.to_end", { ceremony: true }),
  );
}

export function ending() {
  if (table.match.view.duel) return link("chart");
  const cup = ({ division, champion }) => [h("small", tr(`sumo.division.${division}`)), chartLine(champion)];
  return [
    ofCareer("recaps")(),
    panel(tr("phone.sumo.champions"), table.match.view.championships.map(cup)),
    row(link("chart"), table.career && link("banzuke")),
  ];
}
