"""The input and output of `judge` and `advise`: one JSON object on each line."""

import errno
import json
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from typing import Any, BinaryIO

import msgspec

from yomiai.catalog import GAMES
from yomiai.core.requests import BadRequest, require
from yomiai.core.text import Refusal

LONGEST_LINE = 2**20  # bytes
LONGEST_ERROR = 400  # characters; errors quote the request, which may be of any size

Answerer = Callable[[str, Mapping[str, Any]], dict[str, Any]]


def answer_lines(answer: Answerer) -> int:
    """Answers each line of standard input, and returns the exit status.

    It reads bytes and writes ASCII, so that the locale doesn't matter.
    """
    status = 0
    for line in _lines(sys.stdin.buffer):
        if not line.strip() and len(line) <= LONGEST_LINE:
            continue
        try:
            reply = answer(*_read(line))
        except (BadRequest, Refusal) as error:
            reply, status = {"error": str(error)[:LONGEST_ERROR]}, 1
        if not _send(reply):
            break
    return status


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Yields the input's lines. One that is too long is cut just past the limit, so it can't fill memory."""
    while line := stream.readline(LONGEST_LINE + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(LONGEST_LINE)


def _read(line: bytes) -> tuple[str, dict[str, Any]]:
    require(len(line) <= LONGEST_LINE, f"the line is over the limit of {LONGEST_LINE:,} bytes")
    try:
        fields = msgspec.json.decode(line)
    except UnicodeDecodeError:
        raise BadRequest("the line is not UTF-8") from None
    except RecursionError:
        raise BadRequest("the JSON is nested too deeply") from None
    except msgspec.DecodeError as error:
        marked = line.startswith((b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"))
        problem = "it starts with a byte order mark; send plain UTF-8" if marked else error
        raise BadRequest(f"can't read the line as JSON: {problem}") from None
    require(isinstance(fields, dict), "each line must be a JSON object")
    game = fields.pop("game", None)
    games = ", ".join(GAMES)
    require(isinstance(game, str), f"game must be one of: {games}")
    require(game in GAMES, f"unknown game {game!r}; the games are {games}")
    return game, fields


def _send(reply: Mapping[str, Any]) -> bool:
    """Writes one reply. Returns False if the reader has closed the pipe."""
    try:
        print(json.dumps(reply, separators=(",", ":")), flush=True)
    except OSError as error:
        # Windows reports a closed pipe as an invalid argument.
        if not isinstance(error, BrokenPipeError) and error.errno != errno.EINVAL:
            sys.exit(f"Can't write the answer: {error.strerror}.")
        # Python flushes again as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return False
    return True
