// A match of any game. games/README.md says what a game's own module supplies.
import { named, say, tr } from "./assets.mjs";
import { reactions } from "./audience.mjs";
import { h } from "./dom.mjs";
import { awaitedText, button, command, EAGER, face, hint, MAIN, row, standings, who } from "./parts.mjs";
import { act, holder, isDue, personOf, show, table } from "./table.mjs";

export const mayChoose = (me) => me?.prompt && table.turn.pause !== "too_few";

export function match(game) {
  const { turn, you } = table;
  const me = holder();
  if (turn.beat) return reveal(game, me);
  if (mayChoose(me)) return game.play(me);
  const asked = you.people.filter((held) => held.prompt || held.may_predict || held.private);
  if (!me && asked.length && turn.pause !== "too_few") return cover(asked);
  return [game.summary(me), me?.may_predict && prediction(me), waiting(), standings(), footer(game)];
}

function reveal(game, me) {
  const { id, beat } = table.turn;
  const caption = h("p.caption", { role: "status" }, beat.caption.map(say).join(tr("list.space")));
  const skip = command("skip", "ui.skip", { turn: id, beat: beat.index }, EAGER);
  return [game.reveal(beat, caption, me), footer(game, skip)];
}

function footer(game, skip) {
  const toEnd = table.turn.only_bots && command("hurry", "ui.hurry", { ceremony: true });
  const hurry = !table.show.finale && (game.pacing?.() || toEnd);
  const controls = [skip && reactions(), table.you.leads && (skip || hurry) && row(hurry, skip)];
  return controls.some(Boolean) && h("div.footer", controls);
}

export const waiting = () => hint(awaitedText());

export function prediction(me) {
  const { key, seats } = table.turn.question;
  const pick = async (seat) => (await act(me, "predict", { seat })) && show({ uncovered: null });
  const option = (seat) =>
    button(`predict.${seat}`, [who(table.match.players[seat]), backers(seat)], () => pick(seat), {
      "aria-pressed": seat === me.prediction,
    });
  const picked = me.prediction === null ? tr("phone.predict") : tr("ui.predicted", { who: [me.prediction] });
  const late = me.seat === null && table.room.lineup.includes(me.person) && h("p.status", tr("phone.plays_next"));
  return [
    late,
    h("h2.caption", tr(key)),
    h("p.status", { role: "status" }, picked),
    h("div.people", seats.map(option)),
  ];
}

function backers(seat) {
  const people = Object.entries(table.turn.predictions).filter(([, picked]) => picked === seat);
  return h(
    "span.backers",
    people.slice(0, 6).map(([id]) => personOf(+id) && face(personOf(+id).face)),
  );
}

function cover(asked) {
  const next = asked.find(isDue);
  const lift = (held) => {
    const uncover = () => show({ uncovered: `${held.person} ${table.turn.id}`, typed: {} });
    const person = personOf(held.person);
    if (held !== next) return button(`lift.${held.person}`, who(person), uncover);
    return button(`lift.${held.person}`, tr("phone.it_is_me", { name: named(person) }), uncover, MAIN);
  };
  const person = next && personOf(next.person);
  return h(
    "div.centre.cover",
    next && face(person.face),
    h("h2.caption", next ? tr("phone.pass_to", { name: named(person) }) : tr("phone.all_in")),
    next ? [hint(tr("phone.no_peeking")), lift(next)] : waiting(),
    h("div.people", asked.filter((held) => held !== next).map(lift)),
  );
}
