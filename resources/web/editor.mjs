// What each person has typed, or has sent without an answer yet, for one turn.
// Someone alone on a phone keeps it across a refresh. On a shared phone it is never written to the browser's storage.
import { recall, remember } from "./memory.mjs";

let kept = recall("editor") ?? {};
let stored = true;

// `kind` is "draft" or "unsent".
export function keptFor(kind, person, turn) {
  const entry = kept[`${kind}.${person}`];
  // A copy, since editors change what they are given.
  return entry && entry.turn === turn ? JSON.parse(JSON.stringify(entry)) : null;
}

export function keep(kind, person, entry) {
  kept[`${kind}.${person}`] = entry;
  if (stored) remember("editor", kept);
}

// Forgets what anyone but `people` typed. With two or more of them, nothing stays in storage.
export function keepOnly(people) {
  kept = Object.fromEntries(Object.entries(kept).filter(([key]) => people.includes(+key.split(".")[1])));
  stored = people.length < 2;
  remember("editor", stored ? kept : null);
}
