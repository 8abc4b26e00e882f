// Elements are updated in place, so that news from the host never costs focus, typing or a tap.

// h("p.a.b", { attributes }?, ...children). Strings only ever become text nodes.
export function h(selector, ...children) {
  const props = children[0]?.constructor === Object && !children[0].selector ? children.shift() : {};
  return { selector, props, children };
}

export function patch(parent, children) {
  const old = new Map(Array.from(parent.childNodes, (node) => [node.drawnAs, node]));
  const seen = {};
  const nodes = children.flat(9).flatMap((child) => {
    if (!child && child !== 0) return [];
    const kind = `${child.selector} ${child.props?.key ?? child.props?.name}`;
    seen[kind] = (seen[kind] ?? 0) + 1;
    const key = `${kind} ${seen[kind]}`;
    const node = old.get(key) ?? (child.selector ? document.createElement(child.selector.split(".")[0]) : new Text());
    old.delete(key);
    node.drawnAs = key;
    if (child.selector) update(node, child);
    else if (node.data !== String(child)) node.data = child;
    return node;
  });
  for (const node of old.values()) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

function restyle(style, values) {
  for (const name in values) {
    if (name.startsWith("--")) style.setProperty(name, values[name]);
    else style[name] = values[name];
  }
}

function update(node, { selector, props, children }) {
  const before = node.props ?? {};
  node.props = { ...props, key: null, class: [...selector.split(".").slice(1), props.class || ""].join(" ") };
  for (const name in { ...before, ...node.props }) {
    const value = node.props[name];
    if (value === before[name]) continue;
    if (name === "style") restyle(node.style, value);
    else if (name.startsWith("on") || name === "value") {
      if (node[name] !== value) node[name] = value;
    } else if (value == null || (value === false && !name.startsWith("aria"))) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  patch(node, children);
}
