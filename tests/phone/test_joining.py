from playwright.async_api import expect

from tests.phone.night import until
from yomiai import __version__
from yomiai.host import views

FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")


async def test_a_code_is_typed_when_the_link_has_none(night):
    phone = await night.blank_phone(locale="ja-JP")
    await phone.visit(night.port)
    assert await phone.page.evaluate("isSecureContext") is False
    await phone.control("code").fill("0000")
    await phone.tap("enter")
    await phone.sees("ルームコードがちがいます")
    await phone.tap("language")
    await phone.sees("That room code is wrong")
    await phone.control("code").fill(night.table.code.translate(FULL_WIDTH))
    await phone.control("code").press("Enter")
    await phone.on("join")
    await phone.page.reload()
    await phone.sees("Let's play")


async def test_names_show_literally_and_bad_ones_are_explained(night):
    night.guests("Ren")
    phone = await night.phone()
    await expect(phone.control("face.cat")).to_be_disabled()
    for name, reason in {" ": "Type a name", "x" * 50: "too long"}.items():
        await phone.control("name").fill(name)
        await phone.tap("join")
        await phone.sees(reason)
    await phone.control("name").fill("ＲＥＮ")
    await phone.tap("join")
    await phone.sees("Ren already plays here. Is that you?")
    await phone.tap("not_me")
    await phone.sees("Add a letter")
    name = "<b>𠮷</b>'s 🐙{who}"
    await phone.join(name, "frog")
    await expect(phone.control("person.2").locator(".name")).to_have_text(name)
    assert night.table.people[2].face == "frog"

    await phone.tap("person.2", "edit")
    await phone.join("Yoshi")
    await phone.tap("person.2", "watch")
    await expect(phone.control("person.2")).to_have_text("YoshiWatching")
    await phone.tap("person.2", "leave", "sure")
    await phone.on("join")
    assert list(night.table.people) == [1]


async def test_the_enter_that_confirms_a_conversion_does_not_submit(night):
    phone = await night.phone()
    field = phone.control("name")
    for typed, event in {"は": {"isComposing": True}, "はな": {"keyCode": 229}}.items():
        await field.fill(typed)
        await field.dispatch_event("keydown", {"key": "Enter", **event})
    await field.fill("花")
    await field.press("Enter")
    await phone.on("lobby")
    assert [person.name for person in night.table.people.values()] == ["花"]


async def test_news_from_the_host_costs_no_typing_focus_or_tap(night):
    phone = await night.phone()
    await phone.control("name").press_sequentially("Ha")
    night.guests("Ren")
    await expect(phone.control("face.cat")).to_be_disabled()
    await phone.page.keyboard.type("na")
    await phone.control("join").hover()
    await phone.page.mouse.down()
    night.guests("Mum")
    await expect(phone.control("face.bear")).to_be_disabled()
    await phone.page.mouse.up()
    await phone.on("lobby")
    assert night.table.people[3].name == "Hana"


async def test_the_leader_sets_the_table_and_everyone_sees_it(night):
    hana, ren = await night.phone("Hana"), await night.phone("Ren")
    await hana.tap("options", "bot.hard", "options", "bot.easy", "person.3", "remove")
    await hana.tap(
        "options", "option.mode.survival", "option.lives.5", "phone.relaxed.true", "phone.pace.fast", "back"
    )
    await ren.tap("options")
    await expect(ren.page.locator(".fact")).to_have_text(
        ["ModeSurvival", "Lives5", "Clock1:00", "RevealsFast", "RelaxedOn", "ReactionsOn"]
    )
    await ren.tap("back")
    assert [person.level for person in night.table.people.values()] == [None, None, "easy"]
    await expect(ren.control("start")).to_have_count(0)
    await hana.tap("person.2", "hand_over")
    await ren.tap("person.1", "remove", "sure")
    await hana.sees("taken you off the table")


async def test_a_stale_page_reloads_itself_once(night, monkeypatch):
    phone = await night.phone("Hana")
    loads = []
    phone.page.on("load", loads.append)
    monkeypatch.setattr(views, "__version__", f"{__version__}.1")
    night.guests("Ren")
    await until(lambda: loads)
    await phone.tap("menu", "book")
    await phone.sees("The order of a round")
    assert len(loads) == 1
