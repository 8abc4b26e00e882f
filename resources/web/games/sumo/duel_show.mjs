// The family basho's show. A phone shows its owner's bout, with a strip of whichever other bout is on.
import { say, tr } from "../../assets.mjs";
import { h } from "../../dom.mjs";
import { art, button, open } from "../../parts.mjs";
import { table } from "../../table.mjs";
import * as Duel from "./duel.mjs";
import { duelist, nameOf, ownersFace } from "./duel_parts.mjs";
import { isOwn, star, stars } from "./parts.mjs";
import { winsOf } from "./terms.mjs";

const SIDES = [0, 1];

function rows(ring, wrestlers) {
  const hidden = Duel.hiddenSideOf(ring, wrestlers, (seat) => isOwn({ seat }), table.match.players);
  const line = (side) => {
    const mood = ring.stage !== "decided" ? "calm" : ring.bout.winner === side ? "happy" : "sad";
    const cell = ({ text, look }) => h("b", { class: look }, h("span", { key: text + look }, text));
    return h("div.five", ownersFace(wrestlers[ring.pair[side]], mood), Duel.cellsOf(ring, side, hidden).map(cell));
  };
  const product = (side) => h("p.product", ownersFace(wrestlers[ring.pair[side]]), Duel.productOf(ring.bout, side));
  return h("div.cells", SIDES.map(line), Duel.isJudged(ring) && SIDES.map(product));
}

function bonuses(bout, wrestlers) {
  const line = (side) =>
    bout.bonuses[side].length > 0 &&
    h(
      "p.product",
      ownersFace(wrestlers[bout.wrestlers[side]]),
      h("small", bout.bonuses[side].map((source) => say(Duel.bonusText(source))).join(tr("list.comma"))),
    );
  return SIDES.map(line);
}

function ringOf(ring, wrestlers) {
  const rikishi = (side) =>
    h(
      "div.place",
      { class: side && "turned", style: { transform: `translateX(${100 * Duel.placeOf(ring, side) - 50}%)` } },
      duelist(wrestlers[ring.pair[side]], Duel.poseOf(ring, side)),
    );
  const [east, west] = ring.pair.map((wrestler) => nameOf(wrestlers[wrestler]));
  return h(
    "div.ring",
    { key: String(ring.pair) },
    h("div.names", east, h("b", ring.score.join("–")), west),
    h(
      "div.clay",
      { class: ring.stage },
      SIDES.map(rikishi),
      ring.stage === "decided" && h("b.technique", tr(`sumo.technique.${ring.bout.technique}.name`)),
    ),
    rows(ring, wrestlers),
  );
}

function bouts({ rings, focus, wrestlers }, caption) {
  const isOurs = (ring) => ring.pair.some((wrestler) => isOwn(wrestlers[wrestler]));
  const on = rings[focus];
  // The finale's best moment is one bout, for everyone.
  const own = (on && (table.show.finale || isOurs(on)) ? on : rings.find(isOurs)) ?? on ?? rings[0];
  const verdict = own.stage === "decided" && h("p.caption", say(Duel.verdictOf(own.bout, wrestlers)));
  if (on && on !== own) return h("div.bouts", ringOf(own, wrestlers), h("div.other", caption, rows(on, wrestlers)));
  const [, second] = on ? [] : rings.filter(isOurs); // in a playoff, or on a shared phone
  if (second) return h("div.bouts", ringOf(own, wrestlers), h("div.other", caption, rows(second, wrestlers)));
  return h("div.bouts", ringOf(own, wrestlers), h("div.call", (!on && verdict) || caption));
}

// A line opens that wrestler's bouts.
export function duelChart({ wrestlers, order }) {
  const line = (number) => {
    const wrestler = wrestlers[number];
    return button(
      `wrestler.${number}`,
      [ownersFace(wrestler), nameOf(wrestler), stars(wrestler.record), h("b.score", winsOf(wrestler.record))],
      () => open("game", { page: "bouts", wrestler: number, match: table.match.id }),
      { class: `standing ${isOwn(wrestler) ? "mine" : ""}` },
    );
  };
  return h("div.standings", order.map(line));
}

// Who meets whom today.
export function matchups({ wrestlers, pairs, playoff, order }) {
  if (playoff.length || !pairs.length) return duelChart({ wrestlers, order: playoff.length ? playoff : order });
  const corner = (number) => h("span", ownersFace(wrestlers[number]), nameOf(wrestlers[number]));
  return pairs.map(([east, west]) => h("div.matchup", corner(east), h("small", tr("sumo.versus")), corner(west)));
}

function cup({ wrestlers, champion, products }) {
  const line = ({ wrestler, digits, product }) =>
    h(
      "p.product.panel",
      { class: wrestler === champion && "best" },
      ownersFace(wrestlers[wrestler]),
      `${digits.join("×")} = ${product}`,
    );
  return products.length
    ? products.map(line)
    : h("div.cup-winner", duelist(wrestlers[champion], "win"), art("sumo/cup"));
}

export function duelReveal({ scene }, caption) {
  if (scene.rings) return bouts(scene, caption);
  return [caption, scene.order ? duelChart(scene) : cup(scene)];
}

// A page of one wrestler's bouts so far, newest first, in any format.
export function pastBouts(_, { wrestler, match }) {
  if (match !== table.match?.id) return null;
  const { view } = table.match;
  const wrestlers = Duel.wrestlersOf(view);
  const panel = ({ day, bout, won }) => {
    const said = { day: Duel.dayText(view, day), verdict: Duel.verdictOf(bout, wrestlers) };
    const rival = wrestlers[bout.wrestlers.find((other) => other !== wrestler)];
    return h(
      "section.panel.past",
      h(
        "p",
        star(won),
        " ",
        tr("sumo.duel.on_day", said),
        " ",
        h("small", tr("phone.sumo.versus", { rival: rival.name })),
      ),
      rows(Duel.endedRing(bout), wrestlers),
      bonuses(bout, wrestlers),
    );
  };
  const found = Duel.boutsOf(view, wrestler).reverse();
  return [
    h("h2", nameOf(wrestlers[wrestler])),
    found.length ? found.map(panel) : h("p.hint", tr("phone.sumo.no_past")),
  ];
}
