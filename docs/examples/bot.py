"""A Beauty Contest bot that knows only docs/protocol.md. Usage: python bot.py JOIN_URL [NAME]"""

import asyncio
import sys
from fractions import Fraction
from typing import Any
from urllib.parse import parse_qs, urlsplit

import aiohttp


def pick(view: dict[str, Any], prompt: dict[str, Any]) -> list[int]:
    """The allowed numbers nearest to a little under the last target."""
    targets = [Fraction(past["target"]) for past in view["history"] if past["target"] is not None]
    aim = 0.9 * (targets[-1] if targets else 35)
    allowed = [number for number in range(prompt["lowest"], 101) if number not in prompt["banned"]]
    return sorted(allowed, key=lambda number: abs(number - aim))[: prompt["count"]]


async def play(url: str, name: str = "Example") -> int:
    """Plays one match, and returns its place."""
    link = urlsplit(url)
    state: dict[str, Any] = {}
    answered = None
    async with aiohttp.ClientSession() as http, http.ws_connect(f"http://{link.netloc}/socket") as socket:
        await socket.send_json({"type": "hello", "protocol": 1, "code": parse_qs(link.query)["code"][0]})
        await socket.send_json({"type": "join", "name": name})
        async for frame in socket:
            message = frame.json()
            if message["type"] == "refused" and message["reason"]["key"] != "refuse.late":
                raise RuntimeError(message["message"])
            if message["type"] != "state":
                continue
            state |= message  # a section that is left out hasn't changed
            for me in state["you"]["people"]:
                if me["seat"] is not None and state["match"]["over"]:
                    return int(state["match"]["standings"][me["seat"]]["place"])
                if me["prompt"] and answered != state["turn"]["id"]:
                    answered = state["turn"]["id"]
                    choice = pick(state["match"]["view"], me["prompt"])
                    await socket.send_json(
                        {"type": "choose", "person": me["person"], "turn": answered, "choice": choice}
                    )
    raise RuntimeError("The host closed the table.")


if __name__ == "__main__":
    print(f"Finished in place {asyncio.run(play(*sys.argv[1:]))}")
