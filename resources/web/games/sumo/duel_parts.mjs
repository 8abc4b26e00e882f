// What the family basho's phone screens share.
import { say } from "../../assets.mjs";
import { h } from "../../dom.mjs";
import { face } from "../../parts.mjs";
import { table } from "../../table.mjs";
import { faceOf, HEADS, MOODS } from "./duel.mjs";
import { picture } from "./parts.mjs";

const DRAWING = 2.4; // units in a hundredth of a wrestler's picture

export const ownersFace = (wrestler, mood) => face(faceOf(wrestler, table.match.players), mood);
export const nameOf = (wrestler) => h("bdi.whole", say(wrestler.name));

// Outside a family basho he has a face of his own.
export function duelist(wrestler, pose) {
  const [x, y, tilt] = HEADS[pose];
  const style = {
    left: `${x / DRAWING}%`,
    top: `${y / DRAWING}%`,
    transform: `translate(-50%, -52%) rotate(${tilt}deg)`,
  };
  return h(
    "span.duelist",
    picture(wrestler, pose),
    "helped" in wrestler && h("span.head", { style }, ownersFace(wrestler, MOODS[pose])),
  );
}
