// The table's latest state from the host, and every request that this phone sends.
import { same } from "./drafts.mjs";
import { keep, keepOnly, keptFor } from "./editor.mjs";
import { connect, disconnect, request } from "./link.mjs";
import { recall, remember, showAddress } from "./memory.mjs";
import { patched } from "./patches.mjs";

const PROTOCOL = 1;
const MOST_TOKENS = 64;
const KNOCK_MS = 2000;
const VERSION = document.querySelector("meta[name=version]").content;

const NOWHERE = { room: null, career: null, match: null, turn: null, you: null, household: [], show: null, may: null };
export const table = { ...NOWHERE };
// What this phone is doing, which the host doesn't know.
export const ui = { typed: {}, draw() {} };
let code = "";
let lastNotice;
let knocking;
let quietly = false;
let lastVisit = null;
const asking = new Map();

export function show(changes) {
  Object.assign(ui, changes);
  ui.draw();
}

export function enter(typed, unasked = false) {
  clearTimeout(knocking);
  code = typed.normalize("NFKC").replace(/\s/g, "");
  quietly = unasked;
  ui.lostAt = performance.now();
  connect({ opened: greet, told, lost: () => show({ lostAt: ui.lostAt ?? performance.now() }) });
}

// Sends `hello` with our tokens. A tab that has lost its seat to another must not take it back unasked.
export async function greet() {
  const tokens = ui.moved ? (table.you?.people ?? []).map((held) => held.token) : (recall("tokens") ?? []);
  const reply = await request({ type: "hello", protocol: PROTOCOL, code, tokens, patches: true });
  if (reply?.type !== "refused") return;
  if (reply.reason.key === "refuse.protocol") reloadOnce(reply.reason.args.host);
  disconnect();
  // The table may come back with our seat at it. A hello with no code isn't counted as a guess.
  if (tokens.length) knocking = setTimeout(() => enter("", true), KNOCK_MS);
  if (table.show?.closed) return; // another evening has begun, and this one's picture stays
  Object.assign(table, NOWHERE);
  const barred = quietly ? ui.barred : reply.reason;
  show({ barred, sheet: null, door: null, moved: null, lostAt: Infinity });
}

function reloadOnce(version) {
  if (recall("reloaded") === `${VERSION} ${version}`) return;
  remember("reloaded", `${VERSION} ${version}`);
  location.reload();
}

function told({ type, now, patch, ...sections }) {
  const returning = ui.lostAt !== null;
  quietly = false;
  for (const name in patch) sections[name] = patched(table[name], patch[name]);
  Object.assign(table, sections);
  const { room, you } = table;
  if (room.version !== VERSION) reloadOnce(room.version);
  if (sections.you) keepOnly(you.people.map((held) => held.person));
  if (visit() !== lastVisit) endVisit();
  if (returning) {
    code = room.code;
    showAddress(`/?code=${code}`);
    for (const { person } of you.people) resend(person);
    // A claim lasts only as long as its socket, which switching apps closes.
    if (ui.claimed && !heldOf(ui.claimed)) send("claim", { person: ui.claimed });
  }
  if (sections.you) noteSeats(returning);
  show({ lostAt: null, barred: null });
}

function noteSeats(returning) {
  const { you } = table;
  const tokens = new Set([...you.people.map((held) => held.token), ...(recall("tokens") ?? [])]);
  remember("tokens", [...tokens].slice(0, MOST_TOKENS));
  const [own] = you.people;
  if (own) remember("profile", own.profile);
  ui.claimed = you.claiming;
  const fresh = you.notice && (returning || you.notice_id !== lastNotice);
  if (fresh) Object.assign(ui, { notice: you.notice, noticeAt: performance.now() });
  else if (!you.notice && (you.people.length || you.claiming)) ui.notice = null;
  if (fresh && you.notice.key === "notice.seat_moved") ui.moved = true;
  lastNotice = you.notice_id;
}

export const complain = (toast) => show({ toast, toastAt: performance.now() });

// Resolves to null if the host agreed, and otherwise to its reason.
export async function refusalOf(type, fields) {
  // A second tap while the host is slow shares the first one's request.
  const key = JSON.stringify([type, fields]);
  if (!asking.has(key)) asking.set(key, request({ type, ...fields }));
  const reply = await asking.get(key);
  asking.delete(key);
  return reply?.type === "ok" ? null : (reply?.reason ?? { key: "refuse.offline" });
}

// Resolves to whether the host agreed. If it didn't, the reason is put on screen.
export async function send(type, fields) {
  const reason = await refusalOf(type, fields);
  complain(reason);
  return !reason;
}

export const act = (me, type, fields) => send(type, { person: me.person, turn: table.turn?.id, ...fields });

export function forgetToken(token) {
  const others = recall("tokens").filter((kept) => kept !== token);
  remember("tokens", others);
}

const forThisTurn = (kind, person) => keptFor(kind, person, table.turn?.id);

export const draftOf = (me) => forThisTurn("draft", me.person)?.value ?? null;
export const unsentOf = (me) => forThisTurn("unsent", me.person)?.value ?? null;
export const isShared = () => table.you.people.length > 1;
// Anyone can tap the cover, so a shared phone never shows what was sent.
export const sentOf = (me) => (isShared() ? null : (unsentOf(me) ?? me.choice));

// `value` is the editor's own state. `choice` is what it comes to, which counts at the deadline if it is legal.
export function setDraft(me, value, choice = null) {
  // A game's timer may call this just after the phone has been passed on.
  if (me.person !== holder()?.person || !table.turn) return;
  const before = forThisTurn("draft", me.person);
  const changed = !same(choice, before?.choice ?? null);
  keep("draft", me.person, { turn: table.turn.id, value, choice, arrived: !changed && before?.arrived });
  if (changed) sendDraft(me.person);
  ui.draw();
}

async function sendDraft(person) {
  const sent = forThisTurn("draft", person);
  if (!sent?.value) return;
  const reply = await request({ type: "draft", person, turn: sent.turn, choice: sent.choice });
  const now = forThisTurn("draft", person);
  if (reply?.type !== "ok" || !now || !same(now.choice, sent.choice)) return;
  keep("draft", person, { ...now, arrived: true });
  ui.draw();
}

// Whether the host has acknowledged this very draft. Its own copy may be tidied, such as a name trimmed.
export function hasArrived(me, choice) {
  const kept = forThisTurn("draft", me.person);
  return !!kept?.arrived && same(kept.choice, choice);
}

export function choose(me, value) {
  // Keep the editor's state, so that a refusal loses no work.
  keep("unsent", me.person, { turn: table.turn.id, value, editor: forThisTurn("draft", me.person) });
  keep("draft", me.person, null);
  sendChoice(me.person);
  // Cover the screen at once: the next person may look before a slow host answers.
  show({ uncovered: null, passed: visit() });
}

function resend(person) {
  sendChoice(person);
  sendDraft(person);
  if (isPassing() && person === table.you.holder.person && !forThisTurn("unsent", person)) passOn();
}

async function sendChoice(person) {
  const unsent = forThisTurn("unsent", person);
  if (!unsent) return;
  const reply = await request({ type: "choose", person, turn: unsent.turn, choice: unsent.value });
  if (reply?.reason) complain(reply.reason);
  if (!reply || !same(unsentOf({ person }), unsent.value)) return;
  keep("unsent", person, null);
  if (reply.reason && draftOf({ person }) === null) keep("draft", person, unsent.editor);
  // The state that repeats the choice comes a moment after its acknowledgement.
  if (!reply.reason && heldOf(person)?.prompt) Object.assign(heldOf(person), { choice: unsent.value, draft: null });
  show(reply.reason ? { passed: null } : { toast: null });
}

// Names one person's turn with a shared phone. Null on a phone of one's own, or when nobody is due.
export function visit() {
  const due = table.you?.holder;
  return due?.person != null && table.turn ? `${table.turn.id} ${due.person} ${due.visit}` : null;
}

// Clears whatever the last person typed or opened, once the host has given the phone to someone else.
function endVisit() {
  if (lastVisit !== null) {
    for (const { person } of table.you.people) keep("draft", person, null);
    if (ui.uncovered && ["game", "talk", "predict"].includes(ui.sheet)) ui.sheet = null;
    Object.assign(ui, { typed: { name: ui.typed.name }, toast: null });
  }
  Object.assign(ui, { uncovered: null, passed: null });
  lastVisit = visit();
}

// Whether the holder has finished, though the host hasn't yet said who is next. The cover can't be lifted then.
export const isPassing = () => visit() !== null && ui.passed === visit();

// Ends the holder's turn. The host takes a legal draft as their choice, and otherwise asks them again later.
export async function passOn() {
  const { person } = table.you.holder;
  show({ uncovered: null, passed: visit() });
  sendDraft(person);
  const reply = await request({ type: "pass_on", person, turn: table.turn.id });
  if (reply?.reason) show({ passed: null });
}

// Returns the person whose secrets may show. On a shared phone, that is whoever's turn it is, once they lift
// the cover.
export function holder() {
  const people = table.you?.people ?? [];
  if (people.length === 1) return people[0];
  return visit() !== null && ui.uncovered === visit() ? heldOf(table.you.holder.person) : undefined;
}

export const isDue = (held) =>
  held.prompt ? (held.choice ?? unsentOf(held)) === null : held.may_predict && held.prediction === null;
export const heldOf = (id) => table.you.people.find((held) => held.person === id);
export const personOf = (id) => table.room.people.find((person) => person.id === id);
export const hasHelp = () =>
  (holder() ? [holder()] : (table.you?.people ?? [])).some((held) => personOf(held.person)?.help);
