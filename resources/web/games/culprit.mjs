// Dancing Culprit: hold to peek, tap to point, and a small table for the reveal.
import { named, say, tr } from "../assets.mjs";
import { h } from "../dom.mjs";
import { recall, remember } from "../memory.mjs";
import { art, button, face, hint, icon, panel, standings, status } from "../parts.mjs";
import { choose, sentOf, show, table, ui } from "../table.mjs";
import { caseOf, sceneOf, titleOf } from "./culprit/scenes.mjs";

const CARDS = [1, 2, 3, 4, 5];
// Percent of the table's width and height: each chair's card, then its face.
const CHAIRS = {
  2: [
    [50, 84, 24, 84],
    [50, 16, 76, 16],
  ],
  3: [
    [50, 84, 27, 86],
    [22, 36, 20, 9],
    [78, 36, 80, 9],
  ],
  4: [
    [50, 84, 27, 87],
    [13, 50, 13, 23],
    [50, 16, 73, 11],
    [87, 50, 87, 77],
  ],
};

// The finger may lift anywhere, or the page be put away with it still down.
for (const release of ["pointerup", "pointercancel", "keyup", "blur"]) {
  addEventListener(release, () => ui.peeking && show({ peeking: null }));
}

// Estimates a name's width in Latin letters. M, W and Japanese take more room.
const widthOf = (name) => [...name].reduce((width, letter) => width + (/[ -LN-VX-~]/.test(letter) ? 1 : 1.7), 0);
const cardName = (card) => tr(`culprit.card.${card}`);
const playerAt = (seats, place) => table.match.players[seats[place]];
const placeName = (seats, place) => (place < seats.length ? named(playerAt(seats, place)) : tr("culprit.victim"));

function card(rank, props) {
  const picture = art(rank ? `culprit/card-${rank}` : "culprit/back");
  const name = rank > 0 && { role: "img", "aria-label": `${rank} ${cardName(rank)}` };
  return h("span.playing-card", { ...name, ...props }, picture, rank > 0 && h("b", rank));
}

export function title() {
  const { view, players } = table.match;
  return say(titleOf(view, table.turn?.beat?.scene ?? sceneOf(view, players.length)).args.hand);
}

function order(reversed) {
  const chip = (rank) =>
    h("span", { class: (rank === 2 || rank === 3) && "turns" }, art(`culprit/card-${rank}`), h("b", rank));
  const rule = !reversed && h("span", tr("culprit.reversal_rule").replace("\n", ""));
  const loses = h("b", tr(reversed ? "culprit.order.reversed" : "culprit.order"));
  return h("div.order", h("div", CARDS.map(chip)), h("p", loses, rule));
}

export function summary() {
  const { view, players } = table.match;
  return [order(false), view.hand && lodge({ ...sceneOf(view, players.length), points: view.hand.points[0] ?? [] })];
}

export function play(me) {
  const { seats, layout, points } = table.match.view.hand;
  const { seen, known } = me.private;
  const peeking = ui.peeking === `${me.person} ${table.turn.id}`;
  const peek = () => show({ peeking: `${me.person} ${table.turn.id}` });
  const notebook = recall("notebook");
  const toggle = () => {
    remember("notebook", !notebook);
    ui.draw();
  };
  const likeness = (place) => (place < seats.length ? face(playerAt(seats, place).face) : card(0));
  const wanted = (place) => {
    const label = tr("culprit.wanted", { what: placeName(seats, place) });
    return h("span.wanted", { role: "img", "aria-label": label }, art("culprit/hand"), likeness(place));
  };
  const held = peeking ? seen[seen.length - 1] : 0;
  const target = (place) =>
    button(
      `point.${place}`,
      [
        likeness(place),
        h("bdi", { class: widthOf(placeName(seats, place)) > 13 && "long" }, placeName(seats, place)),
        peeking && notebook && known[layout[place]] && h("b.noted", known[layout[place]]),
        place < points[0]?.length && wanted(points[0][place]),
      ],
      () => choose(me, place),
      { "aria-pressed": place === sentOf(me) },
    );
  return [
    order(false),
    h(
      "div.hand",
      button("peek", [card(held), h("span", held ? cardName(held) : tr("culprit.hold"))], null, {
        onpointerdown: peek,
        onkeydown: (event) => [" ", "Enter"].includes(event.key) && peek(),
        oncontextmenu: (event) => event.preventDefault(),
      }),
      button("notebook", icon("notebook"), toggle, {
        "aria-pressed": !!notebook,
        "aria-label": tr("culprit.notebook"),
      }),
    ),
    status(me, tr(points.length ? "culprit.last" : "culprit.ask")),
    h("div.targets.beside", me.prompt.targets.map(target)),
  ];
}

export function reveal({ kind, scene }, caption) {
  const scored = kind === "verdict" && scene.heat > 0 && table.match.exercise !== "practice";
  return [h("div.narration", caption), lodge(scene, kind), scored ? standings() : order(scene.reversed)];
}

function lodge({ seats, chairs: seated, at, faces, points, clashes, spare, loser, reversed }, kind) {
  const { players } = table.match;
  const chairs = CHAIRS[seated.length];
  const own = table.you.people.length === 1 ? Math.max(0, seated.indexOf(table.you.people[0].seat)) : 0;
  const chair = (seat) => chairs[(seated.indexOf(seat) - own + chairs.length) % chairs.length];
  const spot = (place) => {
    if (place < seats.length) return chair(seats[place]);
    return place === seats.length ? [50, 50] : [place === 4 ? 94 : 83, 96];
  };
  const put = ([x, y]) => ({ left: `${x}%`, top: `${y}%` });
  const lying = (place, dealt) => {
    const looks = `${place > seats.length ? "aside" : ""} ${spare.includes(dealt) ? "spare" : ""}`;
    const style = put(kind === "shuffle" ? [50 + dealt, 50] : spot(place));
    return card(faces[dealt], { key: dealt, class: `${looks} ${place === loser ? "losing" : ""}`, style });
  };
  const guest = (seat) => {
    const player = players[seat];
    const out = !seats.includes(seat) || (kind === "verdict" && seats[loser] === seat);
    const style = put(chair(seat).slice(2));
    const name = named(player);
    // A long name would run into the cards. The caption has it in full.
    return h(
      "div.guest",
      { style },
      face(player.face, out ? "out" : "calm"),
      widthOf(name) <= 9 && h("bdi.name", name),
    );
  };
  const finger = (target, place) => {
    const [[x, y], [toX, toY]] = [spot(place), spot(target)];
    const width = `${Math.hypot(toX - x, toY - y) - 6}%`;
    const style = { ...put([x, y]), width, transform: `rotate(${Math.atan2(toY - y, toX - x)}rad) translateY(-8px)` };
    return h("div.finger", { style }, art("culprit/hand"));
  };
  return h(
    "div.lodge.beside",
    { class: reversed && "reversed", "aria-hidden": true },
    at.map(lying),
    seated.map(guest),
    kind !== "shuffle" && [
      h("small.label", { style: put([50, 66]) }, tr("culprit.victim")),
      seats.length < 4 && h("small.label.corner-label", tr("culprit.aside")),
    ],
    points.map(finger),
    clashes.map((place) => h("b.clash", { style: put(spot(place)) }, tr("culprit.clash"))),
  );
}

export function history() {
  const past = ({ seats, cards, reversed, eliminated }, index) =>
    panel(
      [say(caseOf(table.match.view, index)), reversed && ` ${tr("culprit.reversal")}`],
      [...seats, null].map((seat, place) =>
        h(
          "p.fact",
          h(seat === eliminated ? "s" : "span", placeName(seats, place)),
          h("b.shown", `${cards[place]} ${cardName(cards[place])}`),
        ),
      ),
    );
  return table.match.view.history.map(past).reverse();
}

export const gallery = () => CARDS.map((rank) => h("div.about", card(rank), hint(tr(`culprit.card.${rank}.about`))));
