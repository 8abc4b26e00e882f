// Makes the second half of a double tap or Enter do nothing, whatever it lands on.
const PAUSE_MS = 500;
const SLIP = 24;
let last = null;

// A control marked data-eager may be pressed again at once; nothing that replaces it may.
function guard(event) {
  const control = event.target.closest("button, summary, a, .card");
  if (!control) return;
  // A click made by the keyboard has no position.
  const [x, y] = event.detail ? [event.clientX, event.clientY] : [-1000, -1000];
  const again = control === last?.control;
  const second = last && event.timeStamp - last.at < PAUSE_MS && Math.hypot(x - last.x, y - last.y) < SLIP;
  if (second && !(again && control.hasAttribute("data-eager"))) {
    if (!again) last.at = event.timeStamp; // ignore taps for as long as they keep coming
    event.preventDefault();
    event.stopPropagation();
  } else last = { control, x, y, at: event.timeStamp };
}

addEventListener("click", guard, true);
addEventListener("keyup", (event) => {
  if (event.key !== "Enter" && event.key !== " ") last = null;
});
