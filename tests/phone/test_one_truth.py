"""A phone shows the host's answer: what counts, who won, who leads, and what needs a yes."""

from dataclasses import replace

from msgspec import structs
from playwright.async_api import expect

from tests.phone import basho
from tests.phone.night import until
from yomiai.core.bots import Decision
from yomiai.table import turns
from yomiai.table.scoreboard import evening_result


async def lock(night, phone):
    away = len(night.table.away)
    await phone.page.goto("about:blank")
    await until(lambda: len(night.table.away) > away)


async def wake(night, phone):
    await phone.visit(night.port, night.table.code)


async def play_a_round(night, *phones):
    """The first phone wins it, and the match ends there."""
    night.start()
    for phone, number in zip(phones, (33, 90), strict=False):
        await phone.choose(number)
    night.close_round()
    night.to_next_step()
    night.ask("end")


async def test_a_locked_phone_costs_a_table_of_three_neither_a_keypad_nor_a_number(night):
    hana, ren = await night.phone("Hana"), await night.phone("Ren")
    night.guests("Mum")
    night.start()
    night.guests_choose()
    await ren.choose(93)
    await lock(night, ren)
    night.wait(40)
    await hana.choose(20)
    night.close_round()
    assert night.match.record.last.choices == {0: (20,), 1: (93,), 2: (46,)}


async def test_a_sent_number_outlasts_a_stand_in_whose_own_choice_is_labelled(night):
    hana, ren = await night.phone("Hana"), await night.phone("Ren")
    night.guests("Mum")
    night.start()
    await ren.choose(93)
    await lock(night, ren)
    await hana.tap("lend")
    await until(lambda: night.table.people[2].lent)
    await wake(night, ren)
    await expect(ren.control("slot.0")).to_have_text("93")
    await ren.sees("Received")

    night.close_round()
    night.to_next_step()
    night.ask("lend", person=2)
    night.room.change(lambda table: turns.decide(table, 1, Decision((43,))))
    await ren.tap("take_back")
    await ren.sees("A bot chose this for you")
    assert "Received" not in await ren.text()


async def test_only_a_draft_that_the_host_holds_is_said_to_count(night):
    hana = await night.playing()
    await hana.type(4)
    await hana.sees("this counts")
    await hana.page.evaluate(
        "() => { window.speak = WebSocket.prototype.send; WebSocket.prototype.send = () => {}; }"
    )
    await hana.type(2)
    await expect(hana.control("slot.0")).to_have_text("42")
    assert "this counts" not in await hana.text()
    await hana.page.evaluate(
        "() => { WebSocket.prototype.send = window.speak; dispatchEvent(new Event('online')); }"
    )
    await hana.sees("this counts")
    assert night.match.drafts == {0: (42,)}


async def test_the_best_person_is_champion_everywhere_though_a_bot_is_ahead_and_she_has_left(night):
    hana, ren = await night.phone("Hana"), await night.phone("Ren")
    night.ask("add_bot", level="easy")
    await play_a_round(night, hana, ren)
    ahead = {**night.table.tallies, 3: structs.replace(night.table.tallies[3], points=99)}
    night.room.change(lambda table: replace(table, tallies=ahead))
    await hana.tap("menu", "person.1", "leave", "sure")
    await ren.tap("finish")
    await until(lambda: night.table.finale)
    night.to_part("champion")
    await ren.sees("Hana is tonight's champion!")
    night.to_part("goodbye")
    assert "Hana is tonight's champion!" in await ren.page.locator(".keepsake").get_attribute("alt")
    await expect(ren.page.locator(".evening .name").first).to_have_text("Hana (Left)")
    await ren.sees("A bot: the crown is for people")
    await ren.snap("goodbye-bot-ahead")

    hana.host_may_be_down = True
    await ren.page.goto("about:blank")
    await night.next_week()
    await wake(night, ren)
    await ren.tap("join")
    await ren.sees("Defending champion: Hana")
    await ren.tap("last_evening")
    assert "Hana is tonight's champion!" in await ren.page.locator(".keepsake").get_attribute("alt")


async def test_the_picture_agrees_with_the_finale_when_everyone_has_nothing(night):
    hana = await night.playing()
    night.ask("end")
    night.ask("finish")
    night.to_part("goodbye")
    assert not evening_result(night.table).champions
    await hana.on("goodbye")
    assert "champion" not in await hana.text()
    for picture in await hana.page.locator(".keepsake").all():
        assert "champion" not in await picture.get_attribute("alt")


async def test_a_sumo_podium_has_one_order_with_a_reason_for_each_tie(night):
    hana = await night.phone("Hana")
    night.guests("Ren")
    night.ask("configure", game="sumo")
    night.ask("start")
    while not night.match.record.over:
        if night.match.step and not night.match.reveal:
            night.guests_choose()
        night.wait(2)
    await hana.on("podium")
    lines = await hana.page.locator("ol.ranks").first.locator("li").all()
    places = [int(await line.locator(".place").inner_text()) for line in lines]
    assert places == sorted(standing.place for standing in night.match.record.standings(night.match.shown))
    assert await lines[0].locator(".name").inner_text() in await hana.page.locator("h2").first.inner_text()
    scores = [await line.locator(".score").inner_text() for line in lines]
    for score, line in dict(zip(scores, lines, strict=True)).items():  # the last with each score
        assert scores.count(score) == 1 or await line.locator(".why").count()
    await hana.snap("sumo-podium")


async def test_everyone_is_told_who_leads_and_who_can_go_on(night):
    hana, ren = await night.phone("Hana"), await night.phone("Ren")
    night.guests("Mum", "Dad")
    await hana.tap("start_untaught")
    await until(lambda: night.match)
    await lock(night, hana)
    night.wait(70)
    await ren.sees("Ren runs the table now")
    await wake(night, hana)
    await ren.sees("Hana runs the table now")
    hana.host_may_be_down = ren.host_may_be_down = True
    await night.stop()
    await night.serve()
    await ren.sees("Hana decides when to go on")
    assert not await ren.control("resume").count()
    await hana.tap("resume")
    await until(lambda: not night.table.held)


async def test_dropping_a_stranded_match_is_confirmed_and_everyone_is_told(night):
    hana, ren, mum = [await night.phone(name) for name in ("Hana", "Ren", "Mum")]
    night.start()
    await lock(night, mum)
    night.ask("go_on", person=3)
    await hana.choose(20)
    await ren.tap("lobby")
    await ren.sees("Drop this match for everyone?")
    await ren.tap("cancel")
    assert night.table.playing
    await ren.tap("lobby", "sure")
    await hana.sees("Ren ended the match")


async def test_the_teaching_and_the_finale_go_on_after_the_host_is_killed(night):
    async def kill():
        await night.stop()
        await hana.sees("Can't reach the host")
        await night.serve()
        await expect(hana.page.locator("#app")).not_to_contain_text("Can't reach the host")

    hana, ren = await night.phone("Hana"), await night.phone("Ren")
    hana.host_may_be_down = ren.host_may_be_down = True
    night.ask("add_bot", level="easy")
    await hana.tap("start", "ready")
    await hana.sees("Waiting for Ren")
    await kill()
    await hana.sees("Waiting for Ren")
    await ren.control("ready").wait_for()
    night.ask("lobby")
    await play_a_round(night, hana, ren)
    night.ask("finish")
    night.to_part("champion")
    await kill()
    await hana.sees("Hana is tonight's champion!")
    await hana.tap("skip")
    await ren.control("keep").wait_for()


async def test_a_host_that_quits_mid_evening_does_not_say_good_night(night):
    hana = await night.playing()
    hana.host_may_be_down = True
    night.room.say_goodbye()
    await hana.sees("The evening is on a break")
    assert "Good night" not in await hana.text()
    await night.stop()
    await night.serve()
    await hana.on("turn")


async def test_a_typed_name_never_makes_you_someone_else(night):
    night.guests("Grandpa", "Ren", "Mum")
    await play_a_round(night)
    grandpa = night.table.people[1].profile
    await night.next_week()
    yui = await night.phone()
    await yui.tap("new")
    await yui.control("name").fill("grandpa")
    await yui.tap("join")
    await yui.sees("Is that you?")
    assert not night.table.people
    await yui.tap("not_me")
    await yui.join("Yui")
    await yui.tap("person.1", "edit")
    await yui.control("name").fill("Grandpa")
    await yui.tap("join")
    await yui.sees("Grandpa is someone who already plays here")
    assert night.table.people[1].name == "Yui"

    own = await night.phone()
    await own.tap("new")
    await own.control("name").fill("Grandpa")
    await own.tap("join", "me")
    await own.on("lobby")
    assert night.table.people[2].profile == grandpa


async def test_a_rename_that_would_last_needs_the_leaders_yes_and_can_be_undone(night):
    hana, ren = await night.phone("Hana"), await night.phone("Ren")
    night.guests("Mum")
    await play_a_round(night, hana, ren)
    night.ask("lobby")
    profile = night.table.people[2].profile
    for name, answer in {"Poo": "deny", "Renji": "allow"}.items():
        await ren.tap("person.2", "edit")
        await ren.join(name)
        await hana.sees(f"Ren wants to be called {name}")
        assert night.table.profiles[profile].name == "Ren" and not await ren.control("allow").count()
        await hana.snap("change-asked")
        await hana.tap(answer)
    await hana.sees("Ren is now called Renji")
    assert night.table.profiles[profile].name == "Renji"
    await hana.tap("undo")
    await until(lambda: night.table.profiles[profile].name == "Ren")


async def test_handing_on_a_stable_needs_the_leaders_yes_and_can_be_undone(night):
    night.guests("Grandpa")
    basho.bring_career(night)
    ren = await night.phone("Ren")
    basho.play_unseen(night)
    hana = await night.phone("Hana")
    night.ask("hand_over", person=3)

    def masters():
        return [member.name for member in night.table.career.members]

    await ren.tap("stables", "stable.1", "heir.3", "sure")
    await hana.sees("Hand Ren's stable, with all its history, to Hana?")
    assert masters() == ["Grandpa", "Ren"]
    await hana.tap("allow")
    await until(lambda: masters() == ["Grandpa", "Hana"])
    await hana.tap("undo")
    await until(lambda: masters() == ["Grandpa", "Ren"])


async def test_a_stand_ins_award_is_not_shown_as_its_owners(night):
    night.guests("Ren")
    hana = await night.phone("Hana")
    night.guests("Mum")
    night.start()
    night.ask("lend", person=2)
    night.close_round()
    night.to_next_step()
    night.ask("end")
    await hana.on("podium")
    record = night.match.record
    assert any(1 in seats for seats in record.game.honours(record.state).values())
    assert "Hana" not in "".join(await hana.page.locator(".award").all_inner_texts())


async def test_after_a_merge_is_undone_the_phone_is_its_own_persons_again(night):
    hana, ren = await night.phone("Hana"), await night.phone("Ren")
    night.guests("Mum")
    await play_a_round(night, hana, ren)
    own, other = night.table.people[2].profile, night.table.people[3].profile
    night.ask("lobby")
    await lock(night, hana)
    night.workspace.profiles.merge(own, other)
    night.room.heartbeat()
    await ren.page.reload()
    await ren.on("lobby")
    night.workspace.profiles.restore(own)
    await lock(night, ren)
    await night.next_week()
    await wake(night, ren)
    await ren.sees("Welcome back, Ren!")
