// An evening's result, drawn as a picture for the phone's own album.
import { language, list, named, tr } from "./assets.mjs";
import { table, ui } from "./table.mjs";

const [WIDTH, TOP, ROW, MOST] = [900, 500, 84, 16];
const MOST_AWARDS = 3; // that fit a row
let made = {};

// Its data address, or null until it has been drawn. `when` is in seconds since 1970.
export function keepsake(result, when = Date.now() / 1000) {
  const date = new Date(1000 * when).toLocaleDateString(language, { dateStyle: "long" });
  const key = JSON.stringify([result, date]);
  if (made.key !== key) {
    const mine = { key, address: null };
    made = mine;
    draw(result, date).then((address) => {
      mine.address = address;
      ui.draw();
    });
  }
  return made.address;
}

// The picture's headline, which is also its description.
export function championLine({ rows, champions }) {
  const who = list(rows.filter((row) => champions.includes(row.person)).map(named));
  return tr(["podium.level", "finale.champion"][champions.length] ?? "finale.champions", { who });
}

// Once the host has gone, a drawing that this phone never fetched is left out.
function fetched(name) {
  const image = Object.assign(new Image(), { src: `/art/${name}.svg` });
  return new Promise((done) => Object.assign(image, { onload: () => done(image), onerror: () => done(null) }));
}

const isOwn = (row) => table.you.people.some(({ profile }) => profile && profile === row.profile);

async function draw(result, date) {
  const crowned = (row) => result.champions.includes(row.person);
  const rows = result.rows.filter((row, index) => index < MOST || isOwn(row) || crowned(row));
  const best = rows.filter(crowned);
  const [crown, mood, ...faces] = await Promise.all(
    ["icons/crown", "moods/happy", ...rows.map(({ face }) => `faces/${face}`)].map(fetched),
  );
  const canvas = Object.assign(document.createElement("canvas"), {
    width: WIDTH,
    height: TOP + ROW * rows.length + 40,
  });
  const pen = canvas.getContext("2d");
  const page = getComputedStyle(document.documentElement);
  const fill = (colour) => Object.assign(pen, { fillStyle: page.getPropertyValue(`--${colour}`) });
  const write = (words, x, y, size, colour, textAlign, width) => {
    Object.assign(fill(colour), { font: `700 ${size}px ${page.fontFamily}`, textAlign, textBaseline: "middle" });
    pen.fillText(words, x, y, width);
  };
  const paste = (images, x, y, size) => {
    for (const image of images.filter(Boolean)) pen.drawImage(image, x, y, size, size);
  };
  fill("night").fillRect(0, 0, WIDTH, canvas.height);
  write("Yomiai 読み合い", 40, 56, 40, "paper", "left", 400);
  write(date, WIDTH - 40, 56, 30, "mist", "right", 400);
  const size = Math.min(230, 820 / best.length);
  if (best.length) paste([crown], WIDTH / 2 - 45, 100, 90);
  best.forEach((row, index) => {
    paste([faces[rows.indexOf(row)], mood], WIDTH / 2 + (index - best.length / 2) * size, 180, size);
  });
  write(championLine(result), WIDTH / 2, best.length ? 450 : 280, 42, "gold", "center", 820);
  rows.forEach((row, index) => {
    const y = TOP + ROW * index;
    const won = row.awards;
    fill(isOwn(row) ? "line" : "panel").fillRect(40, y, WIDTH - 80, ROW - 8);
    write(row.place || "", 72, y + 38, 32, "paper", "center", 44);
    paste([faces[index], mood], 102, y + 4, ROW - 16);
    const prizes = won.slice(0, MOST_AWARDS).map((key) => tr(`award.${key}`));
    if (won.length > MOST_AWARDS) prizes.push(`+${won.length - MOST_AWARDS}`);
    write(named(row), 186, y + (won.length ? 24 : 38), 32, "paper", "left", 560);
    write(prizes.join(tr("list.comma")), 186, y + 58, 22, "paper", "left", 560);
    write(row.points, 840, y + 38, 40, "gold", "right", 80);
  });
  return canvas.toDataURL("image/png");
}
