"""What the desktop draws from the host: whose turn it is, what may be done, and results."""

from tests.desktop.support import Key, asked, beat, in_qt, me, opened, text_of
from tests.desktop.test_family_night import add_bot, brisk, host_table, knock, two_desktops, write

__all__ = ["brisk"]


async def add_here(robot, name):
    for button in ("addHere", "new"):
        await robot.click(button)
    await robot.type(name)
    await robot.press(Key.Key_Return)


async def two_at_one_screen(robot):
    await host_table(robot)
    await add_here(robot, "Ren")
    await add_bot(robot)
    await robot.click("start")
    await robot.see("uncover")


async def cover_says(robot, words):
    await robot.until(lambda: robot.find("cover") and text_of(robot, "cover") == words, words)


@in_qt
async def test_a_hidden_number_counts_and_the_next_person_cannot_uncover_it(tmp_path):
    async with opened(tmp_path, name="Dad", language="en") as host:
        await two_at_one_screen(host)
        await host.click("uncover")
        await host.type("66")
        await host.click("passOn")
        await cover_says(host, "Pass to Ren")
        await host.click("someoneElse")  # there is nobody else
        await host.until(lambda: host.section("you")["holder"]["visit"] > 0)
        await cover_says(host, "Pass to Ren")
        await host.click("uncover")
        await host.see("confirm")
        assert "66" not in host.texts()
        await write(host, 12)
        await host.until(lambda: beat(host))
        assert {66, 12} <= {token["number"] for token in beat(host)["scene"]["tokens"]}


@in_qt
async def test_someone_else_may_go_first_and_each_has_a_clock_of_their_own(tmp_path):
    async with opened(tmp_path, name="Dad", language="en") as host:
        await two_at_one_screen(host)
        dads = host.section("you")["holder"]
        await host.click("someoneElse")
        await cover_says(host, "Pass to Ren")
        rens = host.section("you")["holder"]
        assert rens["deadline"] > dads["deadline"]
        assert (await host.see("clock")).parentItem().property("due") == rens["deadline"]
        await host.click("uncover")
        await write(host, 12)
        await cover_says(host, "Pass to Dad")


@in_qt
async def test_a_known_name_asks_first_and_a_joke_name_needs_the_leaders_yes_and_can_be_undone(tmp_path):
    async with (
        opened(tmp_path / "host", name="Dad", language="en") as host,
        opened(tmp_path / "guest", name="Joker", language="en") as guest,
    ):

        def household():
            return {profile.name for profile in host.desktop.workspace.profiles.household()}

        await two_at_one_screen(host)
        for number in (20, 90):
            await host.click("uncover")
            await write(host, number)
        await host.until(lambda: beat(host))
        while not host.find("uncover"):
            await host.click("skip", wait=False)
        for name in ("menu", "end", "yes", "more", "home", "yes"):
            await host.click(name)
        address = await host_table(host)
        for name in ("person.2", "leave", "yes"):  # Ren was seated with Dad, as last time, but isn't here
            await host.click(name)
        await knock(guest, *address)
        await add_here(guest, "ren")
        await guest.until(lambda: "Ren has played here before. Is that you?" in guest.texts())
        for name in ("yes", "person.4", "edit"):
            await guest.click(name)
        await guest.type("Poo")
        await guest.press(Key.Key_Return)
        await host.see("alert.allow")
        assert household() == {"Dad", "Ren"} and not guest.find("alert.allow")
        await host.click("alert.allow")
        await host.until(lambda: household() == {"Dad", "Poo"})
        for name in ("changes", "undo.0"):
            await host.click(name)
        await host.until(lambda: household() == {"Dad", "Ren"})


@in_qt
async def test_a_stand_ins_choice_is_not_shown_as_ones_own(tmp_path):
    async with two_desktops(tmp_path) as (host, guest):
        await host.click("start")
        await asked(host)
        for name in ("menu", "players", "person.2", "lend"):
            await host.click(name)
        match = host.desktop.session.tables.room
        await host.until(lambda: 1 in match.table.match.record.choices)
        await guest.click("takeBack")
        await guest.until(lambda: me(guest)["by_stand_in"])
        await guest.until(lambda: any("ボットが代わりに選びました" in text for text in guest.texts()))
        assert not any("受けつけました" in text for text in guest.texts())


@in_qt
async def test_a_podium_draws_the_hosts_order_with_its_reasons(tmp_path):
    async with two_desktops(tmp_path) as (host, guest):
        await host.click("start")
        await write(guest, 100)
        await write(host, 100)
        await host.until(lambda: beat(host))
        await asked(host)
        for name in ("menu", "end", "yes"):
            await host.click(name)
        await guest.see("podium")
        assert [row["place"] for row in host.section("match")["result"]["rows"]] == [1, 2, 2]
        assert text_of(host, "headline").splitlines() == [
            "Mochi wins!",
            "もちの優勝！",
        ]  # the guest reads Japanese
        assert any("A tie, so the place is shared" in text for text in host.texts())
        await host.snap("lan-podium")
