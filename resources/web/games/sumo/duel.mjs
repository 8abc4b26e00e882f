// What the family basho's screens draw, for the phone and for QML (whose engine lacks object spread, flatMap and at).
// A *ring* is one bout at one moment, as a beat's scene has it. A side is 0 for east and 1 for west.

const UNIT = 100;
const COLUMN_STRATEGIES = "bcdef";
const TIEBREAK_STRATEGY = "a";

// Where the head is in each pose, in the drawing's 240 units, and how far it tilts.
export const HEADS = {
  ready: [162, 74, 6],
  push: [162, 58, 4],
  strain: [101, 52, -16],
  win: [122, 50, -5],
  fall: [90, 94, -14],
};
export const MOODS = { ready: "calm", push: "calm", strain: "shock", win: "happy", fall: "sad" };

export const shown = (hundredths) => String(hundredths / UNIT).replace("-", "−");
export const faceOf = (wrestler, players) => players[wrestler?.seat]?.face ?? "../sumo/partner";

// In any format, each with a `seat`, a `name` to say, a `look` and a `record`.
export const wrestlersOf = (view) =>
  view.duel?.wrestlers ??
  Array.from(view.banzuke, (row) => ({
    seat: view.stables.find((stable) => stable.id === row.stable).seat,
    name: { key: "sumo.shikona", args: row.name },
    look: row.look,
    record: row.record,
  }));

export const dayText = (view, day) =>
  view.duel && day > view.days ? { key: "sumo.day.playoff" } : { key: "sumo.day", args: { day } };

// Those of his bouts that the view keeps, oldest first.
export function boutsOf(view, wrestler) {
  const found = [];
  for (const day of Object.keys(view.bouts).map(Number))
    for (const bout of Array.from(view.bouts[day])) {
      const side = Array.from(bout.wrestlers).indexOf(wrestler);
      if (side >= 0) found.push({ day, bout, side, won: bout.winner === side, columns: bout.columns[side] });
    }
  return found;
}

export const lastOf = (view, wrestler) => boutsOf(view, wrestler).pop()?.columns;

// The rows above an editor's bars: every entry of the one opponent, or the latest of each of several.
export function scoutingOf(view, sheet) {
  const opponents = Array.from(sheet.opponents);
  if (opponents.length === 1) return boutsOf(view, opponents[0].wrestler);
  return opponents.map((own) => ({ wrestler: own.wrestler, columns: lastOf(view, own.wrestler) ?? own.columns }));
}

export const endedRing = (bout) => ({ pair: bout.wrestlers, stage: "decided", pushes: 5, score: bout.score, bout });

export function verdictOf(bout, wrestlers) {
  const figures = bout.by === "tiebreak" ? Array.from(bout.tiebreaks, shown) : bout.score;
  const name = wrestlers[bout.wrestlers[bout.winner]].name;
  return { key: `sumo.duel.won.${bout.by}`, args: { name, won: figures[bout.winner], lost: figures[1 - bout.winner] } };
}

// Returns the side whose digits stay hidden until fought: never your own, nor a person's against a bot.
export function hiddenSideOf(ring, wrestlers, isMine, players) {
  const claim = (side) => {
    const seat = wrestlers[ring.pair[side]].seat;
    return seat === null ? 0 : isMine(seat) ? 2 : Number(!players[seat]?.level);
  };
  return claim(1) > claim(0) ? 0 : 1;
}

const leadOf = (ring, side, column) => Math.sign(ring.bout.columns[side][column] - ring.bout.columns[1 - side][column]);
export const isJudged = (ring) => ["judges", "decided"].includes(ring.stage) && ring.bout.by !== "columns";

// Each column's `text` and `look`. Before the judges they are the plain digits, which are about to be multiplied.
export function cellsOf(ring, side, hiddenSide) {
  return [0, 1, 2, 3, 4].map((column) => {
    if (!ring.bout || (side === hiddenSide && column >= ring.pushes))
      return { text: "?", look: ring.stage === "edge" ? "next" : "open" };
    if (ring.stage === "judges") return { text: String(ring.bout.digits[side][column]), look: "open" };
    const fought = column < ring.pushes ? ["lost", "level", "won"][leadOf(ring, side, column) + 1] : "";
    return { text: shown(ring.bout.columns[side][column]), look: fought || (ring.stage === "edge" ? "next" : "open") };
  });
}

// Such as "7×7×7×2×1 = 686". A little help adds a factor, "…×0.8 = 576". Any other change is "… = 720 → 731".
export function productOf(bout, side) {
  const digits = Array.from(bout.digits[side]);
  const product = digits.reduce((all, digit) => all * digit, 1);
  const value = shown(bout.tiebreaks[side]);
  const tenths = (10 * Number(value)) / product;
  const factors = tenths === 10 ? digits : [...digits, tenths / 10];
  return Number.isInteger(tenths) ? `${factors.join("×")} = ${value}` : `${digits.join("×")} = ${product} → ${value}`;
}

export function poseOf(ring, side) {
  if (ring.stage === "decided") return ring.bout.winner === side ? "win" : "fall";
  if (ring.stage === "edge") return ring.score[side] < ring.score[1 - side] ? "strain" : "push";
  if (ring.stage !== "pushing") return "ready";
  return leadOf(ring, side, ring.pushes - 1) < 0 ? "strain" : "push";
}

// How far each wrestler is from the middle, toward the west side, in wrestlers' widths.
export function placeOf(ring, side) {
  const outward = side ? 1 : -1;
  if (ring.stage === "decided") return ring.bout.winner === side ? 0.1 * outward : 1.05 * outward;
  if (!["pushing", "edge"].includes(ring.stage)) return 0.62 * outward;
  return 0.36 * outward + 0.2 * (ring.score[0] - ring.score[1]);
}

export const bonusText = (source) => ({ key: `sumo.${source.length > 1 ? "age" : "strategy"}.${source}` });

// The strategies worth a point today: one for each column, the best for all five, and the tie-break.
export function boostsOf(prompt) {
  const offers = Array.from(prompt.strategies);
  const lifts = prompt.wrestlers[0].opponents[0].lifts;
  const boost = (letter, key, hundredths) => {
    const name = offers.find((offer) => offer.letter === letter).name;
    return { letter, name, text: { key: `sumo.duel.boost.${key}`, args: { amount: shown(hundredths) } } };
  };
  const offered = (letters) => offers.filter((offer) => letters.includes(offer.letter));
  const best = Object.keys(lifts)
    .filter((letter) => lifts[letter] > 0)
    .sort((a, b) => lifts[b] - lifts[a]);
  return {
    columns: offered(COLUMN_STRATEGIES).map((offer, column) => boost(offer.letter, "column", offer.columns[column])),
    others: best
      .slice(0, 1)
      .map((letter) => boost(letter, "all", lifts[letter]))
      .concat(offered(TIEBREAK_STRATEGY).map((offer) => boost(offer.letter, "tiebreak", offer.tiebreak))),
  };
}

export const copiesOf = (strategies, letter) => strategies.split(letter).length - 1;

// Adds a strategy. With no point left, it replaces the oldest other one, so the entry stays legal.
export function withBoost(strategies, letter, points) {
  if (strategies.length < points) return strategies + letter;
  const oldest = strategies.split("").find((other) => other !== letter);
  return oldest ? strategies.replace(oldest, "") + letter : strategies;
}
