"""The standings and honours of a family basho."""

from yomiai.core.game import Standing, places
from yomiai.core.text import Text, text
from yomiai.games.sumo.rules.bout import technique_of
from yomiai.games.sumo.rules.duel import duel_of, finalists
from yomiai.games.sumo.rules.state import State

SHORTEST_RUN = 3


def duel_standings(state: State) -> tuple[Standing, ...]:
    """Ranks the seats by wins. A playoff puts the champion first; others who are level share a place."""
    if not state.wrestlers:
        return (Standing(0, 1),) * state.seats
    wrestlers = [state.team(stable)[0] for stable in state.stables[: state.seats]]
    champions = {won.champion for won in state.championships}
    ranked = places([(state.wins(w), w in champions) for w in wrestlers])
    return tuple(
        Standing(state.wins(w), place, why=_why(state, w)) for w, place in zip(wrestlers, ranked, strict=True)
    )


def _why(state: State, wrestler: int) -> Text | None:
    if not state.championships or wrestler not in duel_of(state).playoff:
        return None
    level, won = finalists(state), wrestler == state.championships[0].champion
    how = "product" if wrestler in level and len(level) > 1 else "playoff"
    return text(f"sumo.duel.why.{how}.{'won' if won else 'lost'}")


def duel_honours(state: State) -> dict[str, tuple[int, ...]]:
    """Gives each honour to whoever earned it most often. Bots that only fill the field get none."""
    bouts = [bout for day in duel_of(state).bouts for bout in day]
    champions = {won.champion for won in state.championships}
    runs = [max(map(len, record.split("L"))) for record in state.records]
    earned = {
        "beat_champion": [bout.winner for bout in bouts if bout.loser in champions],
        "comeback": [bout.winner for bout in bouts if technique_of(bout.outcome) == "utchari"],
        "winning_run": [w for w, run in enumerate(runs) if run >= SHORTEST_RUN for _ in range(run)],
    }
    honours = {}
    for key, wrestlers in earned.items():
        seats = [state.seat_of(wrestler) for wrestler in wrestlers]
        counts = [seats.count(seat) for seat in range(state.people)]
        if any(counts):
            honours[key] = tuple(seat for seat, count in enumerate(counts) if count == max(counts))
    return honours
