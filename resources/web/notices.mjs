// Notices about whatever is holding up play, each with the buttons that deal with it.
import { actionButton, actionFor, tableButton } from "./actions.mjs";
import { named, say, tr } from "./assets.mjs";
import { pendingChange } from "./changes.mjs";
import { h } from "./dom.mjs";
import { blocked } from "./link.mjs";
import { button, command, MAIN, open, row } from "./parts.mjs";
import { greet, isDue, personOf, send, show, table, ui } from "./table.mjs";

const BLIP_MS = 2000; // a shorter drop is probably just a refresh, so it isn't shown
// These notices are soon old news, and close by themselves.
const PASSING = ["claim_denied", "seat_taken", "back", "leads", "abandoned", "change_asked"].map(
  (key) => `notice.${key}`,
);
const PASSING_MS = 10000;
const droppedAt = new Map();

const notice = (key, text, ...buttons) => h("div.notice", { key }, h("p", text), row(buttons));

export function notices() {
  const { room, turn, you } = table;
  if (table.show?.closed) return null;
  if (blocked) return blockedNotice(blocked.name);
  if (ui.lostAt !== null && performance.now() - ui.lostAt > BLIP_MS / 2) return notice("offline", tr("phone.offline"));
  if (!room) return null;
  const reason = room.trouble ?? turn?.pause_note;
  const stranded = turn?.pause === "too_few";
  const busy = turn && (turn.beat || you.people.some(isDue));
  const held = turn?.pause && !stranded && turn.pause !== "waiting";
  return [
    you.claims.map(({ claim, person, own }) =>
      notice(
        claim,
        tr(own ? "claim.own" : "claim.other", { name: named(personOf(person)) }),
        button("deny", tr("phone.deny"), () => send("approve", { claim, allow: false })),
        command("approve", "phone.allow", { claim }, MAIN),
      ),
    ),
    !busy && pendingChange(),
    room.unsaved &&
      !ui.warned &&
      notice(
        "unsaved",
        say(room.unsaved),
        button("warned", tr("ui.ok"), () => show({ warned: true })),
      ),
    ui.notice &&
      !(PASSING.includes(ui.notice.key) && performance.now() - ui.noticeAt > PASSING_MS) &&
      notice(
        "told",
        say(ui.notice),
        button("dismiss", tr("ui.close"), () => show({ notice: null })),
        ui.notice.key === "notice.seat_moved" && button("play_here", tr("phone.play_here"), playHere, MAIN),
      ),
    reason &&
      notice(
        "pause",
        say(reason),
        tableButton("resume", MAIN),
        turn?.failed && tableButton("end"),
        stranded && tableButton("lobby"),
      ),
    !turn && you.leads && room.advice && notice("advice", say(room.advice)),
    turn && you.people.map(lent),
    !held && dropped(stranded),
  ];
}

// iCloud Private Relay can block a socket to an address, and lets one through to a .local name.
function blockedNotice(name) {
  if (!name || name === location.hostname) return notice("blocked", tr("phone.blocked_still"));
  const href = `http://${name}:${location.port}/${location.search}`;
  return notice("blocked", tr("phone.blocked"), h("a", { href }, href));
}

async function playHere() {
  show({ moved: false, notice: null });
  await greet();
  // If our old token no longer works, the only way back is to claim the seat.
  setTimeout(() => table.you?.people.length === 0 && open("claim"), 500);
}

function lent({ person }) {
  const text = tr("phone.bot_plays", { name: named(personOf(person)) });
  const action = actionFor(person, "take_back");
  return action && notice(`lent${person}`, text, actionButton(action));
}

// With too few people, only a bot lets the match go on, so that offer stays.
function dropped(stranded) {
  const away =
    table.turn && !table.show.finale
      ? table.match.players.filter((player) => player.presence !== "here" && !player.lent)
      : [];
  for (const id of droppedAt.keys()) if (!away.some((player) => player.id === id)) droppedAt.delete(id);
  for (const { id } of away) if (!droppedAt.has(id)) droppedAt.set(id, performance.now());
  const player = away.find(
    ({ id, excused }) => stranded || (!excused && performance.now() - droppedAt.get(id) > BLIP_MS),
  );
  if (!player || !actionFor(player.id, "lend")) return null;
  const done = () => droppedAt.set(player.id, Infinity) && show();
  const settle = (name) => actionButton(actionFor(player.id, name), { done });
  const text = tr(player.left ? "alert.left" : "phone.dropped", { name: named(player) });
  return notice(
    "dropped",
    text,
    !stranded && [button("wait", tr(player.left ? "ui.ok" : "phone.wait"), done), settle("go_on")],
    settle("lend"),
  );
}
