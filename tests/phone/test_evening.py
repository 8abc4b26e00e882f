"""An evening of three on a phone: its arc, its secret last game, its finale, and the week after."""

from playwright.async_api import expect

from tests.phone.night import until
from tests.phone.test_layout import play_out
from yomiai.catalog import GAMES
from yomiai.host.views import room_section
from yomiai.table.scoreboard import evening_result


async def scores(phone):
    return [int(text) for text in await phone.page.locator(".evening .score").all_inner_texts()]


def points(night):
    return [row.points for row in evening_result(night.table).rows]


async def test_the_standings_move_between_games_and_the_last_is_secret_until_the_finale(night):
    hana = await night.phone("Hana", motion=True)
    night.guests("Ren", "Mum", "Dad")
    night.ask("configure", playlist=True)
    night.ask("start", teach=True)
    await hana.sees("Game 1 of 3")
    for game in (1, 2):
        night.ask("start")
        play_out(night)
        await hana.sees(f"Game {game} of 3 is over")
        await hana.page.wait_for_selector(".evening.moving")  # unasked, after the podium
        assert await scores(hana) == points(night)
        gains = [f"+{row.gained}" for row in evening_result(night.table).rows if row.gained]
        await expect(hana.page.locator(".gained")).to_have_text(gains)
        await expect(hana.page.locator(".main")).to_have_count(1)
    runs = await hana.page.evaluate(
        "() => [...document.querySelectorAll('.ran')].map((lane) => getComputedStyle(lane).animationDelay)"
    )
    assert runs == ["2s", "1.5s", "1s", "0.5s"]

    before = points(night)
    night.ask("start")
    play_out(night)
    await hana.sees("a secret until the finale")
    assert await scores(hana) == before != points(night)
    assert not await hana.page.locator(".gained").count()
    await hana.tap("finish")
    await until(lambda: night.table.finale)
    night.to_part("place")
    rows = evening_result(night.table).rows
    await expect(hana.page.locator('[data-part="place"]')).to_contain_text(rows[-1].name)
    assert await scores(hana) == [row.points for row in rows if row.place == rows[-1].place]
    night.to_part("champion")
    await expect(hana.page.locator('[data-part="champion"]')).to_contain_text(rows[0].name)
    assert await scores(hana) == points(night)


async def test_next_week_one_tap_seats_all_who_shared_the_phone_and_the_crown_is_the_champions(night):
    night.guests("Ren")
    phone = await night.phone("Mum")
    await phone.tap("menu", "add_seat", "help", "reads.ja")
    await phone.join("Yui")
    night.start()
    play_out(night)
    champions = {night.table.people[person].name for person in evening_result(night.table).champions}
    await phone.page.goto("about:blank")
    await night.next_week()
    await phone.visit(night.port, night.table.code)
    await expect(phone.control("join")).to_have_text("Play with Yui")
    await phone.tap("join")
    await phone.on("lobby")
    seated = [(person.name, person.help, person.language) for person in night.table.humans]
    assert seated == [("Mum", False, "en"), ("Yui", True, "ja")]
    night.guests("Ren")
    crowned = [name for name in ("Mum", "Yui", "Ren") if name in champions]
    assert 0 < len(crowned) < 3 and crowned != ["Mum"]  # or this couldn't tell the champion from the leader
    await expect(phone.page.locator(".card:has(.crowned) .name")).to_have_text(crowned)
    await expect(phone.control("person.1")).to_contain_text("Runs the table")


async def test_each_turn_on_a_shared_phone_is_in_that_persons_language(night):
    phone = await night.phone("Hana")
    await phone.tap("menu", "add_seat", "reads.ja")
    await phone.join("Gran")
    night.guests("Ren")
    night.start()
    await phone.tap("lift.1")
    await phone.sees("Round 1")
    await phone.choose(30)
    await phone.sees("Granに渡してね")
    await phone.sees("Pass to Gran")
    await phone.tap("lift.2")
    await expect(phone.page.locator("html")).to_have_attribute("lang", "ja")
    assert "Round" not in await phone.text()
    await phone.choose(60)
    await until(lambda: len(night.match.record.choices) == 2)
    night.close_round()
    await phone.on("reveal")
    await expect(phone.page.locator("html")).to_have_attribute("lang", "en")
    await expect(phone.page.locator('.caption [lang="ja"]')).not_to_be_empty()


async def test_a_language_follows_its_person_to_another_phone(night):
    gran = await night.phone("Gran")
    await gran.tap("menu", "language")
    await gran.sees("ルームコード")
    night.guests("Ren", "Mum")
    night.start()
    play_out(night)
    await gran.page.goto("about:blank")
    await night.next_week()
    borrowed = await night.phone()
    await borrowed.tap("member.Gran")
    await borrowed.sees("ルームコード")


async def test_two_people_start_with_a_bot(night):
    hana = await night.phone("Hana")
    night.guests("Ren")
    await expect(hana.control("start")).to_have_text("Start with a bot")
    await hana.tap("start")
    await hana.on("briefing")
    assert len(night.table.people) == 3


async def test_the_lobby_gives_the_evenings_length_for_this_table(night):
    hana = await night.phone("Hana")
    night.guests("Ren", "Mum")
    minutes = room_section(night.table, GAMES).playlist_minutes
    await expect(hana.control("playlist")).to_contain_text(f"About {minutes} min")


async def test_a_prediction_is_told_during_its_own_reveal_and_covers_nothing(night):
    night.guests("Ren", "Mum", "Dad")
    night.start()
    hana = await night.phone("Hana")
    await hana.tap("predict.0")
    await until(lambda: night.match.predictions)
    night.close_round()
    night.to_beat("verdict")
    await hana.sees("You predicted it!")
    await hana.on("reveal")
    news, main = [await hana.page.locator(selector).bounding_box() for selector in (".news.right", "main")]
    assert news["y"] + news["height"] <= main["y"]
