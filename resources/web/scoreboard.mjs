// The evening's result as the host gives it: its rows in order, each with its place, points and reason.
import { list, named, say, tr } from "./assets.mjs";
import { h } from "./dom.mjs";
import { same } from "./drafts.mjs";
import { face, icon, panel } from "./parts.mjs";
import { heldOf, table } from "./table.mjs";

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

const STAGGER_SECONDS = 0.5;

// Each person's face on a track, as far along as their points. With `moving`, the latest match's points are added
// as one watches, last place first.
export function track(rows, moving = false) {
  // In the finale, the rows may be only those of the last places.
  const most = Math.max(1, ...[...rows, ...table.room.evening.result.rows].map((row) => row.points));
  const along = (points) => `${(100 * Math.max(0, points)) / most}%`;
  const lane = (row, index) => {
    const next = rows[index + 1];
    const gained = moving ? row.gained : 0;
    const style = {
      "--from": along(row.points - gained),
      "--to": along(row.points),
      "--delay": `${STAGGER_SECONDS * Math.min(8, rows.length - index)}s`,
    };
    return h(
      "li",
      { key: row.person, class: heldOf(row.person) && "mine", style },
      h("span.place", row.place || ""),
      h(
        "div.lane",
        h("bdi.name", named(row), row.left && ` (${tr("phone.left")})`),
        h("div.run", h("div.ran", face(row.face, gained > 0 ? "happy" : "calm"))),
      ),
      gained > 0 && h("b.gained", `+${gained}`),
      h("b.score", row.points),
      // Rows with one reason, such as a tie, have it once, under the last of them.
      row.why && !same([row.place, row.why], [next?.place, next?.why]) && h("small.why", say(row.why)),
    );
  };
  return h("ol.ranks.evening", { class: moving && "moving" }, rows.map(lane));
}

export function scoreboard(moving = false) {
  const { result, secret } = table.room.evening;
  if (!result.rows.length) return null;
  if (secret) return panel(tr("phone.evening.before"), track(result.rows));
  return panel(tr("phone.evening"), track(result.rows, moving), !moving && awardsIn(result.rows));
}
