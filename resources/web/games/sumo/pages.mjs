// The editor's pages: strategies, scouting, and names.
import { say, tr } from "../../assets.mjs";
import { h } from "../../dom.mjs";
import { button, field, hint, icon, open } from "../../parts.mjs";
import { table } from "../../table.mjs";
import { editing, sending } from "./draft.mjs";
import { duelist } from "./duel_parts.mjs";
import { appearanceOf, groupsOf } from "./editing.mjs";
import { ageOf, bars, bothScripts, commas, link, picture, stableName, stableOf, strategyName, word } from "./parts.mjs";
import { obstacle, withStrategy } from "./steps.mjs";
import { stableNamesOf } from "./terms.mjs";

export function strategies(me) {
  if (!me?.prompt) return null;
  const { draft, entry, sheet, change, bout } = editing(me);
  const { strategies: offers, most_strategies: most } = me.prompt;
  const copies = ({ letter }) => entry.strategies.split(letter).length - 1;
  const count = offers.reduce((sum, offer) => sum + offer.counts * copies(offer), 0);
  const drop = (letter) =>
    button(
      `drop.${letter}`,
      [strategyName(letter), icon("close")],
      () => change({ strategies: entry.strategies.replace(letter, "") }),
      { "aria-label": word("drop", { what: strategyName(letter) }) },
    );
  const option = (kind) => (offer) =>
    button(
      `${kind}.${offer.letter}`,
      [
        h("span.fact", [say(offer.name), copies(offer) > 1 && ` ×${copies(offer)}`], h("small", word("cost", offer))),
        h("small", say(offer.about)),
      ],
      () => change({ strategies: withStrategy(entry.strategies, offer.letter) }),
      {
        class: "strategy",
        "aria-pressed": copies(offer) > 0,
        disabled: obstacle(me.prompt, sheet.points, entry.strategies, offer) !== null,
      },
    );
  const group = ({ key, offers: own }) => [
    h("h2", { key }, tr(`sumo.purpose.${key}`)),
    own.map(option(key === "suggested" ? key : "take")),
  ];
  return [
    h(
      "div.purse",
      h(
        "h2.fact",
        h("span.name", bothScripts(appearanceOf(sheet, entry).name)),
        h("span", word("left", { points: bout.left })),
      ),
      h("div.chosen", [...entry.strategies].map(drop)),
      hint(word(count >= most ? "full" : bout.left ? "slots" : "spent", { count, most })),
      sending(me, { draft }).note,
    ),
    sheet.purse && hint(say(sheet.purse)),
    groupsOf(me, draft.tab).map(group),
  ];
}

export function scouting(me) {
  if (!me?.prompt) return null;
  const { draft, sheet, edit } = editing(me);
  const opponent = ({ wrestler, known, habit, meetings, nemesis }, index) => {
    const own = table.match.view.banzuke[wrestler];
    const spar = () => {
      edit({ ...draft, opponent: index });
      open(null);
    };
    const title = [
      h("span.name", bothScripts(own.name), meetings > 1 && ` ×${meetings}`),
      nemesis ? h("small.hurt", tr("sumo.nemesis.short", nemesis)) : h("small.name", stableName(stableOf(own.stable))),
    ];
    const habits = known ? bars(habit.map((mean) => mean / 100)) : h("small", word("no_past"));
    return button(`opponent.${index}`, [picture(own), h("span", title), habits], spar, { class: "recruit" });
  };
  return [
    h("h2", tr("sumo.scouting.about")),
    sheet.opponents.map(opponent),
    sheet.leaks.some(Boolean) &&
      h("div.leaks", h("h2", tr("sumo.scouting.leaks")), bars(sheet.leaks, Math.max(...sheet.leaks))),
    link("chart", "banzuke"),
  ];
}

export function naming(me) {
  if (!me?.prompt) return null;
  const { draft, entry, sheet, change } = editing(me);
  const { duel } = table.match.view;
  const shown = appearanceOf(sheet, entry);
  const givenNames = ({ wrestler }) => stableNamesOf(table.match.view, wrestler);
  const candidate = ({ name, look }, recruit) =>
    button(`recruit.${recruit}`, [picture({ ...shown, look }, "win"), bothScripts(name)], () => change({ recruit }), {
      "aria-pressed": recruit === (entry.recruit ?? 0),
    });
  const box = (key) =>
    field(`naming.${key}`, tr(`sumo.edit.field.${key}`), () => open(null), {
      value: entry[key] ?? givenNames(sheet)[key] ?? "",
      maxlength: 20,
      oninput: ({ target }) => change({ [key]: target.value }),
    });
  return [
    h("h2", tr(sheet.candidates.length ? "sumo.edit.choose" : "sumo.edit.yours")),
    sheet.candidates.length
      ? h("div.people.recruits", sheet.candidates.map(candidate))
      : h("div.centre.named", duel ? duelist(duel.wrestlers[sheet.wrestler], "win") : picture(shown, "win")),
    !duel && hint(commas(say(sheet.rank_text), ageOf(sheet))),
    ["name", "reading", ...(table.career ? ["stable", "stable_reading"] : [])].map(box),
    sending(me, { draft }).note,
  ];
}
