// What a family night says and offers, for the desktop's QML and the phone page alike.

export const SLIDE_SECONDS = 11;
export const REACTIONS = ["happy", "shock", "think", "sad", "heart"];
export const REACTION_SECONDS = 2.5;
export const NEWS_SECONDS = 4;
export const PODIUM_SECONDS = 6; // before tonight's standings take its place

// Every screen shows the same slide, until its own viewer turns the page.
export const slideAt = (briefing, now, count) => Math.floor(Math.max(0, now - briefing.since) / SLIDE_SECONDS) % count;

export const comingGame = (room) => (room.playlist?.length ? room.playlist[0] : room.setup.game);

export const gameOf = (room, id) => Array.from(room.games).find((game) => game.id === id);

// The seats to name in "Waiting for…". Someone absent is named only in a pause, or if all the others have chosen.
export function seatsWaitedFor(turn, players) {
  const undecided = Array.from(turn.awaited).filter((seat) => !turn.ready.includes(seat));
  const here = undecided.filter((seat) => turn.pause || players[seat]?.presence !== "absent");
  return here.length ? here : undecided;
}

// Those who will play, and have yet to tap Ready.
export const unready = (room) =>
  Array.from(room.people).filter(
    ({ id, level }) => !level && room.lineup.includes(id) && !room.briefing?.ready.includes(id),
  );

export function roomierText(room) {
  const key = Object.keys(room.roomier)[0];
  return key ? { key: "lobby.roomier", args: { format: { key: `option.${key}.${room.roomier[key]}` } } } : null;
}

// Who leads the evening so far: the rows, and the key of a heading about them.
export function leading({ rows, champions }) {
  const leaders = Array.from(rows).filter((row) => champions.includes(row.person));
  return { leaders, key: ["podium.level", "arc.leader"][leaders.length] ?? "arc.leaders" };
}

// "3rd". English has a suffix for each of the first few.
export const placeText = (place) => (place <= 4 ? { key: `place.${place}` } : { key: "place.other", args: { place } });

// The people of one part of the finale. While the last game is secret, only the part's own rows have final points.
export const finalePeople = (part, room) =>
  Array.from(part.people, (id) =>
    [...part.rows, ...room.evening.result.rows, ...room.people].find((one) => (one.person ?? one.id) === id),
  ).filter(Boolean);

// The heading and the line of one part of the finale. `who` is its `people`, named.
export function finaleTexts({ kind, award }, people, who, closed) {
  const crowned = { key: people.length > 1 ? "finale.champions" : "finale.champion", args: { who } };
  const { place, points } = people[0] ?? {};
  if (award) return [{ key: `award.${award}` }, { key: `award.${award}.why` }];
  if (kind === "drumroll") return [{ key: "countdown.racing", args: { count: people.length } }, null];
  if (kind === "showdown") return [{ key: "countdown.showdown" }, null];
  if (kind === "champion") return [crowned, { key: "finale.defend" }];
  if (kind === "goodbye") {
    return [
      { key: "finale.goodbye" },
      closed ? { key: "finale.closed" } : people.length ? crowned : { key: "finale.again" },
    ];
  }
  // The last few of a large table are shown together.
  if (people.some((row) => row.place !== place)) return [{ key: "countdown.others", args: { who } }, null];
  return [
    { key: "countdown.place", args: { place: placeText(place), who } },
    { key: "countdown.points", args: { count: points } },
  ];
}

// A piece that isn't on this slide fades where it last stood, or waits where it will first stand.
export const pieceAt = (slides, page, id) =>
  Array.from(slides)
    .slice(0, page + 1)
    .reverse()
    .concat(slides)
    .find((slide) => id in slide)[id];

// When the step will close: sooner than its deadline, once everyone has answered. Null if no clock runs.
export const dueOf = ({ closes, deadline }) => (closes ? Math.min(closes, deadline ?? closes) : (deadline ?? null));
