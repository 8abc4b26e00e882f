"""Answers the requests of `yomiai advise`."""

from collections.abc import Mapping
from secrets import randbits
from typing import Any

from msgspec import Struct

from yomiai.core.levels import read_level
from yomiai.core.requests import read_request, require
from yomiai.games.sumo.bots.field import Field
from yomiai.games.sumo.bots.levels import SKILLS
from yomiai.games.sumo.bots.player import SumoBots, make_rng
from yomiai.games.sumo.bots.policy import Policy
from yomiai.games.sumo.career.roster import FOUNDING_TITLES, all_titles
from yomiai.games.sumo.rules.figures import figures_of
from yomiai.games.sumo.rules.names import Name
from yomiai.games.sumo.rules.state import Wrestler
from yomiai.games.sumo.rules.terms import AGES, TITLES, division_of

MOST_ENTRIES = 100_000
LOWER_SIZE = 30
INJURED = "injured"


class Request(Struct, frozen=True):
    level: str
    title: str
    age: str = "prime"
    points: int = 0
    count: int = 1
    seed: int | None = None


def answer_request(fields: Mapping[str, Any], bots: SumoBots) -> dict[str, Any]:
    request = read_request(fields, Request)
    skill, count = SKILLS[read_level(request.level)], request.count
    require(request.title in TITLES, f"unknown title {request.title!r}; the titles are {', '.join(TITLES)}")
    ages = (*AGES, INJURED)
    require(request.age in ages, f"unknown age {request.age!r}; the ages are {', '.join(ages)}")
    require(request.points >= 0, f"points must be 0 or more, not {request.points}")
    require(1 <= count <= MOST_ENTRIES, f"count must be 1 to {MOST_ENTRIES}, not {count}")
    policy = Policy(bots.model, skill, *_ordinary_field(request))
    rng = make_rng(randbits(64) if request.seed is None else request.seed)
    # Above maegashira, any field is mostly of lower titles, and that much is worth knowing.
    reads = request.points and (request.title in TITLES[:4] or not skill.solved)
    entries = policy.draw(count, rng) if reads else policy.draw_unread(count, rng)
    return {"entries": [{"digits": list(e.digits), "strategies": e.strategies} for e in entries.listed()]}


def _ordinary_field(request: Request) -> tuple[Field, int]:
    """Makes up a typical division for the request's wrestler, and returns it with his place in it.

    The others are of all ages, and have as many points as he has. He is midway through his title.
    """
    figures = figures_of()
    everyone = all_titles(FOUNDING_TITLES, figures)
    own = next(title for title in TITLES if title == request.title)
    titles = [title for title in everyone if division_of(title) == division_of(own)] or [own] * LOWER_SIZE
    place = titles.index(own) + titles.count(own) // 2
    ages = [AGES[n % len(AGES)] for n in range(len(titles))]
    ages[place] = next((age for age in AGES if age == request.age), "prime")
    wrestlers = [
        Wrestler(n, Name("", ""), n, title, ages[n], n == place and request.age == INJURED, request.points)
        for n, title in enumerate(titles)
    ]
    return Field(wrestlers, figures), place
