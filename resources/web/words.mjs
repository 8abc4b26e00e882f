// Turns catalogue keys into sentences, for the desktop's QML and the phone page alike.

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\ud802\ud803\ud83a\ud83b]/;

// A right-to-left name would otherwise turn round the sentence that it stands in.
const isolated = (name) => (RIGHT_TO_LEFT.test(name) && name[0] !== "\u2068" ? `\u2068${name}\u2069` : name);

const isOne = (value) => String(value) === "1" || (typeof value === "object" && value?.length === 1);

// `KEY#wins` is the wording of KEY when `wins` is 1, and `KEY#bouts#wins` when both are. See core/text.py.
function wording(words, key, args) {
  const ones = Object.keys(args)
    .filter((name) => isOne(args[name]) && `${key}#${name}` in words)
    .sort();
  return words[[key].concat(ones).join("#")] ?? words[`${key}#${ones[0]}`] ?? key;
}

// An argument is a literal, another text, or a list of seats, which is shown as their names.
export function render(words, text, names) {
  const seatName = (seat) => isolated(names[seat] ?? "?");
  const spell = (value) => {
    // Not Array.isArray: a list that has passed through a QML model is no longer an Array.
    if (typeof value === "object" && value?.length !== undefined) return listed(words, Array.from(value, seatName));
    return typeof value === "object" && value !== null ? render(words, value, names) : isolated(String(value));
  };
  const args = text.args ?? {};
  // An invisible joiner keeps a score such as 3–2 on one line.
  const template = wording(words, text.key, args).replace(/\}–\{/g, "}–\u2060{");
  return template.replace(/\{(\w+)\}/g, (_, name) => spell(args[name] ?? ""));
}

export function listed(words, items) {
  if (items.length < 2) return items.join("");
  return items.slice(0, -1).join(words["list.comma"]) + words["list.and"] + items[items.length - 1];
}

export function nameOf(words, person) {
  if (person.label) return render(words, person.label, []);
  return words[person.alias] ?? isolated(person.name);
}

export function signed(number, plus) {
  return number < 0 ? `−${-number}` : plus && number > 0 ? `+${number}` : String(number);
}

export function minutes(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

// For someone who has a little help: each text that has a `.simple` version is replaced by it.
export function simplified(words) {
  const simple = Object.assign({}, words);
  for (const key in words) if (`${key.split("#")[0]}.simple` in words) delete simple[key];
  for (const key in words) if (/\.simple(#|$)/.test(key)) simple[key.replace(/\.simple(?=#|$)/, "")] = words[key];
  return simple;
}
