// The table between reveals, and its title, for the desktop's QML and the phone page alike.

const CARDS = [0, 1, 2, 3, 4];

export function sceneOf(view, players) {
  const hand = view.hand;
  const heat = view.history.length < view.heats ? view.history.length + 1 : 0;
  const seats = hand?.seats ?? Array.from(view.living).slice(0, 4);
  const everyone = Array.from({ length: Math.min(players, 4) }, (_, seat) => seat);
  return {
    seats,
    heat,
    chairs: !view.heats ? everyone : view.finalists.length ? view.finalists : seats,
    exchange: hand ? hand.points.length + 1 : 0,
    at: CARDS.map((card) => hand?.layout.indexOf(card) ?? card),
    faces: CARDS.map(() => 0),
    spare: [],
    points: [],
    clashes: [],
    moves: [],
    reversed: false,
    loser: null,
  };
}

export function titleOf(view, scene) {
  const count = scene.seats.length;
  const stage = scene.heat ? "heat" : view.heats ? "final" : "left";
  const hand = { key: `culprit.stage.${stage}`, args: { count, number: scene.heat, hands: view.heats } };
  const part = !scene.exchange ? ".deal" : scene.loser !== null ? ".showdown" : "";
  return { key: `culprit.title${part}`, args: { hand, exchange: scene.exchange } };
}

// What a finished hand is called.
export const caseOf = (view, index) => ({
  key: index < view.heats ? "culprit.heat" : view.heats ? "culprit.playoff" : "culprit.night",
  args: { number: index < view.heats ? index + 1 : index + 1 - view.heats },
});

// For each finished hand that a seat played, its two moves: the `card` that it held, and the `seat` that it
// pointed at, which is null for the victim.
export function tellsOf(view, seat) {
  const played = Array.from(view.history).filter((hand) => hand.seats.includes(seat));
  return played.map((hand) => {
    const place = hand.seats.indexOf(seat);
    const move = (points, exchange) => ({ card: hand.held[exchange][place], seat: hand.seats[points[place]] ?? null });
    return Array.from(hand.points).map(move);
  });
}

export function tellText(seat, move) {
  const victim = (move.seat ?? null) === null;
  const what = victim ? { key: "culprit.place.victim" } : { key: "culprit.place.of", args: { who: [move.seat] } };
  return { key: "culprit.tell", args: { name: [seat], card: move.card, what } };
}
