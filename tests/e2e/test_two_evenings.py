"""Two family nights at different addresses: a TV, two phones, a child sharing one, and a late desktop."""

import pytest

from tests.desktop.support import beat, in_qt, opened, text_of
from tests.desktop.test_family_night import knock
from tests.e2e.phones import phones_browser
from tests.e2e.test_family_night import legal
from tests.phone.driver import Phone, find_chromium
from yomiai.client.address import read_address
from yomiai.desktop.models import voice
from yomiai.host.network import server
from yomiai.table import flow


class Evening:
    def __init__(self, tv, there, language):
        self.tv, self.there, self.language = tv, there, language

    @property
    def room(self):
        return self.tv.desktop.session.tables.room

    async def snap(self, name):
        await self.tv.snap(f"night-{name}-{self.language}")

    async def open(self):
        await self.tv.click("together")
        await self.tv.until(lambda: self.tv.find("tv") or self.tv.find("lobby"))
        await self.tv.click("tv", wait=False)  # it is asked only the first time
        await self.tv.see("lobby")
        self.address, self.code = read_address(self.tv.desktop.address.url)

    async def scan(self, phone):
        await self.there(phone.visit(int(self.address.rpartition(":")[2]), self.code))

    async def skip_to_a_choice(self):
        """False if the match is over instead."""
        while self.room.table.playing and self.room.table.match.reveal:
            await self.tv.click("skip", wait=False)
        return self.room.table.playing is not None

    async def write(self, mum, shared):
        prompts = self.room.table.match.step.prompts
        await self.there(mum.choose(*legal(prompts[0], 30)))
        for seat in (1, 2):
            await self.there(shared.tap(f"lift.{seat + 1}"))
            await self.there(shared.choose(*legal(prompts[seat], 30 + 20 * seat)))
        await self.tv.until(lambda: beat(self.tv), "the reveal")


@pytest.mark.skipif(not find_chromium(), reason="Chromium is not installed")
@pytest.mark.parametrize("language", [pytest.param("en", marks=pytest.mark.slow), "ja"])
@in_qt
async def test_a_family_is_taught_crowned_and_known_again_next_week(tmp_path, monkeypatch, language):
    monkeypatch.setattr(flow, "EARLY_CLOSE_SECONDS", 0)
    monkeypatch.setattr(server, "USUAL_PORTS", (0,))
    monkeypatch.setattr(voice, "ENGINE", "mock")
    async with phones_browser() as (there, browser):
        mum, shared = [await there(Phone.new(browser, locale=locale)) for locale in ("en-GB", "ja-JP")]
        mum.host_may_be_down = shared.host_may_be_down = True

        async with opened(tmp_path / "tv", language=language) as tv:
            first = Evening(tv, there, language)
            await first.snap("home")
            await first_evening(first, mum, shared, tmp_path / "late")
        for phone in (mum, shared):
            await there(phone.on("goodbye"))

        async with opened(tmp_path / "tv", seed=1) as tv:
            second = Evening(tv, there, language)
            await second.open()
            await tv.click("album")
            for tab in ("evenings", "standings", "rivals"):
                await tv.click(f"tab.{tab}")
                assert any("Mum" in text for text in tv.texts())
                await second.snap(f"album-{tab}")
            await tv.click("back")
            assert second.address != first.address
            await second.scan(mum)
            await there(mum.page.get_by_role("button", name="Mum").tap())
            await there(mum.sees("Defending champion: Mum"))
            assert "Mum" in text_of(tv, "defending")
            assert tv.section("room")["newcomers"] == []
            await second.snap("next-week")
        for phone in (mum, shared):
            await there(phone.close())


async def first_evening(night, mum, shared, folder):
    tv, there = night.tv, night.there
    await night.open()
    await night.scan(mum)
    await there(mum.join("Mum"))
    await night.scan(shared)
    await there(shared.join("おじいちゃん"))
    await there(shared.add_seat("れん"))
    await tv.see("person.3")
    await night.snap("lobby")
    await there(mum.tap("start"))
    await tv.click("slide.4")
    await night.snap("teach")
    await there(shared.tap("ready"))
    await there(mum.tap("ready"))
    await tv.until(lambda: tv.section("match"), "the match")

    async with opened(folder, name="Dad", language=night.language) as late:
        await night.skip_to_a_choice()
        await knock(late, night.address, night.code)
        await tv.until(lambda: any("Dad" in text for text in tv.texts()), "a greeting")
        await late.click("predict.0")
        await night.snap("predicted")
        await late.snap(f"night-late-{night.language}")
        await night.write(mum, shared)
        await there(mum.tap("react.heart"))
        await tv.see("reaction")
        await night.snap("reaction")
        await night.skip_to_a_choice()
        await night.snap("called")
        for name in ("menu", "end", "yes"):
            await tv.click(name)
        await tv.see("podium")
        await night.snap("podium")
        await there(mum.tap("finish", "sure"))
        kinds = []
        await tv.until(lambda: night.room.table.finale)
        while (part := night.room.table.finale.frame).kind != "goodbye":
            kinds.append(part.kind)
            await tv.see("skip" if part.kind == "moment" else f"finale.{part.kind}")
            await night.snap(part.kind)
            await tv.click("skip" if part.kind == "moment" else "next", wait=False)
            await tv.until(lambda seen=part: night.room.table.finale.frame.part != seen.part)
        assert [kind for kind in dict.fromkeys(kinds) if kind != "drumroll"] == [
            *("award", "moment", "place", "showdown", "champion")
        ]
        await late.see("finale.goodbye")
        await night.snap("goodbye")
    await tv.click("home")
    await tv.see("homeScreen")
