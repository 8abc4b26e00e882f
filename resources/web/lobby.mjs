// Between matches: who is here, what comes next, and the evening so far.
import { actionButton, actionsFor, CLOSING, tableButton } from "./actions.mjs";
import { allNamed, named, say, tr } from "./assets.mjs";
import { madeChanges } from "./changes.mjs";
import { h } from "./dom.mjs";
import { comingGame, gameOf, roomierText } from "./night.mjs";
import { art, button, hint, icon, MAIN, open, panel, row, who } from "./parts.mjs";
import { scoreboard } from "./scoreboard.mjs";
import { mayHandAny } from "./stables.mjs";
import { heldOf, isShared, personOf, send, table } from "./table.mjs";

const LEVELS = ["easy", "normal", "hard", "master"];

export function lobby(module) {
  const { room, career, may } = table;
  return [
    career && [h("h2.caption", h("bdi", career.title)), module.career()],
    room.defending.length > 0 &&
      !room.evening.matches &&
      h("h2.caption", icon("crown"), " ", tr("lobby.defending", { who: allNamed(room.defending) })),
    people(),
    madeChanges(),
    mayHandAny() && button("stables", tr("career.hand_on"), () => open("stables")),
    !career && programme(),
    row(
      button("options", tr("lobby.options"), () => open("options")),
      button("book", tr("ui.rules"), () => open("book")),
    ),
    scoreboard(),
    table.show.last_evening && button("last_evening", tr("phone.last_evening"), () => open("last_evening")),
    ["start", "finish"].map((name) => name !== may.next && tableButton(name)),
    tableButton("start_untaught"),
    footer(nextButton()),
  ];
}

// The one orange button of a lobby or a podium.
export const nextButton = () => tableButton(table.may.next, MAIN);

// Whoever leads sees every offer; the others see what is coming.
function programme() {
  const { room } = table;
  const picks = !!table.may.table.configure;
  const listed = room.playlist?.length > 0;
  const offer = (name, pictures, [title, line], minutes, picked, fields) =>
    (picks || picked) &&
    h(
      picks ? "button.offer" : "div.card.offer",
      picks ? { name, "aria-pressed": picked, onclick: () => send("configure", fields) } : { name },
      h(
        "span.emblems",
        pictures.map((id) => art(`${id}/emblem`)),
      ),
      h("span", h("b", title), h("small", tr("programme.game", { count: minutes, pitch: line }))),
    );
  const game = ({ id, minutes }) =>
    offer(`game.${id}`, [id], [tr(`${id}.name`), tr(`${id}.pitch`)], minutes, !listed && id === room.setup.game, {
      game: id,
    });
  const begun = listed && room.playlist.length < room.games.length;
  const line = begun ? tr("playlist.next", { game: tr(`${comingGame(room)}.name`) }) : tr("playlist.pitch");
  const roomier = picks && roomierText(room);
  return [
    room.games.length > 1 &&
      offer(
        "playlist",
        room.games.map(({ id }) => id),
        [tr("playlist.name"), line],
        room.playlist_minutes,
        listed,
        { playlist: true },
      ),
    room.games.map(game),
    roomier &&
      button("roomier", say(roomier), () => send("configure", { settings: room.roomier }), { class: "advised" }),
    !picks && !listed && hint(tr(`${comingGame(room)}.basics`)),
  ];
}

export function options() {
  const { room, career, may } = table;
  const addBot = (level) =>
    actionButton(may.table.add_bot, {
      name: `bot.${level}`,
      label: [tr(`level.${level}`), h("small", tr(`level.${level}.about`))],
      fields: { level },
      ...CLOSING,
    });
  const { game, settings } = room.setup;
  const applies = ({ only_with: other, one_off }) =>
    !(one_off && career) && (!other || settings[other[0]] === other[1]);
  const option = ({ key, values }) =>
    setting(`option.${key}`, values, settings[key], (value) => ({ settings: { [key]: value } }));
  return [
    !room.playlist?.length && panel(tr(`${game}.name`), gameOf(room, game).options.filter(applies).map(option)),
    panel("", tableSettings()),
    may.table.add_bot && panel(say(may.table.add_bot.label), h("div.choices", LEVELS.map(addBot))),
  ];
}

export function footer(...controls) {
  const leader = personOf(table.room.leader);
  const waiting = hint(leader ? tr("ui.waiting_for", { who: named(leader) }) : tr("phone.waiting"));
  return h("div.footer", table.you.leads ? [awayNote(), controls] : waiting);
}

function awayNote() {
  const away = table.room.lineup.map(personOf).filter((person) => !person.level && person.presence !== "here");
  return away.length > 0 && h("p.hint.away", tr("ui.away_list", { who: allNamed(away) }));
}

function setting(key, values, current, change) {
  const choice = (value) =>
    button(`${key}.${value}`, tr(`${key}.${value}`), () => send("configure", change(value)), {
      "aria-pressed": value === current,
    });
  if (!table.may.table.configure) return h("p.fact", h("span", tr(key)), h("b", tr(`${key}.${current}`)));
  return h("div.choices", { key, role: "group", "aria-label": tr(key) }, h("span", tr(key)), values.map(choice));
}

export function tableSettings() {
  const { relaxed, pace, reactions } = table.room.setup;
  return [
    setting("phone.pace", [...new Set(["slow", "normal", "fast", pace])], pace, (pace) => ({ pace })),
    setting("phone.relaxed", [false, true], relaxed, (relaxed) => ({ relaxed })),
    hint(tr("phone.relaxed.about")),
    setting("lobby.reactions", [true, false], reactions, (reactions) => ({ reactions })),
  ];
}

export function people() {
  const { room, turn } = table;
  const tag = (person) => {
    if (person.lent && turn) return "phone.lent";
    if (person.presence !== "here") return "phone.away";
    if (person.watching) return "phone.watching";
    if (!room.lineup.includes(person.id)) return table.career ? "phone.career.full" : "phone.sits_out";
    if (person.id === room.leader) return "phone.leads";
    return person.level ? `level.${person.level}.about` : heldOf(person.id) && (isShared() ? "phone.shares" : "ui.you");
  };
  const card = (person) =>
    h(
      actionsFor(person.id).length ? "button.card" : "div.card",
      { name: `person.${person.id}`, class: heldOf(person.id) && "mine", onclick: () => open("person", person.id) },
      who(person),
      tag(person) && h("small", tr(tag(person))),
      room.defending.some(({ profile }) => profile === person.profile) && h("span.crowned", icon("crown")),
    );
  return h("div.people", room.people.filter((person) => !person.left).map(card));
}
