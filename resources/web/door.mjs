// Getting in: the room code, who one is, or asking for a seat that one had.
import { actionButton, actionFor, perform } from "./actions.mjs";
import { language, say, switchLanguage, tr } from "./assets.mjs";
import { waitingText } from "./claims.mjs";
import { h } from "./dom.mjs";
import { recall } from "./memory.mjs";
import { button, command, face, field, hint, icon, MAIN, open, row, who } from "./parts.mjs";
import { complain, enter, personOf, refusalOf, send, show, table, ui } from "./table.mjs";

const FACES = "cat bear rabbit frog panda dog pig koala monkey lion mouse penguin tiger sheep dragon octopus".split(
  " ",
);

export const languageButton = () => button("language", language === "ja" ? "English" : "日本語", switchLanguage);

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
// Those whom a phone may be without asking anyone who is at the table.
const expected = () => table.household.filter((member) => seatOf(member)?.presence !== "here");

async function become(member, watching = false) {
  if (await send("join", { profile: member.profile, watching })) shut();
}

function shut() {
  Object.assign(ui, { typed: {}, door: null, guest: false, namesake: null });
  open(null);
}

// A phone with no seat: welcomed back, or shown the household, or asked for a name.
export function door() {
  const known = !ui.door && table.household.find((member) => member.profile === recall("profile"));
  return known ? welcome(known) : newSeat();
}

export const newSeat = () => (ui.door !== "name" && expected().length > 0 ? household() : profile());

function welcome(member) {
  return [
    h("div.centre", face(member.face, "happy"), h("h2.caption", tr("door.welcome", { name: member.name }))),
    button("join", tr("phone.join"), () => become(member), MAIN),
    row(
      button("watch", tr("phone.watch"), () => become(member, true)),
      button("not_me", tr("door.not_me"), () => show({ door: "list" })),
    ),
  ];
}

function household() {
  const option = (member) =>
    button(`member.${member.name}`, [who(member), seatOf(member) && h("small", tr("door.seat_kept"))], () =>
      become(member),
    );
  return [
    h("h2.caption", tr("door.who")),
    h("div.people", expected().map(option)),
    h(
      "div.footer",
      button("new", tr("door.new"), () => show({ door: "name" }), MAIN),
      returning(),
    ),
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
  const yes = () => become(member, ui.watching);
  const no = () => {
    ui.namesake = null;
    complain({ key: "door.other_name", args: member });
  };
  return [
    h("div.centre", face(member.face), h("h2.caption", tr("door.is_you", member))),
    row(button("not_me", tr("door.another", member), no), button("me", tr("door.me"), yes, MAIN)),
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
  const submit = async (watching) => {
    const fields = { name: ui.typed.name ?? "", face: chosen, watching };
    if (!id) joinAs({ ...fields, guest: !!ui.guest });
    else if (await perform(actionFor(id, "edit"), fields)) shut();
  };
  const option = (name) =>
    button(`face.${name}`, face(name), () => show({ face: name }), {
      "aria-label": tr(`face.${name}`),
      "aria-pressed": name === chosen,
      disabled: !offered.includes(name),
    });
  const guest = button("guest", [ui.guest && icon("tick"), tr("door.guest")], () => show({ guest: !ui.guest }), {
    "aria-pressed": !!ui.guest,
  });
  const own = personOf(id);
  const done = () => show({ sheet: null, door: "list", typed: {} });
  const asBefore = () => submit(own?.watching ?? false);
  return [
    own &&
      !own.guest &&
      !table.turn &&
      actionButton(actionFor(id, "leave"), { name: "not_them", label: tr("door.not_them", own), done }),
    field("name", tr("ui.name"), asBefore, { maxlength: 200 }),
    h("div.faces", { role: "group", "aria-label": tr("ui.face") }, FACES.map(option)),
    button("join", tr(id ? "ui.ok" : "phone.join"), asBefore, MAIN),
    !id &&
      row(
        button("watch", tr("phone.watch"), () => submit(true)),
        guest,
      ),
    !id && (ui.door === "name" ? button("household", tr("door.been_here"), () => show({ door: "list" })) : returning()),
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
