// The steps of editing an entry, for QML and the phone page alike. The prompt gives every limit.

// A wrestler's columns, the one touched longest ago first.
export const untouched = (digits) => Array.from(digits, (_, column) => digits.length - 1 - column);

// Sets one digit and keeps the sum right, by changing the columns that were touched longest ago.
export function withDigit(prompt, digits, touched, column, wanted) {
  const within = (digit) => Math.max(prompt.lowest, Math.min(prompt.highest, digit));
  const others = touched.filter((other) => other !== column);
  const changed = Array.from(digits);
  let owed = within(wanted) - changed[column];
  for (const other of others) {
    const given = changed[other] - within(changed[other] - owed);
    changed[other] -= given;
    changed[column] += given;
    owed -= given;
  }
  return { digits: changed, touched: others.concat([column]) };
}

export const offersIn = (prompt, letters) =>
  letters.split("").map((letter) => Array.from(prompt.strategies).find((offer) => offer.letter === letter));

// Why a wrestler with these `points` and strategies can't take one more, or null.
export function obstacle(prompt, points, letters, offer) {
  const taken = offersIn(prompt, letters);
  const most = prompt.most_strategies;
  if (offer.counts && taken.filter((other) => other.counts).length >= most) return { key: "sumo.most", args: { most } };
  if (!offer.counts && letters.includes(offer.letter)) return { key: "sumo.once" };
  return taken.reduce((cost, other) => cost + other.cost, offer.cost) > points ? { key: "sumo.no_points" } : null;
}

export const withStrategy = (letters, letter) => (letters + letter).split("").sort().join("");
