"""Every screen of an evening can be read from a sofa. Set YOMIAI_SCREENSHOTS to a folder to see them."""

import asyncio
from dataclasses import dataclass

import pytest

from tests.desktop import audit
from tests.desktop.living_room import LivingRoom
from tests.desktop.support import in_qt, opened

NAMES = (
    *("Wolfeschlegelsteinha", "おじいちゃんのともだち", "Grandma Philippa", "Ren"),
    *("Maximilian-Alexander", "はな", "Mum", "Bartholomew"),
)
FACES = ("bear", "rabbit", "frog", "panda", "dog", "pig", "koala", "lion")
FADE_SECONDS = 1.5  # a fault that outlasts every fade is real


@dataclass(frozen=True)
class Family:
    language: str  # the screen's
    phones: int
    at_screen: bool  # two more take turns at the computer
    help: bool
    both: bool  # someone reads the other language
    bot: bool = False

    def __str__(self):
        parts = (self.at_screen and "screen", self.help and "help", self.both and "both", self.bot and "bot")
        return "-".join([self.language, str(self.phones), *filter(None, parts)])


FAMILIES = [
    Family("en", 8, at_screen=False, help=False, both=True),
    Family("ja", 5, at_screen=False, help=True, both=False),
    Family("en", 1, at_screen=True, help=True, both=False),
    Family("ja", 3, at_screen=True, help=False, both=True, bot=True),
]


class Tour:
    def __init__(self, home, family):
        self.home, self.robot, self.family = home, home.robot, family
        self.faults = {}  # by stop

    async def look(self, stop, *, scrolls=False):
        """With `scrolls`, the screen has a long list, whose later lines may be out of view."""
        await self.home.shown()
        if "news" in self.faults and (audience := self.robot.find("audience")):
            audience.setProperty("news", [])  # it would hide the title for a few real seconds
        loop = asyncio.get_running_loop()
        known, give_up = set().union(*self.faults.values()), loop.time() + FADE_SECONDS
        found = audit.illegible(self.robot) - known
        while found and loop.time() < give_up:
            await asyncio.sleep(0.15)
            found &= audit.illegible(self.robot)
        self.faults[stop] = {fault for fault in found if not (scrolls and fault.startswith("out of view"))}
        await self.robot.snap(f"sofa-{self.family}-{len(self.faults):03}-{stop}", 0.25)

    async def look_once(self, stop):
        if stop not in self.faults:
            await self.look(stop)

    async def open_and_look(self, *buttons):
        for button in buttons:
            await self.robot.click(button)
            await self.look_once(button)
        for _ in buttons:
            await self.robot.click("back")

    async def gather(self):
        robot, family = self.robot, self.family
        await robot.click("together")
        await robot.click("host" if family.at_screen else "tv")
        await robot.see("lobby")
        await self.look("lobby-empty")
        other = {"en": "ja", "ja": "en"}[family.language]
        for number, name in enumerate(NAMES[: family.phones]):
            language = other if family.both and number == 1 else family.language
            self.home.join(name, face=FACES[number], language=language, help=family.help and number == 0)
        if family.at_screen:
            await robot.click("addChild")
            await robot.type("Anastasia-Wilhelmina")
            for button in (*([] if family.help else ["littleHelp"]), "done"):
                await robot.click(button)
            await robot.until(lambda: len(robot.section("you")["people"]) == 2)
        if family.bot:
            for button in ("addHere", "addBot", "level.easy"):
                await robot.click(button)
        await self.look("news")
        await self.look("lobby")
        for buttons in (["addHere", "new"], ["addHere", "addBot"], ["options"], ["help"], ["person.1"]):
            await self.open_and_look(*buttons)

    async def learn(self):
        table = self.home.table
        game, practised = table.setup.game, table.briefing.practised
        await self.look(f"{game}-{'practised' if practised else 'teach'}")
        while not practised and self.robot.find(button := f"slide.{self.slides_seen(game) + 1}"):
            await self.robot.click(button)
            await self.look(f"{game}-{button}")
        await self.robot.click("goOn")
        await self.robot.until(lambda: self.home.table.playing)

    def slides_seen(self, game):
        return sum(stop.startswith(f"{game}-slide") for stop in self.faults)

    async def play(self):
        """Stops at the first beat of each kind and caption, and at the first few choices."""
        match = self.home.table.match
        game = match.record.game.id
        if (reveal := match.reveal) and reveal.beats:
            beat = reveal.beats[reveal.index]
            await self.look_once("-".join([game, beat.kind, *(text.key for text in beat.caption[:1])]))
        elif match.step:
            stop = f"{game}-choose-{min(match.record.number, 4)}"
            if stop not in self.faults:
                await self.look(stop)
                if self.robot.find("uncover"):
                    await self.robot.click("uncover")
                    await self.look(f"{stop}-uncovered")
                if "menu" not in self.faults:
                    await self.pause()
            self.home.choose()
        if self.home.table.playing:
            self.home.wait_for_a_change()

    async def pause(self):
        await self.open_and_look("menu", "players")
        for button in ("menu", "pause"):
            await self.robot.click(button)
        await self.look("paused")
        await self.robot.click("resume")
        with self.home.asleep(NAMES[0]):
            await self.robot.see("alert.lend")
            await self.look("dropped")
        await self.home.shown()

    async def applaud(self):
        robot, match = self.robot, self.home.table.match
        await self.look(f"{match.record.game.id}-podium")
        if not robot.section("room")["evening"]["secret"]:
            await robot.click("tonight", wait=False)  # it may have come by itself
            await robot.see("track")
            await self.look(f"{match.record.game.id}-track")
        await robot.click("more")
        await self.look(f"{match.record.game.id}-more", scrolls=True)
        await self.open_and_look("evening")
        await robot.click("back")
        await robot.click("rematch")
        await robot.until(lambda: self.home.table.match is not match or self.home.table.finale)

    async def evening(self):
        await self.gather()
        await self.robot.click("teach")
        await self.robot.until(lambda: self.home.table.briefing)
        while not (table := self.home.table).finale:
            await (self.play() if table.playing else self.applaud() if table.match else self.learn())
        while True:
            frame = self.home.table.finale.frame
            await self.look_once(f"finale-{frame.part}-{frame.kind}")
            if frame.kind == "goodbye":
                break
            self.home.wait_for_a_change()
        await self.robot.click("home")
        await self.robot.see("homeScreen")
        await self.robot.click("together")
        await self.robot.see("defending")
        await self.look("next-week")
        await self.robot.click("album")
        for tab in ("standings", "rivals", "evenings"):
            await self.robot.click(f"tab.{tab}")
            await self.look(f"album-{tab}")
        await self.open_and_look("evening.0")


@pytest.mark.parametrize("family", FAMILIES, ids=str)
@in_qt
async def test_every_screen_of_an_evening_can_be_read(tmp_path, monkeypatch, family):
    home = LivingRoom(monkeypatch)
    chosen = {"name": "Christopher-Benjamin", "language": family.language, "reduced_motion": True}
    async with opened(tmp_path, volume=0, **chosen) as home.robot:
        tour = Tour(home, family)
        await tour.evening()
    assert {"beauty-track", "sumo-podium", "culprit-slide.1"} <= tour.faults.keys()
    report = [f"{stop}: {fault!r}" for stop, faults in tour.faults.items() for fault in sorted(faults)]
    assert not report, "\n".join(report)


@pytest.mark.parametrize(
    ("qml", "fault"),
    [
        ('Label { text: "tiny"; size: 23 }', "23 px: tiny"),
        ('Label { text: "shrunk to fit"; size: 30; width: 130 }', "px: shrunk to fit"),
        ('Label { text: "scaled"; size: 30; scale: 0.5 }', "15 px: scaled"),
        ('Label { text: "Detective"; size: 30; width: 90; grows: true }', "broken word: Detective"),
        ('Label { text: "far too long for it"; size: 40; width: 90 }', "cut: far too long for it"),
        ('Name { text: "おじいちゃん"; width: 90 }', "cut: おじいちゃん"),
        ('Label { text: "edge"; size: 30; x: 1260 }', "out of view: edge"),
        ('Label { text: "one"; size: 30; Label { text: "two"; size: 30; x: 20 } }', "overlap: one | two"),
        ('Button { text: "Go"; main: true; y: 700 }', "main action out of view: Go"),
    ],
)
@in_qt
async def test_the_check_finds_each_kind_of_fault(tmp_path, qml, fault):
    async with opened(tmp_path) as robot:
        page = f"import QtQuick; import Yomiai; Rectangle {{ width: 1280; height: 720; {qml} }}"
        audit.evaluate(robot, f"Qt.createQmlObject('{page}', stage);")
        assert any(found.endswith(fault) for found in audit.illegible(robot))
