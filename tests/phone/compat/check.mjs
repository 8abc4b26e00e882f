// Lists whatever in the given JavaScript and CSS the oldest supported phones lack, by MDN's compatibility data.
//   node check.mjs FILE...      prints "file:line: feature", one a line, and exits with 1 if there are any.
// A newer feature is allowed where the page does without it: a call written `f?.()`, or CSS inside `@supports`.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse as parseScript } from "acorn";
import { full } from "acorn-walk";
import { parse as parseStyles, walk } from "css-tree";

const OLDEST = { safari_ios: 14.5, chrome_android: 87 };
const EDITION = 2021; // both read all of its syntax, apart from lookbehind, and neither reads all of the next
const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const version = (text) => Number.parseFloat(String(text).replace("≤", ""));

// `prefixes` are those with which the feature is also written.
function lacks(feature, prefixes = []) {
  const works = (entry, oldest) =>
    version(entry.version_added) <= oldest &&
    !(version(entry.version_removed) <= oldest) &&
    !entry.flags &&
    !entry.alternative_name &&
    (!entry.prefix || prefixes.includes(entry.prefix));
  const support = feature?.__compat?.support;
  const has = ([browser, oldest]) => [support[browser]].flat().some((entry) => works(entry, oldest));
  return !!support && !Object.entries(OLDEST).every(has);
}

const member = (group, name) => (group && Object.hasOwn(group, name) ? group[name] : undefined);
const interfaces = [...Object.values(javascript.builtins), ...Object.values(api)];
const globalNamed = (name) => member(javascript.builtins, name) ?? member(api.Window, name) ?? member(api, name);
const nameOf = (node) => node.name ?? node.value;

function checkScript(source, classic, report, ownMethods) {
  const options = { ecmaVersion: classic ? 5 : EDITION, sourceType: classic ? "script" : "module", locations: true };
  const tree = parseScript(source, options);
  const declared = new Set();
  const guarded = new Set();
  full(tree, (node) => {
    for (const id of [node.id, node.local, ...(node.params ?? [])]) if (id?.name) declared.add(id.name);
    if (node.type === "ObjectPattern") for (const { value } of node.properties) declared.add(value?.name);
    if (node.type === "CallExpression" && node.optional) guarded.add(node.callee);
  });
  full(tree, (node) => {
    const need = (feature, name) => lacks(feature) && report(node.loc.start.line, name);
    if (guarded.has(node)) return;
    if (node.regex && /\(\?<[=!]/.test(node.regex.pattern)) {
      need(javascript.regular_expressions.lookbehind_assertion, "lookbehind");
    } else if (node.type === "Identifier" && !declared.has(node.name)) need(globalNamed(node.name), node.name);
    else if (node.type === "MemberExpression" && node.object.name && !declared.has(node.object.name)) {
      const [owner, name] = [node.object.name, nameOf(node.property)];
      // `navigator` is described under `Navigator`.
      const group = member(javascript.builtins, owner) ?? member(api, owner[0].toUpperCase() + owner.slice(1));
      need(member(group, `${name}_static`) ?? member(group, name), `${owner}.${name}`);
    } else if (node.type === "CallExpression" && node.callee.property && !node.optional) {
      // The object's type is unknown, so a method is missing if everything that has one of its name lacks it.
      const { name } = node.callee.property;
      const found = interfaces.map((group) => member(group, name)).filter(Boolean);
      if (!ownMethods.has(name) && found.every((feature) => lacks(feature))) need(found[0], `.${name}()`);
    } else if (node.type === "Property" && nameOf(node.key) === "style") {
      for (const { key } of node.value.properties ?? []) {
        const name = key && nameOf(key)?.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
        need(member(css.properties, name), name);
      }
    }
  });
}

const cssFunction = (name) =>
  [css.types, css.types.color, css.types.gradient, css.types.image, css.types["basic-shape"]]
    .map((group) => member(group, name))
    .find(Boolean);
const cssUnit = (unit) =>
  member(css.types.length, unit) ??
  Object.values(css.types.length).find((feature) => feature.__compat?.description?.includes(`<code>${unit}</code>`));

function checkStyles(source, report) {
  const onParseError = (error) => report(error.line, error.message);
  walk(parseStyles(source, { positions: true, parseCustomProperty: true, onParseError }), function (node) {
    const need = (feature, name, prefixes) => lacks(feature, prefixes) && report(node.loc.start.line, name);
    const { type, name, property } = node;
    if (type === "Atrule" && name === "supports") return walk.skip;
    if (["Rule", "Atrule", "Raw"].includes(type) && this.rule && !this.declaration) {
      need(css.selectors.nesting, "nesting");
    }
    if (type === "Atrule") need(member(css["at-rules"], name), `@${name}`);
    else if (type === "Feature") need(member(css["at-rules"].media, name.replace(/^(min|max)-/, "")), `(${name})`);
    else if (type === "FeatureRange") need(css["at-rules"].media.range_syntax, "a range in a media query");
    else if (type.startsWith("Pseudo")) need(member(css.selectors, name), `:${name}`);
    else if (type === "Function") need(cssFunction(name), `${name}()`);
    else if (type === "Dimension") need(cssUnit(node.unit), node.unit);
    else if (type === "Declaration" && !property.startsWith("-")) {
      const prefixes = this.block.children.some((other) => other.property === `-webkit-${property}`) ? ["-webkit-"] : [];
      if (!member(css.properties, property)) report(node.loc.start.line, `${property} is unknown`);
      need(member(css.properties, property), property, prefixes);
    } else if (type === "Identifier" && this.declaration && !this.function) {
      const owner = member(css.properties, this.declaration.property);
      if (!lacks(owner)) need(member(owner, name), `${this.declaration.property}: ${name}`);
    }
  });
}

const sources = process.argv.slice(2).map((file) => [file, readFileSync(file, "utf8")]);
// The page's own functions are called as methods too, as in `game.reveal()` and `ui.draw()`.
const DEFINED = /\b(?:function|const) (\w+)|\b(\w+): /g;
const defined = ([, source]) => Array.from(source.matchAll(DEFINED), (found) => found[1] ?? found[2]);
// A variable called `at` must not excuse an array's `.at()`.
const isBuiltIn = (name) => Object.values(javascript.builtins).some((group) => member(group, name));
const ownMethods = new Set(sources.flatMap(defined).filter((name) => !isBuiltIn(name)));
for (const [file, source] of sources) {
  const report = (line, feature) => {
    console.log(`${file}:${line}: ${feature}`);
    process.exitCode = 1;
  };
  try {
    if (file.endsWith(".css")) checkStyles(source, report);
    else checkScript(source, file.endsWith(".js"), report, ownMethods);
  } catch (error) {
    if (!error.loc) throw error;
    report(error.loc.line, error.message);
  }
}
