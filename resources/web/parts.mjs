// The pieces that screens and games are built from.
import { named, tr, words } from "./assets.mjs";
import { h } from "./dom.mjs";
import { noteOn } from "./drafts.mjs";
import { ranked } from "./places.mjs";
import { heldOf, send, show, table, ui, unsentOf } from "./table.mjs";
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
export const EAGER = { "data-eager": true }; // quick presses are all meant

export const command = (type, key, fields, props) => button(type, tr(key), () => send(type, fields), props);

export function open(sheet, subject) {
  show({ sheet, subject, sure: null });
  document.querySelector("main").focus();
}

// For what can't be undone: the first tap only asks.
export function careful(name, label, action, question = tr("phone.sure", { action: label })) {
  if (ui.sure !== name) return button(name, label, () => show({ sure: name }));
  const confirm = () => {
    action();
    open(null);
  };
  const cancel = button("cancel", tr("ui.cancel"), () => show({ sure: null }));
  return panel(question, row(cancel, button("sure", tr("ui.ok"), confirm, MAIN)));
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
  const { awaited, ready, closes, pause } = table.turn;
  if (pause === "too_few") return false; // nobody can choose until the round starts over
  const late = awaited.filter((seat) => !ready.includes(seat));
  const names = late.length > 2 ? tr("list.players", { count: late.length }) : late;
  return closes ? tr("ui.closing") : late.length > 0 && tr("ui.waiting_for", { who: names });
}

export function status(me, asking) {
  if (unsentOf(me) !== null) return h("p.status", { role: "status" }, tr("phone.sending"));
  if (me.choice === null) return h("p.status", { role: "status" }, asking);
  return h(
    "p.status",
    { role: "status", class: "received" },
    icon("tick"),
    h("span", tr("ui.received"), h("small", awaitedText())),
  );
}

// Whether what is in the editor counts unsent, as the desktop says it too.
export function draftNote(me, choice) {
  const key = unsentOf(me) === null && noteOn(me, choice, table.turn);
  return key && tr(key);
}

export const house = (key) => words[key] && hint([h("b", tr("ui.house")), " ", words[key]]);

// `detail(seat)` adds the game's own cells.
export function standings(detail) {
  const { players, standings } = table.match;
  const seats = players.map((_, seat) => seat).sort((a, b) => standings[a].place - standings[b].place);
  const shown = table.turn ? standings : ranked(table.match); // at the end, the podium's places
  const line = (seat) => {
    const { place, score, out } = shown[seat];
    const player = players[seat];
    const tag = out
      ? "ui.out"
      : player.lent
        ? "phone.lent"
        : player.left
          ? "phone.left"
          : player.presence !== "here" && "phone.away";
    return h(
      "li",
      { key: seat, class: heldOf(player.id) && "mine" },
      h("span.place", place || "–"),
      who(player),
      tag && h("small", tr(tag)),
      detail?.(seat),
      h("b.score", signed(score)),
    );
  };
  return h("ol.ranks", seats.map(line));
}
