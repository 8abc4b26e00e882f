// What an editor shows, for the phone and for QML (whose engine lacks object spread, flatMap and at).
// The prompt supplies every strength, in hundredths, and the host's advisor the forecast.

const UNIT = 100;
const PURPOSES = ["column", "always", "winning", "losing", "rival", "career"];

const fightsAlike = (one, other) => String(one.digits) === String(other.digits) && one.strategies === other.strategies;
const offerOf = (prompt, letter) => Array.from(prompt.strategies).find((offer) => offer.letter === letter);

const spelled = (entry) => JSON.stringify(entry, Object.keys(entry).sort());
export const sameEntries = (one, other) => String(Array.from(one, spelled)) === String(Array.from(other, spelled));

// Each wrestler's last entry, fitted to what he may enter now.
export const openingOf = (prompt) => Array.from(prompt.wrestlers, (sheet) => Object.assign({}, sheet.opening));

// His last entry, after the ready-made builds if those were `asked` for. Each has `chosen` if the editor holds it.
export function buildsOf(me, index, entry, asked) {
  const sheet = me.prompt.wrestlers[index];
  const builds = asked ? Array.from((me.aid?.[index] ?? sheet).builds) : [];
  if (sheet.last) builds.push({ key: sheet.repaired ? "repaired" : "last", entry: sheet.opening });
  return builds.map((build) => ({ key: build.key, entry: build.entry, chosen: fightsAlike(build.entry, entry) }));
}

export function forecastOf(me, index, entry) {
  const aid = me.aid?.[index];
  const wins = aid && fightsAlike(aid.entry, entry) ? aid.wins.toFixed(1) : "…";
  return { key: "sumo.forecast", args: { wins, bouts: me.prompt.wrestlers[index].bouts } };
}

// A few suggested ones first, then all of them by purpose.
export function groupsOf(me, index) {
  const offers = Array.from(me.prompt.strategies);
  const suggested = (me.aid?.[index].suggested ?? "bcde").split("").map((letter) => offerOf(me.prompt, letter));
  const groups = PURPOSES.map((key) => ({ key, offers: offers.filter((offer) => offer.purpose === key) }));
  return [{ key: "suggested", offers: suggested }].concat(groups.filter((group) => group.offers.length > 0));
}

// The name and look that he will have, if the entry is sent.
export function appearanceOf(sheet, entry) {
  const recruit = sheet.candidates[entry.recruit ?? 0] ?? sheet;
  const typed = (entry.name ?? "").trim();
  const reading = (entry.reading ?? "").trim();
  const name = typed ? { kanji: typed, romaji: reading || typed, kana: reading } : recruit.name;
  return { name, look: recruit.look, title: sheet.rank.title, age: sheet.age, injured: sheet.injured };
}

// A bout today against one of the sheet's `opponents`, whose `lifts` and `tiebreaks` say what each strategy adds in it.
export function sparring(entry, prompt, index, rival) {
  const sheet = prompt.wrestlers[index];
  const columns = Array.from(entry.digits, (digit) => digit * UNIT + sheet.handicap);
  let tiebreak = Array.from(entry.digits).reduce((product, digit) => product * digit, sheet.factor);
  let cost = 0;
  for (const letter of entry.strategies.split("")) {
    const offer = offerOf(prompt, letter);
    const lift = rival.lifts?.[letter] ?? 0;
    for (let column = 0; column < columns.length; column++) columns[column] += offer.columns[column] + lift;
    tiebreak += offer.tiebreak + (rival.tiebreaks?.[letter] ?? 0);
    cost += offer.cost;
  }
  const leads = columns.map((value, column) => Math.sign(value - rival.columns[column]));
  const count = (sign) => leads.filter((lead) => lead === sign).length;
  const result = Math.sign(count(1) - count(-1) || tiebreak - rival.tiebreak || (rival.above ? -1 : 1));
  const how = count(1) !== count(-1) ? "columns" : tiebreak !== rival.tiebreak ? "level" : "rank";
  const args = { won: count(1), lost: count(-1), own: tiebreak / UNIT, theirs: rival.tiebreak / UNIT };
  // There is nothing to win or lose against someone whose numbers have never been seen.
  const key = rival.known === false ? "sumo.spar.unknown" : `sumo.spar.${how}.${result > 0 ? "won" : "lost"}`;
  return {
    columns: columns.map((value) => value / UNIT),
    leads,
    result,
    left: sheet.points - cost,
    text: { key, args },
  };
}

// The stable's name is one for all its wrestlers, whichever entry it is typed in.
export function withChanges(entries, tab, changes) {
  const shared = {};
  for (const key of ["stable", "stable_reading"]) if (key in changes) shared[key] = changes[key];
  return Array.from(entries, (old, index) => Object.assign({}, old, index === tab ? changes : shared));
}
