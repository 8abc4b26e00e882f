// Which numbers a prompt allows, so that QML and the phone page can warn early. The host has the last word.

export const HIGHEST = 100;

// The text that the host would refuse this number with, or null.
export function objection(prompt, number) {
  if (number > HIGHEST) return { key: "beauty.refuse.range" };
  if (number < prompt.lowest) return { key: "beauty.refuse.ratchet", args: { previous: prompt.lowest - 1 } };
  return prompt.banned.includes(number) ? { key: "beauty.refuse.obsolescence", args: { previous: number } } : null;
}
