// Makes each `.name` fit its place whole: first smaller, then on several lines, and only then broken inside a word.
const ONE_LINE_SCALE = 0.8;
const SMALLEST_PX = 10;

const overflows = (node) => node.scrollWidth > node.clientWidth;
const situation = (node) =>
  `${node.textContent} ${node.clientWidth} ${innerWidth} ${document.documentElement.className}`;

// Whether the text fits at some size from `largest` down to `smallest`, at which it is then left.
function shrink(node, largest, smallest) {
  for (let size = largest; size >= smallest; size--) {
    node.style.fontSize = `${size}px`;
    if (!overflows(node)) return true;
  }
  return false;
}

function fit(node) {
  Object.assign(node.style, { fontSize: "", whiteSpace: "", overflowWrap: "" });
  if (!overflows(node)) return;
  const size = Math.floor(Number.parseFloat(getComputedStyle(node).fontSize));
  const small = Math.max(SMALLEST_PX, Math.ceil(size * ONE_LINE_SCALE));
  if (shrink(node, size, small)) return;
  node.style.whiteSpace = "normal";
  if (!shrink(node, small, SMALLEST_PX)) node.style.overflowWrap = "break-word";
}

export function fitNames() {
  for (const node of document.querySelectorAll(".name")) {
    if (node.fittedFor === situation(node) && !overflows(node)) continue;
    fit(node);
    node.fittedFor = situation(node);
  }
}
