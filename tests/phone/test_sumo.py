import json

from playwright.async_api import expect

from tests.phone import basho
from tests.phone.night import until
from yomiai.core.text import render
from yomiai.games.sumo.career.overview import overview_of
from yomiai.games.sumo.rules.names import Name
from yomiai.games.sumo.rules.state import Entry


async def shows_digits(phone, digits):
    await expect(phone.page.locator(".dials p b")).to_have_text(list(map(str, digits)))


async def fits(phone, name):
    await phone.snap(f"sumo-{name}")
    assert not await phone.overflowing()
    assert "sumo." not in await phone.text()


async def at_the_editor(night, form="classic", **options):
    hana = await night.phone("Hana", **options)
    night.guests("Ren")
    await hana.tap("game.sumo")
    await hana.tap("options", f"option.format.{form}", "back", "start_untaught")
    await until(lambda: night.match)
    basho.to_entries(night)
    await hana.on("turn")
    return hana


async def test_the_editor_keeps_the_sum_and_the_draft_and_shows_a_refusal(night):
    hana = await at_the_editor(night)
    await shows_digits(hana, [5, 5, 5, 5, 4])
    await hana.tap("ideas", "build.steady")
    await shows_digits(hana, [5, 4, 5, 5, 5])
    await hana.tap(*["raise.0"] * 4)
    await shows_digits(hana, [9, 4, 5, 5, 1])
    await expect(hana.control("raise.0")).to_be_disabled()
    await hana.tap("raise.4", "raise.3")
    await shows_digits(hana, [9, 4, 4, 5, 2])
    await hana.tap("strategies", *(f"drop.{letter}" for letter in "bdef"))
    await hana.tap("take.a", "take.b", "take.b", "take.t")
    await expect(hana.control("take.c")).to_be_disabled()
    await fits(hana, "strategies")
    await hana.tap("drop.t", "back")
    await hana.page.reload()
    await shows_digits(hana, [9, 4, 4, 5, 2])

    # The editor can't make a wrong sum, so spoil the draft that it keeps.
    draft = json.loads(await hana.page.evaluate("localStorage['yomiai.editor']"))
    draft["draft.1"]["value"]["entries"][1]["digits"] = [9, 9, 9, 1, 1]
    await hana.page.evaluate("(draft) => localStorage['yomiai.editor'] = draft", json.dumps(draft))
    await hana.page.reload()
    await hana.tap("next", "next", "send")
    await hana.sees("Take away 5")
    await hana.tap("tab.1", "build.power", "send")
    await hana.page.wait_for_selector(".status.received")
    await fits(hana, "received")
    assert night.match.record.choices[0][0] == Entry((9, 4, 4, 5, 2), "abb")


async def test_a_party_basho_by_taps(night):
    hana = await at_the_editor(night)
    await hana.tap("ideas", "build.steady", "next", "build.power", "next", "build.closer")
    await fits(hana, "editor")
    await hana.tap("send")
    await until(lambda: 0 in night.match.record.choices)
    sheets = night.match.step.prompts[0].wrestlers
    assert night.match.record.choices[0] == tuple(sheet.builds[n].entry for n, sheet in enumerate(sheets))
    basho.others_enter(night)

    ring = basho.to_beat(night, "modifier")
    await expect(hana.page.locator(".bonuses .lit")).to_have_count(sum(ring.lit))
    await fits(hana, "modifier")
    ring = basho.to_beat(night, "result")
    await hana.page.wait_for_selector(f".rikishi.beaten:not(.{ring.bout.winner})")
    await expect(hana.page.locator(".columns.east .taken")).to_have_count(ring.score[0])
    await fits(hana, "result")

    await hana.tap("by_day")
    await until(lambda: night.table.setup.pace == "brief")
    day = basho.to_beat(night, "summary")
    own = next(bout for bout in day.bouts if 0 in (bout.east.card.seat, bout.west.card.seat))
    await expect(hana.page.locator(".outcome.mine")).to_have_count(3)
    await expect(hana.page.locator(".outcome")).to_have_count(6)
    await fits(hana, "summary")
    # The lobby began on Beauty Contest, whose number line is a tall `.line` too.
    assert (await hana.page.locator(".line").first.bounding_box())["height"] < 100
    await hana.page.locator(".outcome").first.tap()
    await hana.sees(render(own.verdict[0]))
    await hana.tap("back")

    basho.to_beat(night, "results")
    await expect(hana.page.locator(".line.mine")).to_have_count(3)
    await fits(hana, "results")
    await hana.sees(render(basho.to_beat(night, "honours").lines[0]))
    await hana.tap("skip")
    await hana.on("podium")
    await hana.tap("chart", f"wrestler.{sheets[0].wrestler}")
    wins = night.match.record.state.wins(sheets[0].wrestler)
    await expect(hana.page.locator("[aria-expanded=true] .stars :is(.won, .gold)")).to_have_count(wins)
    await fits(hana, "chart")


async def test_a_master_comes_back_to_a_career_and_plays_a_basho(night):
    basho.bring_career(night)
    night.guests("花", "Ren")
    basho.play_unseen(night)
    for person in list(night.table.people):
        night.ask("remove", person=person)

    hana = await night.phone(locale="ja-JP")
    await hana.control("member.Ren").wait_for()
    await fits(hana, "join")
    await hana.tap("member.花")
    await hana.sees("花部屋の先場所")
    await fits(hana, "lobby")
    await hana.tap("options")
    assert not await hana.control("bot.easy").count()
    await hana.tap("back", "start")
    await until(lambda: night.match)
    news = basho.to_beat(night, "news")
    await hana.sees(render(news.lines[-1], "ja"))
    await fits(hana, "news")
    basho.to_entries(night)
    await hana.tap("scout", "chart")
    await hana.page.wait_for_selector(".entry")
    await fits(hana, "scout")
    await hana.tap("back", "rename")
    await hana.control("naming.stable").fill("花咲部屋")
    await hana.control("naming.stable_reading").fill("はなさき")
    await fits(hana, "naming")
    await hana.tap("back", "menu")
    await hana.control("pause").wait_for()
    assert not await hana.control("end").count()
    await hana.tap("back", "strategies", "take.1", "back")
    await fits(hana, "career-editor")
    await hana.tap("next", "next", "send")
    await until(lambda: 0 in night.match.record.choices)
    basho.others_enter(night)
    basho.to_beat(night, "entries")
    await hana.tap("hurry")
    await until(lambda: night.room.tick() and night.match.reveal.beats[0].finale)
    await basho.to_podium(night)
    assert night.table.career.record.stables[16].name == Name("花咲", "Hanasaki", "はなさき")

    overview = overview_of(night.table.career.record)
    assert overview.recaps[0].lines[0].outing.reason == "resigned"
    for line in overview.recaps[0].lines:
        await hana.sees(render(line.move, "ja"))
    await fits(hana, "recap")
    await hana.tap("banzuke", "makuuchi", f"serial.{overview.banzuke[0].serial}")
    await expect(hana.page.locator(".climb i")).to_have_count(len(overview.banzuke[0].history.places))
    await fits(hana, "banzuke")
    await hana.tap("back", "lobby", "hall")
    await hana.sees(overview.roll[0].name.kanji)
    await fits(hana, "hall")
    await hana.tap("back", "start")
    await until(lambda: night.table.playing)
    basho.to_beat(night, "haircut")
    await hana.sees("断髪式")
    await fits(hana, "haircut")


async def test_the_editor_shows_the_advisors_forecast_of_a_build_that_was_asked_for(night):
    hana = await at_the_editor(night)
    await hana.sees("Forecast: …")
    basho.aid(night)
    await hana.tap("ideas", "build.bold")
    await until(lambda: night.match.drafts[0][0].strategies)
    aid, *_ = basho.aid(night)[0]
    await hana.sees(f"Forecast: {aid.wins:.1f} wins in 15 bouts")
    assert aid.entry == aid.builds[2].entry
    for page in ("strategies", "rename"):
        await hana.tap(page)
        await hana.sees("If time runs out, this counts.")
        await hana.tap("back")
