// Floating reactions and brief news: someone has joined, or predicted rightly.
import { allNamed, tr } from "./assets.mjs";
import { h } from "./dom.mjs";
import { hostNow } from "./link.mjs";
import { recall, remember } from "./memory.mjs";
import { NEWS_SECONDS, REACTION_SECONDS, REACTIONS } from "./night.mjs";
import { button, EAGER, face, icon } from "./parts.mjs";
import { heldOf, personOf, send, table } from "./table.mjs";

const OWN_NEWS_SECONDS = 60; // a phone that slept through its own news is told on waking
const MOST_TOLD = 8;
const firstSeen = new Map();

const drawn = (person, reaction) =>
  reaction === "heart" ? [face(person.face, "happy"), icon("heart")] : face(person.face, reaction);

export function reactions() {
  const person = personOf(table.you.people[0].person);
  const option = (reaction) =>
    button(`react.${reaction}`, drawn(person, reaction), () => send("react", { person: person.id, reaction }), {
      ...EAGER,
      "aria-label": tr(`react.${reaction}`),
    });
  const props = { role: "group", "aria-label": tr("phone.reactions") };
  return table.room.setup.reactions && h("div.reactions", props, REACTIONS.map(option));
}

function isFresh({ id, at, kind, people }) {
  const seconds = kind === "reaction" ? REACTION_SECONDS : NEWS_SECONDS;
  const key = `${id} ${at}`;
  if (document.hidden || hostNow() - at > (kind !== "reaction" && people.some(heldOf) ? OWN_NEWS_SECONDS : seconds)) {
    firstSeen.delete(key);
    return false;
  }
  if (!firstSeen.has(key)) {
    const told = recall("told") ?? [];
    if (told.includes(key)) return false; // before a reload
    if (kind !== "reaction") remember("told", [...told, key].slice(-MOST_TOLD));
    firstSeen.set(key, hostNow());
  }
  return hostNow() - firstSeen.get(key) < seconds;
}

function bubble({ id, people, reaction }) {
  const person = personOf(people[0]);
  // At the edges, clear of what is being revealed.
  const style = { [id % 2 ? "left" : "right"]: `${(id * 37) % 24}px` };
  return person && h("div.bubble", { key: id, style, "aria-hidden": true }, drawn(person, reaction));
}

function news({ id, kind, people }) {
  const own = kind !== "joined" && table.you.people.length === 1 && people.some(heldOf);
  // Others' predictions are for the TV: on a phone they would cover the reveal.
  if (kind !== "joined" && !people.some(heldOf)) return null;
  const told = people
    .filter((person) => kind === "joined" || heldOf(person))
    .map(personOf)
    .filter(Boolean);
  return h(
    "p.news",
    { key: id, class: kind },
    own ? tr(`phone.own.${kind}`) : tr(`feed.${kind}`, { who: allNamed(told) }),
  );
}

const fresh = () => (table.you?.people.length ? table.show.feed.filter(isFresh) : []);

export const bubbles = () =>
  h(
    "div.audience",
    fresh()
      .filter(({ kind }) => kind === "reaction")
      .map(bubble),
  );

// It has a strip of its own under the header, so that it covers nothing. Only the latest two are shown.
export const latestNews = () =>
  fresh()
    .filter(({ kind }) => kind !== "reaction")
    .map(news)
    .filter(Boolean)
    .slice(-2);
