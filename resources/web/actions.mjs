// Buttons for the actions that the host lists in `may`. The page keeps no rules of its own about who may do what.
import { say, tr } from "./assets.mjs";
import { h } from "./dom.mjs";
import { same } from "./drafts.mjs";
import { button, MAIN, open, row } from "./parts.mjs";
import { forgetToken, heldOf, send, show, table, ui } from "./table.mjs";

export const actionsFor = (person) => table.may.people[person] ?? [];
export const actionFor = (person, name) => actionsFor(person).find((action) => action.name === name);

// Sends an action's request, with any `fields` that the screen supplies. Resolves to whether the host agreed.
export async function perform({ request }, fields) {
  const leaver = request.type === "leave" && heldOf(request.person);
  const agreed = await send(request.type, { ...request, ...fields });
  if (agreed && leaver) forgetToken(leaver.token);
  return agreed;
}

// A button for `action`, or nothing if the host doesn't offer it. `done` runs once the host has agreed.
export function actionButton(action, { label, fields, done, ...props } = {}) {
  if (!action) return null;
  const run = async () => (await perform(action, fields)) && done?.();
  const ask = () => show({ asked: { request: action.request, run } });
  return button(action.name, label ?? say(action.label), action.confirm ? ask : run, props);
}

export const tableButton = (name, props) => actionButton(table.may.table[name], props);
export const CLOSING = { done: () => open(null) };

function offered() {
  const { table: ofTable, people, stables, changes } = table.may;
  const lists = [...Object.values(people), ...Object.values(stables), ...changes.map((change) => change.actions)];
  return [...Object.values(ofTable), ...lists.flat()];
}

// The host's question about the action just tapped. It goes away if the action is no longer offered.
export function confirmation() {
  const action = ui.asked && offered().find(({ request, confirm }) => confirm && same(request, ui.asked.request));
  if (!action) ui.asked = null;
  const agree = () => {
    ui.asked.run();
    show({ asked: null });
  };
  const cancel = button("cancel", tr("ui.cancel"), () => show({ asked: null }));
  return (
    action &&
    h(
      "div.centre.question",
      h("h2.caption", { role: "alert" }, say(action.confirm)),
      row(cancel, button("sure", tr("ui.ok"), agree, MAIN)),
    )
  );
}
