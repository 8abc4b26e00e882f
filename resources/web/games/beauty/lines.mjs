// The two number lines: the one to choose by, and the one on which a round is revealed.
import { tr } from "../../assets.mjs";
import { h } from "../../dom.mjs";
import { art, button, face, open } from "../../parts.mjs";
import { heldOf, table } from "../../table.mjs";

const TOKEN_WIDTH = 9; // percent of the line
const TICKS = [0, 25, 50, 75, 100];

// Shows the last target, the numbers that are being typed (`own`), and the `span` of numbers that a tip suggests.
export function guessLine({ own = [], face: picture, span } = {}) {
  const { targets } = table.match.view;
  const target = targets[targets.length - 1];
  const at = (number) => ({ left: `${Math.min(number, 100)}%` });
  // The flag slides along its pole, so that it stays on the screen at either end.
  const flag = { style: { ...at(+target), transform: `translateX(-${Math.min(+target, 100)}%)` } };
  return h(
    "div.guess",
    h("span.rail"),
    span && h("span.span", { style: { ...at(span[0]), width: `${span[1] - span[0]}%` } }),
    TICKS.map((number) => h("span.tick", { style: at(number), "aria-hidden": true }, number)),
    +target >= 0 && [
      h("span.pole", { style: at(+target) }),
      button("past", h("b", tr("beauty.last_target", { target })), () => open("scores"), flag),
    ],
    own.map((number, index) => h("span.typed", { key: index, style: at(number) }, face(picture))),
  );
}

export function revealLine({ tokens, mean, target, sum, focus, close }) {
  const top = Math.max(100, target ?? 0, ...tokens.map((token) => token.number));
  const along = (number) => (100 * number) / top;
  const laneEnds = [];
  const lanes = new Map();
  for (const token of [...tokens].sort((a, b) => a.number - b.number)) {
    let lane = laneEnds.findIndex((end) => along(token.number - end) >= TOKEN_WIDTH);
    if (lane < 0) lane = laneEnds.length;
    laneEnds[lane] = token.number;
    lanes.set(token, lane);
  }
  const rise = Math.min(44, 104 / Math.max(1, laneEnds.length - 1));
  const piece = (token) => {
    const { id, seat, number, look, zombie } = token;
    const player = table.match.players[seat];
    const style = { left: `${along(number)}%`, bottom: `${lanes.get(token) * rise}px` };
    const picture = player
      ? face(player.face, zombie ? "zombie" : look === "won" ? "happy" : "calm")
      : art("beauty/invisible_hand");
    const marks = [focus.includes(seat) && "focus", heldOf(player?.id) && "own", close.includes(seat) && "close"];
    const looks = [look, ...marks].filter(Boolean).join(" ");
    return h("div.token", { key: id, class: looks, style }, picture, h("b", number));
  };
  // One marker, so that the mean slides to the target.
  const aim = target ?? mean;
  const marker = aim && h("div.marker", { class: target && "target", style: { left: `${along(aim)}%` } }, h("b", aim));
  return h(
    "div.floor.beside",
    h(
      "div.line",
      { class: laneEnds.length > 3 && "crowded", "aria-hidden": true, "data-top": Math.ceil(top) },
      marker,
      tokens.map(piece),
    ),
    h("p.sum", sum),
  );
}
