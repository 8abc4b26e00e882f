// A picture for each kind of beat.
import { say, tr } from "../../assets.mjs";
import { h } from "../../dom.mjs";
import { art, button, face, open } from "../../parts.mjs";
import { table } from "../../table.mjs";
import { ring } from "./bout.mjs";
import { chartLine } from "./chart.mjs";
import {
  bothScripts,
  commas,
  digitRow,
  isOwn,
  link,
  picture,
  shikona,
  stableName,
  stableOf,
  star,
  tally,
  word,
} from "./parts.mjs";
import { isLeaving, poseIn } from "./terms.mjs";

const ownFirst = (items, owns) => [...items.filter(owns), ...items.filter((item) => !owns(item))];

function outcome({ bout, side, other }) {
  const [{ card }, won] = [bout[side], bout.winner === side];
  const score = side === "east" ? bout.score : [...bout.score].reverse();
  return button(
    `bout.${card.wrestler}`,
    [
      face(table.match.players[card.seat].face, won ? "happy" : "sad"),
      h(
        "span.name",
        shikona(card.name),
        h("small.name", `${score.join("–")} ${word("versus", { rival: shikona(bout[other].card.name) })}`),
      ),
      star(won, won && bout.gold_star),
      h("b", tally(card.record + (won ? "W" : "L"))),
    ],
    () => open("game", { page: "replay", bout, match: table.match.id }),
    { class: `outcome ${isOwn(card) ? "mine" : ""}` },
  );
}

function summary({ bouts, races }) {
  // Two people's wrestlers who meet get a line each.
  const lines = bouts
    .flatMap((bout) => [
      { bout, side: "east", other: "west" },
      { bout, side: "west", other: "east" },
    ])
    .filter(({ bout, side }) => (bout[side].card.seat ?? Infinity) < table.match.view.people);
  return [
    ownFirst(lines, ({ bout, side }) => isOwn(bout[side].card)).map(outcome),
    link("chart"),
    races.map(({ division, leaders }) => [
      h("h2", tr("sumo.race", { division: tr(`sumo.division.${division}`) })),
      leaders.slice(0, 4).map((card) => chartLine(card.wrestler)),
    ]),
  ];
}

const team = ({ cards }) => ownFirst(cards, isOwn).map((card) => chartLine(card.wrestler, true));

// The first lines each have a notice, with a wrestler to picture. The last ones only count the rest.
function news({ lines, notices }) {
  const story = (notice, index) =>
    h(
      "p.panel.story",
      { class: `${index ? "" : "lead"} ${isOwn(stableOf(notice.stable)) ? "mine" : ""}` },
      picture(notice, poseIn(notice), isLeaving(notice)),
      say(lines[index]),
    );
  return [notices.map(story), lines.slice(notices.length).map((line) => h("p.panel", say(line)))];
}

function contest({ contenders, champion }) {
  const contender = ({ card, digits, product }) =>
    h(
      "div.corner.contender",
      { class: champion !== null && (card.wrestler === champion ? "own" : "fallen") },
      picture(card, card.wrestler === champion ? "win" : "ready"),
      h("b.name", bothScripts(card.name)),
      h("small.name", commas(say(card.rank), stableName(stableOf(card.stable)))),
      digitRow(digits),
      contenders.length > 1 && champion !== null && h("span", word("product", { product })),
    );
  return [h("div.cup", art("sumo/cup")), ownFirst(contenders, ({ card }) => card.wrestler === champion).map(contender)];
}

const occasion = (pose, prop) => (scene) =>
  h(
    "div.centre.occasion",
    { key: scene.name.kanji },
    h("h2", say(scene.heading)),
    h("div.row", picture(scene, pose, pose === "ready"), prop),
    h("b", bothScripts(scene.name)),
  );

const PICTURES = {
  messengers: occasion("win", art("sumo/judge")),
  haircut: occasion("ready", art("sumo/scissors")),
  nemesis: occasion("win", art("icons/warning")),
  prize: occasion("win", art("icons/medal")),
  summary,
  banzuke: team,
  entries: team,
  results: team,
  honours: ({ lines }) => lines.map((line) => h("p.panel", say(line))),
  playoff: contest,
  champion: contest,
};

export function stableReveal({ kind, scene }, caption) {
  if (scene.bout) return ring(scene, caption, kind === "conference");
  // These captions repeat the lines.
  if (!PICTURES[kind]) return [h("h2.caption", kind === "news" ? word("news") : tr("sumo.say.figures")), news(scene)];
  return [caption, PICTURES[kind](scene)];
}
