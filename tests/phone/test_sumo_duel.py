"""The family basho on a phone."""

import pytest
from msgspec import structs
from playwright.async_api import expect

from tests.phone import basho
from tests.phone.night import until

LONG_NAMES = (
    "Grandma Wilhelmina X",
    "寿限無寿限無五劫の擦り切れ海砂利水魚の水",
    "Bartholomew-Jonathan",
    "Ren",
    "Yui",
    "Mum",
    "Dad",
)
OUT_OF_VIEW = """() => [...document.querySelectorAll(".duel button, .bar, .bouts .five")].filter((node) => {
    const box = node.getBoundingClientRect();
    const hit = document.elementFromPoint(box.x + box.width / 2, box.bottom - 3);
    return box.bottom > innerHeight + 1 || !node.contains(hit);
}).map((node) => node.outerHTML.slice(0, 80))"""


async def at_the_bars(night, others, settings=None, helped=False, **options):
    hana = await night.phone("Hana", **options)
    night.guests(*others)
    night.ask("configure", game="sumo", settings=settings or {})
    if helped:
        night.ask("help", person=1, on=True)
    night.ask("start")
    basho.to_entries(night)
    await hana.on("turn")
    return hana


async def fits(phone, name):
    await phone.snap(f"duel-{name}")
    assert not await phone.overflowing() and not await phone.keys_shown()
    assert not await phone.page.evaluate(OUT_OF_VIEW)


async def shows(phone, *digits):
    await expect(phone.page.locator(".bar")).to_have_text(list(map(str, digits)))


def everyone_fights(night):
    basho.others_enter(night, but=night.match.record.choices)
    basho.to_beat(night, "chart")
    night.next_moment()


async def test_the_bars_keep_their_sum_and_an_unsent_edit_fights(night):
    hana = await at_the_bars(night, ["Ren"])
    await hana.tap("raise.0")
    await shows(hana, 6, 5, 5, 5, 3)
    box = await hana.control("bar.1").bounding_box()
    await hana.page.mouse.move(box["x"] + 9, box["y"] + box["height"] / 2)
    await hana.page.mouse.down()
    await hana.page.mouse.move(box["x"] + 9, box["y"] - 30, steps=6)
    await hana.page.mouse.up()
    await shows(hana, 6, 9, 5, 3, 1)
    await hana.page.reload()
    await shows(hana, 6, 9, 5, 3, 1)
    await hana.sees("If time runs out, this counts.")
    bout = basho.to_beat(night, "decided").rings[0].bout
    assert (6, 9, 5, 3, 1) in bout.digits
    await hana.sees("Ren wins, 2500 to 810!")
    basho.to_entries(night)
    await expect(hana.page.locator(".seen b")).to_have_text(list("55554"))
    await hana.tap("send")
    await until(lambda: 0 in night.match.record.choices)
    await hana.sees("Received")


async def test_points_move_like_digits(night):
    hana = await at_the_bars(night, ["Ren"], {"points": "2"}, size=(320, 568))
    await hana.tap("boost.b", "boost.b", "boost.u")
    await shows(hana, 5.8, 5.2, 5.2, 5.2, 4.2)
    await fits(hana, "points")


@pytest.mark.parametrize(
    ("size", "locale", "people", "helped"),
    [
        ((320, 568), "en-GB", 4, True),
        ((320, 568), "ja-JP", 4, False),
        ((390, 844), "en-GB", 8, False),
        ((568, 320), "ja-JP", 3, True),
    ],
)
async def test_it_fits_and_a_phone_shows_its_own_bout(night, size, locale, people, helped):
    hana = await at_the_bars(night, LONG_NAMES[: people - 1], helped=helped, size=size, locale=locale)
    name, days = f"{size[0]}-{locale[:2]}", night.match.record.state.figures.days
    await fits(hana, f"{name}-first")
    for _ in range(days - 1):
        everyone_fights(night)
    await expect(hana.page.locator(".seen")).to_have_count(days - 1)
    await fits(hana, f"{name}-editor")
    basho.others_enter(night, but=())
    scene = basho.to_beat(night, "face_off")
    while hasattr(scene, "rings"):
        own = next(ring for ring in scene.rings if 0 in (scene.wrestlers[w].seat for w in ring.pair))
        await hana.page.wait_for_selector(f".clay.{own.stage}")
        await expect(hana.page.locator(".names")).to_contain_text("Hana")
        if (beat := night.match.reveal.beats[night.match.reveal.index]).kind != "push":
            await fits(hana, f"{name}-{beat.kind}-{scene.focus}")
        night.next_moment()
        scene = night.match.reveal.beats[night.match.reveal.index].scene
    await hana.page.wait_for_selector(".standing")
    await fits(hana, f"{name}-chart")
    await hana.page.locator(".standing.mine").tap()
    await expect(hana.page.locator(".past")).to_have_count(days)
    await fits(hana, f"{name}-past")


async def test_a_phone_does_not_wait_for_someone_who_has_left(night):
    hana = await at_the_bars(night, ["Ren", "Yui"])
    await hana.tap("send")
    await hana.sees("Waiting for Ren and Yui")
    night.ask("leave", person=3)
    await hana.sees("Waiting for Ren…")
    await expect(hana.control("wait")).to_have_text("OK", timeout=15_000)


async def test_the_best_moment_is_the_same_bout_on_every_phone(night):
    hana = await at_the_bars(night, ["Ren", "Yui", "Mum"])
    night.everyone_chooses()
    while not night.match.reveal:
        night.next_moment()
    decided = {n: beat.scene for n, beat in enumerate(night.match.reveal.beats) if beat.drama}
    beat = next(  # the bout that Hana, in seat 0, isn't in
        n
        for n, scene in decided.items()
        if all(scene.wrestlers[wrestler].seat != 0 for wrestler in scene.rings[scene.focus].pair)
    )
    best = structs.replace(night.table.night.highlight, beat=beat)
    night.room.table = night.table.with_night(highlight=best)
    night.ask("end")
    night.ask("finish")
    night.to_part("moment")
    while night.table.finale.frames[night.table.finale.at + 1].kind == "moment":
        night.wait(0.25)
    await hana.sees("The night's best moment")
    await expect(hana.page.locator(".ring")).to_have_count(1)
    await expect(hana.page.locator(".ring .names")).not_to_contain_text("Hana")
    await expect(hana.page.locator(".bouts .other")).to_have_count(0)
