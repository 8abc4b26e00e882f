// The editor's own state, which outlives a refresh, and the sending of it.
import { h } from "../../dom.mjs";
import { draftNote, status } from "../../parts.mjs";
import { choose, draftOf, holder, isShared, sentOf, setDraft, unsentOf } from "../../table.mjs";
import { openingOf, sameEntries, sparring, withChanges } from "./editing.mjs";
import { untouched } from "./steps.mjs";

const MOST_UNDOS = 30;

// `touched` lists each wrestler's columns, the one touched longest ago first.
export function editing(me) {
  const { prompt } = me;
  const kept = draftOf(me);
  const left = kept ? null : (!isShared() && me.draft) || sentOf(me);
  const fresh = { tab: 0, seen: [0], earlier: [], touched: prompt.wrestlers.map(({ start }) => untouched(start)) };
  const draft = { ...fresh, changed: !!left, entries: left || openingOf(prompt), ...kept };
  const { tab, entries, touched } = draft;
  const [entry, sheet] = [entries[tab], prompt.wrestlers[tab]];
  const put = (list, value) => list.map((old, index) => (index === tab ? value : old));
  // On a shared phone, looking at a fresh editor must not replace what was sent.
  const edit = (next) => setDraft(me, next, next.changed || me.choice === null ? next.entries : null);
  const change = (changes, order = touched[tab]) =>
    edit({
      ...draft,
      changed: true,
      earlier: [...draft.earlier, entries].slice(-MOST_UNDOS),
      entries: withChanges(entries, tab, changes),
      touched: put(touched, order),
    });
  const undo = () => edit({ ...draft, entries: draft.earlier.slice(-1)[0], earlier: draft.earlier.slice(0, -1) });
  const rival = sheet.opponents[draft.opponent] ?? sheet.opponents[0];
  return { draft, entry, sheet, rival, edit, change, undo, bout: sparring(entry, prompt, tab, rival) };
}

// The `note` says that the entries were received, or whether they count unsent.
export function sending(me, { draft }) {
  // What the editor opens with counts too, if time runs out on it.
  const isUntouched = (held) => held?.prompt && !draftOf(held) && (held.choice ?? unsentOf(held)) === null;
  const keep = ({ edit, draft: opening }) => edit(opening);
  if (isUntouched(me)) setTimeout(() => isUntouched(holder()) && keep(editing(holder())));
  const submit = () => {
    choose(me, draft.entries);
    if (!isShared()) setDraft(me, { ...draft, changed: true }, draft.entries); // stays on the same wrestler
  };
  const received = me.choice !== null && (isShared() ? !draft.changed : sameEntries(me.choice, draft.entries));
  const counts = draftNote(me, draft.entries);
  const note = received || unsentOf(me) ? status(me) : h("p.status.counts", { role: "status" }, counts);
  return { received, note, submit };
}
