// One socket, kept alive: a phone that has slept may hold a dead one that looks open.
const PATIENCE_MS = 1500;
const replies = new Map();
let socket = null;
let listener = null;
let askedAt = null;
let failures = 0;
let lastId = 0;
let offset = 0;
let opened = false;
let reached = 0;
let unopened = 0;
let reaching = false;
// Set while the host answers plain requests but no socket opens. It holds the host's other name, if it has one.
export let blocked = null;

export const hostNow = () => performance.now() / 1000 + offset;

export function connect(to = listener) {
  disconnect();
  listener = to;
  askedAt = performance.now();
  socket = new WebSocket(`ws://${location.host}/socket`);
  opened = false;
  socket.onopen = () => {
    [opened, unopened, reached, blocked] = [true, 0, 0, null];
    to.opened();
  };
  socket.onclose = drop;
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    askedAt = null;
    failures = 0;
    if (message.now != null) offset = message.now - performance.now() / 1000;
    if (message.type === "state") to.told(message);
    replies.get(message.id)?.(message);
    replies.delete(message.id);
  };
}

export function disconnect() {
  drop();
  listener = null;
}

function drop() {
  if (!socket) return;
  socket.onopen = socket.onclose = socket.onmessage = null;
  socket.close();
  socket = null;
  if (!opened) reach();
  for (const reply of replies.values()) reply(null);
  replies.clear();
  listener.lost();
}

// Checks whether plain requests work while sockets fail. One answer isn't enough to set `blocked`, since a
// host that has just come back answers this before the next socket is tried.
async function reach() {
  if (reaching || ++unopened < 3) return;
  reaching = true;
  const answer = await fetch("/reach", { signal: AbortSignal.timeout?.(3000) })
    .then((reply) => reply.json())
    .catch(() => null);
  reaching = false;
  reached = answer && !opened ? reached + 1 : 0;
  blocked = reached > 1 ? answer : null;
}

// Resolves to the host's reply, or to null if the link is lost first.
export function request(message) {
  if (socket?.readyState !== WebSocket.OPEN) return Promise.resolve(null);
  socket.send(JSON.stringify({ ...message, id: ++lastId }));
  return new Promise((resolve) => replies.set(lastId, resolve));
}

function watch() {
  // A forgotten tab that reconnected would take the seat from the one in use.
  if (!listener || document.hidden) return;
  if (!socket) connect();
  else if (askedAt === null) {
    askedAt = performance.now();
    request({ type: "ping" });
  } else if (performance.now() - askedAt > PATIENCE_MS * (1 + failures)) {
    failures = Math.min(failures + 1, 2); // a slow network needs longer than a dead one
    connect();
  }
}

function wake() {
  if (listener && !document.hidden) connect();
}

setInterval(watch, 600);
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("pageshow", (event) => event.persisted && wake());
