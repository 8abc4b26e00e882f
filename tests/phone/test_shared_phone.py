"""On a shared phone the host names whose turn it is, and nothing that one person typed reaches the next."""

import re

import pytest
from playwright.async_api import expect

from tests.phone.night import until
from tests.phone.test_returning import CATCH_SOCKET, NO_STORAGE

# Tokens and ids are left out, since any two digits may turn up in them.
STORED = """() => {
    let stored = {};
    try { stored = { ...localStorage, ...sessionStorage }; } catch {}
    const others = (key, value) => (/tokens|profile|turn/.test(key) ? undefined : value);
    return JSON.stringify([stored, history.state], others);
}"""


async def sharing(night, **options):
    """Hana and Ken, seats 0 and 1, on one phone that is covered for Hana."""
    phone = await night.phone("Hana", **options)
    await phone.add_seat("Ken")
    night.guests("Mum")
    night.start()
    await phone.sees("Pass to Hana")
    return phone


async def hides(phone, number):
    assert number not in await phone.text()
    assert number not in await phone.page.evaluate(STORED)


async def test_each_person_has_their_own_clock(night):
    phone = await sharing(night)
    await phone.tap("lift.1")
    await phone.type(66)
    await until(lambda: night.match.drafts)
    await expect(phone.page.get_by_role("timer")).to_have_text(re.compile(r"1:0\d|0:5\d"))
    while 2 not in night.match.queue.holders:
        night.wait(1)
    await phone.sees("Pass to Ken")
    await expect(phone.page.get_by_role("timer")).to_have_text(re.compile(r"1:0\d|0:5\d"))
    await phone.tap("lift.2")
    await hides(phone, "66")
    await phone.choose(12)
    await until(lambda: night.match.reveal or 1 in night.match.record.choices)
    if not night.match.reveal:
        night.close_round()
    assert [night.match.record.last.choices[seat] for seat in (0, 1)] == [(66,), (12,)]


@pytest.mark.parametrize("script", [None, NO_STORAGE], ids=["storage", "no storage"])
async def test_hide_and_pass_on_passes_and_the_number_stays_hidden(night, script):
    phone = await sharing(night, script=script)
    await phone.tap("lift.1")
    await phone.type(66)
    assert "66" not in await phone.page.evaluate(STORED)
    await phone.tap("hide")
    for _ in range(2):
        await phone.sees("Pass to Ken")
        assert not await phone.control("lift.1").count()
        await phone.tap("lift.2")
        await expect(phone.control("slot.0")).to_have_text("")
        await hides(phone, "66")
        await phone.page.reload()
    assert night.match.record.choices == {0: (66,)}


async def test_passing_on_with_the_network_off_keeps_the_cover_down_and_the_number(night):
    phone = await sharing(night, script=CATCH_SOCKET)
    await phone.tap("lift.1")
    await phone.type(6)
    await phone.page.evaluate("() => { socket.send = () => {}; }")
    await phone.type(7)
    await phone.tap("hide")
    assert not await phone.control("lift.1").count()
    await phone.sees("Pass to Ken")
    assert night.match.record.choices == {0: (67,)}


async def test_someone_else_can_go_first(night):
    phone = await sharing(night)
    await phone.tap("pass_on", "lift.2")
    await phone.choose(21)
    await phone.tap("lift.1")
    await hides(phone, "21")
    await phone.choose(34)
    await until(lambda: night.match.record.choices == {0: (34,), 1: (21,)})


async def test_what_was_typed_alone_leaves_storage_when_the_phone_becomes_shared(night):
    phone = await night.playing()
    await phone.type(66)
    assert "66" in await phone.page.evaluate(STORED)
    await phone.add_seat("Ken")
    await phone.sees("Pass to")
    await hides(phone, "66")


async def test_the_others_are_told_whose_prediction_they_wait_for(night):
    phone, ren = await night.phone("Hana"), await night.phone("Ren")
    await phone.tap("menu", "add_seat")
    await phone.join("Gran", watching=True)
    night.guests("Mum")
    night.start()
    night.guests_choose()
    await ren.choose(20)
    await phone.tap("lift.1")
    await phone.choose(30)
    await ren.sees("Waiting for Gran")


async def test_someone_who_sits_out_has_time_to_predict(night):
    phone = await night.phone("Hana")
    await phone.tap("menu", "add_seat")
    await phone.join("Gran", watching=True)
    night.guests("Ren", "Mum")
    night.start()
    night.guests_choose()
    await phone.tap("lift.1")
    await phone.choose(30)
    await phone.sees("Pass to Gran")
    night.wait(8)
    await phone.tap("lift.2", "predict.1")
    await until(lambda: night.match.predictions == {2: 1})
