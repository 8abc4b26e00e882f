// The pieces that screens and games are built from.
import { allNamed, named, say, tr, words } from "./assets.mjs";
import { h } from "./dom.mjs";
import { noteOn, same } from "./drafts.mjs";
import { seatsWaitedFor } from "./night.mjs";
import { hasArrived, heldOf, isDue, personOf, send, show, table, ui, unsentOf } from "./table.mjs";
import { signed } from "./words.mjs";

export const art = (path) => h("img.art", { src: `/art/${path}.svg`, alt: "" });
export const icon = (name) => h("img.icon", { src: `/art/icons/${name}.svg`, alt: "" });
export const face = (name, mood = "calm") => h("span.face", art(`faces/${name}`), art(`moods/${mood}`));
export const who = (person, mood) => [face(person.face, mood), h("bdi.name", helpMark(person), named(person))];
const helpMark = (person) => person.help && h("img.icon.leaf", { src: "/art/icons/leaf.svg", alt: tr("help.has") });
export const hint = (text) => h("p.hint", text);
export const row = (...children) => h("div.row", children);
export const panel = (title, ...children) => h("section.panel", { key: title }, title && h("h2", title), children);
export const button = (name, label, onclick, props) => h("button", { name, onclick, ...props }, label);
export const MAIN = { class: "main" };
export const EAGER = { "data-eager": true }; // marks a button that may be pressed twice in quick succession

export const command = (type, key, fields, props) => button(type, tr(key), () => send(type, fields), props);

export function open(sheet, subject) {
  show({ sheet, subject, asked: null });
  document.querySelector("main").focus();
}

// The foot of a page: its own `main` button, if it has one, and in a sheet the way back.
export function sheetFooter(main) {
  const due = table.you.people.some(isDue);
  const label = tr(due && !main ? "phone.your_turn" : "ui.back");
  const back = ui.sheet && button("back", label, () => open(null), due && !main && MAIN);
  return { ...h("div.footer", row(back, main)), closesSheet: true };
}

export function field(name, label, submit, props) {
  return h("input", {
    name,
    value: ui.typed[name] ?? "",
    "aria-label": label,
    placeholder: label,
    autocomplete: "off",
    oninput: ({ target }) => show({ typed: { ...ui.typed, [name]: target.value }, toast: null }),
    // Safari ends a composition before it reports the Enter that confirmed it, as key 229.
    onkeydown(event) {
      if (event.key === "Enter" && !event.isComposing && event.keyCode !== 229) submit();
    },
    ...props,
  });
}

export function awaitedText() {
  const { closes, holders } = table.turn;
  const late = seatsWaitedFor(table.turn, table.match.players);
  const names = late.length > 2 ? tr("list.players", { count: late.length }) : late;
  if (closes) return tr("ui.closing");
  if (late.length) return tr("ui.waiting_for", { who: names });
  // All have chosen, but someone at a shared phone has yet to predict.
  return holders.length > 0 && tr("ui.waiting_for", { who: allNamed(holders.map(personOf)) });
}

export function status(me, asking) {
  if (unsentOf(me) !== null) return h("p.status", { role: "status" }, tr("phone.sending"));
  if (me.choice === null) return h("p.status", { role: "status" }, asking);
  if (me.by_stand_in) return h("p.status.stand-in", { role: "status" }, icon("bot"), tr("phone.by_stand_in"));
  return h(
    "p.status",
    { role: "status", class: "received" },
    icon("tick"),
    h("span", tr("ui.received"), h("small", awaitedText())),
  );
}

// Returns the note that says whether the editor's content will count without being sent.
export function draftNote(me, choice) {
  const key = unsentOf(me) === null && noteOn(me, (hasArrived(me, choice) && me.draft) || choice, table.turn);
  return key && tr(key);
}

export const house = (key) => words[key] && hint([h("b", tr("ui.house")), " ", words[key]]);

// The host's result once the match is over, and the running scores until then. `detail(seat)` adds the game's cells.
export function standings(detail) {
  const { players, standings, result } = table.match;
  const running = () => standings.map(({ place, score }, seat) => ({ seat, place, score }));
  const rows = (!table.turn && result?.rows) || running().sort((one, other) => one.place - other.place);
  const line = ({ seat, place, score, why }, index) => {
    const next = rows[index + 1];
    const player = players[seat];
    const tag = standings[seat].out
      ? "ui.out"
      : player.lent || table.turn?.stand_ins?.includes(seat)
        ? "phone.lent"
        : player.left
          ? "phone.left"
          : player.presence !== "here" && "phone.away";
    return h(
      "li",
      { key: seat, class: heldOf(player.id) && "mine" },
      h("span.place", place),
      who(player),
      tag && h("small", tr(tag)),
      detail?.(seat),
      h("b.score", signed(score)),
      // Rows with one reason, such as a tie, have it once, under the last of them.
      why && !same([place, why], [next?.place, next?.why]) && h("small.why", say(why)),
    );
  };
  return h("ol.ranks", rows.map(line));
}
