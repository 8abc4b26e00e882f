// Picks the screen, and draws it whenever anything has changed.
import { confirmation } from "./actions.mjs";
import { language, loadGame, loadWords, named, say, styleOnly, tr } from "./assets.mjs";
import { bubbles, latestNews } from "./audience.mjs";
import { keepHistory } from "./back.mjs";
import { h, patch } from "./dom.mjs";
import { claiming, codeScreen, door } from "./door.mjs";
import { finale } from "./finale.mjs";
import { fitNames } from "./fit.mjs";
import { languageButton, languagesWanted } from "./language.mjs";
import { hostNow } from "./link.mjs";
import { lobby } from "./lobby.mjs";
import { match } from "./match.mjs";
import { dueOf } from "./night.mjs";
import { notices } from "./notices.mjs";
import { button, face, hint, icon, open, sheetFooter } from "./parts.mjs";
import { podium } from "./podium.mjs";
import { SHEETS } from "./sheets.mjs";
import { enter, hasHelp, holder, passOn, personOf, show, table, ui } from "./table.mjs";
import "./taps.mjs";
import { briefing } from "./teach.mjs";
import { minutes } from "./words.mjs";

const TOAST_MS = 5000;
let game = null;
let drawn = null;

function screen() {
  const { room, you } = table;
  if (!room) return ui.barred ? ["code", codeScreen()] : ["connecting", hint(tr("phone.connecting"))];
  if (table.show.closed) return ["goodbye", finale()];
  if (you.claiming) return ["claiming", claiming()];
  const question = confirmation();
  if (question) return ["confirm", question];
  const sheet = ui.sheet && SHEETS[ui.sheet](ui.subject, game);
  if (sheet) return [ui.sheet, [sheet, ![sheet].flat().some((part) => part?.closesSheet) && sheetFooter()]];
  ui.sheet = null;
  if (!you.people.length) return ["join", door()];
  const part = table.show.finale?.kind;
  if (part && part !== "moment") return [part === "goodbye" ? part : "finale", finale()];
  if (!table.match) return room.briefing ? ["briefing", briefing()] : ["lobby", lobby(game)];
  return table.turn ? [table.turn.beat ? "reveal" : "turn", match(game)] : ["podium", podium(game)];
}

function clock() {
  if (!table.turn) return null;
  const { holder: due } = table.you;
  const { left, seconds } = due?.person ? due : table.turn;
  const deadline = dueOf({ closes: table.turn.closes, deadline: table.you.deadline });
  if (!seconds && !deadline) return null;
  const remaining = deadline ? deadline - hostNow() : (left ?? seconds);
  const look = !deadline || ui.lostAt !== null ? "stopped" : remaining <= 10 && "urgent";
  return h("b.clock", { role: "timer", class: look }, minutes(remaining));
}

// The header's second line: where the match, or else the evening, has got to.
function whereabouts() {
  const { room, match, turn } = table;
  const aside = table.show.finale ? "finale.moment" : match?.exercise === "practice" && "teach.practice";
  if (turn) return aside ? h("b", tr(aside)) : game.title();
  if (room.arc && (match || room.briefing)) return h("b", tr(match ? "arc.over" : "arc.game", room.arc));
  return `${tr("phone.code")} ${room.code}`;
}

function header() {
  if (!table.you?.people.length || table.show.closed) {
    return h("header", h("h1.logo", "Yomiai ", h("span", "読み合い")), languageButton());
  }
  const person = personOf(holder()?.person);
  const tool = (name, picture, action = () => open(ui.sheet === name ? null : name)) =>
    button(name, icon(picture), action, { "aria-label": tr(`phone.${name}`) });
  return h(
    "header",
    person && face(person.face),
    h("h1", h("bdi.name", person ? named(person) : "Yomiai"), h("small", whereabouts())),
    clock(),
    person && table.you.people.length > 1 ? tool("hide", "lock", passOn) : table.turn && tool("scores", "trophy"),
    tool("menu", "gear"),
  );
}

const cover = () => show({ uncovered: null });

ui.draw = () => {
  const id = table.match?.game ?? table.room?.setup.game;
  game = id && loadGame(id);
  if (!loadWords(languagesWanted(), hasHelp()) || (id && !game)) return;
  styleOnly(id);
  const [name, body] = screen();
  const toast = performance.now() - ui.toastAt < TOAST_MS && ui.toast;
  document.documentElement.lang = language;
  document.documentElement.classList.toggle("large", hasHelp());
  const app = document.getElementById("app");
  patch(app, [
    header(),
    h("aside.notices", { "aria-live": "polite", class: holder()?.prompt && "brief" }, notices(), latestNews()),
    h("main", { key: name, "data-screen": name, tabindex: 0 }, body),
    bubbles(),
    h("div.toast", { role: "alert" }, toast && h("p", say(toast))),
  ]);
  app.classList.toggle("split", !!app.querySelector("main > .beside"));
  fitNames();
  if (name !== drawn) scrollTo(0, 0);
  drawn = name;
  keepHistory();
};

addEventListener("keydown", (event) => {
  if (event.key === "Escape" && (ui.sheet || ui.asked) && !event.isComposing) open(null);
  const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input"));
  if (plain && !ui.sheet && !ui.asked && holder()?.prompt) game?.keydown?.(holder(), event);
});
document.addEventListener("visibilitychange", cover);
setInterval(ui.draw, 250);
enter(new URLSearchParams(location.search).get("code") ?? "");
ui.draw();
