// Handing a career's stable to someone else, or giving it up.
import { actionButton, CLOSING } from "./actions.mjs";
import { tr } from "./assets.mjs";
import { h } from "./dom.mjs";
import { button, hint, open, who } from "./parts.mjs";
import { personOf, table } from "./table.mjs";

const actionsOf = (number) => table.may.stables[number] ?? [];
const title = (member) => tr(member.profile ? "career.stable_of" : "career.stable_free", member);

export const mayHandAny = () => Object.values(table.may.stables).some((actions) => actions.length > 0);

export function stables() {
  const option = (member, number) =>
    actionsOf(number).length > 0 && button(`stable.${number}`, title(member), () => open("stable", number));
  return mayHandAny() && [hint(tr("career.stables")), table.career.members.map(option)];
}

export function stable(number) {
  const actions = actionsOf(number);
  if (!actions.length) return null;
  const option = (action) => {
    const heir = action.name === "hand_stable" && personOf(action.request.person);
    return actionButton(action, { ...CLOSING, ...(heir && { name: `heir.${heir.id}`, label: who(heir) }) });
  };
  return [
    h("h2.caption", title(table.career.members[number])),
    hint(tr(actions.some(({ name }) => name === "hand_stable") ? "career.hand_to" : "career.no_heir")),
    actions.map(option),
  ];
}
