import re
from contextlib import asynccontextmanager

import pytest
from PySide6.QtCore import QCoreApplication, QObject
from PySide6.QtGui import QInputMethodEvent

from tests.desktop.support import Key, asked, beat, in_qt, me, opened, text_of
from yomiai.client import remote
from yomiai.client.address import read_address
from yomiai.host.network.addresses import Address
from yomiai.host.room import Room
from yomiai.services import current_table
from yomiai.table import flow, presence

FULL_WIDTH = str.maketrans("0123456789.:", "０１２３４５６７８９。：")


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(flow, "EARLY_CLOSE_SECONDS", 0.2)
    monkeypatch.setattr(remote, "RETRY_SECONDS", 0.1)


async def host_table(robot, opening=True):
    """With Beauty Contest picked, in place of an evening of three."""
    if opening:
        await robot.click("host")
    await robot.click("game.beauty")
    await robot.until(lambda: not robot.section("room")["playlist"])
    return read_address(robot.desktop.address.url)


async def knock(robot, address, code):
    await robot.click("join")
    await robot.type(address)
    await robot.click("code")
    await robot.type(code)
    await robot.press(Key.Key_Return)


async def add_bot(robot):
    await robot.click("addHere")
    await robot.click("addBot")
    await robot.click("level.easy")


async def write(robot, number):
    await robot.see("confirm")
    await robot.type(str(number))
    await robot.press(Key.Key_Return)


@asynccontextmanager
async def two_desktops(folder):
    async with (
        opened(folder / "host", name="Mum", face="rabbit", language="en") as host,
        opened(folder / "guest", name="れん", face="frog", language="ja") as guest,
    ):
        await knock(guest, *await host_table(host))
        await host.see("person.2")
        await add_bot(host)
        yield host, guest


@in_qt
async def test_a_guest_sees_the_settings_but_cannot_change_them(tmp_path):
    async with two_desktops(tmp_path) as (host, guest):
        for name in ("options", "mode.survival", "relaxed.true", "back"):
            await host.click(name)
        await guest.click("options")
        await guest.until(lambda: guest.section("room")["setup"]["relaxed"])
        assert guest.section("room")["setup"]["settings"]["mode"] == "survival"
        assert not any(map(guest.find, ("start", "mode.standard", "addBot")))
        await guest.click("back")
        await host.snap("lan-lobby-host")
        await guest.snap("lan-lobby-guest")
        await host.click("person.2")
        await host.snap("lan-person")
        await host.click("remove")
        await host.click("yes")
        await guest.until(lambda: not guest.section("you")["people"])


@in_qt
async def test_the_address_field_takes_japanese_digits_and_says_what_is_wrong(tmp_path):
    async with (
        opened(tmp_path / "host", name="Mum") as host,
        opened(tmp_path / "guest", name="Ren", language="en") as guest,
    ):
        address, code = await host_table(host)
        assert (text_of(host, "address"), text_of(host, "code")) == (address, code)
        await knock(guest, address.translate(FULL_WIDTH), "0")
        await guest.until(lambda: "room code is wrong" in text_of(guest, "problem"))
        await guest.snap("lan-join")
        await guest.press(Key.Key_Backspace)
        await guest.type(code.translate(FULL_WIDTH))
        await guest.press(Key.Key_Return)
        await host.see("person.2")


@in_qt
async def test_another_version_is_named_and_the_browser_offered(tmp_path, monkeypatch):
    monkeypatch.setattr(remote, "PROTOCOL", 0)
    monkeypatch.setattr(remote, "__version__", "0.0.7")
    async with (
        opened(tmp_path / "host", name="Mum") as host,
        opened(tmp_path / "guest", language="en") as guest,
    ):
        await knock(guest, *await host_table(host))
        await guest.see("browser")
        assert f"{host.section('room')['version']} and you have 0.0.7" in text_of(guest, "problem")


@in_qt
async def test_one_click_picks_another_address(tmp_path, monkeypatch):
    addresses = [Address("172.20.10.2", "Wi-Fi"), Address("10.8.0.5", "tun0")]
    monkeypatch.setattr(current_table, "local_addresses", lambda _: addresses)
    async with opened(tmp_path, name="Mum") as host:
        address, _ = await host_table(host)
        code = host.find("qr").property("source")
        assert address.startswith("172.20.10.2:")
        await host.click("another")
        assert text_of(host, "address").startswith("10.8.0.5:")
        assert host.find("qr").property("source") != code


@in_qt
async def test_an_empty_lobby_offers_help_and_one_device_play_behind_a_cover(tmp_path):
    async with opened(tmp_path, name="Dad", language="en") as host:
        await host_table(host)
        await host.see("person.1")
        lobby = host.find("lobby")
        patience = lobby.findChild(QObject, "patience")
        assert (patience.property("interval"), host.find("offer")) == (30_000, None)
        patience.setProperty("interval", 1)
        await host.click("offer")
        await host.snap("lan-help")
        await host.click("oneDevice")
        await host.click("new")
        await host.type("dad")
        await host.press(Key.Key_Return)
        await host.until(lambda: "already called" in text_of(host, "problem"))
        await host.type("die")
        await host.press(Key.Key_Return)
        await add_bot(host)
        await host.click("start")
        for name, number in (("Dad", 87), ("daddie", 93)):
            await host.see("uncover")
            assert text_of(host, "cover") == f"Pass to {name}"
            assert "87" not in host.texts()
            await host.snap("lan-cover")
            await host.click("uncover")
            await write(host, number)
        await host.until(lambda: beat(host))
        assert {87, 93} <= {token["number"] for token in beat(host)["scene"]["tokens"]}


@in_qt
async def test_the_enter_of_a_conversion_does_not_submit(tmp_path):
    async with opened(tmp_path) as robot:
        await robot.click("profile")
        field = robot.window.activeFocusItem()
        QCoreApplication.sendEvent(field, QInputMethodEvent("はな", []))
        await robot.press(Key.Key_Return)
        assert robot.find("done")
        converted = QInputMethodEvent("", [])
        converted.setCommitString("花")
        QCoreApplication.sendEvent(field, converted)
        await robot.press(Key.Key_Return)
        assert robot.desktop.workspace.profiles.current().name == "花"


@in_qt
async def test_the_stage_holds_no_seat_and_a_guest_runs_the_table(tmp_path):
    async with two_desktops(tmp_path) as (host, guest):
        await add_bot(host)
        await host.click("options")
        await host.click("stage")
        await host.snap("lan-stage")
        await guest.click("start")
        await host.see("table")
        await guest.see("confirm")
        assert host.section("you")["people"] == []
        assert not host.find("confirm")


@in_qt
async def test_a_number_can_be_changed_until_the_close(tmp_path):
    async with two_desktops(tmp_path) as (host, guest):
        await host.click("start")
        await write(guest, 50)
        await guest.until(lambda: me(guest)["choice"] == [50])
        await guest.snap("lan-received")
        await write(guest, 7)
        await guest.until(lambda: me(guest)["choice"] == [7])
        await write(host, 30)
        await host.until(lambda: beat(host))
        await asked(host)
        assert host.section("match")["view"]["history"][0]["sheet"]["numbers"]["1"] == [7]


@in_qt
async def test_a_bot_takes_a_dropped_seat_until_its_owner_returns(tmp_path):
    async with two_desktops(tmp_path) as (host, guest):
        address, _ = read_address(host.desktop.address.url)
        await host.click("start")
        for name in ("menu", "leave", "yes"):
            await guest.click(name)
        await host.see("alert.lend")
        await host.until(lambda: any(re.search(r"We wait [12]\d s more", text) for text in host.texts()))
        await host.snap("lan-dropped")
        await host.click("alert.lend")
        await host.until(lambda: host.section("match")["players"][1]["lent"])
        await knock(guest, address, "")
        await guest.see("confirm")
        # The host's own screen gathers its news for a moment.
        await host.until(lambda: host.section("match")["players"][1]["presence"] == "here")
        assert not host.section("match")["players"][1]["lent"]


@in_qt
async def test_too_few_pause_the_match_and_can_go_back_to_the_lobby(tmp_path, monkeypatch):
    monkeypatch.setattr(presence, "GRACE_SECONDS", 0.1)
    async with two_desktops(tmp_path) as (host, guest):
        await host.click("start")
        for name in ("menu", "leave", "yes"):
            await guest.click(name)
        await host.see("toLobby")
        await host.snap("lan-too-few")
        await host.click("toLobby")
        await host.click("yes")
        await host.see("lobby")


@in_qt
async def test_a_bot_can_take_the_seat_of_someone_whose_leaving_stopped_the_match(tmp_path, monkeypatch):
    monkeypatch.setattr(presence, "GRACE_SECONDS", 0.1)
    async with two_desktops(tmp_path) as (host, guest):
        await host.click("start")
        for name in ("menu", "leave", "yes"):
            await guest.click(name)
        await host.see("toLobby")
        await host.click("alert.lend")
        await write(host, 30)
        await host.until(lambda: beat(host))


@in_qt
async def test_a_namesake_gets_a_seat_of_their_own_and_only_its_holder_gives_one_away(tmp_path):
    async with two_desktops(tmp_path) as (host, guest), opened(tmp_path / "other", name="れん") as other:
        await knock(other, *read_address(host.desktop.address.url))
        await host.see("person.4")
        assert [person["name"] for person in host.section("room")["people"]][1::2] == ["れん", "れん 2"]
        for name in ("person.2", "claim"):
            await other.click(name)
        await guest.see("alert.allow")
        assert not host.find("alert.allow")
        await guest.snap("lan-claim")
        await guest.click("alert.allow")
        await other.until(lambda: len(other.section("you")["people"]) == 2)
        await guest.until(lambda: not guest.section("you")["people"])


@in_qt
async def test_guests_wait_for_a_host_that_has_gone_and_resume_with_it(tmp_path):
    async with opened(tmp_path / "guest", name="Ren", language="en") as guest:
        async with opened(tmp_path / "host", name="Mum") as host:
            await knock(guest, *await host_table(host))
            await host.see("person.2")
            await add_bot(host)
            await host.click("start")
            await write(guest, 41)
            await guest.until(lambda: me(guest)["choice"])
        await guest.until(lambda: any("The host can resume it" in text for text in guest.texts()))
        assert not any("Good night" in text for text in guest.texts())
        await guest.snap("lan-host-gone")
        async with opened(tmp_path / "host", seed=1) as host:
            await host.click("resume")
            await guest.see("paused")
            assert any(re.search("decides when to go on|Go on from the host", text) for text in guest.texts())
            assert (me(guest)["choice"], me(host)["seat"]) == ([41], 0)
            await host.snap("lan-resumed")
            await write(host, 20)  # in the pause
            await host.see("paused")
            await host.click("resume")
            await guest.until(lambda: beat(guest))
            await asked(host)
            for name in ("menu", "end", "yes", "more", "evening"):
                await host.click(name)
            assert "Ren" in host.texts()
            await host.snap("lan-evening")


@in_qt
async def test_a_guest_waits_for_a_host_that_vanishes(tmp_path, monkeypatch):
    monkeypatch.setattr(Room, "say_goodbye", lambda room: None)
    async with opened(tmp_path / "guest", name="Ren", language="en") as guest:
        async with opened(tmp_path / "host", name="Mum") as host:
            await knock(guest, *await host_table(host))
            await guest.see("lobby")
        await guest.until(lambda: any("we keep trying" in text for text in guest.texts()))
