"""Double taps, the Back button, and screens of other shapes."""

import pytest

from tests.phone import basho
from tests.phone.night import until
from tests.phone.test_fit import WORDIEST


async def test_a_double_tap_never_confirms_what_it_asks_about(night):
    hana = await night.playing()
    await hana.tap("menu")
    for down in (0.1, 0.5, 0.9):
        await hana.double_tap("end", across=0.8, down=down)
        await hana.tap("cancel")
    assert night.table.playing


async def test_a_double_tap_on_the_last_skip_leaves_the_podium_standing(night):
    hana = await night.playing()
    while night.close_round() or len(night.match.reveal.step.after.history) < 12:
        night.to_next_step()
    played = night.match.record.id
    while night.match.reveal.index < len(night.match.reveal.beats) - 1:
        night.next_moment()
    await hana.on("reveal")
    await hana.double_tap("skip", across=0.8)
    await hana.on("podium")
    assert night.match.record.id == played


async def test_a_double_tap_on_join_or_start_is_no_error_but_two_digits_are_two(night):
    hana = await night.phone()
    await hana.control("name").fill("Hana")
    await hana.double_tap("join")
    night.guests("Ren", "Mum")
    await hana.sees("Mum")
    await hana.double_tap("start_untaught")
    await until(lambda: night.match)
    night.to_next_step()
    await hana.double_tap("key.4")
    assert await hana.control("slot.0").inner_text() == "44"
    assert not await hana.page.locator(".toast p").count()


async def test_back_closes_one_sheet_and_forward_and_reload_bring_it_back(night):
    hana = await night.playing()
    await hana.tap("menu", "book")
    await hana.page.reload()
    await hana.on("book")
    for screen in ("menu", "turn"):
        await hana.page.go_back()
        await hana.on(screen)
    await hana.page.go_forward()
    await hana.on("menu")
    await hana.tap("back")
    await hana.page.wait_for_function("() => !history.state.trail.length")
    await hana.page.go_back()
    assert hana.page.url == "about:blank"


async def test_a_phone_turned_away_by_another_table_returns_when_its_own_does(night):
    hana = await night.playing()
    hana.host_may_be_down, own = True, night.room
    await night.next_week()
    await hana.on("code")
    await night.stop()
    night.room = own
    await night.serve()
    await hana.on("turn")
    assert "code" not in await hana.text()


async def test_a_blocked_socket_is_told_from_a_lost_host_on_both_sides(night):
    night.guests("Ren")
    await night.stop()
    await night.serve(name="yomiai.local")
    phone = await night.blank_phone()
    phone.host_may_be_down = True
    await phone.page.add_init_script(
        "WebSocket = class extends WebSocket { constructor(url) { super(url + '-blocked') } }"
    )
    await phone.visit(night.port, night.table.code)
    await phone.sees("Limit IP Address Tracking")
    await night.stop()
    await phone.sees("Can't reach the host")
    await night.serve(name="den.local")
    await phone.sees(f"http://den.local:{night.port}/?code={night.table.code}")
    await phone.page.reload()
    night.wait(12)
    assert night.room.arrivals.stuck(night.now)
    await night.phone("Hana")
    assert not night.room.arrivals.stuck(night.now)


@pytest.mark.parametrize(
    ("size", "text", "locale"),
    [
        ((740, 300), 100, "en-GB"),
        ((360, 640), 200, "en-GB"),
        ((360, 640), 100, "ja-JP"),
        ((820, 1180), 100, "ja-JP"),
    ],
    ids=["sideways", "large-text", "small", "tablet"],
)
async def test_every_control_can_be_reached(night, size, text, locale, request):
    phone, faults = await night.phone(size=size, locale=locale), {}
    await phone.set_text_size(text)

    async def look(screen, name=None):
        await phone.on(screen)
        await phone.drawn()
        await phone.snap(f"{request.node.callspec.id}-{name or screen}")
        faults[name or screen] = await phone.unusable()

    await look("join")
    await phone.join("Hana")
    night.guests("Ren", "Mum", "Grandpa")
    await look("lobby")
    night.start(*WORDIEST)
    await look("turn")
    assert (await phone.control("rules").bounding_box())["height"] >= 44
    night.ask("pause")
    night.ask("lend", person=1)
    await phone.control("take_back").wait_for()
    await look("turn", "notices")
    night.ask("end")
    await look("podium")
    for game in ("culprit", "sumo"):
        night.ask("lobby")
        night.ask("resume")
        night.ask("configure", game=game)
        night.ask("start")
        basho.to_entries(night) if game == "sumo" else night.to_next_step()
        await look("turn", game)
        night.ask("end")
    assert not {screen: found for screen, found in faults.items() if found}
