"""A profile's rating at a game, from its finished matches."""

from collections.abc import Sequence
from statistics import fmean

from msgspec import Struct
from openskill.models import PlackettLuce, PlackettLuceRating

from yomiai.core.bot_ratings import BETA, BOT_DOUBT, NEWCOMER, POINTS, bot_ratings
from yomiai.store.history import Finished

NEWCOMER_DOUBT = 5.0  # in openskill's units. Other people always count as newcomers.


class Rating(Struct):
    matches: int
    wins: int
    ratings: list[int]  # at the start, and after each match
    doubt: int  # two standard deviations


def _after(model: PlackettLuce, own: PlackettLuceRating, match: Finished) -> PlackettLuceRating:
    """Returns the rating after one match.

    A tie for 2nd and 3rd gets the mean of those two results, as openskill's own tie can reward a loss.
    """
    assert match.seat is not None
    place = match.places[match.seat]
    rivals = sorted(_opponents(match), key=match.places.__getitem__)
    ratings, places = match.bot_ratings or bot_ratings(match.game), [match.places[seat] for seat in rivals]
    bots = [ratings.get(match.players[seat].rival or match.players[seat].level or "") for seat in rivals]
    ahead = sum(other < place for other in places)
    outcomes = []
    for position in range(ahead, ahead + places.count(place) + 1):
        teams = [[model.rating(bot / POINTS, BOT_DOUBT) if bot else model.rating()] for bot in bots]
        teams.insert(position, [model.rating(own.mu, own.sigma)])
        outcomes.append(model.rate(teams)[position][0])
    after = model.rating(fmean(o.mu for o in outcomes), fmean(o.sigma for o in outcomes))
    return own if match.hinted and (after.mu > own.mu or place == 1) else after


def _opponents(match: Finished) -> list[int]:
    """A challenge is rated against the rival alone, so the rating moves the way that the star does."""
    others = [seat for seat in range(len(match.places)) if seat != match.seat]
    rival = [seat for seat in others if match.players[seat].rival]
    return rival if rival and match.bot_ratings is None else others


def rating_after(played: Sequence[Finished]) -> Rating:
    """Works out a rating from these matches, which are oldest first."""
    model = PlackettLuce(mu=NEWCOMER / POINTS, sigma=NEWCOMER_DOUBT, beta=BETA, tau=0.3)
    own = model.rating()
    ratings = [own.mu]
    for match in played:
        own = _after(model, own, match)
        ratings.append(own.mu)
    wins = sum(
        match.seat is not None and match.places[match.seat] == 1 and not match.level for match in played
    )
    return Rating(len(played), wins, [round(POINTS * mu) for mu in ratings], round(2 * POINTS * own.sigma))
