// One day's entry: the opponent's earlier digits, and under them five bars of your own.
import { say, tr } from "../../assets.mjs";
import { h } from "../../dom.mjs";
import { same } from "../../drafts.mjs";
import { button, EAGER, icon, MAIN } from "../../parts.mjs";
import { holder, table } from "../../table.mjs";
import { editing, sending } from "./draft.mjs";
import { boostsOf, copiesOf, scoutingOf, shown, withBoost } from "./duel.mjs";
import { nameOf, ownersFace } from "./duel_parts.mjs";
import { tally } from "./parts.mjs";
import { withDigit } from "./steps.mjs";

const KEY_STEPS = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };
const filled = (share) => ({ backgroundSize: `100% ${100 * share}%` });

// Reads the draft afresh, since a drag can move twice before the page is drawn again.
function setDigit(column, wanted) {
  const me = holder();
  if (!me?.prompt) return;
  const { draft, entry, change } = editing(me);
  const { digits, touched } = withDigit(me.prompt, entry.digits, draft.touched[0], column, wanted);
  if (!same(digits, entry.digits)) change({ digits }, touched);
}

function scouting({ highest }, sheet) {
  const { view } = table.match;
  const [{ wrestlers, exercise }, single] = [view.duel, sheet.opponents.length === 1];
  const opponent = wrestlers[sheet.opponents[0].wrestler];
  const line = ({ day, wrestler, columns }) =>
    h(
      "div.five.seen",
      single ? h("small", tr("sumo.duel.day_short", { day })) : ownersFace(wrestlers[wrestler]),
      columns.map((value) => h("b", { style: filled(value / 100 / highest) }, shown(value))),
    );
  const lines = scoutingOf(view, sheet).map(line);
  return h(
    "div.scouting",
    single
      ? h(
          "h2.opponent",
          h("small", tr("sumo.duel.against")),
          ownersFace(opponent),
          nameOf(opponent),
          h("b", tally(opponent.record)),
        )
      : h("h2", tr(exercise ? "sumo.puzzle.ask" : "sumo.duel.playoff")),
    lines.length ? lines : h("p.unseen", tr("sumo.duel.unseen")),
  );
}

function bars(me, { entry, sheet, change, bout }) {
  const { lowest, highest } = me.prompt;
  const { duel } = table.match.view;
  const boosts = sheet.points ? boostsOf(me.prompt) : { columns: [], others: [] };
  const boost = ({ letter, name, text }) => {
    const copies = copiesOf(entry.strategies, letter);
    const take = () => change({ strategies: withBoost(entry.strategies, letter, sheet.points) });
    const props = { "aria-pressed": copies > 0, "aria-label": `${say(name)}: ${say(text)}`, class: "boost", ...EAGER };
    return button(`boost.${letter}`, [say(text), copies > 1 && h("small", `×${copies}`)], take, props);
  };
  const bar = (digit, column) => {
    const nudge = (step, key, arrow) =>
      button(`${key}.${column}`, icon(arrow), () => setDigit(column, digit + step), {
        "aria-label": tr(`sumo.edit.${key}`, { column: column + 1, digit }),
        disabled: digit + step < lowest || digit + step > highest,
        ...EAGER,
      });
    const slide = ({ currentTarget, clientY }) => {
      const { bottom, height } = currentTarget.getBoundingClientRect();
      setDigit(column, Math.ceil(((bottom - clientY) / height) * highest));
    };
    const props = {
      name: `bar.${column}`,
      role: "slider",
      tabindex: 0,
      "aria-label": tr("sumo.duel.column", { column: column + 1 }),
      "aria-orientation": "vertical",
      "aria-valuemin": lowest,
      "aria-valuemax": highest,
      "aria-valuenow": digit,
      style: filled(digit / highest),
      onpointerdown(event) {
        event.currentTarget.setPointerCapture(event.pointerId);
        slide(event);
      },
      onpointermove(event) {
        if (event.currentTarget.hasPointerCapture(event.pointerId)) slide(event);
      },
      onkeydown({ key }) {
        if (key in KEY_STEPS) setDigit(column, digit + KEY_STEPS[key]);
      },
    };
    const value = String(bout.columns[column]);
    return h(
      "div.column",
      nudge(1, "raise", "up"),
      h("div.bar", props, h("b", { key: value, class: value.length > 1 && "long" }, value)),
      nudge(-1, "lower", "down"),
      boosts.columns[column] && boost(boosts.columns[column]),
    );
  };
  return h(
    "div.yours",
    h(
      "div.five.bars5",
      h("div.you", ownersFace(duel.wrestlers[sheet.wrestler], "think"), h("small", tr("sumo.duel.you"))),
      entry.digits.map(bar),
    ),
    sheet.points > 0 &&
      h("div.boosts", h("small", tr("phone.sumo.left", { points: bout.left })), boosts.others.map(boost)),
  );
}

export function duelEditor(me) {
  const state = editing(me);
  const { received, note, submit } = sending(me, state);
  return h(
    "div.duel",
    scouting(me.prompt, state.sheet),
    bars(me, state),
    h("div.footer", note, !received && button("send", tr("sumo.duel.fight"), submit, MAIN)),
  );
}
