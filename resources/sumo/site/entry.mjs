// The entry page: it turns a master's choices into one line to post. It stores and sends nothing.
import { groupsOf, sparring } from "../../web/games/sumo/editing.mjs";
import { obstacle, untouched, withDigit, withStrategy } from "../../web/games/sumo/steps.mjs";

const RETIRE = "1";
const NOBODY = { columns: [0, 0, 0, 0, 0], tiebreak: 0 };
const element = (id) => document.getElementById(id);
const { prompt, tag, words, purposes } = JSON.parse(element("data").textContent);
const say = (key, args) => words[key].replace(/\{(\w+)\}/g, (_, name) => args[name]);

// One for each wrestler. `typed` is what the digits field holds, and `digits` the last legal ones.
const drafts = prompt.wrestlers.map(({ start }) => ({
  typed: start.join(""),
  digits: start,
  touched: untouched(start),
  strategies: "",
}));
const chosen = () => prompt.wrestlers.findIndex(({ serial }) => String(serial) === element("wrestler").value);
const digitsIn = (typed) => Array.from(typed.normalize("NFKC").replace(/[\s,、-]/g, ""), Number);

// What is wrong with the typed digits, or "".
function faultOf(typed, sheet) {
  const digits = digitsIn(typed);
  if (digits.length !== 5 || !digits.every((digit) => digit >= prompt.lowest && digit <= prompt.highest))
    return say("five", prompt);
  const gap = digits.reduce((left, digit) => left - digit, sheet.sum);
  return gap ? say(gap > 0 ? "under" : "over", { sum: sheet.sum, gap: Math.abs(gap) }) : "";
}

function make(kind, properties, ...children) {
  const made = Object.assign(document.createElement(kind), properties);
  made.append(...children);
  return made;
}

function button(id, sign, label, onclick) {
  const made = make("button", { id, type: "button", onclick }, sign);
  made.setAttribute("aria-label", label);
  return made;
}

function change(changes) {
  Object.assign(drafts[chosen()], changes);
  draw();
}

function step(column, by) {
  const { digits, touched } = drafts[chosen()];
  const next = withDigit(prompt, digits, touched, column, digits[column] + by);
  change({ ...next, typed: next.digits.join("") });
}

function take(offer) {
  const { strategies } = drafts[chosen()];
  const blocked = obstacle(prompt, prompt.wrestlers[chosen()].points, strategies, offer);
  if (!blocked) change({ strategies: withStrategy(strategies, offer.letter) });
  else if (offer.counts) tell(say(blocked.args ? "most" : "no_points", blocked.args), true);
}

function tell(message, wrong) {
  Object.assign(element("problem"), { textContent: message, className: wrong ? "out" : "" });
}

function draw() {
  const index = chosen();
  element("sheet").hidden = index < 0;
  if (index < 0) return;
  const [draft, sheet] = [drafts[index], prompt.wrestlers[index]];
  const { columns, left } = sparring(draft, prompt, index, NOBODY);
  const fault = faultOf(draft.typed, sheet);
  element("about").textContent = element("wrestler").selectedOptions[0].dataset.about;
  if (element("digits").value !== draft.typed) element("digits").value = draft.typed;
  element("columns").classList.toggle("stale", !!fault);
  draft.digits.forEach((digit, column) => {
    element(`digit${column}`).textContent = digit;
    element(`strength${column}`).textContent = columns[column] === digit ? "" : `→ ${columns[column]}`;
  });
  for (const offer of prompt.strategies) {
    const copies = draft.strategies.split(offer.letter).length - 1;
    element(`copies-${offer.letter}`).textContent = copies;
    element(`offer-${offer.letter}`).className = copies ? "won" : "";
    element(`drop-${offer.letter}`).disabled = !copies;
    element(`add-${offer.letter}`).classList.toggle("stale", !!obstacle(prompt, sheet.points, draft.strategies, offer));
  }
  const line = [sheet.name, draft.digits.join(""), draft.strategies, tag].filter(Boolean).join(" ");
  element("line").value = fault ? "" : line;
  element("copy").disabled = !!fault;
  const retires = draft.strategies.includes(RETIRE);
  tell(fault || say(retires ? "retires" : "left", { sum: sheet.sum, left }), fault || retires);
}

function columnOf(column) {
  const number = { column: column + 1 };
  return make(
    "div",
    {},
    button(`raise${column}`, "+", say("raise", number), () => step(column, 1)),
    make("b", { id: `digit${column}` }),
    make("small", { id: `strength${column}` }),
    button(`lower${column}`, "−", say("lower", number), () => step(column, -1)),
  );
}

function rowOf(offer) {
  const { letter } = offer;
  const drop = () => change({ strategies: drafts[chosen()].strategies.replace(letter, "") });
  const about = make("small", {}, `${offer.about} ${offer.cost > 1 ? say("cost", offer) : ""}`);
  return make(
    "div",
    { id: `offer-${letter}` },
    make("span", {}, make("b", {}, `${letter} ${offer.name}`), about),
    button(`drop-${letter}`, "−", say("drop", offer), drop),
    make("b", { id: `copies-${letter}` }),
    button(`add-${letter}`, "+", say("add", offer), () => take(offer)),
  );
}

async function copy() {
  element("line").select();
  try {
    await navigator.clipboard.writeText(element("line").value);
    tell(say("copied"));
  } catch {
    // A site on plain http has no `navigator.clipboard`.
    tell(say(document.execCommand("copy") ? "copied" : "copy_by_hand"));
  }
}

function followLink() {
  if (prompt.wrestlers.some(({ serial }) => `#${serial}` === location.hash))
    element("wrestler").value = location.hash.slice(1);
  draw();
}

element("columns").append(...[0, 1, 2, 3, 4].map(columnOf));
for (const { key, offers } of groupsOf({ prompt }, 0).filter((group) => group.key in purposes))
  element("offers").append(make("h3", {}, purposes[key]), ...offers.map(rowOf));
element("wrestler").onchange = draw;
element("digits").oninput = ({ target: { value: typed } }) =>
  change(faultOf(typed, prompt.wrestlers[chosen()]) ? { typed } : { typed, digits: digitsIn(typed) });
element("copy").onclick = copy;
addEventListener("hashchange", followLink);
followLink();
