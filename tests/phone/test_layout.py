"""Every screen of an evening fits a small, a usual and a sideways phone, in both languages, with help or not.

`YOMIAI_SCREENSHOTS=folder` keeps a picture of each faulty screen, and of every screen at its smallest.
"""

from collections import defaultdict
from itertools import product
from pathlib import Path

import pytest

from tests.phone.night import until
from yomiai.catalog import GAMES
from yomiai.core.text import LANGUAGES

CHECK = Path(__file__).with_name("layout.js").read_text("utf-8")
SIZES = ((320, 568), (390, 844), (568, 320))
MAIN_ACTIONS = '.main, .keypad button, [name^="point."], [name^="predict."]'
OWN_NAME = "Grandma Christabel"
OTHERS = ("Maximiliana", "おばあちゃんのさくらこ", "Jean-Baptiste", "Bo")


class Inspector:
    """Looks at one phone's screens in every size, language and setting of help, and collects the faults."""

    def __init__(self, night, phone):
        self.night, self.phone, self.page = night, phone, phone.page
        self.faults = defaultdict(list)

    async def look(self, screen, name=None, people=(1,)):
        """`people` are those on the phone."""
        await self.phone.on(screen)
        for language, helped in product(LANGUAGES, (True, False) if people else (False,)):
            for person in people:
                self.night.ask("set_language", person=person, language=language)
                self.night.ask("help", person=person, on=helped)
            if not people and await self.page.get_attribute("html", "lang") != language:
                await self.phone.tap("language")
            large = ".large" if helped else ":not(.large)"
            await self.page.wait_for_selector(f'html[lang="{language}"]{large} main[data-screen="{screen}"]')
            for width, height in SIZES:
                await self.page.set_viewport_size({"width": width, "height": height})
                case = f"{width}-{language}{'-help' * helped}"
                found = await self.page.evaluate(CHECK, MAIN_ACTIONS)
                for fault in found:
                    self.faults[f"{name or screen}: {fault}"].append(case)
                if found or case == "320-en":
                    await self.phone.snap(f"layout-{name or screen}-{case}")
        await self.page.set_viewport_size({"width": 390, "height": 844})

    async def caught_up(self):
        """Waits until the page has the host's present beat or step."""
        match = self.night.match
        now = [match.turn, match.reveal.index if match.reveal else None]
        await self.page.evaluate("async () => { window.table = (await import('/web/table.mjs')).table; }")
        await self.page.wait_for_function(
            "([id, beat]) => table.turn?.id === id && (table.turn.beat?.index ?? null) === beat", arg=now
        )

    def finish(self):
        found = [f"{fault} ({', '.join(cases)})" for fault, cases in self.faults.items()]
        assert not found, "\n".join(found)


def play_out(night):
    """Everyone chooses plainly, the phone's people too."""
    while night.table.playing:
        if night.match.step and not night.match.reveal:
            night.everyone_chooses()
        night.next_moment()


async def test_the_check_finds_each_kind_of_fault(night):
    phone = await night.phone("Hana", size=SIZES[0])
    await phone.page.evaluate("""async () => {
        (await import("/web/table.mjs")).ui.draw = () => {};
        for (let timer = 0; timer < 99; timer++) clearInterval(timer);
        const main = document.querySelector("main");
        const add = (tag, textContent, cssText) => {
            const node = main.appendChild(Object.assign(document.createElement(tag), { textContent }));
            node.style.cssText = cssText;
            return node;
        };
        main.replaceChildren();
        add("p", "Detective", "width: 40px");
        add("p", "Clipped", "width: 20px; overflow: hidden; white-space: nowrap");
        add("p", "Under", "");
        add("p", "Over", "margin-top: -28px");
        Object.assign(add("button", "Go", "margin-top: 600px"), { name: "go", className: "main" });
    }""")
    assert await phone.page.evaluate(CHECK, MAIN_ACTIONS) == [
        '"Detective" is broken',
        '"Clipped" is cut',
        '"Over" overlaps "Under"',
        "go is out of view",
    ]


@pytest.mark.timeout(300)
async def test_the_screens_around_the_games(night):
    phone = await night.phone()
    inspector = Inspector(night, phone)
    look = inspector.look
    await look("join", people=())
    await phone.join(OWN_NAME)
    night.guests(*OTHERS)
    night.wait(10)
    night.ask("configure", playlist=True)
    await look("lobby")
    for taps, screen in ((["menu"], "menu"), (["person.1"], "person"), (["leave"], "confirm")):
        await phone.tap(*taps)
        await look(screen)
    await phone.tap("cancel", "back", "menu", "add_seat")
    await look("seat")
    await phone.tap("back", "options")
    await look("options")
    await phone.tap("back", "book")
    await look("book")
    await phone.tap("back")

    night.ask("start")
    night.to_next_step()
    night.ask("pause")
    await phone.tap("scores")
    await look("scores", "paused")
    await phone.tap("back")
    night.ask("resume")
    await phone.add_seat("Wolfgang Amadeus")
    both = (1, len(OTHERS) + 2)
    await phone.control("lift.1").wait_for()
    await look("turn", "cover", both)
    for game in range(len(GAMES)):
        if game:
            night.ask("start")
        play_out(night)
        if game == 0:
            await phone.page.wait_for_selector(".evening.moving")
        if game != 1:
            await look("podium", "last-podium" if game else "standings", both)

    night.ask("finish")
    for kind in ("drumroll", "award", "moment", "place", "showdown", "champion", "goodbye"):
        night.to_part(kind)
        if kind == "moment":
            await look("reveal", kind, both)
            continue
        await phone.page.wait_for_selector(".keepsake" if kind == "goodbye" else f"[data-part={kind}]")
        await look("goodbye" if kind == "goodbye" else "finale", kind, both)

    await phone.page.goto("about:blank")
    await night.next_week()
    await phone.visit(night.port, night.table.code)
    await look("join", "welcome", people=())
    await phone.tap("not_me")
    await look("join", "household", people=())
    inspector.finish()


@pytest.mark.timeout(300)
@pytest.mark.parametrize("game", GAMES)
async def test_the_screens_of_a_game(night, game):
    """Its teaching, its first two choices, each kind of beat in a match, a prediction and its podium."""
    phone = await night.phone(OWN_NAME)
    inspector = Inspector(night, phone)
    night.guests(*OTHERS)
    night.ask("configure", game=game)
    night.ask("configure", settings=dict(GAMES[game].evening_settings))
    night.ask("start", teach=True)
    await phone.tap("slide.3")
    await inspector.look("briefing", f"{game}-briefing")
    night.ask("lobby")
    night.ask("start")
    await until(lambda: night.table.playing)
    seen, turns = set(), 0
    while night.table.playing:
        reveal, step = night.match.reveal, night.match.step
        if reveal:
            screen, name = "reveal", reveal.beats[reveal.index].kind if reveal.beats else None
        elif step and 0 in step.prompts:
            turns += 1
            screen, name = "turn", f"turn{min(turns, 2)}"
        else:
            screen, name = "turn", step and "sitting-out"
        if name and name not in seen:
            seen.add(name)
            await inspector.caught_up()
            await inspector.look(screen, f"{game}-{name}")
        if not reveal and step:
            night.everyone_chooses()
        night.next_moment()
    assert "turn2" in seen and len(seen) > 3
    await inspector.look("podium", f"{game}-podium")
    inspector.finish()
