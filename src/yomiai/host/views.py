"""Builds each section of the `state` message from a table. Secrets reach only `you_section`."""

from collections.abc import Mapping
from typing import NamedTuple

from yomiai import __version__
from yomiai.core.game import AnyGame
from yomiai.core.people import AT_HOST, MOST_PROFILES
from yomiai.core.text import Text, catalogue, text
from yomiai.host.advice_cache import AdviceCache
from yomiai.host.claims import Claims
from yomiai.host.rights import leads
from yomiai.host.session import Session
from yomiai.match.career import CareerMember, rules_of
from yomiai.match.record import MatchRecord
from yomiai.match.result import MatchResult
from yomiai.protocol import replies
from yomiai.store.evenings import PastEvening
from yomiai.table import (
    evening,
    flow,
    lobby,
    membership,
    presence,
    programme,
    scoreboard,
    sharing,
    timing,
    turns,
)
from yomiai.table.model import LiveMatch, Pause, Person, Table


class RoomNotices(NamedTuple):
    """Warnings about the host itself, such as a save file that can't be written."""

    trouble: Text | None = None
    unsaved: Text | None = None
    advice: Text | None = None


NO_NOTICES = RoomNotices()


def game_info(game: AnyGame, minutes: int = 0) -> replies.GameInfo:
    return replies.GameInfo(
        game.id,
        game.min_seats,
        game.max_seats,
        game.default_seats,
        game.options,
        bool(game.careers),
        minutes,
    )


def room_section(
    table: Table, games: Mapping[str, AnyGame], notices: RoomNotices = NO_NOTICES, *, podium: bool = False
) -> replies.RoomSection:
    game, night = games[table.setup.game], table.night
    coming = programme.coming(table, games)
    next_game = games[coming.setup.game]
    defending = filter(None, map(table.profiles.get, night.defending))
    in_games = sum(programme.evening_minutes(table, each) for each in games.values())
    return replies.RoomSection(
        id=table.id,
        version=__version__,
        code=table.code,
        solo=table.solo,
        people=[_person_info(table, person) for person in table.people.values()],
        leader=table.leader,
        lineup=[person.id for person in lobby.lineup(coming, next_game)],
        setup=table.setup,
        games=[game_info(each, programme.minutes(table, each)) for each in games.values()],
        evening=_scoreboard(table),
        trouble=notices.trouble,
        members=_members(table),
        unsaved=notices.unsaved,
        advice=notices.advice,
        playlist=night.playlist,
        playlist_minutes=in_games + programme.extra_minutes(table, games),
        briefing=table.briefing,
        newcomers=[person.id for person in programme.newcomers(coming, next_game)],
        roomier={} if night.playlist else programme.roomier(table, game),
        defending=[replies.HouseholdMember(p.id, p.name, p.face) for p in defending],
        stage=night.stage,
        arc=_arc(night.playlist, len(games), podium=podium),
        languages=sorted({person.language for person in table.humans if not person.left} - {""}),
    )


def _arc(playlist: tuple[str, ...] | None, games: int, *, podium: bool) -> replies.Arc | None:
    """Says "game 2 of 3". A game leaves the playlist as it ends, but its podium still counts as that game."""
    if playlist is None:
        return None
    after = playlist if podium and len(playlist) < games else playlist[1:]
    return replies.Arc(games - len(after), games, after[0] if after else None)


def _scoreboard(table: Table) -> replies.Scoreboard:
    result = scoreboard.public_result(table)
    here = [row for row in result.rows if row.person in table.people]
    awards: dict[str, tuple[int, ...]] = {}
    for row in here:
        awards |= {award: (*awards.get(award, ()), row.person) for award in row.awards}
    scores = [replies.Score(row.person, row.points, row.wins, row.predictions) for row in here]
    scores.sort(key=lambda score: -score.points)
    return replies.Scoreboard(table.matches, scores, awards, result, scoreboard.is_secret(table))


def last_evening(table: Table, played: list[PastEvening]) -> replies.LastEvening | None:
    return next((replies.LastEvening(past.when, past.result) for past in played if past.id != table.id), None)


def show_section(
    table: Table, feed: list[replies.FeedItem], last: replies.LastEvening | None, *, closed: bool
) -> replies.ShowSection:
    show = replies.ShowSection(feed, None, closed, closed and table.worth_resuming)
    if table.finale:
        frame = table.finale.frame
        show.finale = replies.FinalePart(frame.part, frame.kind, frame.award, frame.people)
        show.finale.rows = scoreboard.revealed_rows(table, table.finale)
    if not (table.matches or table.match):
        show.last_evening = last
    return show


def _members(table: Table) -> dict[int, int]:
    career = table.career
    found = {person.id: career.member_of(person.profile) for person in table.humans if career}
    return {person: member for person, member in found.items() if member is not None}


def household_section(table: Table) -> list[replies.HouseholdMember]:
    household = [profile for profile in table.profiles.values() if not profile.visitor]
    return [
        replies.HouseholdMember(
            own.id,
            own.name,
            own.face,
            own.help,
            own.language,
            shares_with=[other.id for other in membership.shares_with(table, own)],
            at_host=own.device == AT_HOST,
        )
        for own in household[:MOST_PROFILES]
    ]


def career_section(table: Table) -> replies.CareerSection | None:
    career, profiles = table.career, table.profiles
    if career is None:
        return None
    members = tuple(
        CareerMember.of(profiles[m.profile]) if m.profile and m.profile in profiles else m
        for m in career.members
    )
    overview = rules_of(career.game).overview(career.record)
    return replies.CareerSection(career.id, career.title, career.game.id, career.played, members, overview)


def _person_info(table: Table, player: Person) -> replies.PersonInfo:
    person = table.people.get(player.id, player)
    info = replies.PersonInfo(
        person.id, person.name, person.alias, person.face, person.level, "here", person.watching, person.lent
    )
    info.profile, info.guest, info.left = person.profile, person.guest, person.left
    info.help, info.benched, info.language = person.help, person.benched, person.language
    info.borrows = sharing.borrows(table, person.id)
    if person.id not in table.people and not person.level:
        info.presence, info.lent = "gone", True
    elif person.id in table.away:
        info.presence = "absent" if person.id in table.absent else "away"
        info.excused = person.id in table.excused and not person.left
        info.away_until = None if person.id in table.absent else table.away[person.id]
    return info


def match_section(table: Table, view: object = None) -> replies.MatchSection | None:
    """`view` is the game's view of the state on show, if the caller has it already."""
    match = table.match
    if match is None:
        return None
    record, game = match.record, match.record.game
    players, standings = (
        [_person_info(table, player) for player in match.players],
        record.standings(match.shown),
    )
    for player, standing in zip(players, standings, strict=True):
        player.label = standing.name
        player.lent = player.lent and not record.over  # nobody stands in on a podium
    hidden = table.solo or scoreboard.is_secret(table)
    rival = next((who.rival for who in record.participants if who.rival), "")
    return replies.MatchSection(
        id=record.id,
        game=game.id,
        settings=dict(record.settings),
        players=players,
        view=game.view(match.shown) if view is None else view,
        standings=standings,
        over=record.over,
        honours=evening.honours_of(record) if record.over else {},
        result=_result_shown(record, record.result) if record.result else None,
        points={} if hidden else dict(match.points),
        points_note=None if hidden else _points_note(match),
        exercise=record.exercise,
        topic=record.topic,
        rival=rival,
        hinted=record.hinted,
        resigned=record.resigned,
    )


def _result_shown(record: MatchRecord, result: MatchResult) -> replies.ResultShown:
    """Adds a headline to the result, in the format's own words, or the game's, or general ones."""
    if not result.winners:
        return replies.ResultShown(result.rows, (), text("podium.level"))
    general = "ui.winner.many" if len(result.winners) > 1 else "ui.winner.one"
    game = record.game
    form = "career" if game.careers and game.careers.occasion(record.state) else record.settings.get("format")
    keys = f"{game.id}.winner.{form}", f"{game.id}.winner", general
    headline = text(next(key for key in keys if key in catalogue("en")), who=result.winners)
    return replies.ResultShown(result.rows, result.winners, headline)


def _points_note(match: LiveMatch) -> Text | None:
    places = match.record.result.places if match.record.result else []
    scored = evening.places_at_table(places, match.seats) if places else []
    return text("result.field_bots") if any(places[seat] != scored[seat] for seat in match.points) else None


def _pause_note(table: Table, pause: Pause) -> Text:
    why = text(f"pause.{pause}")
    if pause == "too_few":
        return why
    if table.leader is not None and (table.leader not in table.away or not table.owned):
        return text("pause.until", why=why, name=table.people[table.leader].name)
    return text("pause.until_host", why=why) if table.owned and not table.solo else why


def turn_section(table: Table) -> replies.TurnSection | None:
    match = table.playing
    if match is None:
        return None
    turn = replies.TurnSection(match.turn, presence.pause(table), flow.only_bots_left(table, match.shown))
    turn.failed, turn.predictions = table.failed, dict(match.predictions)
    turn.ending_resigns = flow.ending_resigns(table)
    turn.pause_note = _pause_note(table, turn.pause) if turn.pause else None
    if (reveal := match.reveal) and reveal.beats:
        beat = reveal.beats[reveal.index]
        seconds, waits = timing.beat_seconds(table, reveal), flow.waits_for_tap(table)
        turn.beat = replies.BeatShown(
            reveal.index, beat.kind, seconds, beat.caption, beat.scene, beat.sound, beat.settled, waits
        )
        turn.stand_ins = sorted(seat for seat in match.by_bots if not match.players[seat].level)
    elif step := match.step:
        turn.awaited = sorted(step.awaited)
        # Bots always look ready: how long one thinks could say something about what it holds.
        turn.ready = [s for s in sorted(step.prompts) if s in match.record.choices or table.bot_level(s)]
        turn.seconds, turn.question = timing.turn_seconds(table, match, step), step.question
        turn.deadline, turn.left, turn.closes = sharing.step_ends(table), match.clock.left, match.clock.closes
        turn.holders = sorted(match.queue.holders)
    return turn


def you_section(table: Table, session: Session, claims: Claims, aids: AdviceCache) -> replies.YouSection:
    holder = _holder(table, session.people) if len(session.people) > 1 else None
    return replies.YouSection(
        people=[own_person(table, person, aids) for person in session.people],
        leads=leads(table, session),
        claiming=session.claiming,
        claims=[
            replies.Claimed(claim, person, person in session.people)
            for claim, person in claims.put_to(table, session).items()
        ],
        notice=session.notice,
        notice_id=session.notice_id,
        asked=claims.awaited_by(table, session),
        holder=holder,
        deadline=holder.deadline if holder and holder.person else _own_deadline(table, session.people),
    )


def _holder(table: Table, people: list[int]) -> replies.Holder:
    match = table.playing
    person = next((person for person in people if match and person in match.queue.holders), None)
    if match is None or match.step is None or person is None:
        return replies.Holder(None)
    queue, seconds = match.queue, sharing.own_seconds(table, match, match.step, person)
    visit = sum(passer in people for passer in queue.passes)
    return replies.Holder(person, visit, sharing.turn_ends(table, person), queue.banked.get(person), seconds)


def _own_deadline(table: Table, people: list[int]) -> float | None:
    """Returns the deadline that a device shows.

    Someone who has yet to choose sees their own, not the longer wait for a shared device.
    """
    match = table.playing
    if match is None or match.step is None:
        return None
    choosing = (
        len(people) == 1 and match.seat_of(people[0]) in match.step.awaited - match.record.choices.keys()
    )
    return match.clock.deadline if choosing else sharing.step_ends(table)


def own_person(table: Table, person: int, aids: AdviceCache | None = None) -> replies.OwnPerson:
    who = table.people[person]
    own = replies.OwnPerson(person, who.token, None if who.guest else who.joined_as or who.profile)
    match = table.match
    if match is None:
        return own
    own.may_predict, own.prediction = turns.may_predict(match, person), match.predictions.get(person)
    own.seat = seat = match.seat_of(person)
    if seat is None:
        return own
    own.private = match.record.game.private(match.shown, seat)
    if (step := match.step) and not table.people[person].lent:
        own.prompt, own.choice = step.prompts.get(seat), match.record.choices.get(seat)
        own.draft, own.partner = match.drafts.get(seat), step.partners.get(seat)
        own.by_stand_in = seat in match.by_bots
        own.aid = aids and aids.of(match, seat)
        own.notes = [note for note in match.notes if seat in (note.seat, note.to)]
    return own
