// Names, ranks and records as texts, for QML and the phone page alike.

export const TITLES = ["yokozuna", "ozeki", "sekiwake", "komusubi", "maegashira", "juryo", "makushita"];
const UNNUMBERED = TITLES.slice(0, 4);

export function nameText(name) {
  return { key: "sumo.shikona", args: name };
}

// In both scripts, so that screens in different languages can be matched up.
export function fullNameText(name) {
  return { key: name.kanji === name.romaji ? "sumo.shikona" : "sumo.shikona.both", args: name };
}

// What goes under the written name.
export function readingOf(name, language) {
  const reading = language === "ja" ? name.kana || name.romaji : name.romaji;
  return reading === name.kanji ? "" : reading;
}

export function rankText(rank) {
  const args = {
    side: { key: `sumo.side.${rank.side}` },
    title: { key: `sumo.title.${rank.title}` },
    number: rank.number,
  };
  return { key: UNNUMBERED.includes(rank.title) ? "sumo.rank" : "sumo.rank.numbered", args };
}

export function tally(record) {
  const wins = winsOf(record);
  return `${wins}–${record.length - wins}`;
}

export function strength(hundredths) {
  return String(hundredths / 100).replace("-", "−");
}

// The title of a step that is open.
export function comingText(view) {
  if (!view.family || view.phase === "opening") return { key: "sumo.name" };
  if (view.phase === "entries") return { key: "sumo.act", args: { act: view.day / 5 + 1 } };
  return view.day + 1 < view.days ? { key: "sumo.day", args: { day: view.day + 1 } } : { key: "sumo.day.final" };
}

// Returns the side whose numbers stay hidden until fought: never your own, nor a person's against a bot.
export function hiddenSide(bout, isMine, people) {
  const claim = (side) => (isMine(bout[side].card.seat) ? 2 : (bout[side].card.seat ?? people) < people ? 1 : 0);
  return claim("west") > claim("east") ? "east" : "west";
}

// What his stable has been named, as an entry's fields would say it.
export function stableNamesOf(view, wrestler) {
  const name = view.stables.find((stable) => stable.id === view.banzuke[wrestler].stable).name;
  const reading = name?.kana || name?.romaji;
  return name ? { stable: name.kanji, stable_reading: reading === name.kanji ? "" : reading } : {};
}

export function winsOf(record) {
  return record.split("W").length - 1;
}

// Strategies by name, such as "Charge ×2".
export function kitOf(letters) {
  return Array.from(new Set(letters.split("")), (letter) => {
    const name = { key: `sumo.strategy.${letter}` };
    const copies = letters.split(letter).length - 1;
    return copies > 1 ? { key: "sumo.copies", args: { name, copies } } : name;
  });
}

export const isLeaving = (notice) => ["retired", "resigned", "bowed_out"].includes(notice?.kind);

// The pose in which the news pictures a notice's wrestler.
export function poseIn(notice) {
  if (["injured", "demoted"].includes(notice?.kind)) return "strain";
  return isLeaving(notice) || notice?.kind === "recruit" ? "ready" : "win";
}
