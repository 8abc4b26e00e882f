// Words and games, fetched when they are first needed.
import { h } from "./dom.mjs";
import { table, ui } from "./table.mjs";
import { listed, nameOf, render, simplified } from "./words.mjs";

const loaded = new Map();
export let language = "en";
export let words = null;
let other = null;

export const named = (person) => nameOf(words, person);
export const say = (text) => render(words, text, table.match?.players.map(named) ?? []);
export const tr = (key, args) => say({ key, args });
export const list = (items) => listed(words, items);
export const allNamed = (people) =>
  people.length > 3 ? tr("list.players", { count: people.length }) : list(people.map(named));

// Returns a fetched value, or null until it has arrived. A fetch that fails is tried again.
function load(key, fetcher) {
  if (!loaded.has(key)) {
    loaded.set(key, null);
    fetcher().then(
      (value) => loaded.set(key, value) && ui.draw(),
      () => setTimeout(() => loaded.delete(key), 1000),
    );
  }
  return loaded.get(key);
}

function catalogue(tag, simple) {
  const both = load(tag, async () => {
    const plain = await (await fetch(`/i18n/${tag}.json`)).json();
    return { plain, simple: simplified(plain) };
  });
  return both && { language: tag, words: both[simple ? "simple" : "plain"] };
}

// Draws in the first language from now on, and keeps any second for `translated`. False until there are words.
export function loadWords([first, second], simple) {
  // Until another language has arrived, the old one will do.
  ({ language, words } = catalogue(first, simple) ?? { language, words });
  other = second && catalogue(second, simple);
  return words !== null;
}

// What `write()` returns, again in the second language of a shared phone. Nothing if everyone on it reads the same.
export function translated(write) {
  if (!other || other.language === language) return null;
  const own = words;
  words = other.words;
  const text = write();
  words = own;
  return h("span.translated", { lang: other.language }, text);
}

export const loadDrawing = (name) => load(name, async () => (await fetch(`/art/${name}.svg`)).text());
export const loadSlides = (id) =>
  load(`${id} slides`, async () => (await fetch(`/web/games/${id}/slides.json`)).json());

let attempts = 0;
// Each attempt has its own URL, since a browser remembers a failed import.
const fetchModule = (path) => import(`./games/${path}.mjs?${attempts++}`);
export const loadPart = (path) => load(path, () => fetchModule(path));

// Enables only this game's stylesheet. That of a game picked earlier would clash with it.
export function styleOnly(id) {
  for (const style of document.querySelectorAll("link[href*='/games/']")) {
    const media = style.href.endsWith(`/${id}.css`) ? "" : "not all";
    if (style.media !== media) style.media = media;
  }
}

export function loadGame(id) {
  return load(id, () => {
    const href = `/web/games/${id}.css`;
    const style = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    document.head.append(style);
    return new Promise((onload, onerror) => Object.assign(style, { onload, onerror })).then(() => fetchModule(id));
  });
}
