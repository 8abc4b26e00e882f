"""The show of a family basho: each day's bouts, the standings, and the cup."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import prod

from msgspec.structs import replace

from yomiai.core.game import Beat
from yomiai.core.text import Text, text
from yomiai.games.sumo.rules.bout import columns_won, margins_of, technique_of
from yomiai.games.sumo.rules.bout_lines import line_of
from yomiai.games.sumo.rules.duel import champion_of, duel_of, finalists, leaders
from yomiai.games.sumo.rules.duel_pairing import sparring_partner
from yomiai.games.sumo.rules.duel_view import duelists, order_of, today_text
from yomiai.games.sumo.rules.figures import decimal
from yomiai.games.sumo.rules.state import Bout, Crowned, Event, Fought, Opened, State
from yomiai.games.sumo.rules.terms import COLUMNS
from yomiai.games.sumo.rules.words import wrestler_text
from yomiai.games.sumo.show.duel_scenes import Chart, Cup, Product, Rings, RingState, Stage

MOST_IN_TURN = 3  # bouts, which is six people; more are fought side by side, as a playoff's are
MOST_SIDE_BY_SIDE = 8  # only a playoff of five or more has more, and its chart tells those
PACE = {1: 1.2, 2: 1, 3: 0.75}  # by the number of bouts that take turns, so that a day's show stays short
MOST_SECONDS = {1: 14, 2: 15, 3: 15}  # for all of a day's bouts, likewise
MOST_PLAYOFF_SECONDS = 10  # the others have been waiting since their prediction
FACE_OFF_SECONDS, PUSH_SECONDS, EDGE_SECONDS, JUDGES_SECONDS = 1, 0.6, 1.2, 2.6  # at a pace of 1
DECIDED_SECONDS, REMARK_SECONDS, CHART_SECONDS = 2, 1, 2.5
LESSON_PACE = 2.5
MOST_NAMED = 2
NARROW_MARGIN = 2


def show_duels(before: State, events: Sequence[Event], after: State) -> tuple[Beat, ...]:
    match events:
        case [Opened()]:
            return (_lineup(after),)
        case [Fought(bouts=bouts)]:
            return (*_within_limit(before, list(_rings(before, bouts, after))), _chart(before, bouts, after))
        case [Crowned()]:
            return tuple(_ceremony(after))
    return ()


def _lineup(state: State) -> Beat:
    days, helped = state.figures.days, duel_of(state).helped
    caption = [text("sumo.duel.say.practice") if state.practice else text("sumo.duel.say.welcome", days=days)]
    if helped:
        who = helped if len(helped) <= MOST_NAMED else text("list.players", count=len(helped))
        caption.append(text("sumo.duel.say.helped", who=who, sum=state.figures.total("komusubi")))
    if sparring_partner(state) is not None:
        caption.append(text("sumo.duel.say.partner"))
    scene = Chart(text("sumo.basho.family"), duelists(state), order_of(state), days)
    return Beat("lineup", 1 + 2 * len(caption), tuple(caption), scene, "taiko", settled=True)


def pushes_needed(bout: Bout) -> int:
    """Counts the columns that are fought before the winner is certain: 3 in a rout, 5 in a close bout."""
    leads = accumulate((margin > 0) - (margin < 0) for margin in margins_of(bout.outcome))
    return next((n for n, lead in enumerate(leads, start=1) if lead > COLUMNS - n), COLUMNS)


def _ring(bout: Bout, stage: Stage, pushes: int = COLUMNS) -> RingState:
    score = columns_won(bout.outcome.east.columns[:pushes], bout.outcome.west.columns[:pushes])
    return RingState((bout.east, bout.west), stage, pushes, score, line_of(bout))


def _rings(before: State, bouts: Sequence[Bout], after: State) -> Iterator[Beat]:
    # Names may have been given with these entries, but records mustn't show today's result yet.
    wrestlers = duelists(replace(after, records=before.records))
    shown = [bout for bout in bouts if before.is_persons(bout.east) or before.is_persons(bout.west)]
    waiting = tuple(RingState((bout.east, bout.west), "waiting", 0, (0, 0), None) for bout in shown)
    scene, lesson = Rings(today_text(before), wrestlers, waiting, None), duel_of(before).exercise == "lesson"
    if len(shown) > (1 if duel_of(before).playoff else MOST_IN_TURN):
        yield from _side_by_side(scene, shown) if len(shown) <= MOST_SIDE_BY_SIDE else ()
        return
    for index, bout in enumerate(shown):
        pace = LESSON_PACE if lesson else PACE[len(shown)]
        for beat in _one_bout(before, bout, after, pace, main=bout is shown[-1]):
            rings = (*scene.rings[:index], beat.scene, *scene.rings[index + 1 :])
            topic = "judges" if beat.kind == "decided" and bout.outcome.by != "columns" else ""
            scene = replace(scene, rings=rings, focus=index, topic=topic)
            yield replace(beat, scene=scene, detail=True, hold=lesson and beat.kind in ("judges", "decided"))


def _within_limit(before: State, beats: list[Beat]) -> list[Beat]:
    """Speeds up a day on which every bout is close, so that nobody waits long to choose again."""
    if not beats or duel_of(before).exercise:
        return beats
    turns = len({beat.scene.focus for beat in beats})
    limit = MOST_PLAYOFF_SECONDS if duel_of(before).playoff else MOST_SECONDS[turns]
    share = min(1, limit / sum(beat.seconds for beat in beats))
    return [replace(beat, seconds=round(share * beat.seconds, 2)) for beat in beats]


def _one_bout(before: State, bout: Bout, after: State, pace: float, *, main: bool) -> Iterator[Beat]:
    """Yields one bout's beats, whose scene is its ring alone.

    Captions take seconds to read, so only the day's `main` bout gets a commentary.
    """
    east, west = wrestler_text(after, bout.east), wrestler_text(after, bout.west)
    caption = (text("sumo.duel.say.meeting", east=east, west=west),)
    yield Beat("face_off", pace * FACE_OFF_SECONDS, caption, _ring(bout, "ready", 0), "clappers")
    for pushes in range(1, pushes_needed(bout) + 1):
        if pushes == COLUMNS:
            caption = (text("sumo.duel.say.edge"),) if main else caption
            yield Beat("edge", pace * EDGE_SECONDS, caption, _ring(bout, "edge", pushes - 1), "taiko")
        yield Beat("push", pace * PUSH_SECONDS, caption, _ring(bout, "pushing", pushes), "shove")
    if bout.outcome.by != "columns":
        caption = (text("sumo.duel.say.judges"),)
        yield Beat("judges", min(pace, 1) * JUDGES_SECONDS, caption, _ring(bout, "judges"), "gong")
    sound = "win" if before.is_persons(bout.winner) else "lose" if before.people == 1 else "crowd"
    remarks = _remarks(before, bout, after) if main else ()
    seconds, verdict = DECIDED_SECONDS + REMARK_SECONDS * len(remarks), (verdict_text(after, bout), *remarks)
    yield Beat("decided", seconds, verdict, _ring(bout, "decided"), sound, drama=_drama(before, bout))


def _remarks(before: State, bout: Bout, after: State) -> tuple[Text, ...]:
    """Says who outguessed whom, if yesterday's digits show it: the loser kept his, or the winner dodged."""
    if not 0 < before.day < before.figures.days - 1:  # there was no yesterday, or there is no tomorrow
        return ()
    won_before, lost_before = (before.wrestlers[w].past[-1].digits for w in (bout.winner, bout.loser))
    lost_with = after.wrestlers[bout.loser].past[-1].digits
    if lost_with == lost_before:
        return (text("sumo.duel.say.kept", name=wrestler_text(after, bout.loser)),)
    # Someone who aims at a line-up tops it narrowly in three columns.
    topped = sum(0 < aim - target <= NARROW_MARGIN for aim, target in zip(lost_with, won_before, strict=True))
    dodged = topped > COLUMNS / 2 and not duel_of(before).points
    return (text("sumo.duel.say.dodged"),) if dodged else ()


def _side_by_side(scene: Rings, bouts: Sequence[Bout]) -> Iterator[Beat]:
    """Yields the beats of bouts fought at once. Each bout ends as soon as it is settled."""

    def beat(kind: str, seconds: float, say: str, sound: str, stage: Stage, pushes: int) -> Beat:
        def ring(bout: Bout) -> RingState:
            begun = pushes + (stage in ("edge", "judges"))
            over = bout.outcome.by == "columns" and begun > pushes_needed(bout)
            return _ring(bout, "decided") if over else _ring(bout, stage, pushes)

        rings = replace(scene, rings=tuple(map(ring, bouts)))
        return Beat(kind, seconds, (text(f"sumo.duel.say.{say}"),), rings, sound, detail=True)

    yield beat("face_off", 2, "all", "clappers", "ready", 0)
    say = "all"
    for pushes in range(1, max(map(pushes_needed, bouts)) + 1):
        if pushes == COLUMNS:
            say = "edge"
            yield beat("edge", 1.6, say, "taiko", "edge", pushes - 1)
        yield beat("push", 1.1, say, "shove", "pushing", pushes)
    if any(bout.outcome.by != "columns" for bout in bouts):
        yield beat("judges", JUDGES_SECONDS, "judges", "gong", "judges", COLUMNS)
    yield replace(beat("decided", 3, "winners", "win", "decided", COLUMNS), drama=2)


def verdict_text(state: State, bout: Bout) -> Text:
    outcome, name = bout.outcome, wrestler_text(state, bout.winner)
    if outcome.by == "tiebreak":
        lost, won = map(decimal, sorted((outcome.east.tiebreak, outcome.west.tiebreak)))
    else:
        lost, won = map(str, sorted(outcome.columns))
    return text(f"sumo.duel.won.{outcome.by}", name=name, won=won, lost=lost)


def _drama(before: State, bout: Bout) -> float:
    """Scores a bout as the evening's best moment. Comebacks, close finishes, upsets and playoffs count."""
    comeback = {"utchari": 3, "uwatenage": 1.5}.get(technique_of(bout.outcome), 0)
    upset = before.wins(bout.loser) - before.wins(bout.winner) >= 2
    close, playoff = pushes_needed(bout) == COLUMNS, bool(duel_of(before).playoff)
    return 1 + comeback + close + upset + 2 * playoff + before.day / 5


def _chart(before: State, bouts: Sequence[Bout], after: State) -> Beat:
    duel = duel_of(before)
    scene = Chart(today_text(before), duelists(after), order_of(after), after.figures.days)
    if duel.exercise == "puzzle":
        wins = after.wins(0)
        caption = text("sumo.puzzle.solved") if wins == len(bouts) else text("sumo.puzzle.beaten", wins=wins)
        scene = replace(scene, order=(0,), days=len(bouts))
    elif duel.playoff:
        scene, best = _playoff_chart(scene, duel.playoff, bouts), tuple(finalists(after))
        caption = text(f"sumo.duel.say.{'still_level' if best[1:] else 'playoff_won'}", **_named(after, best))
    else:
        first = leaders(after)
        kind = "playoff" if duel_of(after).playoff else "leaders" if first[1:] else "leader"
        kind = "first" if after.phase == "ceremony" else kind
        caption = text(f"sumo.duel.say.{kind}", wins=after.wins(first[0]), **_named(after, first))
    last_to_come = (text("sumo.duel.say.one_more"),) if after.day + 1 == after.figures.days else ()
    hold = duel.exercise == "lesson"
    return Beat("chart", CHART_SECONDS, (caption, *last_to_come), scene, "taiko", settled=True, hold=hold)


def _playoff_chart(scene: Chart, level: tuple[int, ...], bouts: Sequence[Bout]) -> Chart:
    """Returns the chart with the playoff's own results in place of the basho's."""
    records = [
        "".join("W" if bout.winner == w else "L" for bout in bouts if w in (bout.east, bout.west))
        for w in range(len(scene.wrestlers))
    ]
    wrestlers = tuple(replace(own, record=r) for own, r in zip(scene.wrestlers, records, strict=True))
    order = tuple(sorted(level, key=lambda w: -records[w].count("W")))
    return replace(scene, wrestlers=wrestlers, order=order, days=len(level) - 1, playoff=True)


def _named(state: State, wrestlers: Sequence[int]) -> dict[str, Text]:
    if len(wrestlers) > MOST_NAMED:
        return {"name": text("list.players", count=len(wrestlers))}
    first, *second = (wrestler_text(state, wrestler) for wrestler in wrestlers)
    return {"name": text("sumo.duel.both", one=first, other=second[0]) if second else first}


def _ceremony(state: State) -> Iterator[Beat]:
    champion, level, day = champion_of(state), finalists(state), text("sumo.basho.family")
    name, wrestlers = wrestler_text(state, champion), duelists(state)
    if len(level) > 1:
        products = tuple(Product(w, digits, prod(digits)) for w, digits in level.items())
        how = "product" if products[0].product > products[1].product else "rank"
        caption = (text(f"sumo.duel.say.{how}", name=name, product=products[0].product),)
        scene = Cup(text("sumo.day.playoff"), wrestlers, champion, products)
        yield Beat("products", 4, caption, scene, "gong", hold=True, finale=True)
    caption = (text("sumo.duel.say.cup", name=name),)
    scene = Cup(day, wrestlers, champion)
    yield Beat("cup", 4, caption, scene, "fanfare", settled=True, hold=True, finale=True)
