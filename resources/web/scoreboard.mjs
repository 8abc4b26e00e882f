// The evening's result as the host gives it: its rows in order, each with its place, points and reason.
import { list, named, say, tr } from "./assets.mjs";
import { h } from "./dom.mjs";
import { icon, panel, who } from "./parts.mjs";
import { heldOf, table } from "./table.mjs";

// Someone who has left is in these rows, but no longer in `room.people`.
export const rowOf = (person) => table.room.evening.result.rows.find((row) => row.person === person);

// `winners` lists the people for each award's key.
export function awards(winners) {
  return Object.entries(winners).map(([key, people]) => {
    const title = `${tr(`award.${key}`)}: ${list(people.map(named))}`;
    return (
      people.length > 0 && h("div.award", icon("medal"), h("p", h("b", title), h("small", tr(`award.${key}.why`))))
    );
  });
}

function awardsIn(rows) {
  const keys = [...new Set(rows.flatMap((row) => row.awards))];
  return awards(Object.fromEntries(keys.map((key) => [key, rows.filter((row) => row.awards.includes(key))])));
}

export function scoreboard({ rows } = table.room.evening.result) {
  const line = (row) =>
    h(
      "li",
      { key: row.person, class: heldOf(row.person) && "mine" },
      h("span.place", row.place || ""),
      who(row),
      row.left && h("small", tr("phone.left")),
      h("b.score", row.points),
      row.why && h("small.why", say(row.why)),
    );
  return rows.length > 0 && panel(tr("phone.evening"), h("ol.ranks.evening", rows.map(line)), awardsIn(rows));
}
