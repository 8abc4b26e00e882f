// Each sheet is an entry in the tab's history, so that Back closes it and Forward opens it again.
import { showAddress, trail, trailOn } from "./memory.mjs";
import { ui } from "./table.mjs";

const TABLE = JSON.stringify([null, null, null]);
let going = false;

function follow() {
  [ui.sheet, ui.subject, ui.door] = JSON.parse(trail().slice(-1)[0] ?? TABLE);
}

// After each drawing: the history catches up with what is on screen.
export function keepHistory() {
  const here = JSON.stringify([ui.sheet, ui.sheet && ui.subject, ui.door]);
  const steps = [TABLE, ...trail()];
  if (going || here === steps[steps.length - 1]) return;
  going = steps.includes(here);
  if (going) history.go(steps.indexOf(here) + 1 - steps.length);
  else trailOn(here);
}

addEventListener("popstate", () => {
  if (!going) follow();
  going = false;
  Object.assign(ui, { asked: null, namesake: null });
  showAddress();
  ui.draw();
});
follow();
