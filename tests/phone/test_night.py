"""A family night's beginning and end, on phones with no TV."""

import pytest

from tests.phone.night import until
from tests.phone.test_axe import passes
from tests.phone.test_culprit import dealt


async def fits(phone, screen, name):
    await passes(phone, screen)
    assert (await phone.keys_shown(), await phone.overflowing()) == ([], [])
    await phone.snap(name)
    assert await phone.unusable() == []


@pytest.mark.parametrize("locale", ["en-GB", "ja-JP"])
async def test_a_phone_runs_the_night_from_the_lesson_to_the_picture(night, locale):
    hana, tag = await night.phone("Hana", locale=locale), locale[:2]
    night.guests("Ren", "Mum")
    night.ask("configure", game="beauty")
    await hana.page.wait_for_selector('[name="playlist"][aria-pressed="false"]')
    await fits(hana, "lobby", f"night-lobby-{tag}")
    await hana.double_tap("start")
    await hana.page.wait_for_selector(".piece")
    await hana.tap("slide.3")
    await fits(hana, "briefing", f"night-teach-{tag}")
    for person in (2, 3):
        night.ask("ready", person=person)
    await hana.tap("ready")
    await hana.page.wait_for_selector('main:not([data-screen="briefing"])')
    night.to_next_step()
    await fits(hana, "turn", f"night-practice-{tag}")
    await hana.choose(33)
    night.close_round()
    night.ask("skip", turn=night.match.turn, beat=0)
    while night.match:
        night.next_moment()
    await fits(hana, "briefing", f"night-practised-{tag}")
    await hana.tap("start")
    await hana.page.wait_for_selector('main:not([data-screen="briefing"])')
    night.to_next_step()
    await hana.choose(33)
    night.close_round()
    night.to_beat("verdict")
    await hana.tap("react.heart")
    await hana.page.wait_for_selector(".bubble", state="attached")
    await hana.snap(f"night-react-{tag}")
    night.ask("end")
    await fits(hana, "podium", f"night-podium-{tag}")
    await hana.tap("finish")
    await hana.page.wait_for_selector('main:not([data-screen="podium"])')
    while night.table.finale.frame.kind != "champion":
        night.wait(1)
    await fits(hana, "finale", f"night-champion-{tag}")
    await hana.tap("skip")
    await hana.page.wait_for_selector("img.keepsake")
    await fits(hana, "goodbye", f"night-goodbye-{tag}")
    async with hana.page.expect_download() as saved:
        await hana.tap("keep")
    assert (await (await saved.value).path()).read_bytes().startswith(b"\x89PNG")


async def test_a_host_that_leaves_says_goodbye_with_the_scores(night):
    hana = await night.playing()
    await hana.choose(33)
    night.close_round()
    night.ask("end")
    night.ask("finish")
    night.wait(90)
    hana.host_may_be_down = True
    night.room.say_goodbye()
    await hana.on("goodbye")
    async with hana.page.expect_event("websocket"):  # it has noticed, and tries again
        await night.stop()
    await hana.sees("Thank you for playing")
    assert await hana.page.locator(".ranks li").count() == 3
    assert "reach" not in await hana.text()
    turned_away = []
    hana.page.on("websocket", lambda socket: socket.on("framereceived", turned_away.append))
    await night.next_week()
    await until(lambda: any("refuse.code" in frame for frame in turned_away))
    await hana.drawn()
    await hana.sees("scan its code")


async def test_a_little_help_makes_words_simpler_and_larger_and_they_still_fit(night):
    hana = await night.phone("Hana")
    night.guests("Ren", "Mum")
    await hana.tap("person.1", "help")
    await hana.page.wait_for_selector("html.large", state="attached")
    night.start("contrarian")
    await hana.page.reload()
    await fits(hana, "turn", "night-help")
    assert night.table.people[1].help


async def test_time_that_runs_out_behind_the_rules_is_told(night):
    hana = await dealt(night)
    await hana.tap("menu", "book")
    night.wait(30)
    await hana.sees("Your time ran out")
    await hana.tap("back")
    night.to_beat("take")
    await hana.snap("night-culprit-take")


async def test_a_prediction_is_told_right_or_wrong(night):
    night.guests("Ren", "Mum", "Dad")
    night.start()
    hana = await night.phone("Hana")
    await hana.tap("predict.0")
    await hana.page.wait_for_selector('[name="predict.0"][aria-pressed="true"]')
    night.close_round()
    night.to_next_step()
    assert night.match.record.state.history[0].winners == (0,)
    await hana.sees("You predicted it!")
    await hana.page.reload()
    await hana.sees("Round")
    assert "You predicted it!" not in await hana.text()


async def test_after_ok_the_phone_says_who_is_awaited_and_then_that_it_is_closing(night):
    hana = await night.playing()
    await hana.choose(33)
    await hana.sees("Waiting for Ren")
    night.guests_choose()
    await hana.sees("Closing")


async def test_a_match_ended_level_has_no_winner(night):
    hana = await night.playing()
    night.ask("end")
    await hana.on("podium")
    assert "first place" not in await hana.text()


async def test_the_list_under_a_podium_gives_the_podiums_places(night):
    hana = await night.phone("Hana")
    night.guests("Ren", "Mum")
    night.ask("configure", game="sumo")
    night.ask("start")
    night.ask("end")
    await hana.on("podium")
    places = await hana.page.locator("ol.ranks").first.locator(".place").all_inner_texts()
    assert places == ["1", "1", "1"]


async def test_the_podiums_history_shows_what_counted(night):
    hana = await night.playing("prisoners_dilemma")
    await hana.choose(19)
    night.close_round()
    night.ask("end")
    await hana.on("podium")
    await hana.sees("19 → ")
    await hana.sees("Swap numbers")
