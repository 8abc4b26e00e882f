// Returns what is wrong with the layout of the screen on show, as sentences. It runs in the page.
async (mainActions) => {
  const { ui } = await import("/web/table.mjs");
  ui.draw();
  const faults = new Set();
  const app = document.getElementById("app");
  for (const node of app.querySelectorAll("main, .notices")) node.scrollTop = 0;
  const quoted = (node) => `"${node.data.trim().slice(0, 30)}"`;
  const ancestors = (element) => (element === app ? [] : [element, ...ancestors(element.parentElement)]);
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";

  function boxes(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter((box) => box.width > 0.5);
  }

  // A line's box is taller than its letters, so tight lines would seem to touch.
  function ink({ left, right, top, bottom, height }) {
    return { left: left + 1, right: right - 1, top: top + height / 4, bottom: bottom - height / 4 };
  }

  function isCut(line, parents) {
    let scrolled = false;
    for (const parent of parents) {
      const { overflowX, overflowY } = getComputedStyle(parent);
      const box = parent.getBoundingClientRect();
      const framed = parent.matches("button, .card");
      scrolled ||= scrolls(overflowY);
      if ((framed || overflowX !== "visible") && (line.left < box.left || line.right > box.right)) return true;
      if ((framed || overflowY !== "visible") && !scrolled && (line.top < box.top || line.bottom > box.bottom)) {
        return true;
      }
    }
    return line.left < 0 || line.right > innerWidth;
  }

  const lines = [];
  const walker = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const shown = node.parentElement.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!shown || !node.data.trim()) continue;
    for (const word of node.data.matchAll(/[A-Za-z0-9']{2,}/g)) {
      const [first, ...rest] = boxes(node, word.index, word.index + word[0].length);
      if (rest.some((box) => box.top > first.top + first.height / 2)) faults.add(`"${word[0]}" is broken`);
    }
    const parents = ancestors(node.parentElement);
    // What scrolls passes under the footer and out of its own box, which is no overlap.
    const layer = parents.find((one) => one.matches(".footer, .toast") || scrolls(getComputedStyle(one).overflowY));
    for (const line of boxes(node).map(ink)) {
      if (isCut(line, parents)) faults.add(`${quoted(node)} is cut`);
      lines.push({ ...line, node, layer });
    }
  }
  lines.forEach((one, index) => {
    for (const other of lines.slice(0, index)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (one.node !== other.node && one.layer === other.layer && across > 0 && down > 0) {
        faults.add(`${quoted(one.node)} overlaps ${quoted(other.node)}`);
      }
    }
  });

  for (const control of app.querySelectorAll(mainActions)) {
    const box = control.getBoundingClientRect();
    const under = (y) => control.contains(document.elementFromPoint(box.left + box.width / 2, y));
    if (!under(box.top + 3) || !under(box.bottom - 3)) faults.add(`${control.getAttribute("name")} is out of view`);
  }
  return [...faults];
}
