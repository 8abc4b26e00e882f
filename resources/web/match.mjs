// A match of any game. games/README.md says what a game's own module supplies.
import { tableButton } from "./actions.mjs";
import { named, say, tr, translated } from "./assets.mjs";
import { reactions } from "./audience.mjs";
import { h } from "./dom.mjs";
import { awaitedText, button, EAGER, face, hint, icon, MAIN, row, standings, who } from "./parts.mjs";
import { act, holder, isDue, isPassing, passOn, personOf, show, table, visit } from "./table.mjs";

export function match(game) {
  const { turn, you } = table;
  const me = holder();
  if (turn.beat) return reveal(game, me);
  if (me?.prompt) return game.play(me);
  if (!me && visit()) return cover();
  const allIn = !me && you.people.some((held) => held.prompt) && h("h2.caption", tr("phone.all_in"));
  return [allIn, me?.may_predict && prediction(me), game.summary(me), waiting(), standings(), footer(game)];
}

function reveal(game, me) {
  const { id, beat } = table.turn;
  const told = () => beat.caption.map(say).join(tr("list.space"));
  const caption = h("p.caption", { role: "status" }, told(), translated(told));
  const skip = tableButton("skip", { fields: table.show.finale ? {} : { turn: id, beat: beat.index }, ...EAGER });
  return [game.reveal(beat, caption, me), footer(game, skip)];
}

function footer(game, skip) {
  const hurry = !table.show.finale && ((table.may.table.configure && game.pacing?.()) || tableButton("hurry"));
  const idle = table.turn.beat || (!holder() && table.you.people.length > 1);
  const controls = [idle && reactions(), (skip || hurry) && row(hurry, skip)];
  return controls.some(Boolean) && h("div.footer", controls);
}

export const waiting = () => hint(awaitedText());

export function prediction(me) {
  const { key, seats } = table.turn.question;
  const pick = (seat) => act(me, "predict", { seat });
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
    h("div.people.predictions.beside", seats.map(option)),
  ];
}

function backers(seat) {
  const people = Object.entries(table.turn.predictions).filter(([, picked]) => picked === seat);
  return h(
    "span.backers",
    people.slice(0, 6).map(([id]) => personOf(+id) && face(personOf(+id).face)),
  );
}

// On a shared phone: whom the host says to pass it to. Nobody else's turn can be opened.
function cover() {
  if (isPassing()) return h("div.centre.cover", icon("lock"), h("h2.caption", { role: "status" }, tr("phone.sending")));
  const person = personOf(table.you.holder.person);
  const name = named(person);
  const others = table.you.people.some((held) => held.person !== person.id && isDue(held));
  const passTo = () => tr("phone.pass_to", { name });
  return [
    h(
      "div.centre.cover",
      face(person.face),
      h("h2.caption", passTo(), translated(passTo)),
      hint(tr("phone.no_peeking")),
    ),
    h(
      "div.footer",
      button(`lift.${person.id}`, tr("phone.it_is_me", { name }), () => show({ uncovered: visit() }), MAIN),
      others && button("pass_on", tr("phone.someone_else"), passOn),
    ),
  ];
}
