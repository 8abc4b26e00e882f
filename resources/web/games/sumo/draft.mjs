// The editor's own state, which outlives a refresh. Until it is tuned, it follows the advisor's opening.
import { draftOf, isShared, sentOf, setDraft } from "../../table.mjs";
import { openingOf, sparring, withChanges } from "./editing.mjs";
import { untouched } from "./steps.mjs";

const MOST_UNDOS = 30;

// `touched` lists each wrestler's columns, the one touched longest ago first.
export function editing(me) {
  const { prompt } = me;
  const kept = draftOf(me);
  const left = kept ? null : (!isShared() && me.draft) || sentOf(me);
  const fresh = { tab: 0, seen: [0], earlier: [], touched: prompt.wrestlers.map(({ start }) => untouched(start)) };
  const draft = { ...fresh, changed: !!left, tuned: !!left, entries: left, ...kept };
  if (!draft.tuned) draft.entries = openingOf(me, draft.entries);
  const { tab, entries, touched } = draft;
  const [entry, sheet] = [entries[tab], prompt.wrestlers[tab]];
  const put = (list, value) => list.map((old, index) => (index === tab ? value : old));
  // On a shared phone, looking at a fresh editor must not replace what was sent.
  const edit = (next) => setDraft(me, next, next.changed || me.choice === null ? next.entries : null);
  const change = (changes, order = touched[tab]) =>
    edit({
      ...draft,
      changed: true,
      tuned: draft.tuned || "digits" in changes || "strategies" in changes,
      earlier: [...draft.earlier, entries].slice(-MOST_UNDOS),
      entries: withChanges(entries, tab, changes),
      touched: put(touched, order),
    });
  const undo = () => edit({ ...draft, entries: draft.earlier.at(-1), earlier: draft.earlier.slice(0, -1) });
  const rival = sheet.opponents[draft.opponent] ?? sheet.opponents[0];
  return { draft, entry, sheet, rival, edit, change, undo, bout: sparring(entry, prompt, tab, rival) };
}
