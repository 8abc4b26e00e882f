// Pages that open over the game, by the name in `ui.sheet`. One that has nothing to show closes.
import { actionButton, actionsFor, CLOSING, tableButton } from "./actions.mjs";
import { say, tr, words } from "./assets.mjs";
import { madeChanges } from "./changes.mjs";
import { h } from "./dom.mjs";
import { claim, newSeat, openProfile, profile } from "./door.mjs";
import { lastEvening } from "./finale.mjs";
import { LANGUAGE_NAMES, languageButton } from "./language.mjs";
import { options, people, tableSettings } from "./lobby.mjs";
import { prediction, waiting } from "./match.mjs";
import { button, face, field, hint, house, open, panel, row, standings, who } from "./parts.mjs";
import { scoreboard } from "./scoreboard.mjs";
import { stable, stables } from "./stables.mjs";
import { act, holder, personOf, send, show, table, ui } from "./table.mjs";

function menu(_, game) {
  const { turn, may } = table;
  return [
    turn &&
      !table.show.finale && [
        game.menu?.(holder()),
        ["pause", "end", "lobby"].map((name) => tableButton(name, CLOSING)),
        may.table.configure && panel("", tableSettings()),
      ],
    row(
      button("book", tr("ui.rules"), () => open("book")),
      languageButton(),
    ),
    may.table.join && button("add_seat", tr("phone.add_seat"), () => openProfile()),
    hint(`${tr("phone.code")} ${table.room.code}`),
    people(),
    madeChanges(),
  ];
}

function person(id) {
  const member = personOf(id);
  const option = (action) =>
    action.name === "edit"
      ? button("edit", say(action.label), () => openProfile(member))
      : actionButton(action, CLOSING);
  const tongue = (tag) =>
    button(`reads.${tag}`, LANGUAGE_NAMES[tag], () => send("set_language", { person: id, language: tag }), {
      "aria-pressed": tag === member.language,
      lang: tag,
    });
  if (!member || !actionsFor(id).length) return null;
  return [
    h("div.centre", who(member)),
    !member.level &&
      h("div.choices", { role: "group", "aria-label": tr("door.reads") }, Object.keys(LANGUAGE_NAMES).map(tongue)),
    actionsFor(id).map(option),
  ];
}

function book(_, game) {
  const id = table.match?.game ?? table.room.setup.game;
  const pages = [];
  for (let page = 1; words[`${id}.book.${page}.title`]; page++) {
    const key = `${id}.book.${page}`;
    const body = [h("p", tr(`${key}.body`)), house(`${key}.house`)];
    pages.push(h("details.panel", { open: page === 1 }, h("summary", tr(`${key}.title`)), body));
  }
  return [pages, game.gallery?.()];
}

export function wording(note, game) {
  const proposal = note.choice != null && tr("note.propose", { choice: game.spell(note.choice) });
  return [proposal, note.phrase && tr(`note.${note.phrase}`), note.text].filter(Boolean).join(" ");
}

function talk(_, game) {
  const me = holder();
  if (me?.partner == null) return null;
  const choice = game.proposal(me);
  const speak = async () => (await act(me, "say", { text: ui.typed.note ?? "" })) && show({ typed: {} });
  const stock = (phrase) => button(phrase, tr(`note.${phrase}`), () => act(me, "say", { phrase }));
  const bubble = (note) =>
    h(
      "p.note",
      { class: note.seat === me.seat && "mine" },
      face(table.match.players[note.seat].face),
      wording(note, game),
    );
  return [
    h("h2", tr("talk.title", { who: [me.partner] })),
    hint(tr("talk.hint")),
    choice
      ? button("propose", tr("talk.ask", { choice: game.spell(choice) }), () => act(me, "say", { choice }))
      : button("propose", tr("talk.ask_empty"), () => open(null)),
    row(stock("agree"), stock("decline")),
    row(field("note", tr("talk.say"), speak, { maxlength: 120 }), button("say", tr("talk.send"), speak)),
    h("div.notes", { role: "log" }, me.notes.map(bubble)),
  ];
}

export const SHEETS = {
  menu,
  options,
  person,
  book,
  talk,
  profile,
  seat: newSeat,
  stables,
  stable,
  claim,
  last_evening: lastEvening,
  scores: (_, game) => table.match && [table.turn && waiting(), standings(), game.history?.(), scoreboard()],
  predict: () => holder()?.may_predict && prediction(holder()),
  game: (subject, game) => game.sheet?.(subject, holder()),
};
