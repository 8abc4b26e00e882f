"""Whom a member's wrestler has met, and who among them keeps beating him."""

from collections.abc import Sequence

from yomiai.games.sumo.career.record import STABLES, Life, Meetings
from yomiai.games.sumo.rules.state import Nemesis, State
from yomiai.games.sumo.rules.terms import division_of

FEWEST_LOSSES = 2


def meetings_after(life: Life, state: State, place: int) -> tuple[Meetings, ...]:
    """His record against each opponent, with this basho added. Those who have left the ring are dropped."""
    if life.wrestler.stable < STABLES:
        return ()
    active = {wrestler.serial for wrestler in state.wrestlers}
    met = {old.serial: old for old in life.met if old.serial in active}
    for star, opponent in zip(state.records[place], state.opponents[place], strict=True):
        serial = state.wrestlers[opponent].serial
        old = met.get(serial, Meetings(serial, 0, 0))
        met[serial] = Meetings(serial, old.wins + (star == "W"), old.losses + (star == "L"))
    return tuple(met.values())


def nemeses(banzuke: Sequence[Life]) -> dict[int, Nemesis]:
    """Finds each wrestler's nemesis, by place on the banzuke.

    That is the opponent who leads him by most, with at least two wins. One in his own division comes first.
    """
    places = {life.wrestler.serial: place for place, life in enumerate(banzuke)}
    divisions = [division_of(life.wrestler.title) for life in banzuke]
    found = {}
    for place, life in enumerate(banzuke):
        ahead = [
            (
                divisions[other] == divisions[place],
                met.losses - met.wins,
                met.losses,
                -abs(other - place),
                other,
            )
            for met in life.met
            if (other := places.get(met.serial, place)) != place
            and met.losses >= max(FEWEST_LOSSES, met.wins + 1)
            and banzuke[other].wrestler.stable != life.wrestler.stable
        ]
        if ahead:
            _, lead, losses, _, other = max(ahead)
            found[place] = Nemesis(other, losses - lead, losses)
    return found
