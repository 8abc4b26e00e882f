"""A Qt host, a second desktop and two phones in Chromium, worked only by clicks, keys and taps."""

from contextlib import AsyncExitStack

import pytest

from tests.desktop.support import beat, in_qt, opened
from tests.desktop.test_family_night import host_table, knock, write
from tests.e2e.phones import phones_browser
from tests.phone.driver import Phone, find_chromium
from yomiai.host.network import server
from yomiai.table import flow


def legal(prompt, wanted):
    allowed = [n for n in (*range(wanted, 101), 0) if n >= prompt.lowest and n not in prompt.banned]
    return allowed[: prompt.count]


@pytest.mark.slow
@pytest.mark.skipif(not find_chromium(), reason="Chromium is not installed")
@in_qt
async def test_a_whole_match_on_two_desktops_and_two_phones(tmp_path, monkeypatch):
    monkeypatch.setattr(flow, "EARLY_CLOSE_SECONDS", 0)
    monkeypatch.setattr(server, "USUAL_PORTS", (0,))
    async with AsyncExitStack() as stack:
        host = await stack.enter_async_context(
            opened(tmp_path / "a", name="Mum", language="en", reduced_motion=True)
        )
        guest = await stack.enter_async_context(opened(tmp_path / "b", name="Grandpa", reduced_motion=True))
        there, browser = await stack.enter_async_context(phones_browser())

        address, code = await host_table(host)
        await knock(guest, address, code)
        await host.see("person.2")
        phones = []
        for name, locale, size in (("Hana", "en-GB", (360, 640)), ("れん", "ja-JP", (390, 844))):
            phones.append(await there(Phone.new(browser, locale=locale, size=size)))
            await there(phones[-1].visit(int(address.rpartition(":")[2]), code))
            await there(phones[-1].join(name))
        for name in ("options", "rounds.10", "clock.off", "back", "start"):
            await host.click(name)

        written = []
        while await next_round(host):
            prompts = host.desktop.session.tables.room.table.match.step.prompts
            numbers = [legal(prompts[seat], 20 + 7 * seat) for seat in range(4)]
            written.append({str(seat): numbers[seat] for seat in range(4)})
            for phone, chosen in zip(phones, numbers[2:], strict=True):
                await there(phone.on("turn"))
                await there(phone.choose(*chosen))
                await there(phone.snap(f"e2e-{phones.index(phone)}"))
            for desktop, chosen in ((guest, numbers[1]), (host, numbers[0])):
                for number in chosen:
                    await write(desktop, number)
            await host.until(lambda: beat(host))

        match = host.section("match")
        assert [played["sheet"]["numbers"] for played in match["view"]["history"]] == written
        assert len(written) == 10
        await guest.see("podium")
        assert guest.section("match") == match
        winner = next(p for p, s in zip(match["players"], match["standings"], strict=True) if s["place"] == 1)
        for phone in phones:
            await there(phone.on("podium"))
            await there(phone.sees(winner["name"]))
            await there(phone.close())


async def next_round(host):
    while True:
        await host.until(lambda: any(map(host.find, ("skip", "confirm", "podium"))))
        if not host.find("skip"):
            return not host.find("podium")
        await host.click("skip", wait=False)
