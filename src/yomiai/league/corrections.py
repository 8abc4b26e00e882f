"""The organiser's changes to an open basho: its deadline and notice, a wrestler's details, its figures."""

import re
from datetime import datetime
from typing import Any

from msgspec.structs import replace

from yomiai.core.names import name_key
from yomiai.core.text import Refusal, Text, text
from yomiai.games.sumo.career import roster
from yomiai.games.sumo.career.record import Life
from yomiai.games.sumo.rules.figures import figures_of
from yomiai.games.sumo.rules.state import Change, Wrestler
from yomiai.games.sumo.rules.terms import TITLES, Title, division_of, ranks_of
from yomiai.games.sumo.rules.words import rank_text
from yomiai.league.enrolling import MOST_POINTS
from yomiai.league.founding import most_of
from yomiai.league.inbox.intake import check_open
from yomiai.league.inbox.resolve import resolve
from yomiai.league.inbox.times import DAY, MINUTE, read_time
from yomiai.league.model import League, LogItem
from yomiai.league.notation import SHOWN, read_age, read_rank
from yomiai.league.verifying import verify_basho

LONGEST_ADDRESS, LONGEST_NOTICE = 300, 2000


def announced(
    league: League,
    deadline: str | None = None,
    address: str | None = None,
    notice: str | None = None,
    since: str | None = None,
    *,
    now: float | None = None,
) -> League:
    """Sets what masters are told. None keeps a setting, and "" clears it.

    Times are as typed, such as "2027/01/09 24:00", in this computer's zone unless they name one. A `deadline`
    that is only a date lasts all that day. Posts dated before `since` are held, as last basho's are.
    """
    inbox, today = league.inbox, datetime.now().timestamp() if now is None else now
    if deadline is not None:
        check_open(league)
        end = datetime.fromtimestamp(_instant(deadline, today, DAY - MINUTE)) if deadline.strip() else None
        inbox = replace(inbox, deadline=end.astimezone().isoformat() if end else "")
    if since is not None:
        check_open(league)
        inbox = replace(inbox, opened=_instant(since, today, 0) if since.strip() else None)
    return replace(
        league,
        inbox=inbox,
        address=league.address if address is None else _checked(" ".join(address.split()), LONGEST_ADDRESS),
        notice=league.notice if notice is None else _checked(notice.strip(), LONGEST_NOTICE),
    )


def _instant(typed: str, now: float, within_day: int) -> int:
    time = read_time(re.sub(r"\((UTC.*)\)", r"\1", typed), now)  # as `messages.deadline_of` writes it
    if time is None or time.at != time.other or not time.written or len(typed.strip()) <= 5:
        raise Refusal("league.bad.time", typed=typed[:SHOWN])
    return time.at + within_day * (time.span == DAY)


def _checked(typed: str, most: int) -> str:
    if len(typed) > most:
        raise Refusal("league.refuse.long", most=most)
    return "".join(letter for letter in typed if letter.isprintable() or letter in "\n\u3000\u200d")


def corrected(
    league: League,
    name: str,
    rank: str = "",
    age: str = "",
    injured: bool | None = None,
    points: int | None = None,
) -> League:
    """Corrects a wrestler on the open banzuke, and lists each change in the league's log."""
    if not league.is_open:
        raise Refusal("league.refuse.correct_closed")
    wrestlers, lives = list(league.state.wrestlers), list(league.record.banzuke)
    place = next((n for n, own in enumerate(wrestlers) if name_key(own.name.kanji) == name_key(name)), None)
    if place is None:
        raise Refusal("league.refuse.no_wrestler", name=name)
    if points is not None and not 0 <= points <= MOST_POINTS:
        raise Refusal("league.bad.points", typed=points, most=MOST_POINTS)
    changes: dict[str, Any] = {"age": read_age(age) if age.strip() else None, "injured": injured}
    if changes["age"] == "injured":
        changes = {"injured": True}
    changes = {key: value for key, value in changes.items() if value is not None}
    was, lives[place] = wrestlers[place], roster.altered(lives[place], **changes)
    own = wrestlers[place] = replace(was, points=was.points if points is None else points, **changes)
    log = _differences(was, own)
    if rank.strip():
        wrestlers, lives, moves = _reranked(league, wrestlers, lives, place, rank)
        log += moves
    return replace(
        league,
        state=replace(league.state, wrestlers=tuple(wrestlers)),
        record=replace(league.record, banzuke=tuple(lives)),
        log=(*league.log, *(LogItem(league.number, entry) for entry in log)),
    )


def _differences(was: Wrestler, own: Wrestler) -> list[Text]:
    name, found = own.name.kanji, []
    if own.age != was.age:
        found.append(
            text(
                "league.log.age", name=name, old=text(f"sumo.age.{was.age}"), new=text(f"sumo.age.{own.age}")
            )
        )
    if own.injured != was.injured:
        found.append(text("league.log.injured" if own.injured else "league.log.fit", name=name))
    if own.points != was.points:
        found.append(text("league.log.points", name=name, old=was.points, new=own.points))
    return found


def _reranked(
    league: League, wrestlers: list[Wrestler], lives: list[Life], place: int, typed: str
) -> tuple[list[Wrestler], list[Life], list[Text]]:
    """Gives a wrestler the rank that was typed, and returns the new order with lines for the log.

    Within a division the others move up or down by one. Between divisions, two wrestlers change places.
    """
    wish, titles = read_rank(typed), [own.title for own in wrestlers]
    before, order = ranks_of(titles), list(range(len(titles)))
    if titles[place] == wish.title and wish.allows(place - titles.index(wish.title)):
        return wrestlers, lives, []
    is_exchange = division_of(titles[place]) != division_of(wish.title)
    if not is_exchange:
        titles[place] = wish.title
        titles.sort(key=TITLES.index)
    slots = [slot for slot in range(titles.count(wish.title)) if wish.allows(slot)]
    most = most_of(wish.title) if not is_exchange else len(titles)
    if not slots or titles.count(wish.title) > max(most, sum(rank.title == wish.title for rank in before)):
        title, room = text(f"sumo.title.{wish.title}"), min(most, titles.count(wish.title))
        raise Refusal("league.bad.no_room", title=title, room=room)
    target = titles.index(wish.title) + slots[0 if wish.number else -1]
    if is_exchange:
        order[place], order[target] = target, place
    else:
        order.insert(target, order.pop(place))
    after = ranks_of(titles)
    moves = [
        text(
            "league.log.rank",
            name=wrestlers[old].name.kanji,
            old=rank_text(before[old]),
            new=rank_text(after[new]),
        )
        for old, new in ((place, target), (target, place))[: 1 + is_exchange]
    ]
    placed = list(zip(order, titles, strict=True))
    return (
        [replace(wrestlers[old], title=title) for old, title in placed],
        [_retitled(lives[old], title) for old, title in placed],
        moves,
    )


def _retitled(life: Life, title: Title) -> Life:
    """Corrects a wrestler's title. If he has never fought, it also becomes his best title so far."""
    return roster.titled(life if life.history.titles else replace(life, best=title), title)


def with_figures_now(league: League) -> League:
    """Makes the figures that were to count from the next basho count for the open one."""
    check_open(league)
    if resolve(league).entries:
        raise Refusal("league.refuse.figures_entered")
    old, new = league.state.figures, figures_of(league.record.amendments)
    earlier = dict(old.values) | {change.key: change.old for change in league.state.changes}

    def regranted(own: Wrestler) -> Wrestler:
        gain = roster.granted(own, new).points - roster.granted(own, old).points
        return replace(own, points=max(0, own.points + gain))

    state = replace(
        league.state,
        rulebook=new.rulebook,
        changes=tuple(
            Change(key, earlier[key], value) for key, value in new.values.items() if value != earlier[key]
        ),
        wrestlers=tuple(map(regranted, league.state.wrestlers)),
    )
    try:
        verify_basho(state, len(league.record.stables))
    except ValueError:
        raise Refusal("league.refuse.figures_sizes") from None
    return replace(league, state=state, record=replace(league.record, announced=new.rulebook))
