// The end of a night: an award, the champion, or goodbye with a picture to keep.
import { tableButton } from "./actions.mjs";
import { allNamed, named, say, tr } from "./assets.mjs";
import { reactions } from "./audience.mjs";
import { h } from "./dom.mjs";
import { championLine, keepsake } from "./keepsake.mjs";
import { finaleTexts } from "./night.mjs";
import { face, icon } from "./parts.mjs";
import { rowOf, scoreboard } from "./scoreboard.mjs";
import { table } from "./table.mjs";

const words = (heading, line) => h("div", { role: "status" }, h("h2.caption", heading), h("p.caption.quiet", line));

export function finale() {
  const { closed, resumable } = table.show;
  if (closed && resumable) return h("div.centre", words(tr("phone.break"), tr("phone.break.about")));
  const part = (!closed && table.show.finale) || { kind: "goodbye", people: [] };
  const people = part.people.map(rowOf).filter(Boolean);
  const told = words(...finaleTexts(part, allNamed(people), closed).map(say));
  if (part.kind === "goodbye") {
    const again = !closed && tableButton("lobby");
    return [told, picture(table.room.evening.result), scoreboard(), again];
  }
  const winner = (person) => h("div", face(person.face, "happy"), h("bdi.name", named(person)));
  return [
    h(
      "div.centre.crowning",
      { key: part.index, class: people.length > 2 && "many" },
      icon(part.kind === "champion" ? "crown" : "medal"),
      h("div.row", people.map(winner)),
      told,
    ),
    h("div.footer", reactions(), tableButton("skip")),
  ];
}

function picture(result, when) {
  const address = result.rows.length > 0 && keepsake(result, when);
  return (
    address && [
      h("img.keepsake", { src: address, alt: `${tr("phone.picture.alt")} ${championLine(result)}` }),
      h("a.card.main", { name: "keep", href: address, download: "yomiai.png" }, tr("phone.picture")),
      h("p.hint", tr("phone.picture.hold")),
    ]
  );
}

// For a phone that slept through the previous evening's ending.
export function lastEvening() {
  const last = table.show.last_evening;
  return last && [picture(last.result, last.when)];
}
