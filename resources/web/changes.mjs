// Lasting changes to someone's profile or stable, which the leader allows, refuses or undoes.
import { actionButton } from "./actions.mjs";
import { say, tr } from "./assets.mjs";
import { h } from "./dom.mjs";
import { MAIN, panel, row } from "./parts.mjs";
import { table } from "./table.mjs";

const isPending = ({ actions }) => actions.some(({ name }) => name === "allow");

function card(selector, { text, actions }) {
  const buttons = actions.map((action) => actionButton(action, action.name === "allow" ? MAIN : {}));
  return h(selector, { key: JSON.stringify(text) }, h("p", say(text)), row(buttons));
}

// One at a time, so that a run of joke renames can't fill the screen.
export function pendingChange() {
  const change = table.may.changes.find(isPending);
  return change && card("div.notice", change);
}

export function madeChanges() {
  const made = table.may.changes.filter((change) => !isPending(change)).map((change) => card("div.made", change));
  return made.length > 0 && panel(tr("phone.changes"), made);
}
