// The screens for joining: entering the room code, saying who you are, or claiming your old seat.
import { actionButton, actionFor, perform } from "./actions.mjs";
import { allNamed, language, say, tr } from "./assets.mjs";
import { waitingText } from "./claims.mjs";
import { h } from "./dom.mjs";
import { LANGUAGE_NAMES } from "./language.mjs";
import { recall } from "./memory.mjs";
import { button, command, face, field, hint, icon, MAIN, open, row, sheetFooter, who } from "./parts.mjs";
import { complain, enter, personOf, refusalOf, send, show, table, ui } from "./table.mjs";

const FACES = "cat bear rabbit frog panda dog pig koala monkey lion mouse penguin tiger sheep dragon octopus".split(
  " ",
);

export function codeScreen() {
  const submit = () => enter(ui.typed.code ?? "");
  return h(
    "div.centre",
    row(face("cat"), face("bear"), face("rabbit")),
    h("p.caption", { role: "status" }, say(ui.barred)),
    field("code", tr("phone.code"), submit, { inputmode: "numeric", maxlength: 12 }),
    button("enter", tr("ui.next"), submit, MAIN),
  );
}

const seatOf = (member) => table.room.people.find((person) => person.profile === member.profile && !person.left);
const claimable = () => table.may.claim.map(personOf);
// The household members who aren't connected, and so are offered to a new phone.
const expected = () => table.household.filter((member) => seatOf(member)?.presence !== "here");

// `fields` may say `watching`, or `together` to bring those who shared a phone with them last time.
async function become(member, fields) {
  if (await send("join", { profile: member.profile, language, ...fields })) shut();
}

// Those who shared a phone with this member last time, and have no seat yet.
const companions = (member) =>
  table.household.filter((other) => member.shares_with?.includes(other.profile) && !seatOf(other));

function shut() {
  Object.assign(ui, { typed: {}, door: null, guest: false, help: false, reads: null, namesake: null });
  open(null);
}

// A phone with no seat: welcomed back, or shown the household, or asked for a name.
export function door() {
  const profile = ui.door === "welcome" ? ui.picked : !ui.door && recall("profile");
  const known = table.household.find((member) => member.profile === profile);
  return known ? welcome(known) : newSeat();
}

export const newSeat = () => (ui.door !== "name" && expected().length > 0 ? household() : profile());

function welcome(member) {
  const others = companions(member);
  const together = others.length > 0;
  const label = together ? tr("door.together", { who: allNamed(others) }) : tr("phone.join");
  return [
    h(
      "div.centre",
      h(
        "div.row.welcomed",
        [member, ...others].map((person) => face(person.face, "happy")),
      ),
      h("h2.caption", tr("door.welcome", { name: member.name })),
    ),
    h(
      "div.footer",
      button("join", label, () => become(member, { together }), MAIN),
      row(
        together
          ? button("alone", tr("door.alone"), () => become(member))
          : button("watch", tr("phone.watch"), () => become(member, { watching: true })),
        button("not_me", tr("door.not_me"), () => show({ door: "list" })),
      ),
    ),
  ];
}

function household() {
  const pick = (member) =>
    !ui.sheet && companions(member).length > 0 ? show({ door: "welcome", picked: member.profile }) : become(member);
  const option = (member) =>
    button(`member.${member.name}`, [who(member), seatOf(member) && h("small", tr("door.seat_kept"))], () =>
      pick(member),
    );
  return [
    h("h2.caption", tr("door.who")),
    h("div.people", expected().map(option)),
    returning(),
    sheetFooter(button("new", tr("door.new"), () => show({ door: "name" }), MAIN)),
  ];
}

const returning = () => claimable().length > 0 && button("returning", tr("phone.returning"), () => open("claim"));

export function openProfile(person) {
  Object.assign(ui, { typed: { name: person?.name }, face: person?.face, door: null, namesake: null });
  open(person ? "profile" : "seat", person?.id);
}

// The host refuses a typed name that belongs to someone in the household, and says whose it is.
async function joinAs(fields) {
  const reason = await refusalOf("join", { ...fields, new: true });
  if (reason?.key === "refuse.name_known") return show({ namesake: reason.args, watching: fields.watching });
  complain(reason);
  if (!reason) shut();
}

function isThatYou(member) {
  const yes = () => become(member, { watching: ui.watching });
  const no = () => {
    ui.namesake = null;
    complain({ key: "door.other_name", args: member });
  };
  return [
    h("div.centre", face(member.face), h("h2.caption", tr("door.is_you", member))),
    button("not_me", tr("door.another", member), no),
    sheetFooter(button("me", tr("door.me"), yes, MAIN)),
  ];
}

export function profile(id) {
  if (ui.namesake) return isThatYou(ui.namesake);
  if (id && !actionFor(id, "edit")) return null;
  const taken = new Set(table.room.people.map((other) => other.id !== id && !other.left && other.face));
  const free = FACES.filter((name) => !taken.has(name));
  const offered = free.length ? free : FACES;
  const nobodys = offered.find((name) => !table.household.some((member) => member.face === name));
  const chosen = offered.includes(ui.face) ? ui.face : (nobodys ?? offered[0]);
  const reads = ui.reads ?? language;
  const submit = async (watching) => {
    const fields = { name: ui.typed.name ?? "", face: chosen, watching };
    if (!id) joinAs({ ...fields, guest: !!ui.guest, help: !!ui.help, language: reads });
    else if (await perform(actionFor(id, "edit"), fields)) shut();
  };
  const option = (name) =>
    button(`face.${name}`, face(name), () => show({ face: name }), {
      "aria-label": tr(`face.${name}`),
      "aria-pressed": name === chosen,
      disabled: !offered.includes(name),
    });
  const toggle = (name) =>
    button(name, [ui[name] && icon("tick"), tr(`door.${name}`)], () => show({ [name]: !ui[name] }), {
      "aria-pressed": !!ui[name],
    });
  const tongue = (tag) =>
    button(`reads.${tag}`, LANGUAGE_NAMES[tag], () => show({ reads: tag }), {
      "aria-pressed": tag === reads,
      lang: tag,
    });
  const own = personOf(id);
  const done = () => show({ sheet: null, door: "list", typed: {} });
  const asBefore = () => submit(own?.watching ?? false);
  const ofNewcomer = () => [
    h("div.choices", toggle("help"), toggle("guest")),
    // Someone on a phone of their own has the language button in the header.
    table.you.people.length > 0 &&
      h("div.choices", { role: "group", "aria-label": tr("door.reads") }, Object.keys(LANGUAGE_NAMES).map(tongue)),
    button("watch", tr("phone.watch"), () => submit(true)),
    ui.door === "name" ? button("household", tr("door.been_here"), () => show({ door: "list" })) : returning(),
  ];
  return [
    field("name", tr("ui.name"), asBefore, { maxlength: 200 }),
    h("div.faces", { role: "group", "aria-label": tr("ui.face") }, FACES.map(option)),
    own
      ? !own.guest &&
        !table.turn &&
        actionButton(actionFor(id, "leave"), { name: "not_them", label: tr("door.not_them", own), done })
      : ofNewcomer(),
    sheetFooter(button("join", tr(id ? "ui.ok" : "phone.join"), asBefore, MAIN)),
  ];
}

export function claim() {
  const ask = async ({ id }) => (await send("claim", { person: id })) && shut();
  const option = (person) => button(`claim.${person.id}`, who(person), () => ask(person));
  return [hint(tr("phone.which_seat")), h("div.people", claimable().map(option))];
}

export function claiming() {
  const caption = say(waitingText(table.you, (id) => personOf(id)?.name ?? ""));
  return h(
    "div.centre",
    face(personOf(table.you.claiming).face),
    h("p.caption", caption),
    command("claim", "ui.cancel", { person: null }),
  );
}
