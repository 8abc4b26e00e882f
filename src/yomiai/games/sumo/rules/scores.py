"""How the stables stand, and the honours."""

from collections.abc import Callable
from math import prod

from yomiai.core.game import Standing, places
from yomiai.core.text import Text, text
from yomiai.games.sumo.rules.pairing import is_late
from yomiai.games.sumo.rules.state import Stable, State
from yomiai.games.sumo.rules.words import name_text

SHORTEST_RUN = 4


def score_of(state: State, stable: Stable) -> int:
    """Returns a stable's score: its wins, or in a career, where sizes differ, wins per 100 bouts."""
    team = state.team(stable)
    cups = sum(championship.champion in team for championship in state.championships)
    wins = sum(map(state.wins, team)) + (
        0 if state.duel or state.acts else cups * state.figures["party.bonus"]
    )
    return wins if state.party else 100 * wins // max(1, sum(len(state.records[w]) for w in team))


def standings_of(state: State) -> tuple[Standing, ...]:
    stables = state.stables[: state.seats]
    scores = [score_of(state, stable) for stable in stables]
    names = [name_text(s.name) if s.name and seat >= state.people else None for seat, s in enumerate(stables)]
    playoff = [()] * len(stables) if not (state.acts and state.championships) else _playoff_merits(state)
    ranked = places(list(zip(scores, playoff, strict=True)))
    return tuple(
        Standing(score, place, name=name, why=_why(merit) if merit and scores.count(score) > 1 else None)
        for score, place, name, merit in zip(scores, ranked, names, playoff, strict=True)
    )


def _why(merit: tuple[int, ...]) -> Text:
    return text("sumo.why.product", product=merit[0])


def _playoff_merits(state: State) -> list[tuple[int, ...]]:
    return [(prod(state.entries[w].digits), -w) for stable in state.stables for w in state.team(stable)]


def best_seats(state: State) -> tuple[int, ...]:
    return tuple(seat for seat, standing in enumerate(standings_of(state)) if standing.place == 1)


def honours_of(state: State) -> dict[str, tuple[int, ...]]:
    """Gives each honour to the person whose best wrestler earned it most. It may go to nobody."""
    records = state.records

    def late_margin(wrestler: int) -> int:
        bouts = state.figures.bouts(state.wrestlers[wrestler].title)
        late = [star for n, star in enumerate(records[wrestler], start=1) if is_late(n, bouts)]
        return max(0, late.count("W") - late.count("L") - 1)

    def run(wrestler: int) -> int:
        return max(0, max(map(len, records[wrestler].split("L"))) - SHORTEST_RUN + 1)

    merits: dict[str, Callable[[int], int]] = {
        "gold_star": lambda wrestler: bool(state.gold_stars(wrestler)),
        **{prize.kind: prize.wrestler.__eq__ for prize in state.prizes},
        "winning_run": run,
        "strong_finish": late_margin,
    }
    honours = {}
    for key, merit in merits.items():
        best = [max(map(merit, state.team(stable)), default=0) for stable in state.stables[: state.people]]
        if any(best):
            honours[key] = tuple(seat for seat, value in enumerate(best) if value == max(best))
    return honours
