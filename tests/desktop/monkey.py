"""Clicks and types at random, fenced in so that nothing leaves its folder or its own table."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager, contextmanager
from random import Random
from unittest.mock import patch

from PySide6.QtCore import QMetaObject, QObject, QPoint, QPointF, Qt, QUrl, Slot
from PySide6.QtGui import QDesktopServices

from tests.desktop import audit
from tests.desktop.support import Key
from yomiai.core.text import Refusal

KEYS = [Key.Key_Tab] * 4 + [Key.Key_Return] * 4 + [Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down] * 2
KEYS += [Key.Key_Backtab, Key.Key_Space, Key.Key_Escape, Key.Key_Backspace, Key.Key_H, Key.Key_P]
KEYS += [Key.Key_PageDown, Key.Key_Home, Key.Key_End, Key.Key_Delete]
LETTERS = "0123456789" * 3 + "７aqZ.-<&あ漢 "
SIZES = [(640, 360), (640, 360), (640, 480), (900, 380), (701, 533)]  # small, as drawing is most of the cost
ONWARD = {"confirm", "skip", "start", "uncover", "hurry", "pace.end", "dismiss", "goOn", "resume", "yes"}
WAY_HOME = ("dismiss", "yes", "home", "leave", "back", "pausedMenu", "menu")
TRIES = 60
SCHEMES = ("http", "https", "file")


class _Nowhere(QObject):
    @Slot(QUrl)
    def open(self, url):
        pass


@contextmanager
def fenced(folder):
    """No browser or file manager opens, no table is sought or joined, and any picked file is in `folder`."""

    async def unreachable(connection):
        raise Refusal("refuse.unanswered")

    @asynccontextmanager
    async def nothing_nearby(*_):
        yield

    nowhere = _Nowhere()
    for scheme in SCHEMES:
        QDesktopServices.setUrlHandler(scheme, nowhere, "open")
    try:
        with (
            patch("yomiai.client.remote.RemoteConnection.open", unreachable),
            patch("yomiai.host.network.discovery.browsing", nothing_nearby),
            patch("yomiai.desktop.models.careers.local_path", lambda _: folder / "picked"),
            patch("yomiai.desktop.models.league_desk.local_path", lambda _: folder / "picked"),
            patch("yomiai.desktop.models.troubleshooting.local_path", lambda _: folder / "picked"),
            patch("yomiai.host.network.server.USUAL_PORTS", (0,)),
        ):
            yield
    finally:
        for scheme in SCHEMES:
            QDesktopServices.unsetUrlHandler(scheme)


class Monkey:
    def __init__(self, robot, seed, report):
        """`report` is given each fault, and where it was seen."""
        self.robot = robot
        self._report = report
        self.places = Counter()
        self._random = Random(seed)
        self._pressed = Counter()
        self._audited = set()
        self._names = set()

    def place(self):
        canvas = audit.canvas(self.robot)
        match = self.robot.section("match") or {}
        place = canvas.property("showing")
        if place in ("Match", "Podium"):
            beat = self.robot.section("turn") and self.robot.section("turn").get("beat")
            use = "replay" if self.robot.desktop.session.tables.room is None else match.get("exercise")
            shared = not self.robot.section("room")["solo"] and "shared"
            return " ".join(filter(None, (place, match["game"], use, shared, beat and f"({beat['kind']})")))
        return place

    async def run(self, steps):
        for _ in range(steps):
            await self._act()
            self._close_pickers()
            await self._check()
        await self.go_home()

    async def go_home(self):
        for _ in range(TRIES):
            if self.place() == "Home":
                return
            here = {control["name"] for control in audit.controls(self.robot)}
            if way := next((name for name in WAY_HOME if name in here), None):
                await self.robot.click(way, wait=False)
            await asyncio.sleep(0.03)
        self._note({"no way home"})

    async def _act(self):
        robot, random = self.robot, self._random
        roll, controls = random.random(), audit.controls(robot)
        if roll < 0.62 and controls:
            control = random.choices(controls, [self._appeal(item) for item in controls])[0]
            self._pressed[control["name"]] += 1
            spot = QPointF(control["x"], control["y"]).toPoint()
            for _ in range(1 + (roll < 0.05)):
                await self._click(spot)
        elif roll < 0.68:
            await self._click(QPoint(*(random.randrange(1, side) for side in robot.window.size().toTuple())))
        elif roll < 0.88:
            await robot.press(random.choice(KEYS), Qt.KeyboardModifier.NoModifier)
        elif roll < 0.985:
            await robot.type(random.choice(LETTERS))
        elif roll < 0.993:
            robot.desktop.workspace.settings.change(
                language=random.choice(("en", "ja")), large_text=random.random() < 0.5
            )
        elif roll < 0.997:
            robot.window.resize(*random.choice(SIZES))
        else:
            await self.go_home()

    async def _click(self, spot):
        if 0 <= spot.x() < self.robot.window.width() and 0 <= spot.y() < self.robot.window.height():
            await self.robot.click_at(spot)
            self._close_pickers()

    def _appeal(self, control):
        """What moves a game on, and what has seldom been tried, take the monkey deep."""
        name = control["name"]
        return 2 if name in ONWARD else 0.1 + 3 / (1 + self._pressed[name])

    def _close_pickers(self):
        if audit.canvas(self.robot).property("showing").startswith(("Career", "league/", "Settings")):
            find = self.robot.window.findChildren
            for picker in find(QObject, "picker") + find(QObject, "folders"):
                if picker.property("visible"):
                    QMetaObject.invokeMethod(picker, "close")
                    self.robot.window.requestActivate()  # offscreen, no window manager does it

    async def _check(self):
        robot = self.robot
        for _ in range(TRIES):  # a screen may be on its way
            if not (lost := audit.focus_faults(robot)):
                break
            await asyncio.sleep(0.03)
        self._note(f"{fault} in {self.place()}" for fault in lost)
        self.places[self.place()] += 1
        chosen = robot.desktop.workspace.settings.chosen
        if (look := (self.place(), chosen.language, chosen.large_text)) not in self._audited:
            self._audited.add(look)
            self._names |= {person["name"] for person in (robot.section("room") or {}).get("people", ())}
            self._note(audit.nameless(robot) | audit.misfits(robot, self._names - {""}))
        self._note(robot.desktop.warnings)

    def _note(self, faults):
        for fault in faults:
            self._report(fault, f"step {self.places.total()}, {self.place()}")
