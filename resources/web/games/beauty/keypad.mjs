// Writing one number, or two.
import { list, say, tr } from "../../assets.mjs";
import { h } from "../../dom.mjs";
import { button, draftNote, EAGER, icon, MAIN, open, status } from "../../parts.mjs";
import { wording } from "../../sheets.mjs";
import { choose, draftOf, isShared, personOf, sentOf, setDraft, table, unsentOf } from "../../table.mjs";
import * as legal from "./legal.mjs";
import { guessLine } from "./lines.mjs";

const { HIGHEST } = legal;
const NUMBERS = Array.from({ length: HIGHEST + 1 }, (_, number) => String(number));

export const spell = (numbers) => list(numbers.map(String));

// With `fresh`, the next digit replaces the number instead of adding to it.
function entryOf(me) {
  const sent = (!isShared() && me.draft) || sentOf(me);
  return draftOf(me) ?? { slots: sent?.map(String) ?? Array(me.prompt.count).fill(""), at: 0, fresh: true };
}

export function proposal(me) {
  const { slots } = entryOf(me);
  return slots.includes("") ? null : slots.map(Number);
}

function objection(prompt, typed) {
  const reason = legal.objection(prompt, +typed);
  return reason && say(reason);
}

const numbersIn = (slots) => (slots.some(Boolean) ? slots.map((typed) => (typed ? +typed : null)) : null);
const edit = (me, entry) => setDraft(me, entry, numbersIn(entry.slots));

const leadsOn = (me, typed) => NUMBERS.some((number) => number.startsWith(typed) && !objection(me.prompt, number));
const withDigit = ({ slots, at, fresh }, digit) => String(Number((fresh ? "" : slots[at]) + digit));

function press(me, key) {
  const entry = entryOf(me);
  const { slots, at } = entry;
  if (key === "ok") {
    const bad = slots.findIndex((typed) => typed && objection(me.prompt, typed));
    const next = bad < 0 ? slots.indexOf("") : bad;
    if (next < 0) return choose(me, slots.map(Number));
    return edit(me, { slots, at: next, fresh: true });
  }
  const typed = key === "erase" ? slots[at].slice(0, -1) : withDigit(entry, key);
  if (typed.length > 3) return;
  slots[at] = typed;
  edit(me, { slots, at });
}

export function keydown(me, event) {
  // An input method hides the key, but not where it is on the keyboard.
  const typed = event.key === "Process" ? event.code.replace(/Digit|Numpad/, "") : event.key.normalize("NFKC");
  const key = /^\d$/.test(typed) ? typed : { Backspace: "erase", Enter: "ok" }[typed];
  if (!key || (key === "ok" && event.target.matches("button:not(.keypad *)"))) return;
  event.preventDefault();
  if (key !== "ok") document.activeElement.blur(); // or the Enter that follows would press it
  press(me, key);
}

function question({ prompt, partner }) {
  if (prompt.zombie) return tr("beauty.ask_zombie");
  if (partner !== null) return tr("beauty.ask_partner", { who: [partner] });
  const alone = table.match.view.round?.pairs.length > 0 ? "_alone" : "";
  return tr((prompt.count > 1 ? "beauty.ask_two" : "beauty.ask") + alone);
}

// `left` and `right` stand beside the number.
export function keypad(me, { rules, left, right }) {
  const entry = entryOf(me);
  const { slots, at, fresh } = entry;
  const { lowest, banned } = me.prompt;
  const forbidden = [...new Set(banned.filter((number) => number >= lowest))];
  if (lowest) forbidden.unshift(lowest > 1 ? `0–${lowest - 1}` : 0);
  const problem = slots[at] && (fresh || !leadsOn(me, slots[at])) && objection(me.prompt, slots[at]);
  const changed = String(slots) !== String(sentOf(me)) && slots.some(Boolean);
  const note = draftNote(me, numbersIn(slots));
  const done = me.choice && !changed && slots.every(Boolean) && !unsentOf(me);
  const slot = (typed, index) =>
    button(`slot.${index}`, typed, () => edit(me, { slots, at: index, fresh: true }), {
      class: done ? "received" : index === at && "active",
      "aria-label": `${tr("beauty.number")} ${typed}`,
    });
  const key = (name, label, props) => button(`key.${name}`, label, () => press(me, name), props);
  const ruledOut = (typed) => +typed <= HIGHEST && !leadsOn(me, typed);
  const digit = (name) => key(name, name, { class: ruledOut(withDigit(entry, name)) && "dead", ...EAGER });
  const heard = me.notes.filter((note) => note.to === me.seat).pop();
  const talk = [icon("chat"), h("span.name", heard ? wording(heard, { spell }) : tr("talk.say"))];
  const tip = personOf(me.person)?.help && !me.prompt.zombie && table.match.view.tip;
  const asking = tip?.span ? h("b.tip", say(tip.text)) : [question(me), tip && h("b.tip", say(tip.text))];
  const editing = problem || (!done && (note || (draftOf(me) && !me.choice && asking)));
  const facts = [
    forbidden.length > 0 && h("span.forbidden", `${tr("beauty.forbidden")} ${forbidden.join(", ")}`),
    me.partner !== null && button("talk", talk, () => open("talk"), { class: heard && "heard" }),
    me.may_predict && button("predict", tr("beauty.question"), () => open("predict")),
  ];
  const typed = (numbersIn(slots) ?? []).filter((number) => number !== null && number <= HIGHEST);
  return [
    h("div.desk", rules),
    guessLine({ own: typed, face: table.match.players[me.seat].face, span: tip?.span }),
    facts.some(Boolean) && h("div.facts", facts),
    h("div.slots", left, slots.map(slot), right),
    editing
      ? h("p.status", { role: "status", class: problem && "forbidden" }, h("span", editing))
      : status(me, h("span", asking)),
    h(
      "div.keypad.beside",
      [..."123456789"].map(digit),
      key("erase", icon("backspace"), { "aria-label": tr("phone.erase"), ...EAGER }),
      digit("0"),
      key("ok", tr(slots[at] && slots.includes("") ? "ui.next" : "ui.ok"), MAIN),
    ),
  ];
}
