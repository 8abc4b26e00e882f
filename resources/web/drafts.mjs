// What a screen says of a choice that hasn't been sent, for the desktop's QML and the phone page alike.

const inOrder = (_, value) => {
  if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
  const sorted = {};
  for (const key of Object.keys(value).sort()) sorted[key] = value[key];
  return sorted;
};

// Whether two JSON values are equal, whatever the order of their keys.
export const same = (one, other) => JSON.stringify(one, inOrder) === JSON.stringify(other, inOrder);

// Returns the note's catalogue key, or "". It promises that a draft counts only once the host has it, in
// `me.draft`.
export function noteOn(me, choice, turn) {
  const sent = me.choice !== null;
  if (choice === null || same(choice, me.choice)) return "";
  if ((me.draft ?? null) === null) return sent ? "draft.sent_stands" : "";
  if (!same(me.draft, choice)) return "";
  if (sent) return "draft.replaces";
  return turn.seconds ? "draft.counts" : "";
}
