// A game's explanation, and after its practice round a last look. No clock runs here.
import { tableButton } from "./actions.mjs";
import { allNamed, loadSlides, tr, translated } from "./assets.mjs";
import { h } from "./dom.mjs";
import { hostNow } from "./link.mjs";
import { pieceAt, slideAt, unready } from "./night.mjs";
import { art, button, face, hint, icon, MAIN, row } from "./parts.mjs";
import { heldOf, send, show, table, ui } from "./table.mjs";

const units = (count) => `calc(${count} * var(--unit))`;

// A piece that is in the next picture too travels to its place there.
function picture(slides, page) {
  const place = (id) => {
    const piece = pieceAt(slides, page, id);
    const { x, y, size, look } = piece;
    const style = { left: units(x), top: units(y), opacity: id in slides[page] ? 1 : 0 };
    if (look === "line") return h("div.piece.rail", { key: id, style: { ...style, width: units(size) } });
    if (look) {
      const props = { key: id, class: `ink-${look}`, style: { ...style, fontSize: units(0.66 * size) } };
      return h("b.piece", props, piece.key ? tr(piece.key) : piece.text);
    }
    const box = { ...style, width: units(size), height: units(size * (piece.tall ?? 1)) };
    return h("div.piece", { key: id, style: box }, piece.face ? face(piece.face, piece.mood) : art(piece.art));
  };
  // Says that this is only an example, since its faces may be those of people at the table.
  const label = h("small", { key: "example" }, tr("teach.example"));
  return h("div.slide", { "aria-hidden": true }, [label, ...Object.keys(Object.assign({}, ...slides)).map(place)]);
}

export function briefing() {
  const { room } = table;
  const { game } = room.setup;
  const { practised, since } = room.briefing;
  const slides = loadSlides(game) ?? [];
  const turnedTo = ui.slide?.since === since ? ui.slide.page : null;
  const page = turnedTo ?? (practised ? 3 : slideAt(room.briefing, hostNow(), slides.length));
  const turner = (_, index) =>
    button(`slide.${index + 1}`, index + 1, () => show({ slide: { since, page: index } }), {
      "aria-pressed": index === page,
      "aria-label": tr("phone.slide", { number: index + 1 }),
    });
  const basics = !slides.length || (practised && turnedTo === null);
  const lesson = () => tr(basics ? `${game}.basics` : `${game}.teach.${page + 1}`);
  const awaited = unready(room);
  const own = awaited.filter(({ id }) => heldOf(id));
  const ready = () => Promise.all(own.map(({ id }) => send("ready", { person: id })));
  return [
    h("h2.caption", tr(practised ? "teach.practised" : "teach.title", { game: tr(`${game}.name`) })),
    h(
      "div.teaching",
      slides.length > 0 && picture(slides, page),
      h("p.lesson", { role: "status" }, lesson(), translated(lesson)),
    ),
    h("div.choices.turners", slides.map(turner)),
    hint(tr(room.briefing.practice_next ? "teach.then_practice" : "teach.then_match")),
    row(tableButton("lobby"), own.length > 0 && tableButton("start")),
    h(
      "div.footer",
      own.length > 0
        ? button("ready", [icon("tick"), " ", tr("teach.ready")], ready, MAIN)
        : [hint(tr("ui.waiting_for", { who: allNamed(awaited) })), tableButton("start")],
    ),
  ];
}
