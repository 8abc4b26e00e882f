"""Taps a phone at random, with double taps, reloads, Back and sleeps, while a real table plays on."""

from collections import Counter
from random import Random

from yomiai.table import flow

ONWARD = {
    "start",
    "join",
    "key.ok",
    "send",
    "next",
    "skip",
    "hurry",
    "resume",
    "sure",
    "back",
    "lobby",
    "ready",
}
# Each control that is in sight, or would be after scrolling.
CONTROLS = """() => [...document.querySelectorAll("button:enabled, summary, input")]
    .map((node, index) => node.name || `summary.${index}`)"""
SLEEP = """async (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    const open = hidden ? window.sockets.splice(0).filter((own) => own.readyState !== WebSocket.CLOSED) : [];
    const closed = open.map((socket) => new Promise((done) => socket.addEventListener("close", done)));
    for (const socket of open) socket.close();
    document.dispatchEvent(new Event("visibilitychange"));
    await Promise.all(closed);
}"""
KEEP_SOCKETS = """window.sockets = [];
    WebSocket = class extends WebSocket { constructor(url) { super(url); window.sockets.push(this); } };"""


class Monkey:
    def __init__(self, night, phone, seed):
        self.night, self.phone, self.page = night, phone, phone.page
        self.screens = Counter()
        self._random = Random(seed)
        self._pressed = Counter()

    async def run(self, steps):
        for step in range(steps):
            await self._act()
            self._play_on()
            await self._check(f"at step {step}")

    async def _act(self):
        roll = self._random.random()
        if roll < 0.03:
            await self.page.reload()
        elif roll < 0.06:
            await self.page.evaluate(SLEEP, True)
            self.night.wait(self._random.choice((2, 40, 200)))
            await self.page.evaluate(SLEEP, False)
        elif roll < 0.1:
            await self.page.evaluate("() => history.state?.trail?.length && history.back()")
        else:
            await self._tap(times=1 + (roll < 0.3))

    async def _tap(self, times):
        names = await self.page.evaluate(CONTROLS)
        appeal = [3 if name in ONWARD else 0.1 + 2 / (1 + self._pressed[name]) for name in names]
        index = self._random.choices(range(len(names)), appeal)[0]
        self._pressed[names[index]] += 1
        spot = await self.page.evaluate(
            """(index) => {
                const node = document.querySelectorAll("button:enabled, summary, input")[index];
                node?.scrollIntoView({ block: "center" });
                const box = node?.getBoundingClientRect();
                return box && [box.x + box.width / 2, box.y + box.height / 2, node.matches("input")];
            }""",
            index,
        )
        await self.page.keyboard.press("Shift")
        for _ in range(times if spot else 0):
            await self.page.touchscreen.tap(*spot[:2])
        if spot and spot[2]:
            await self.page.keyboard.insert_text(self._random.choice(("Ken", "けん", "<b>", "７", " ")))

    def _play_on(self):
        night = self.night
        if night.table.playing and self._random.random() < 0.5:
            if night.match.step and not night.match.reveal:
                night.guests_choose()
            if (due := flow.next_due(night.table, night.now)) and due - night.now < 15:
                night.wait(due - night.now)

    async def _check(self, when):
        """Whatever is on screen, there is something to press. Without a host's answer it would time out."""
        await self.page.wait_for_selector("main:not([data-screen=connecting])")
        self.screens[await self.page.get_attribute("main", "data-screen")] += 1
        assert await self.page.evaluate(CONTROLS), f"a dead end {when}"
        assert not await self.phone.keys_shown(), when
        assert not self.phone.errors, when

    async def find_the_way_back(self):
        """From wherever it got to, plain taps lead to a seat at the table."""
        for _ in range(60):
            screen = await self.page.get_attribute("main", "data-screen")
            if screen in ("lobby", "turn", "reveal", "podium"):
                return
            if screen == "finale":  # the monkey ended the evening, and it is for the host to play on
                self.night.ask("lobby")
            if await self.phone.control("name").count():
                await self.phone.control("name").fill(f"Back {self._random.randrange(999)}")
            names = await self.page.evaluate(CONTROLS)
            if way := next((name for name in ("back", "claim", "join", "new", "me") if name in names), None):
                await self.phone.tap(way)
            await self.page.wait_for_timeout(100)
        raise AssertionError(f"no way back from {screen}")
