// Finds room for faces that stand close together on the number line.

const WINNER_WEIGHT = 1000;

// Moves each of the ascending `wanted` as little as possible, so that they are `gap` apart and within bounds.
// A point with a higher `weight` moves less.
function spread(wanted, gap, left, right) {
  const groups = [];
  for (const { x, weight } of wanted) {
    // `sum` is the weighted sum of where each member would like the group to start.
    let group = { count: 1, weight, sum: x * weight };
    for (;;) {
      const width = (group.count - 1) * gap;
      group.start = Math.max(left, Math.min(right - width, group.sum / group.weight));
      const last = groups[groups.length - 1];
      if (!last || last.start + last.count * gap <= group.start) break;
      groups.pop();
      const sum = last.sum + group.sum - last.count * gap * group.weight;
      group = { count: last.count + group.count, weight: last.weight + group.weight, sum };
    }
    groups.push(group);
  }
  const placed = [];
  for (const group of groups) for (let i = 0; i < group.count; i++) placed.push(group.start + i * gap);
  return placed;
}

// Returns each token's x and row, by its id.
export function arrange(tokens, xOf, gap, rowCount, left, right) {
  const rows = Array.from({ length: rowCount }, () => ({ tokens: [], edge: -Infinity }));
  for (const token of Array.from(tokens).sort((a, b) => a.number - b.number || a.id - b.id)) {
    const x = xOf(token.number);
    // Winners stand in front, and one above another if they tie, so that each keeps its true place.
    const clear = (row) => !row.tokens.some((other) => other.look === "won" && x - xOf(other.number) < gap);
    const free = token.look === "won" ? clear : (row) => row.edge <= x;
    const row = rows.find(free) ?? rows.reduce((a, b) => (b.edge < a.edge ? b : a));
    row.tokens.push(token);
    row.edge = Math.max(row.edge, x) + gap;
  }
  const places = {};
  rows.forEach((row, index) => {
    const wanted = row.tokens.map(({ number, look }) => ({
      x: xOf(number),
      weight: look === "won" ? WINNER_WEIGHT : 1,
    }));
    spread(wanted, gap, left, right).forEach((x, i) => {
      places[row.tokens[i].id] = { x, row: index };
    });
  });
  return places;
}

// The stretch of the line to show. With `closeUp`, numbers that crowd together get all of its width.
export function range(numbers, closeUp) {
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  if (!closeUp || most - least > 45) return [0, Math.ceil(Math.max(100, most) / 10) * 10];
  const lowest = Math.max(0, Math.floor((least - 3) / 5) * 5);
  return [lowest, Math.max(lowest + 15, Math.ceil((most + 3) / 5) * 5)];
}
