// Who stands where on a podium, for the desktop's QML and the phone page alike. The evening scores the same way.

// With two or more at the table, bots that only fill a game's field take no place from them.
export const amongPeople = (players) => Array.from(players).filter((player) => player.id > 0).length > 1;

// The standings by seat. One that isn't ranked has the place 0.
export function ranked(match) {
  const standings = Array.from(match.standings);
  if (!amongPeople(match.players) || match.rival) return standings; // a challenge is placed in the whole field
  const ours = standings.filter((_, seat) => match.players[seat].id > 0);
  const place = (standing) => 1 + ours.filter((other) => other.place < standing.place).length;
  return standings.map((standing, seat) =>
    Object.assign({}, standing, { place: match.players[seat].id > 0 ? place(standing) : 0 }),
  );
}

export const allLevel = (match) => ranked(match).every((standing) => standing.place <= 1);

// The podium's headline. `named` turns seats into words.
export function verdict(match, words, named) {
  const places = ranked(match).map((standing) => standing.place);
  const winners = places.map((_, seat) => seat).filter((seat) => places[seat] === 1);
  if (allLevel(match)) return { key: "podium.level" };
  const own = `${match.game}.winner`;
  return {
    key: words[own] ? own : winners.length > 1 ? "ui.winner.many" : "ui.winner.one",
    args: { who: named(winners) },
  };
}
