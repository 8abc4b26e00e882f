"""A household's night on the TV: few actions to start, two languages, and an arc that ends in the album."""

import pytest

from tests.desktop.living_room import LivingRoom
from tests.desktop.support import Key, in_qt, opened, text_of
from tests.desktop.test_family_night import host_table, knock
from yomiai.core.names import FACES


class Host:
    """Counts what is done at the computer: each click, and each name that is typed."""

    def __init__(self, robot):
        self.robot, self.actions = robot, 0

    async def click(self, name):
        await self.robot.see(name)  # so that the robot takes no uncounted way to it
        await self.robot.click(name)
        self.actions += 1

    async def type(self, letters):
        await self.robot.type(letters)
        self.actions += 1


def people(robot):
    return {person["name"]: person for person in robot.section("room")["people"]}


def play_out(home):
    while home.table.playing:
        if home.table.match.step:
            home.choose()
        if home.table.playing:
            home.wait_for_a_change()


async def first_round(home):
    """Everyone taps Ready on their own phone, if the game is being taught."""
    await home.robot.until(lambda: home.table.briefing or home.table.playing)
    if home.table.briefing:
        home.tap_ready()
    while not (home.table.playing and home.table.match.step):
        home.wait_for_a_change()
    await home.robot.see("table")


def assert_all_is_as_the_family_needs(home):
    here = people(home.robot)
    assert here["Ren"]["help"] and here["おじいちゃん"]["language"] == "ja"
    assert set(home.phones["Mum"].people) == {here["Mum"]["id"], here["Ren"]["id"]}
    assert home.robot.section("you")["people"] == []
    assert home.robot.section("room")["arc"] == {"game": 1, "of": 3, "next": "culprit"}
    assert "Waiting for" in text_of(home.robot, "caption") and "待っています" in text_of(
        home.robot, "caption"
    )


@in_qt
async def test_the_first_round_takes_six_host_actions_the_first_week_and_two_the_next(tmp_path, monkeypatch):
    home = LivingRoom(monkeypatch)
    async with opened(tmp_path, language="en") as home.robot:
        host = Host(home.robot)
        await host.click("together")
        await host.click("tv")
        await home.robot.see("lobby")
        home.join("Mum", language="en")
        home.join("おじいちゃん", language="ja")
        await host.click("addChild")
        await host.type("Ren")
        await host.click("beside.1")
        await host.click("teach")
        await first_round(home)
        assert host.actions == 6
        assert_all_is_as_the_family_needs(home)
        play_out(home)
        profiles = {person.name: person.profile for person in home.table.humans}

    async with opened(tmp_path, seed=1) as home.robot:
        host = Host(home.robot)
        await host.click("together")
        await home.robot.see("lobby")
        for phone in ("Mum", "おじいちゃん"):
            home.join(phone, profile=profiles[phone], together=True)
        await home.shown()
        await host.click("start")
        await first_round(home)
        assert host.actions == 2
        assert_all_is_as_the_family_needs(home)


@in_qt
async def test_the_night_runs_along_a_track_counts_up_from_last_place_and_is_kept(tmp_path, monkeypatch):
    home = LivingRoom(monkeypatch)
    async with opened(tmp_path, language="en") as tv:
        home.robot = tv
        await tv.click("tv")
        await tv.see("lobby")
        for name in ("Mum", "Dad", "Hana", "Ren", "Gran"):
            home.join(name)
        for game in (1, 2, 3):
            home.tap("Mum", "start")
            play_out(home)
            await home.shown()
            assert text_of(tv, "arc") == f"Game {game} of 3 is over"
            if game == 2:
                await watch_the_track(tv)
        assert not tv.find("tonight") and "secret" in text_of(tv, "away")

        await tv.click("rematch")
        awarded, placed = [], []
        while (await tv.until(lambda: home.table.finale) or home.table.finale.frame).kind != "goodbye":
            await home.shown()
            frame = home.table.finale.frame
            awarded += frame.people if frame.kind == "award" else ()
            if frame.kind in ("place", "champion"):
                await tv.until(lambda: tv.find("unplaced") or tv.find("finale.champion"))
                placed.append({item.objectName() for item in tv.items() if "placed." in item.objectName()})
            home.wait_for_a_change()
        await home.shown()
        rows = tv.section("room")["evening"]["result"]["rows"]
        places = sorted({row["place"] for row in rows}, reverse=True)
        places = [place for place in places if place != 2]  # the second is known with the first
        assert placed == [{f"placed.{r['name']}" for r in rows if r["place"] >= place} for place in places]
        assert sorted(awarded) == [1, 2, 3, 4, 5]
        keepsake = set(tv.texts()) - {text_of(tv, "heading"), text_of(tv, "line"), "Home", "One more game"}

        for name in ("home", "album", "evening.0"):
            await tv.click(name)
        assert keepsake <= set(tv.texts())
        best = tv.desktop.workspace.store.evenings.played()[0].saved.night.highlight
        await tv.click("moment")
        await tv.see("replayBar")
        assert (
            tv.desktop.table.connection.frames[tv.desktop.table.connection.frame].record.number == best.step
        )
        await tv.click("leave")
        await tv.see("moment")
        for name in ("back", "back", "leave"):  # the album was opened from next week's lobby
            await tv.click(name)
        await tv.see("join")


async def watch_the_track(tv):
    rows = tv.section("room")["evening"]["result"]["rows"]

    def points():
        return [int(text_of(tv, f"points.{row['name']}")) for row in rows]

    seen = []
    await tv.see("track")  # unasked
    await tv.until(lambda: seen.append(points()) or seen[-1] == [row["points"] for row in rows])
    assert seen[0][0] == rows[0]["points"] - rows[0]["gained"]  # the leader runs last
    lanes = [tv.find(f"lane.{row['name']}") for row in rows]
    await tv.until(lambda: lanes == sorted(lanes, key=lambda lane: lane.y()), "the new order")


@in_qt
async def test_a_new_computer_asks_who_is_playing_and_two_start_with_a_bot(tmp_path):
    async with opened(tmp_path / "a", language="en") as host, opened(tmp_path / "b", language="en") as guest:

        async def say_who(robot, name):
            await robot.see("done")
            assert "Who's playing?" in robot.texts() and not robot.section("you")["people"]
            await robot.type(name)
            await robot.press(Key.Key_Return)

        await host.click("host")
        await say_who(host, "Dad")
        await knock(guest, *await host_table(host, opening=False))
        await say_who(guest, "Hana")
        await host.see("person.2")
        assert list(people(host)) == ["Dad", "Hana"] and text_of(host, "start") == "Start with a bot"
        await host.click("start")
        await guest.see("briefing")
        assert [bool(person["level"]) for person in people(guest).values()] == [False, False, True]


@in_qt
async def test_each_takes_their_turn_at_the_computer_in_their_own_language(tmp_path):
    async with opened(tmp_path, name="Dad", language="en") as robot:
        await host_table(robot)
        for name in ("addHere", "new", "reads.ja"):
            await robot.click(name)
        await robot.click("name")
        await robot.type("祖母")
        for name in ("done", "addHere", "addBot", "level.easy", "start", "uncover"):
            await robot.click(name)
        await robot.see("confirm")
        assert any("Dad: " in text and text.isascii() for text in robot.texts())
        await robot.type("30")
        await robot.press(Key.Key_Return)
        await robot.until(lambda: robot.find("cover") and text_of(robot, "cover") == "祖母に交代")
        await robot.click("uncover")
        await robot.see("confirm")
        assert any(text.startswith("祖母: ") and not text[4:].isascii() for text in robot.texts())


@in_qt
async def test_a_seat_on_the_tv_is_asked_about_first(tmp_path):
    async with opened(tmp_path, language="en") as tv:
        for name in ("tv", "addChild", "done"):
            await tv.click(name)
        assert any("see their secrets" in text for text in tv.texts()) and not people(tv)
        await tv.click("done")
        await tv.until(lambda: people(tv) and not tv.section("room")["stage"])


async def gather(home, game, *names):
    await home.robot.click("tv")
    await home.robot.see("lobby")
    for name in names:
        home.join(name)
    home.tap(names[0], "configure", game=game)


def start(home):
    home.tap("Mum", "start", teach=False)
    while not (home.table.match.step and home.table.match.step.prompts):
        home.wait_for_a_change()
    return home.table.match


def start_and_write(home, numbers):
    start(home)
    for phone, number in numbers.items():
        person = home.phones[phone].people[0]
        home.tap(phone, "choose", person=person, turn=home.table.match.turn, choice=[number])


@pytest.mark.parametrize(("language", "crowd"), [("en", "4 players"), ("ja", "4人")])
@in_qt
async def test_everyone_who_shares_a_podium_place_stands_on_it(tmp_path, monkeypatch, language, crowd):
    home, numbers = LivingRoom(monkeypatch), {"Mum": 10, "Dad": 30, "Hana": 40, "Ren": 50, "Gran": 60}
    async with opened(tmp_path, language=language, reduced_motion=True) as home.robot:
        await gather(home, "beauty", *numbers)
        start_and_write(home, numbers)
        while not home.table.match.reveal:
            home.wait_for_a_change()
        home.tap("Mum", "end")
        await home.robot.see("podium")
        await home.robot.until(lambda: {crowd, *numbers} <= set(home.robot.texts()))
        await home.robot.snap(f"tied-podium-{language}")


@in_qt
async def test_the_tv_says_whose_prediction_it_waits_for(tmp_path, monkeypatch):
    home, numbers = LivingRoom(monkeypatch), {"Mum": 10, "Dad": 30, "Ren": 50}
    async with opened(tmp_path, language="en") as home.robot:
        await gather(home, "beauty", *numbers)
        home.tap("Mum", "join", name="Gran", new=True, watching=True)
        start_and_write(home, numbers)
        await home.robot.until(lambda: "Waiting for Gran…" in home.robot.texts())


@in_qt
async def test_the_tv_counts_down_only_for_a_dropped_player_whom_it_waits_for(tmp_path, monkeypatch):
    home, names = LivingRoom(monkeypatch), ("Mum", "Dad", "Hana", "Ren", "Gran")
    async with opened(tmp_path, language="en") as home.robot:
        await gather(home, "culprit", *names)
        match = start(home)
        for seat, player in enumerate(match.players):
            words = f"{player.name} has dropped." + " We wait 30 s more." * (seat in match.step.awaited)
            with home.asleep(player.name):
                await home.robot.until(lambda words=words: words in home.robot.texts(), words)
        assert len(match.step.awaited) == 4


@in_qt
async def test_the_tv_does_not_wait_for_someone_who_has_left(tmp_path, monkeypatch):
    home = LivingRoom(monkeypatch)
    async with opened(tmp_path, language="en") as home.robot:
        await gather(home, "culprit", "Mum", "Dad", "Ren")
        home.tap("Ren", "leave", person=start(home).players[2].id)
        shown = {"Ren has left the table.", "Waiting for Mum and Dad…"}
        await home.robot.until(lambda: shown <= set(home.robot.texts()))
        assert "Wait" not in home.robot.texts()
        await home.robot.snap("someone-left")
        await home.robot.click("alert.ok")
        await home.robot.until(lambda: "Ren has left the table." not in home.robot.texts())


@in_qt
async def test_a_new_child_is_not_offered_the_face_of_someone_who_is_not_here(tmp_path, monkeypatch):
    home = LivingRoom(monkeypatch)
    async with opened(tmp_path, name="Hana", language="en") as home.robot:
        await home.robot.click("tv")
        await home.robot.see("lobby")
        home.join("Mum", face=FACES[-1])
        owned = {profile.face for profile in home.table.profiles.values()}
        assert FACES[0] in owned  # Hana's
        await home.robot.click("addChild")
        await home.robot.type("Ren")
        await home.robot.click("beside.1")
        await home.robot.until(lambda: "Ren" in people(home.robot))
        assert people(home.robot)["Ren"]["face"] not in owned
