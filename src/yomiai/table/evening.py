"""Ends a match, and adds its points and predictions to the evening."""

from collections import Counter
from dataclasses import replace

from msgspec import structs

from yomiai.match import engine
from yomiai.match.career import advance
from yomiai.match.record import MatchRecord
from yomiai.table import sharing
from yomiai.table.model import Briefing, Highlight, LiveMatch, Reveal, Table, Tally

POINTS_BY_PLACE = {1: 5, 2: 3, 3: 2}
POINTS_FOR_PLAYING = 1
POINTS_FOR_HONOUR = 1
# The most that score in one match, a point each, so that watching never outscores winning.
SCORING_PREDICTIONS = 3


def finish(table: Table) -> Table:
    match, seats = table.running().record, table.running().seats
    ended = replace(table, match=LiveMatch(engine.end(match), seats), held=None, failed=False)
    ended = ended if table.solo else _taught(ended, match.game.id, seats)
    if match.exercise == "practice":
        return replace(ended, match=None, briefing=Briefing(practised=True))
    if table.night.playlist:
        ended = ended.with_night(
            playlist=tuple(game for game in table.night.playlist if game != match.game.id)
        )
    if table.career:
        ended = replace(ended, career=advance(table.career, match))
    return _score(replace(ended, matches=table.matches + 1), counts=not _nothing_happened(match))


def _score(table: Table, *, counts: bool) -> Table:
    """Adds the finished match to the scoreboard. Unless it `counts`, nobody gets points for it."""
    match = table.match
    assert match is not None and match.record.result is not None
    result, honours = match.record.result, honours_of(match.record)
    tallies, won = dict(table.tallies), {}
    for seat, place in enumerate(places_at_table(result.places, match.seats)):
        person = match.seats[seat]
        if person in table.people or person in table.leavers:
            tally = tallies.get(person, Tally())
            earned = [key for key, earners in honours.items() if seat in earners]
            won[seat] = (
                POINTS_BY_PLACE.get(place, POINTS_FOR_PLAYING) + POINTS_FOR_HONOUR * len(earned)
            ) * counts
            tallies[person] = structs.replace(
                tally,
                points=tally.points + won[seat],
                gained=tally.gained + won[seat],
                wins=tally.wins + (seat in result.winners),
                played=tally.played + 1,
                second_places=tally.second_places + (result.places[seat] == 2),
                last_match=table.matches,
                honours=dict(Counter(tally.honours) + Counter(earned)),
            )
    return replace(table, tallies=tallies, match=replace(match, points=won))


def honours_of(match: MatchRecord) -> dict[str, tuple[int, ...]]:
    """Returns the seats that earned each of the game's awards, except seats where a bot stood in."""
    honours = match.game.honours(match.state).items()
    own = {key: tuple(seat for seat in seats if seat not in match.stood_in) for key, seats in honours}
    return {key: seats for key, seats in own.items() if seats}


def _taught(table: Table, game: str, seats: tuple[int, ...]) -> Table:
    """Notes that these people have played the game, so that it isn't explained to them again."""
    tallies, profiles = dict(table.tallies), dict(table.profiles)
    for person in (person for person in table.humans if person.id in seats):
        tally = tallies.get(person.id, Tally())
        tallies[person.id] = structs.replace(tally, games=tuple(sorted({*tally.games, game})))
        if own := person.profile and profiles.get(person.profile):
            profiles[own.id] = structs.replace(own, lessons=tuple(sorted({*own.lessons, game})))
    return replace(table, tallies=tallies, profiles=profiles)


def places_at_table(places: list[int], seats: tuple[int, ...]) -> list[int]:
    """Reranks the seats for points, ignoring the bots that only fill a game's field.

    People who came 3rd and 7th of 16 count as 1st and 2nd. A lone player keeps their real place.
    """
    ours = [place for place, person in zip(places, seats, strict=True) if person > 0]
    return [1 + sum(other < place for other in ours) for place in places] if len(ours) > 1 else places


def _nothing_happened(match: MatchRecord) -> bool:
    """Whether the match was ended early with everyone level. That earns no points."""
    level = all(standing.place == 1 for standing in match.game.standings(match.state))
    return level and match.step is not None


def settle_predictions(table: Table, answer: tuple[int, ...] | None) -> Table:
    match, tallies = table.running(), dict(table.tallies)
    if answer is None or not match.predictions:
        return table
    calls = {person: seat in answer for person, seat in match.predictions.items() if person in table.people}
    called = Counter(match.called) + Counter(person for person, right in calls.items() if right)
    for person in filter(calls.get, calls) if match.record.exercise != "practice" else ():
        tally = tallies.get(person, Tally())
        point = called[person] <= SCORING_PREDICTIONS
        tallies[person] = structs.replace(
            tally, points=tally.points + point, gained=tally.gained + point, predictions=tally.predictions + 1
        )
    return replace(table, tallies=tallies, calls=calls).with_match(predictions={}, called=called)


def note_speed(table: Table) -> Table:
    """Counts who sent the open step's first and last choices, for two of the awards.

    Someone who had to wait for a shared device wasn't slow, so they are left out.
    """
    match, tallies = table.running(), dict(table.tallies)
    senders = [match.seats[seat] for seat in match.record.choices if seat not in match.by_bots]
    senders = [person for person in senders if not sharing.borrows(table, person)]
    if len(senders) < 2 or match.record.exercise:
        return table
    for person, count in ((senders[0], "sent_first"), (senders[-1], "sent_last")):
        if person in tallies or person in table.people:
            tally = tallies.get(person, Tally())
            tallies[person] = structs.replace(tally, **{count: getattr(tally, count) + 1})
    return replace(table, tallies=tallies)


def note_highlight(table: Table, reveal: Reveal) -> Table:
    match, best = table.running(), table.night.highlight
    drama, beat = max(((beat.drama, index) for index, beat in enumerate(reveal.beats)), default=(0, 0))
    if table.solo or match.record.exercise or drama <= (best.drama if best else 0):
        return table
    return table.with_night(
        highlight=Highlight(drama, match.record.id, reveal.step.number, beat, match.seats)
    )
