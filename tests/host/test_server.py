"""The limits, on real sockets. Past each, that client is refused and the match goes on."""

import asyncio
import json
import socket
from contextlib import asynccontextmanager, suppress

import aiohttp
import pytest

from tests.host.wire import in_loop, serving, until
from yomiai import __version__
from yomiai.core.text import Refusal
from yomiai.host.network import connection_limits, limits, server
from yomiai.host.rate_limits import GUESS_BURST
from yomiai.protocol import LOOPBACK, PROTOCOL
from yomiai.protocol import requests as rq

UPGRADE = (
    b"GET /socket HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


@pytest.fixture(autouse=True)
def quick_rounds_and_no_tracebacks(monkeypatch, caplog):
    monkeypatch.setattr(connection_limits, "ROUNDS_SECONDS", 0.02)
    yield
    assert [record.getMessage() for record in caplog.get_records("call") if record.exc_info] == []


@asynccontextmanager
async def match_that_goes_on(party):
    ann, *_ = party.start()
    ann.drop()
    async with serving(party) as wire:
        player = await wire.phone(tokens=ann.tokens)
        yield wire
        await player.do("choose", person=ann.person, turn=party.match.turn, choice=[42])
        assert party.record.choices[0] == (42,)


async def hung_up(link):
    with link, suppress(ConnectionError):
        while await asyncio.get_running_loop().sock_recv(link, 1 << 16):
            pass


def frame(body, opcode=1):
    return bytes([0x80 | opcode, 0x80 | len(body), 0, 0, 0, 0]) + body


def hello(wire):
    return frame(json.dumps({"type": "hello", "protocol": PROTOCOL, "code": wire.code}).encode())


@in_loop
async def test_the_code_the_guess_limit_and_rights_hold_over_the_wire(party):
    async with match_that_goes_on(party) as wire:
        guest = await wire.phone("Gran")
        assert await guest.refusal("end") == "refuse.not_leader"
        assert (
            await guest.refusal("choose", person=1, turn=party.match.turn, choice=[1]) == "refuse.not_yours"
        )
        answers = []
        for _ in range(GUESS_BURST + 1):  # a new connection buys no new guesses
            answers.append(await (await wire.connect()).refusal("hello", protocol=PROTOCOL, code="0000"))
        assert answers == ["refuse.code"] * GUESS_BURST + ["refuse.guesses"]


@in_loop
async def test_only_our_own_page_may_open_the_socket(party):
    async with match_that_goes_on(party) as wire:
        await wire.connect(origin=wire.url)
        await wire.connect(origin="http://den.local:1", headers={"Host": "den.local:1"})
        for headers in (
            {"Origin": "http://other.example"},
            {"Origin": "null"},
            {"Origin": f"http://{LOOPBACK}:1"},
            {"Origin": "http://other.example", "Host": "other.example"},
        ):
            with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
                await wire.connect(headers=headers)
            assert refused.value.status == 403


@in_loop
async def test_bad_messages_are_refused_and_a_huge_one_closes_the_socket(party):
    async with match_that_goes_on(party) as wire:
        phone = await wire.phone()
        for raw, key in ((b"\xff", "malformed"), (b"[" * 9, "too_deep"), (b" " * 5000, "too_large")):
            await phone.link.send_bytes(raw)
            assert await phone.answer() == f"refuse.{key}"
        tokens = ["x"] * (4 * rq.MOST_SEATS_ON_A_DEVICE + 1)
        assert await phone.refusal("hello", protocol=PROTOCOL, tokens=tokens) == "refuse.malformed"
        await phone.link.send_str(" " * (limits.LARGEST_FRAME + 1))
        assert await phone.close_code() == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


@in_loop
async def test_too_many_messages_are_refused_until_the_client_slows_down(party):
    async with match_that_goes_on(party) as wire:
        phone = await wire.phone()
        answers = [await phone.refusal("ping") for _ in range(limits.MESSAGE_BURST)]
        assert answers == [None] * (limits.MESSAGE_BURST - 1) + ["refuse.too_fast"]
        party.wait(1)
        answers = [await phone.refusal("ping") for _ in range(limits.MESSAGES_A_SECOND + 1)]
        assert answers == [None] * limits.MESSAGES_A_SECOND + ["refuse.too_fast"]


@pytest.mark.parametrize("opcode", [1, 9, 10], ids=["empty messages", "pings", "pongs"])
@in_loop
async def test_a_client_that_never_slows_down_is_closed(party, opcode):
    async with match_that_goes_on(party) as wire:
        phone, sessions = await wire.phone(), len(party.room.sessions)
        for _ in range(limits.MESSAGE_BURST + limits.MOST_TOO_FAST + 1):
            await phone.link.send_frame(b"", aiohttp.WSMsgType(opcode))
        await until(lambda: len(party.room.sessions) < sessions)


@in_loop
async def test_sockets_are_limited_and_a_closed_one_frees_its_place(party, monkeypatch):
    async with match_that_goes_on(party) as wire:
        phones = [await wire.phone() for _ in range(limits.MOST_SOCKETS_PER_ADDRESS - 1)]
        for _ in range(2):
            with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
                await wire.connect()
            assert refused.value.status == 503
            monkeypatch.setattr(limits, "MOST_SOCKETS", len(phones) + 1)
            monkeypatch.setattr(limits, "MOST_SOCKETS_PER_ADDRESS", 1000)
        sessions = len(party.room.sessions)
        await phones[0].link.close()
        await until(lambda: len(party.room.sessions) < sessions)
        await wire.phone()


@pytest.mark.parametrize("limit", ["MOST_CONNECTIONS", "MOST_CONNECTIONS_PER_ADDRESS"])
@in_loop
async def test_connections_of_any_kind_are_limited(party, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    async with match_that_goes_on(party) as wire:
        with await wire.raw(b"GET / HTTP/1.1\r\nHost: den\r\n\r\n") as last:
            assert (await asyncio.get_running_loop().sock_recv(last, 12)).endswith(b"200")
            with await wire.raw() as extra:
                assert await asyncio.wait_for(asyncio.get_running_loop().sock_recv(extra, 1), 5) == b""


@in_loop
async def test_a_socket_that_never_says_hello_is_closed(party, monkeypatch):
    async with match_that_goes_on(party) as wire:
        monkeypatch.setattr(limits, "GREETING_SECONDS", 0.05)
        assert await (await wire.connect()).close_code() == aiohttp.WSCloseCode.POLICY_VIOLATION


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        b"GET / HTTP/1.1\r\nHos",
        b"POST / HTTP/1.1\r\nHost: den\r\nContent-Length: 999\r\n\r\nx",
        b"\x16\x03\x01 a browser trying https",
        b"GET / HTTP/1.1\r\nX: " + b"x" * 20000,
    ],
    ids=["nothing", "half a header", "half a body", "tls", "long header"],
)
@in_loop
async def test_an_unfinished_request_does_not_keep_its_connection(party, monkeypatch, sent):
    monkeypatch.setattr(limits, "GREETING_SECONDS", 1000)
    async with match_that_goes_on(party) as wire:
        monkeypatch.setattr(limits, "PAGE_SECONDS", 0.05)
        await hung_up(await wire.raw(sent))


@in_loop
async def test_a_client_that_stops_reading_holds_up_nobody_has_nothing_queued_and_is_cut_off(
    party, monkeypatch
):
    transports, admit = [], connection_limits.ConnectionLimits._admit
    monkeypatch.setattr(
        connection_limits.ConnectionLimits,
        "_admit",
        lambda self, new: (transports.append(new), admit(self, new)),
    )
    monkeypatch.setattr("yomiai.host.network.sockets.PING_SECONDS", 1000)
    monkeypatch.setattr("yomiai.host.network.sockets.NEWS_SECONDS", 0)
    async with match_that_goes_on(party) as wire:
        for number in range(50):
            party.guest(f"Guest {number}")
        sessions = len(party.room.sessions)
        with await wire.raw(UPGRADE + hello(wire)):
            await until(lambda: len(party.room.sessions) > sessions and party.room.sessions[-1].greeted)
            deaf = transports[-1]
            deaf.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
            reader = await wire.phone()
            for change in range(150):  # about a megabyte of news
                party.tv.do("configure", relaxed=(relaxed := change % 2 == 0))
                await reader.until(lambda sections, on=relaxed: sections["room"]["setup"]["relaxed"] == on)
            assert 0 < deaf.get_write_buffer_size() < 600_000
            monkeypatch.setattr(limits, "STALLED_SECONDS", 0.05)
            await until(deaf.is_closing)
            await until(lambda: len(party.room.sessions) == sessions + 1)


@in_loop
async def test_only_the_pages_own_files_are_served(party):
    async with serving(party) as wire:
        page = await wire.http.get(f"{wire.url}/?code=1234")
        assert page.content_type == "text/html" and __version__ in await page.text()
        assert "default-src 'self'" in page.headers["Content-Security-Policy"]
        assert (await wire.http.get(wire.url, headers={"If-None-Match": page.headers["ETag"]})).status == 304
        plain = await wire.http.get(f"{wire.url}/i18n/ja.json", headers={"Accept-Encoding": "identity"})
        assert "refuse.code" in await plain.json() and "Content-Encoding" not in plain.headers
        for file, key in (("common", "sumo.name"), ("sumo", "sumo.shikona"), ("sumo-career", None)):
            words = await (await wire.http.get(f"{wire.url}/i18n/en/{file}.json")).json()
            assert key in words if key else words
        assert (await wire.http.get(wire.url, headers={"Host": "other.example"})).status == 403
        for path in (b"/web/../../pyproject.toml", b"/web/%2e%2e/qml/Main.qml", b"/web/"):
            with await wire.raw(b"GET %s HTTP/1.1\r\nHost: den\r\n\r\n" % path) as link:
                assert (await asyncio.get_running_loop().sock_recv(link, 12)).endswith(b"404")


@in_loop
async def test_a_busy_port_is_passed_over_unless_it_was_asked_for(party, monkeypatch):
    with socket.create_server((LOOPBACK, 0)) as other:
        busy = other.getsockname()[1]
        monkeypatch.setattr(server, "USUAL_PORTS", (busy, 0))
        async with server.listening(party.room, LOOPBACK) as port:
            assert port != busy
        await server.check_free(LOOPBACK, port)  # it listens only while hosting
        with pytest.raises(Refusal, match=str(busy)):
            async with server.listening(party.room, LOOPBACK, busy):
                pass
