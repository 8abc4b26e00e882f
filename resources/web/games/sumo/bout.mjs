// One bout: bonuses light up, five columns are five shoves, and the judges settle a tie.
import { say, tr } from "../../assets.mjs";
import { h } from "../../dom.mjs";
import { table } from "../../table.mjs";
import { bothScripts, isOwn, picture, stableName, stableOf, stars, word } from "./parts.mjs";
import { hiddenSide } from "./terms.mjs";

const SIDES = ["east", "west"];
const UNIT = 100;
const STRIDE_PX = 14;

export function ring({ bout, lit, columns, shoves, score, decided, products = [] }, caption, conferring) {
  const judged = conferring || (decided && bout.by !== "columns");
  const hidden = hiddenSide(bout, (seat) => isOwn({ seat }), table.match.view.people);
  const corner = (side) => {
    const { card } = bout[side];
    return h(
      `div.corner.${side}`,
      { class: isOwn(card) && "own" },
      h("b.name", bothScripts(card.name)),
      h("small.name", say(card.rank)),
      h("small.name", stableName(stableOf(card.stable))),
      stars(card.record + (decided ? (bout.winner === side ? "W" : "L") : "")),
    );
  };
  const wrestler = (side) =>
    h(`div.rikishi.${side}`, { class: decided && bout.winner !== side && "beaten" }, picture(bout[side].card, "push"));
  const cells = (side, index) => {
    // In a playoff the digits are multiplied, so no column is won or lost.
    const look = (column) =>
      products.length
        ? "factor"
        : column < shoves && (bout.takers[column] === side ? "taken" : bout.takers[column] ? "fallen" : "level");
    const cell = (value, column) =>
      h(
        "b",
        { class: look(column) },
        h("span", { key: value }, side === hidden && column >= shoves ? "?" : value / UNIT),
      );
    return h(`div.columns.${side}`, columns[index].map(cell));
  };
  const bonuses = (side, index) =>
    h(
      `div.bonuses.${side}`,
      decided && bout.feats[index] && h("b.lit", tr(`sumo.feat.${bout.feats[index]}`)),
      judged && h("b.lit", `${word("tiebreak")} ${bout[side].tiebreak / UNIT}`),
      bout[side].modifiers.map(({ label }, order) => h("span", { class: order < lit[index] && "lit" }, say(label))),
    );
  const style = { transform: `translateX(${(score[0] - score[1]) * STRIDE_PX}px)` };
  return [
    h("div.pair", SIDES.map(corner)),
    h(
      "div.dohyo",
      h("div", { style }, SIDES.map(wrestler)),
      (products.length ? products : score).map((count, index) => h(`b.${SIDES[index]}`, { key: count }, count)),
    ),
    h("div.shoves", SIDES.map(cells)),
    h("div.call", caption),
    h("div.pair", SIDES.map(bonuses)),
  ];
}

export function replay(_, { bout, match }) {
  if (match !== table.match?.id) return null;
  const corners = SIDES.map((side) => bout[side]);
  const [lit, columns] = [corners.map(({ modifiers }) => modifiers.length), corners.map((corner) => corner.columns)];
  const caption = h("p.caption", bout.verdict.map(say).join(tr("list.space")));
  return ring({ bout, lit, columns, shoves: bout.takers.length, score: bout.score, decided: true }, caption);
}
