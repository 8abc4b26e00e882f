// Beauty Contest: the rules in force, and the reveal.
import { list, named, tr, words } from "../assets.mjs";
import { h } from "../dom.mjs";
import { art, button, face, hint, house, icon, open, panel, standings } from "../parts.mjs";
import { heldOf, table } from "../table.mjs";
import { signed } from "../words.mjs";
import { keypad } from "./beauty/keypad.mjs";
import { guessLine, revealLine } from "./beauty/lines.mjs";
import { aimKey, changeIn, ruleKey, scoreIcon } from "./beauty/rules.mjs";

export { keydown, proposal, spell } from "./beauty/keypad.mjs";

const ruleName = (rule) => tr(`beauty.rule.${rule}`);
const shouted = (rule) => tr("beauty.shout", { rule: ruleName(rule) });
const ruleText = (rule, part) => tr(ruleKey(words, table.match?.view, rule, part));
const example = (rule) => h("p.example", h("b", tr("ui.example")), " ", ruleText(rule, "example"));
const jargon = (rule) =>
  hint(tr("beauty.jargon", { jargon: ruleText(rule, "jargon"), meaning: ruleText(rule, "term") }));
const explained = (rule) => [jargon(rule), h("p", ruleText(rule, "long")), example(rule)];
const change = (by) => h("b.change", { class: by > 0 && "gain" }, !!by && signed(by, true));

export function title() {
  const { number, rounds } = table.match.view;
  return tr(rounds ? "beauty.round_of" : "beauty.round", { number: number || 1, rounds });
}

function inForce() {
  const { view } = table.match;
  const card = ({ rule, suspended }) =>
    h(
      suspended ? "s" : "span",
      art(`beauty/${rule}`),
      h("b", shouted(rule)),
      view.cards.length <= 2 && h("small", ruleText(rule, "short")),
    );
  const label = view.cards.length ? view.cards.map(card) : tr(aimKey(view, "goal"));
  return button("rules", label, () => open("game"), { class: "in-force" });
}

function ownScore(me) {
  const { view } = table.match;
  return h("span.side", me?.seat != null && [icon(scoreIcon(view)), signed(view.scores[me.seat])]);
}

function stakes() {
  const { round } = table.match.view;
  return h(
    "span.side.stakes",
    round?.die > 0 && h("b", art("beauty/random_walk"), `+${round.die}`),
    round?.multiplier > 1 && h("b", `×${round.multiplier}`),
  );
}

export const summary = () => [inForce(), guessLine(), h("div.facts", stakes())];

export const play = (me) => keypad(me, { rules: inForce(), left: ownScore(me), right: stakes() });

export function sheet() {
  if (!table.turn) return null;
  const { cards, next_rule_in: number, round } = table.match.view;
  const card = ({ rule, suspended }) =>
    panel(
      [art(`beauty/${rule}`), shouted(rule)],
      suspended && h("b", tr("beauty.resting")),
      explained(rule),
      rule === "prisoners_dilemma" && round && pairs(round.pairs),
    );
  return [
    panel("", tr(aimKey(table.match.view, "basics")), table.match.view.coins && h("b", tr("beauty.pay"))),
    cards.map(card),
    number && hint(tr("beauty.next_rule", { number })),
  ];
}

export function gallery() {
  const rules = Object.keys(words).flatMap((key) => key.match(/^beauty\.rule\.(\w+)$/)?.[1] ?? []);
  const page = (rule) =>
    h("details.panel", h("summary", ruleName(rule)), explained(rule), house(`beauty.rule.${rule}.house`));
  return [h("h2", tr("beauty.gallery")), rules.map(page)];
}

export function history() {
  const { view, players } = table.match;
  const past = ({ sheet, winners, counted = {} }, index) => {
    const spelled = (seat, numbers) =>
      (numbers.join(" ") || "–") + (seat in counted ? ` → ${counted[seat].join(" ")}` : "");
    const rules = (sheet.rules ?? []).map(ruleName);
    const written = ([seat, numbers]) =>
      h(
        "p.fact.past",
        { class: winners.includes(+seat) && "won" },
        h("bdi", named(players[seat])),
        h("b", spelled(seat, numbers)),
        change(changeIn(view, index, +seat)),
      );
    const summary = h("summary", tr("beauty.past", { number: index + 1, target: view.targets[index] }));
    const props = { key: index, open: index === view.history.length - 1 };
    return h(
      "details.panel",
      props,
      summary,
      Object.entries(sheet.numbers).map(written),
      rules.length > 0 &&
        hint(Object.keys(counted).length ? tr("beauty.counted", { rules: list(rules) }) : list(rules)),
    );
  };
  return view.history.map(past).reverse();
}

function pairs(all) {
  const { players } = table.match;
  const pair = ([a, b]) =>
    h(
      "p.pair",
      { class: (heldOf(players[a].id) || heldOf(players[b].id)) && "won" },
      h("bdi.name", named(players[a])),
      face(players[a].face),
      icon("swap"),
      face(players[b].face),
      h("bdi.name", named(players[b])),
    );
  return all.map(pair);
}

export function reveal({ kind, scene }, caption) {
  const { rule, value, tokens, changes } = scene;
  const emblem = rule && art(`beauty/${rule}`);
  if (kind === "news") {
    const stars = Array.from({ length: value }, () => icon("star"));
    return h(
      "div.centre.moment.bulletin",
      { key: rule },
      h("b.breaking", tr("beauty.breaking")),
      h("div.facts", emblem, stars),
      caption,
      hint(ruleText(rule, "jargon")),
      h("b", ruleText(rule, "short")),
      example(rule),
    );
  }
  if (kind === "pairs") return [caption, pairs(scene.pairs)];
  if (!tokens.length) {
    const figure = value > 0 && h("b.figure", kind === "die" ? `+${value}` : `×${value}`);
    return h("div.centre.moment", { key: kind }, emblem, figure, caption);
  }
  const detail = (seat) => [
    h(
      "span.written",
      tokens
        .filter((token) => token.seat === seat)
        .map(({ look, number, merged }) => h(`span.${look}`, merged ? `${merged} = ${number}` : number)),
    ),
    change(!table.match.view.score_unit && changes[seat]),
  ];
  return [revealLine(scene), h("div.told", emblem, caption), standings(detail)];
}
