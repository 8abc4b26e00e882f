// Which words describe the rules of this match, and what a past round paid. QML and the phone page share it.

const isContrarian = (view) => Array.from(view.cards).some((card) => card.rule === "contrarian" && !card.suspended);

// Returns the key of the sentence that says how to win. `length` is "basics", or the shorter "goal".
export const aimKey = (view, length) => `beauty.${length}${isContrarian(view) ? "_contrarian" : ""}`;

// The key of a rule's "short", "long" or "example". In a match for coins, some have a wording of their own.
export function ruleKey(words, view, rule, part) {
  const key = `beauty.rule.${rule}.${part}`;
  return view?.coins && words[`${key}.coins`] ? `${key}.coins` : key;
}

// A survival that is over is scored in rounds survived.
export const scoreIcon = (view) => (view.coins ? "coin" : view.rounds ? "star" : view.score_unit ? "clock" : "heart");

// What a seat gained or lost in the round at this index of the history.
export const changeIn = (view, index, seat) =>
  view.history[index].scores[seat] - (index ? view.history[index - 1].scores[seat] : view.starting_score);
