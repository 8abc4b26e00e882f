// A career between basho: each master's recap, the banzuke and the hall of fame.
import { say, tr, words } from "../../assets.mjs";
import { h } from "../../dom.mjs";
import { button, face, hint, icon, panel, row } from "../../parts.mjs";
import { table, ui } from "../../table.mjs";
import {
  ageOf,
  bothScripts,
  commas,
  divisionTabs,
  link,
  masterOf,
  picture,
  rankName,
  shikona,
  titleName,
  toggle,
  word,
} from "./parts.mjs";

const overview = () => table.career.overview;
const houseOf = (id) => overview().stables.find((house) => house.id === id);
const isMine = (member) => table.you.people.some(({ person }) => table.room.members[person] === (member ?? -1));
// The lower divisions bear the name of their one title.
const divisionOf = ({ rank }) => (words[`sumo.division.${rank.title}`] ? rank.title : "makuuchi");
const record = ({ wins = 0, losses = 0 }) => word("record", { wins, losses });
const fact = (name, value) => h("p.fact", h("b.name", name), h("span", value));

function houseName(id) {
  const { name, member } = houseOf(id);
  return name ? tr("sumo.stable", { name: shikona(name) }) : masterOf(member);
}

const honours = ({ championships = 0, lower_championships = 0, gold_stars = 0 }) =>
  word("totals", { cups: championships + lower_championships, stars: gold_stars });

export function recaps() {
  const outing = ({ outing: { name, was, now, totals }, move }) =>
    h(
      "div",
      fact(shikona(name), record(totals)),
      (totals.championships || totals.lower_championships) && h("b.goal", tr("sumo.won_cup")),
      h("p.move", h("small", rankName(was)), now && [h("i"), rankName(now)]),
      hint(say(move)),
    );
  const recap = ({ member, lines, news, coming }) =>
    isMine(member) &&
    lines.length > 0 &&
    panel(
      word("recap", { stable: houseName(overview().stables.find((house) => house.member === member).id) }),
      lines.map(outing),
      news.map((item) => h("p", say(item))),
      coming.map((item) => h("p.hurt", tr("sumo.coming", { news: item }))),
    );
  return overview().recaps.map(recap);
}

export function career() {
  const { heading, stables, banzuke, changes } = overview();
  const master = ({ id, member, totals = {} }) =>
    member !== undefined &&
    h(
      "div.award",
      face(table.career.members[member].face),
      h(
        "p",
        h("b", houseName(id), " "),
        record(totals),
        h("small", commas(...banzuke.filter(({ stable }) => stable === id).map(({ name }) => shikona(name)))),
      ),
    );
  return [
    h("p.status", word("coming", { basho: heading })),
    changes.length > 0 &&
      panel(
        tr("sumo.say.figures"),
        changes.map((change) => h("p", say(change))),
      ),
    recaps(),
    row(link("banzuke"), link("hall")),
    panel(word("masters"), stables.map(master), hint(word("new"))),
  ];
}

// A bar for each basho: the higher the rank, the taller.
function life({ stable, debut, best, totals, nemesis, history: { places = [], cups = [] } }) {
  const lowest = Math.max(overview().banzuke.length, ...places);
  const bar = (place, basho) =>
    h("i", { class: cups.includes(basho) && "gold", style: { height: `${104 - (100 * place) / lowest}%` } });
  return [
    fact(houseName(stable), record(totals)),
    hint(word("since", { year: debut, best: titleName(best) })),
    hint(honours(totals)),
    nemesis && hint(tr("sumo.nemesis", { ...nemesis, name: shikona(overview().banzuke[nemesis.place].name) })),
    places.length > 0 && [h("div.climb", places.map(bar)), hint(word("ranks"))],
  ];
}

export function banzuke() {
  const all = overview().banzuke;
  const [chosen, tabs] = divisionTabs([...new Set(all.map(divisionOf))]);
  const plate = (wrestler) => {
    const { serial, name, rank, move, stable, climb } = wrestler;
    const moved =
      climb !== 0 &&
      h("b.moved", { class: climb > 0 ? "up" : "down" }, icon(climb > 0 ? "up" : "down"), Math.abs(climb));
    const opened = ui.opened === `serial ${serial}`;
    return [
      button(
        `serial.${serial}`,
        [h("small.fact", rankName(rank), moved), h("b.name", bothScripts(name)), h("small", say(move))],
        () => toggle(`serial ${serial}`),
        {
          class: `${rank.side} ${rank.title} ${isMine(houseOf(stable).member) ? "own" : ""}`,
          "aria-expanded": opened,
        },
      ),
      opened && panel([picture(wrestler), commas(shikona(name), ageOf(wrestler))], life(wrestler)),
    ];
  };
  const plates = all.filter((wrestler) => divisionOf(wrestler) === chosen);
  // A title's plates stay together, so that a lone east leaves his west empty.
  const titles = [...new Set(plates.map(({ rank }) => rank.title))];
  const group = (title) => h("div.banzuke", plates.filter(({ rank }) => rank.title === title).map(plate));
  return [h("h2.caption", say(overview().heading)), tabs, titles.map(group)];
}

export function hall() {
  const { hall: legends, roll } = overview();
  const cup = ({ date, division, name, stable, ...totals }) => {
    const when = tr("sumo.date", { year: date.year, basho: tr(`sumo.basho.${date.basho}`) });
    return h(
      "div",
      fact(shikona(name), record(totals)),
      hint(commas(when, tr(`sumo.division.${division}`), houseName(stable))),
    );
  };
  return [
    h("h2.caption", word("hall")),
    legends.length
      ? legends.map((legend) => panel([picture(legend, "win", true), shikona(legend.name)], life(legend)))
      : hint(word("hall.empty")),
    roll.length > 0 && panel(word("roll"), roll.map(cup)),
  ];
}
