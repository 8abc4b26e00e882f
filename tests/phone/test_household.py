"""A phone is a person's for an evening, however often it sleeps or forgets."""

from playwright.async_api import expect

from tests.phone import basho
from tests.phone.night import until


async def test_a_phone_is_welcomed_back_and_one_that_has_forgotten_taps_its_face(night):
    hana, _ = await night.phone("Hana"), await night.phone("Ren")
    known = [person.profile for person in night.table.humans]
    guest = await night.phone()
    await guest.tap("guest")
    await guest.join("Passing")
    for phone in night.phones:
        await phone.page.goto("about:blank")
    await night.next_week()

    await hana.visit(night.port, night.table.code)
    await hana.sees("Welcome back, Hana!")
    await hana.snap("welcome")
    await hana.tap("join")
    await hana.on("lobby")
    forgetful = await night.phone(locale="ja-JP")
    await expect(forgetful.page.locator(".people .name")).to_have_text(["Ren"])
    await forgetful.snap("household-ja")
    await forgetful.tap("member.Ren")
    await forgetful.on("lobby")
    assert [person.profile for person in night.table.humans] == known


async def test_the_only_phone_gets_back_in_from_a_fresh_browser(night):
    old = await night.phone("Hana")
    for _ in range(2):
        night.ask("add_bot", level="easy")
    night.start()
    await old.choose(33)
    await old.page.goto("about:blank")
    night.screen_off()
    await until(lambda: night.table.away)
    new = await night.phone()
    await new.tap("member.Hana")
    await expect(new.control("slot.0")).to_have_text("33")


async def test_the_leader_sees_who_is_away_and_they_find_their_seat_on_waking(night):
    hana, ren = await night.phone("Hana"), await night.phone("Ren")
    night.guests("Mum")
    await ren.page.goto("about:blank")
    await hana.sees("Away just now: Ren")
    await hana.snap("away")
    night.wait(200)
    await hana.tap("start_untaught")
    await until(lambda: night.match)
    night.to_next_step()
    await ren.visit(night.port, night.table.code)
    await ren.choose(12)
    assert night.match.record.choices == {1: (12,)}


async def test_a_number_typed_without_ok_counts_though_the_phone_sleeps(night):
    hana = await night.phone("Hana")
    night.guests("Ren", "Mum", "Dad")
    night.start()
    await hana.type(42)
    await hana.sees("If time runs out, this counts.")
    await until(lambda: night.match.drafts == {0: (42,)})
    await hana.snap("draft")
    await hana.page.goto("about:blank")
    night.guests_choose()
    night.close_round()
    assert night.match.record.last.choices[0] == (42,)


async def test_an_edit_after_sending_is_waited_for_and_counts(night):
    hana = await night.phone("Hana")
    night.guests("Ren")
    night.ask("configure", game="sumo")
    night.ask("configure", settings={"clock": "180", "format": "classic"})
    night.ask("start")
    basho.to_entries(night)
    await hana.sees("If time runs out, this counts.")
    await hana.tap("next", "next", "send")
    await hana.sees("Received")
    sent = night.match.record.choices[0]
    await hana.tap("raise.0")
    await hana.sees("This replaces what you sent")
    await hana.snap("sumo-edit")
    basho.others_enter(night)
    night.wait(5)
    assert not night.match.reveal
    basho.to_beat(night, "entries")
    assert night.match.record.last.choices[0][2].digits[0] == sent[2].digits[0] + 1


async def test_a_shared_phone_is_covered_at_once_and_never_shows_what_was_sent(night):
    phone = await night.phone("Hana")
    await phone.add_seat("Ren")
    night.guests("Mum")
    night.start()
    await phone.tap("lift.1")
    await phone.type(87)
    await phone.page.evaluate(
        "() => { window.speak = WebSocket.prototype.send; WebSocket.prototype.send = () => {}; }"
    )
    await phone.tap("key.ok")
    await phone.sees("Sending")
    assert not night.match.record.choices
    assert not await phone.control("lift.1").count() and "87" not in await phone.text()
    await phone.page.evaluate("() => { WebSocket.prototype.send = window.speak; }")
    await phone.page.evaluate("dispatchEvent(new Event('online'))")
    await phone.sees("Pass to Ren")
    assert night.match.record.choices == {0: (87,)} and "87" not in await phone.text()


async def test_a_master_gives_up_a_stable_and_the_leader_hands_it_on(night):
    hana, ren = await night.phone("Hana"), await night.phone("Ren")
    basho.bring_career(night)
    night.ask("start")
    basho.to_entries(night)
    basho.others_enter(night, but=())
    basho.to_beat(night, "entries")
    night.ask("hurry")
    await basho.to_podium(night)
    night.ask("lobby")
    night.guests("Yui")
    await ren.tap("stables")
    await expect(ren.control("stable.0")).to_have_count(0)
    await ren.tap("stable.1", "give_up", "sure")
    await hana.tap("allow", "stables", "stable.1", "heir.3")
    await hana.snap("hand-stable")
    await hana.tap("sure")
    await until(lambda: [member.name for member in night.table.career.members] == ["Hana", "Yui"])
