import pytest
from playwright.async_api import expect

from tests.phone.night import until

NO_STORAGE = """Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } })"""
CATCH_SOCKET = """window.WebSocket = class extends WebSocket {
    constructor(address) { super(address); window.socket = this; }
}"""


@pytest.mark.parametrize("script", [None, NO_STORAGE], ids=["storage", "no storage"])
async def test_a_refresh_loses_nothing_in_any_phase(night, script):
    async def refreshed(screen):
        await hana.page.reload()
        await hana.on(screen)
        await expect(hana.page.locator("header")).to_contain_text("Hana")

    hana = await night.phone("Hana", script=script)
    await refreshed("lobby")
    night.guests("Ren", "Mum")
    night.start()
    await hana.type(4)
    await refreshed("turn")
    await hana.choose(2)
    await refreshed("turn")
    await hana.sees("Received")
    await expect(hana.control("slot.0")).to_have_text("42")
    night.close_round()
    await refreshed("reveal")
    night.ask("end")
    await refreshed("podium")


async def test_a_choice_made_on_a_silently_dead_link_is_sent_again(night):
    hana = await night.playing(script=CATCH_SOCKET)
    await hana.type(7)
    await hana.page.evaluate("() => { socket.send = () => {}; }")
    await hana.tap("key.ok")
    await hana.sees("Received")
    assert night.match.record.choices == {0: (7,)}


async def test_a_phone_that_wakes_does_not_wait_for_the_watchdog(night):
    hana = await night.phone("Hana", script=CATCH_SOCKET)
    assert await hana.page.evaluate("""() => {
        const before = socket;
        document.dispatchEvent(new Event("visibilitychange"));
        return socket !== before;
    }""")


async def test_a_second_tab_takes_the_seat_until_the_first_asks_for_it(night):
    hana = await night.playing()
    tab = await hana.page.context.new_page()
    await tab.goto(hana.page.url)
    await hana.page.bring_to_front()
    await hana.sees("Hana is now playing on another device or tab")
    before = list(night.room.sessions)
    await hana.page.evaluate("dispatchEvent(new Event('online'))")
    await until(lambda: any(s.greeted and s not in before for s in night.room.sessions))
    assert before[-1].people == [1]
    await hana.tap("play_here")
    await hana.choose(12)
    assert night.match.record.choices == {0: (12,)}


async def test_another_browser_gets_the_seat_of_someone_connected_only_when_they_agree(night):
    hana, old = await night.phone("Hana"), await night.phone("Ren")
    night.guests("Mum")
    night.start()
    await old.choose(33)
    new = await night.phone()
    await new.tap("returning", "claim.2")
    await new.sees("Ren is connected on another device")
    await old.sees("asks for your seat")
    assert not await hana.control("approve").count()
    await old.tap("deny")
    await new.sees("The answer was no")
    await new.tap("returning", "claim.2")
    await old.tap("approve")
    await hana.sees("Ren's seat has moved")
    await expect(new.control("slot.0")).to_have_text("33")
    await old.tap("play_here")
    await old.on("claim")


async def test_the_leader_decides_about_someone_who_has_dropped(night):
    hana, ren = await night.phone("Hana"), await night.phone("Ren")
    night.guests("Mum")
    night.start()
    await hana.tap("menu", "person.2", "lend")
    await ren.tap("take_back")
    await ren.on("turn")
    await until(lambda: not night.table.people[2].lent)
    await ren.page.goto("about:blank")
    await hana.sees("Ren has lost the connection")
    await hana.tap("wait")
    await expect(hana.control("wait")).to_have_count(0)
    assert night.table.held is None
    await hana.tap("menu", "person.2", "go_on")
    await hana.sees("Too few players")
    await expect(hana.control("lend")).to_have_count(1)
    await expect(hana.control("go_on")).to_have_count(0)
    night.ask("hand_over", person=3)  # any player may end this pause
    await hana.tap("lobby", "sure")
    await hana.on("lobby")


async def test_guests_wait_out_a_host_that_has_gone(night):
    hana = await night.playing()
    hana.host_may_be_down = True
    await hana.choose(21)
    await night.stop()
    await hana.sees("Can't reach the host")
    await night.serve()
    await hana.sees("back where it stopped")
    await expect(hana.control("slot.0")).to_have_text("21")
    await hana.tap("resume")
    await until(lambda: not night.table.held)
