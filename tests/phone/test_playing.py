import re

from playwright.async_api import expect

from tests.phone.night import until
from yomiai.core.text import catalogue

WRONG_CLOCK = "window.skew = 600e3; const now = Date.now; Date.now = () => now() + skew"


def allowed(night, seat):
    prompt = night.match.step.prompts[seat]
    return [n for n in range(prompt.lowest, 101) if n not in prompt.banned][: prompt.count]


async def test_a_whole_match_and_then_another(night):
    hana = await night.phone("Hana")
    night.guests("Ren", "Mum")
    await hana.tap("options", "option.rounds.10", "back", "start_untaught")
    for number in range(1, 11):
        await hana.sees(f"Round {number} of 10")
        if night.match.reveal:
            await hana.on("reveal")
            if number == 3:
                await hana.sees("BREAKING NEWS")
                await hana.sees("Example")
            night.to_next_step()
        await hana.choose(*allowed(night, 0))
        night.close_round()
        await hana.tap("skip")
        await expect(hana.page.locator(".marker.target")).to_be_visible()
        night.next_moment()
    await hana.on("podium")
    standings = night.match.record.game.standings(night.match.record.state)
    await expect(hana.page.locator(".ranks .mine .score").first).to_have_text(
        str(standings[0].score).replace("-", "−")
    )
    assert all(played.sheet.numbers[0] for played in night.match.record.state.history)
    await hana.sees("Tonight's scoreboard")
    award = next(
        key for key, seats in night.match.record.game.honours(night.match.record.state).items() if seats
    )
    await hana.sees(catalogue("en")[f"award.{award}.why"])
    await hana.tap("start")
    await hana.sees("Round 1 of 10")
    await hana.tap("menu", "end", "sure")
    await hana.on("podium")


async def test_the_countdown_follows_the_host_whatever_the_phone_thinks_the_time_is(night):
    hana = await night.playing(script=WRONG_CLOCK)
    night.wait(18)
    await expect(hana.page.get_by_role("timer")).to_have_text(re.compile("0:4[12]"))
    await night.stop()
    hana.host_may_be_down = True
    await hana.page.evaluate("skew = -600e3")
    await expect(hana.page.get_by_role("timer")).to_have_text(re.compile(r"0:(40|3\d)"))


async def test_nothing_shows_before_the_reveal_gets_to_it(night):
    hana = await night.playing()
    await hana.choose(31)
    night.close_round()
    await hana.sees("Numbers, please!")
    assert not re.search(r"40|32|wins|\+1", await hana.text())
    night.to_beat("winners")
    await hana.sees("Hana wins: 31 is nearest to 32")
    await expect(hana.page.locator(".score")).to_have_text(["0", "0", "0"])
    night.to_beat("verdict")
    await expect(hana.page.locator(".score")).to_have_text(["1", "−1", "−1"])
    night.to_next_step()
    await hana.tap("past")
    await expect(hana.page.locator("details .fact")).to_have_text(["Hana31+1", "Ren43−1", "Mum46−1"])


async def test_keys_full_width_digits_and_forbidden_numbers(night):
    hana = await night.playing("ratchet")
    for key in "４２":
        await hana.page.locator("body").dispatch_event("keydown", {"key": key})
    await hana.page.keyboard.press("Enter")
    await until(lambda: night.match.record.choices == {0: (42,)})
    night.close_round()
    night.to_next_step()
    await hana.sees("Round 2")
    assert await hana.forbidden() == "Not allowed 0–42"
    await expect(hana.page.locator(".keypad .dead")).to_have_text(["2", "3", "0"])
    await hana.page.keyboard.type("41\n")
    await hana.sees("Write more than 42")
    await hana.page.keyboard.type("439")
    await hana.sees("from 0 to 100")
    await hana.page.keyboard.press("Backspace")
    await hana.page.keyboard.press("Enter")
    await hana.sees("Received")
    await hana.type(5)
    await hana.sees("what you sent still stands")


async def test_partners_talk_and_write_two_numbers(night):
    hana = await night.phone("Hana")
    night.guests("Ren", "Mum", "Dad")
    night.start("hedge", "prisoners_dilemma")
    await hana.choose(20, 60)
    await hana.tap("talk", "propose", "decline")
    await hana.control("note").fill("<i>trust me</i>")
    await hana.tap("say")
    await expect(hana.page.locator(".note")).to_have_text(
        ["Write 20 and 60 for me!", "No deal.", "<i>trust me</i>"]
    )
    await hana.tap("back")
    partner = night.match.players[night.match.step.partners[0]]
    night.ask("say", person=partner.id, turn=night.match.turn, choice=[1, 2])
    await expect(hana.control("talk")).to_have_text("Write 1 and 2 for me!")
    assert night.match.record.choices == {0: (20, 60)}


async def test_a_shared_phone_hides_each_number_behind_a_cover(night):
    phone = await night.phone("Hana")
    await phone.add_seat("Ken")
    night.guests("Mum")
    night.start()
    await phone.sees("Pass to Hana")
    await phone.tap("lift.1")
    await phone.choose(87)
    await phone.sees("Pass to Ken")
    assert "87" not in await phone.page.locator("#app").inner_html()
    await phone.tap("lift.2")
    await expect(phone.control("slot.0")).to_have_text("")
    await phone.choose(96)
    await phone.sees("Received from everyone on this phone")
    assert night.match.record.choices == {0: (87,), 1: (96,)}


async def test_zombies_write_and_those_who_sit_out_predict(night):
    hana, gran = await night.phone("Hana"), await night.phone("Gran", watching=True)
    night.guests("Ren", "Mum", "Dad")
    night.ask("configure", settings={"mode": "survival"})
    night.start("zombie", out_in={0: 0})
    await hana.sees("You're a zombie")
    await hana.choose(100)
    await hana.tap("predict", "predict.1")
    await hana.sees("You picked Ren")
    await gran.tap("predict.3")
    await gran.sees("You picked Dad")
    night.close_round()
    night.to_next_step()
    await gran.tap("scores")
    await gran.sees("Oracle: Gran")


async def test_the_leader_hurries_a_match_that_only_bots_are_in(night):
    hana = await night.phone("Hana")
    await hana.tap("options", "bot.easy", "options", "bot.easy")
    await hana.tap("start_untaught", "menu", "person.1", "lend", "hurry")
    await until(lambda: night.match.hurried)
