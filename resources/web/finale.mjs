// The end of a night: a drumroll, an award, a place, the champion, or goodbye with a picture to keep.
import { tableButton } from "./actions.mjs";
import { allNamed, named, say, tr, translated } from "./assets.mjs";
import { reactions } from "./audience.mjs";
import { h } from "./dom.mjs";
import { championLine, keepsake } from "./keepsake.mjs";
import { finalePeople, finaleTexts } from "./night.mjs";
import { face, hint, icon, sheetFooter } from "./parts.mjs";
import { scoreboard, track } from "./scoreboard.mjs";
import { heldOf, table } from "./table.mjs";

const heading = (write) =>
  h(
    "div",
    { role: "status" },
    h(
      "h2.caption",
      write()[0],
      translated(() => write()[0]),
    ),
    h("p.caption.quiet", write()[1]),
  );

export function finale() {
  const { closed, resumable } = table.show;
  if (closed && resumable) {
    return h(
      "div.centre",
      heading(() => [tr("phone.break"), tr("phone.break.about")]),
    );
  }
  const part = (!closed && table.show.finale) || { kind: "goodbye", people: [], rows: [] };
  const known = finalePeople(part, table.room);
  const told = heading(() => finaleTexts(part, known, allNamed(known), closed).map((text) => text && say(text)));
  const guessing = ["drumroll", "showdown"].includes(part.kind);
  if (part.kind === "goodbye") {
    const { result } = table.room.evening;
    return [told, picture(result), scoreboard(), !closed && tableButton("lobby"), keepButton(result)];
  }
  const winner = (person) => h("div", face(person.face, guessing ? "think" : "happy"), h("bdi.name", named(person)));
  const emblem = { champion: "crown", award: "medal" }[part.kind];
  const looks = `${known.length > 1 ? "many" : ""} ${guessing ? "guessing" : part.people.some(heldOf) ? "own" : ""}`;
  return [
    h(
      "div.centre.crowning",
      { key: part.index, class: looks, "data-part": part.kind },
      emblem && icon(emblem),
      told,
      h("div.row", known.map(winner)),
    ),
    part.rows.length > 0 && track(part.rows),
    h("div.footer", reactions(), tableButton("skip", { label: tr("ui.next") })),
  ];
}

const addressOf = (result, when) => result.rows.length > 0 && keepsake(result, when);

function picture(result, when) {
  const src = addressOf(result, when);
  const alt = `${tr("phone.picture.alt")} ${championLine(result)}`;
  return src && [h("img.keepsake", { src, alt }), hint(tr("phone.picture.hold"))];
}

function keepButton(result, when) {
  const href = addressOf(result, when);
  return sheetFooter(href && h("a.card.main", { name: "keep", href, download: "yomiai.png" }, tr("phone.picture")));
}

// For a phone that slept through the previous evening's ending.
export function lastEvening() {
  const last = table.show.last_evening;
  return last && [picture(last.result, last.when), keepButton(last.result, last.when)];
}
