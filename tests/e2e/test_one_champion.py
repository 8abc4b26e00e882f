"""Every view of an evening names one champion, though a bot has the most points and the best person left."""

import pytest

from tests.desktop.support import beat, in_qt, opened, text_of
from tests.desktop.test_family_night import add_bot
from tests.e2e.phones import phones_browser
from tests.e2e.test_two_evenings import Evening
from tests.phone.driver import Phone, find_chromium
from yomiai.desktop.models import voice
from yomiai.host.network import server
from yomiai.table import flow

CROWNED = "Ren is tonight's champion!"
# The keepsake is a picture, so this keeps the words that are painted on it.
KEEP_PAINTED_WORDS = """
    const paint = CanvasRenderingContext2D.prototype.fillText;
    window.painted = [];
    CanvasRenderingContext2D.prototype.fillText = function (words, ...place) {
        window.painted.push(String(words));
        paint.call(this, words, ...place);
    };
"""


def crowned(tv):
    names = (item.objectName() for item in tv.items())
    return [name.removeprefix("champion.") for name in names if name.startswith("champion.")]


async def one_round_match(night, numbers):
    tv = night.tv
    await tv.until(lambda: night.room.table.playing, "the match")
    await night.skip_to_a_choice()
    for phone, number in numbers.items():
        await night.there(phone.choose(number))
    await tv.until(lambda: beat(tv), "the reveal")
    await night.skip_to_a_choice()
    for name in ("menu", "end", "yes"):
        await tv.click(name)
    await tv.see("podium")


async def play_and_crown(night, mum, ren):
    tv, there = night.tv, night.there
    await night.open()
    for phone, name in ((mum, "Mum"), (ren, "Ren")):
        await night.scan(phone)
        await there(phone.join(name))
    await tv.click("game.beauty")
    await add_bot(tv)
    for button, rens in (("start", 47), ("rematch", 99), ("rematch", 99)):  # Ren wins one, and the bot two
        await tv.click(button)
        await one_round_match(night, {mum: 100, ren: rens})
    await there(ren.tap("menu", "person.2", "leave", "sure"))
    await tv.until(lambda: any(row["left"] for row in tv.section("room")["evening"]["result"]["rows"]))
    best, second, bot = tv.section("room")["evening"]["result"]["rows"]
    assert (best["name"], best["left"], bool(bot["level"])) == ("Ren", True, True)
    assert bot["points"] > best["points"] > second["points"]

    await tv.click("more")
    await tv.click("finish")
    while not tv.find("finale.champion"):
        await tv.click("next" if tv.find("next") else "skip", wait=False)
    assert text_of(tv, "heading") == CROWNED
    await there(mum.sees(CROWNED))
    await night.snap("one-champion")
    await tv.see("finale.goodbye")
    assert crowned(tv) == ["Ren"]
    await night.snap("one-goodbye")
    await there(mum.page.wait_for_selector("img.keepsake"))
    assert [words for words in await there(mum.page.evaluate("painted")) if "champion" in words] == [CROWNED]
    await tv.click("home")
    await tv.see("homeScreen")


@pytest.mark.skipif(not find_chromium(), reason="Chromium is not installed")
@in_qt
async def test_the_finale_the_keepsake_the_album_and_the_next_lobby_agree(tmp_path, monkeypatch):
    monkeypatch.setattr(flow, "EARLY_CLOSE_SECONDS", 0)
    monkeypatch.setattr(server, "USUAL_PORTS", (0,))
    monkeypatch.setattr(voice, "ENGINE", "mock")
    async with phones_browser() as (there, browser):
        mum, ren = [await there(Phone.new(browser)) for _ in range(2)]
        mum.host_may_be_down = ren.host_may_be_down = True
        await there(mum.page.add_init_script(KEEP_PAINTED_WORDS))

        async with opened(tmp_path, language="en", reduced_motion=True) as tv:
            await play_and_crown(Evening(tv, there, "en"), mum, ren)

        async with opened(tmp_path, seed=1) as tv:
            next_week = Evening(tv, there, "en")
            await next_week.open()
            await tv.click("album")
            assert crowned(tv) == ["Ren"]
            await tv.click("evening.0")
            assert (crowned(tv), text_of(tv, "heading")) == (["Ren"], "Ren was the champion")
            for _ in range(2):
                await tv.click("back")
            assert text_of(tv, "defending") == "Defending champion: Ren"
            await next_week.scan(mum)
            await there(mum.page.get_by_role("button", name="Mum").tap())
            await there(mum.sees("Defending champion: Ren"))
        for phone in (mum, ren):
            await there(phone.close())
