"""The three special prizes (sansho): top division, below ozeki, and only with a winning record."""

from collections.abc import Callable

from msgspec.structs import replace

from yomiai.games.sumo.rules.bout import technique_of
from yomiai.games.sumo.rules.days import bout_again, championships_of
from yomiai.games.sumo.rules.state import Prize, PrizeKind, State

ELIGIBLE = ("sekiwake", "komusubi", "maegashira")
FEWEST_TECHNIQUES = 3


def crowned(state: State) -> State:
    """Awards the championships and prizes after the last day."""
    after = replace(state, phase="over", championships=championships_of(state))
    return replace(after, prizes=prizes_of(after))


def prizes_of(state: State) -> tuple[Prize, ...]:
    """Awards each special prize to a different wrestler, or to nobody. The champion gets none."""
    champion = state.championships[0].champion
    great = {champion} | {i for i, w in enumerate(state.wrestlers) if w.title in ("yokozuna", "ozeki")}

    def won(wrestler: int) -> list[int]:
        return [nth for nth, star in enumerate(state.records[wrestler]) if star == "W"]

    def techniques(wrestler: int) -> int:
        kinds = {technique_of(bout_again(state, wrestler, nth).outcome) for nth in won(wrestler)}
        return len(kinds) * (len(kinds) >= FEWEST_TECHNIQUES)

    merits: dict[PrizeKind, Callable[[int], int]] = {
        "giant_killer": lambda wrestler: sum(
            state.opponents[wrestler][nth] in great for nth in won(wrestler)
        ),
        "fighting_spirit": state.wins,
        "technique": techniques,
    }
    left = [
        index
        for index, wrestler in enumerate(state.wrestlers)
        if wrestler.title in ELIGIBLE
        and index != champion
        and state.wins(index) >= state.figures.majority(wrestler.title)
    ]
    prizes = []
    for kind, merit in merits.items():
        best, _, wrestler = max(((merit(w), state.wins(w), w) for w in left), default=(0, 0, 0))
        if best:
            prizes.append(Prize(kind, wrestler))
            left.remove(wrestler)
    return tuple(prizes)
