// Finds what can't be read from a sofa. audit.py runs this in the window's own engine.

// biome-ignore lint/correctness/noUnusedVariables: audit.py calls it
function legibility(canvas, metrics, mainColour) {
  const SMALLEST = 24;
  const SLACK = 2;
  const boxOf = (item, x = 0, y = 0, width = item.width, height = item.height) => {
    const box = item.mapToItem(canvas, x, y, width, height);
    return { left: box.left, top: box.top, right: box.right, bottom: box.bottom };
  };
  const meet = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const solid = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const within = (a, b) =>
    a.left > b.left - SLACK && a.top > b.top - SLACK && a.right < b.right + SLACK && a.bottom < b.bottom + SLACK;

  // Everything that shows, in the order in which it is painted.
  const painted = [];
  function visit(item, opacity, view) {
    if (!item.visible || item.opacity === 0) return;
    const own = { item, opacity: opacity * item.opacity, view };
    const inner = item.clip ? meet(view, boxOf(item)) : view;
    const children = Array.from(item.children, (child, index) => ({ child, index }));
    children.sort((a, b) => a.child.z - b.child.z || a.index - b.index);
    for (const { child } of children) if (child.z < 0) visit(child, own.opacity, inner);
    painted.push(own);
    for (const { child } of children) if (child.z >= 0) visit(child, own.opacity, inner);
  }
  visit(canvas, 1, boxOf(canvas));

  const panels = [];
  const texts = [];
  painted.forEach((part, order) => {
    const item = part.item;
    if (item.truncated !== undefined && item.text.trim()) texts.push(Object.assign({ order, ink: inkOf(item) }, part));
    else if (item.radius !== undefined && item.color?.a * part.opacity > 0.8) panels.push({ order, box: boxOf(item) });
  });
  const hidden = (box, order) => panels.some((panel) => panel.order > order && within(box, panel.box));
  const shown = texts.filter((text) => !hidden(meet(text.ink, text.view), text.order));

  // Where the letters are, without the space above and below a line.
  function inkOf(item) {
    const [width, height, margin] = [item.contentWidth, item.contentHeight, 0.28 * item.fontInfo.pixelSize];
    const across = { 1: 0, 2: 1, 4: 0.5 }[item.horizontalAlignment] ?? 0;
    const down = { 32: 0, 64: 1, 128: 0.5 }[item.verticalAlignment];
    return boxOf(item, across * (item.width - width), down * (item.height - height) + margin, width, height - 2 * margin);
  }

  function sizeOf(item) {
    const [from, to] = [item.mapToItem(canvas, 0, 0), item.mapToItem(canvas, 0, item.fontInfo.pixelSize)];
    return Math.round(Math.hypot(to.x - from.x, to.y - from.y));
  }

  // A word is a run of Latin letters, or a Japanese phrase that joiners hold together.
  function brokenWord(item) {
    if (item.lineCount < 2 || !item.wrapMode) return null;
    metrics.font = Qt.font({ family: item.font.family, weight: item.font.weight, pixelSize: item.fontInfo.pixelSize });
    const words = item.text.match(/[A-Za-zÀ-ž'’]+|(?:.\u2060)+./g) ?? [];
    return words.find((word) => metrics.advanceWidth(word) > item.width + SLACK);
  }

  const faults = [];
  for (const text of shown) {
    const item = text.item;
    const [size, broken] = [sizeOf(item), brokenWord(item)];
    if (size < SMALLEST) faults.push(`${size} px: ${item.text}`);
    if (broken) faults.push(`broken word: ${broken}`);
    // A name by itself may end in "…" only if it is longer than おじいちゃん, or about eleven Latin letters.
    if (item.truncated && !(item.isName && item.width >= 6 * SMALLEST)) faults.push(`cut: ${item.text}`);
    if (!within(text.ink, text.view)) faults.push(`out of view: ${item.text}`);
    for (const other of shown.filter((later) => later.order > text.order)) {
      const shared = meet(meet(text.ink, text.view), meet(other.ink, other.view));
      if (solid(shared) && !hidden(shared, text.order)) faults.push(`overlap: ${item.text} | ${other.item.text}`);
    }
  }
  painted.forEach(({ item, view }, order) => {
    if (item.fill === undefined || !item.enabled || !Qt.colorEqual(item.fill, mainColour)) return;
    if (!within(boxOf(item), view) || hidden(boxOf(item), order)) faults.push(`main action out of view: ${item.label}`);
  });
  return faults;
}
