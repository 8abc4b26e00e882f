// The stable's entries: your five against a rival's five. The host has the last word on every limit.
import { say, tr } from "../../assets.mjs";
import { h } from "../../dom.mjs";
import { same } from "../../drafts.mjs";
import { button, EAGER, icon, MAIN, open, row } from "../../parts.mjs";
import { table } from "../../table.mjs";
import { editing, sending } from "./draft.mjs";
import { appearanceOf, buildsOf, forecastOf } from "./editing.mjs";
import { bothScripts, commas, picture, shikona, strategyName, word } from "./parts.mjs";
import { withDigit } from "./steps.mjs";
import { strength } from "./terms.mjs";

const page = (name) => () => open("game", { page: name });

function dials(me, { draft, entry, rival, change, bout }) {
  const nudge = (column, step, key, arrow) => {
    const digit = entry.digits[column];
    const { digits, touched } = withDigit(me.prompt, entry.digits, draft.touched[draft.tab], column, digit + step);
    return button(`${key}.${column}`, icon(arrow), () => change({ digits }, touched), {
      "aria-label": tr(`sumo.edit.${key}`, { column: column + 1, digit }),
      disabled: same(digits, entry.digits),
      ...EAGER,
    });
  };
  const dial = (digit, column) =>
    h(
      `div.lead${rival.known ? bout.leads[column] + 1 : 1}`,
      nudge(column, 1, "raise", "up"),
      h(
        "p",
        { style: { backgroundSize: `100% ${(100 * digit) / me.prompt.highest}%` } },
        h("b", { key: digit }, digit),
        bout.columns[column] !== digit && h("small", bout.columns[column]),
      ),
      nudge(column, -1, "lower", "down"),
      rival.known &&
        h("span.against", h("small", tr(`sumo.edit.lead.${bout.leads[column] + 1}`)), strength(rival.columns[column])),
    );
  return h("div.dials", { key: draft.tab }, entry.digits.map(dial));
}

export function stableEditor(me) {
  const { wrestlers } = me.prompt;
  const state = editing(me);
  const { draft, entry, sheet, rival, edit, change, undo, bout } = state;
  const { received, note, submit } = sending(me, state);
  const turnTo = (tab) => edit({ ...draft, tab, opponent: 0, seen: [...new Set([...draft.seen, tab])] });
  const tab = (own, index) =>
    button(`tab.${index}`, h("span.name", shikona(appearanceOf(own, draft.entries[index]).name)), () => turnTo(index), {
      "aria-pressed": index === draft.tab,
    });
  const suggestion = (build) =>
    button(`build.${build.key}`, tr(`sumo.build.${build.key}`), () => change(build.entry), {
      "aria-pressed": build.chosen,
    });
  const shown = appearanceOf(sheet, entry);
  const against = shikona(table.match.view.banzuke[rival.wrestler].name);
  const ideas = !draft.asked && button("ideas", tr("sumo.edit.ideas"), () => edit({ ...draft, asked: true }));
  const unseen = me.choice ? -1 : wrestlers.findIndex((_, index) => !draft.seen.includes(index));
  const undoing = { "aria-label": tr("sumo.edit.undo"), disabled: !draft.earlier.length, class: "undo", ...EAGER };
  return [
    wrestlers.length > 1 && h("div.choices.tabs", wrestlers.map(tab)),
    button(
      "rename",
      [
        picture(shown, "win"),
        h("span", h("span.name", bothScripts(shown.name)), h("small.goal", say(sheet.goal))),
        icon("pencil"),
      ],
      page("naming"),
      { class: "recruit" },
    ),
    h(
      "div.choices",
      ideas,
      buildsOf(me, draft.tab, entry, draft.asked).map(suggestion),
      button("undo", icon("replay"), undo, undoing),
    ),
    sheet.repaired && same(entry.digits, sheet.start) && h("p.hint.hurt", tr("sumo.build.repaired.about", sheet)),
    dials(me, state),
    h("p.advice", h("small", word(rival.nemesis ? "below.nemesis" : "below", { rival: against })), " ", say(bout.text)),
    h("p.forecast", say(forecastOf(me, draft.tab, entry))),
    button(
      "strategies",
      [
        h("span.fact", tr("sumo.edit.strategies"), h("small", word("left", { points: bout.left }))),
        h("small", commas(...[...entry.strategies].map(strategyName)) || word("none")),
      ],
      page("strategies"),
    ),
    h(
      "div.footer",
      note,
      row(
        button("scout", tr("sumo.edit.scouting"), page("scouting")),
        unseen >= 0
          ? button("next", word("next"), () => turnTo(unseen), MAIN)
          : !received && button("send", word("send"), submit, MAIN),
      ),
    ),
  ];
}
