// The page is in the language of whoever is looking at it, which the host remembers for each person.
import { language } from "./assets.mjs";
import { recall, remember } from "./memory.mjs";
import { button } from "./parts.mjs";
import { personOf, send, table, ui } from "./table.mjs";

export const LANGUAGE_NAMES = { en: "English", ja: "日本語" };
export const otherThan = (tag) => (tag === "ja" ? "en" : "ja");

const preferred = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag in LANGUAGE_NAMES);
const seated = () => (table.you && !table.show.closed ? table.you.people.map(({ person }) => personOf(person)) : []);

// On a shared phone, whoever's turn it is. Between turns, its first person.
const reader = () => seated().find(({ id }) => id === table.you.holder?.person) ?? seated()[0];

// The language to draw in, and then any other that someone on this phone reads.
export function languagesWanted() {
  const [owner] = seated();
  if (owner?.language && owner.language !== recall("language")) remember("language", owner.language);
  const own = reader()?.language || recall("language") || preferred || "en";
  return [...new Set([own, ...seated().map((person) => person.language || own)])];
}

function switchLanguage() {
  const person = reader();
  if (person) return send("set_language", { person: person.id, language: otherThan(language) });
  remember("language", otherThan(language));
  ui.draw();
}

export const languageButton = () =>
  button("language", LANGUAGE_NAMES[otherThan(language)], switchLanguage, { lang: otherThan(language) });
