"""The beats of one bout in a 15-day basho: each bonus, each column, and then the result."""

from itertools import accumulate
from operator import mul

from msgspec.structs import replace

from yomiai.core.game import Beat
from yomiai.core.text import Text, text
from yomiai.games.sumo.rules.bout import Strength, columns_won, playoff, technique_of
from yomiai.games.sumo.rules.days import fighter_of
from yomiai.games.sumo.rules.figures import UNIT, decimal
from yomiai.games.sumo.rules.state import Bout, Goal, State
from yomiai.games.sumo.rules.terms import COLUMNS, Side
from yomiai.games.sumo.rules.words import modifier_text, name_text
from yomiai.games.sumo.show.scenes import Bonus, Card, Corner, Report, Ring, cards_of

MODIFIERS_SECONDS = 1.6  # shared, so that a bout with many doesn't drag
SHOVE_SECONDS = 0.5


def is_gold_star(before: State, bout: Bout) -> bool:
    titles = before.wrestlers[bout.winner].title, before.wrestlers[bout.loser].title
    return titles == ("maegashira", "yokozuna")


def secures_winning_record(before: State, bout: Bout) -> bool:
    return before.wins(bout.winner) + 1 == before.figures.majority(before.wrestlers[bout.winner].title)


def report_of(before: State, bout: Bout) -> Report:
    def corner(card: Card, strength: Strength) -> Corner:
        bonuses = tuple(Bonus(m.source, modifier_text(m), m.columns, m.tiebreak) for m in strength.modifiers)
        return Corner(
            card, before.entries[card.wrestler].digits, bonuses, strength.columns, strength.tiebreak
        )

    outcome = bout.outcome
    east, west = cards_of(before, (bout.east, bout.west))
    pairs = zip(outcome.east.columns, outcome.west.columns, strict=True)
    takers: tuple[Side | None, ...] = tuple("east" if e > w else "west" if w > e else None for e, w in pairs)
    return Report(
        east=corner(east, outcome.east),
        west=corner(west, outcome.west),
        takers=takers,
        score=outcome.columns,
        winner=outcome.winner,
        by=outcome.by,
        gold_star=is_gold_star(before, bout),
        verdict=_verdict(before, bout),
        technique=technique_of(outcome),
        feats=(feat_of(before, bout, bout.east), feat_of(before, bout, bout.west)),
    )


def feat_of(before: State, bout: Bout, wrestler: int) -> str:
    """Names what this bout settles for a wrestler, such as "winning_record", or returns ""."""
    won, title = wrestler == bout.winner, before.wrestlers[wrestler].title
    count = before.records[wrestler].count("W" if won else "L") + 1
    if won and is_gold_star(before, bout):
        return "gold_star"
    if count == before.figures.majority(title):
        return "winning_record" if won else "losing_record"
    return "goal" if won and before.goal(wrestler) == Goal("ozeki", count) else ""


def _verdict(before: State, bout: Bout) -> tuple[Text, ...]:
    outcome, name = bout.outcome, name_text(before.wrestlers[bout.winner].name)
    how = text(f"sumo.technique.{technique_of(outcome)}")
    if outcome.by == "columns":
        won, lost = max(outcome.columns), min(outcome.columns)
        why = text("sumo.say.by_columns", name=name, won=won, lost=lost, technique=how)
    elif outcome.by == "tiebreak":
        lost, won = sorted((outcome.east.tiebreak, outcome.west.tiebreak))
        why = text("sumo.say.by_tiebreak", name=name, won=decimal(won), lost=decimal(lost))
    else:
        why = text("sumo.say.by_rank", name=name)
    feats = {"gold_star": is_gold_star(before, bout), "winning_record": secures_winning_record(before, bout)}
    said = [text(f"sumo.say.{feat}") for feat, done in feats.items() if done]
    if not said and before.is_persons(bout.loser) and feat_of(before, bout, bout.loser):
        said.append(text("sumo.say.losing_record", name=name_text(before.wrestlers[bout.loser].name)))
    return (why, *said)


def bout_beats(day: Text, bout: Report, people: int) -> list[Beat]:
    """Returns a bout's beats. They share one caption until the result, since a shove is too short to read."""
    corners = bout.east, bout.west
    east, west = (name_text(corner.card.name) for corner in corners)
    meeting = text("sumo.say.step_up", east=east, west=west)
    ring = Ring(day, bout, (0, 0), (_columns(bout.east, 0), _columns(bout.west, 0)))
    beats = []

    def add(kind: str, seconds: float, sound: str, *caption: Text) -> None:
        beats.append(Beat(kind, seconds, caption or (meeting,), ring, sound, detail=True))

    add("step_up", 1.3, "clappers")
    sides = [side for side, corner in enumerate(corners) for _ in corner.modifiers]
    for side in sides:
        lit = ring.lit[0] + (side == 0), ring.lit[1] + (side == 1)
        ring = replace(ring, lit=lit, columns=(_columns(bout.east, lit[0]), _columns(bout.west, lit[1])))
        add("modifier", round(min(max(MODIFIERS_SECONDS / len(sides), 0.3), 0.9), 2), "coin")
    for shoves in range(1, COLUMNS + 1):
        score = columns_won(bout.east.columns[:shoves], bout.west.columns[:shoves])
        ring = replace(ring, shoves=shoves, score=score)
        add("shove", SHOVE_SECONDS, "shove")
    if bout.by != "columns":
        add("conference", 1.5, "gong", text("sumo.say.conference"))
    ring = replace(ring, decided=True)
    seat = corners[bout.winner == "west"].card.seat
    add("result", 2.5, "win" if seat is not None and seat < people else "crowd", *bout.verdict)
    comeback = {"utchari": 3, "uwatenage": 2}.get(bout.technique, 0)
    people_in_it = sum(corner.card.seat in range(people) for corner in corners)
    drama = people_in_it + comeback + 3 * bout.gold_star + len(bout.east.card.record) / 7
    return [*beats[:-1], replace(beats[-1], drama=drama)]


def playoff_beats(state: State, one: int, other: int, verdict: Text) -> list[Beat]:
    """Returns a playoff's beats, in which each side's plain digits are multiplied, a shove for each."""
    east, west = sorted((one, other))
    outcome = playoff(fighter_of(state, east, -1), fighter_of(state, west, -1))
    corners = [
        Corner(card, state.entries[card.wrestler].digits, (), own.columns, own.tiebreak)
        for card, own in zip(cards_of(state, (east, west)), (outcome.east, outcome.west), strict=True)
    ]
    products = list(zip(*(accumulate(corner.digits, mul) for corner in corners), strict=True))
    takers: tuple[Side | None, ...] = tuple(
        "east" if e > w else "west" if w > e else None for e, w in products
    )
    how = outcome.winner, outcome.by, False, (verdict,), "yorikiri", ("", "")
    bout = Report(corners[0], corners[1], takers, (0, 0), *how)
    ring = Ring(
        text("sumo.day.playoff"),
        bout,
        (0, 0),
        (outcome.east.columns, outcome.west.columns),
        products=(1, 1),
        topic="playoff",
    )
    rule = (text("sumo.say.playoff_rule"),)
    beats = [Beat("step_up", 1.5, rule, ring, "clappers")]
    for shoves, (left, right) in enumerate(products, start=1):
        score = (int(left > right), int(right > left))
        ring = replace(ring, shoves=shoves, score=score, products=(left, right))
        beats.append(Beat("shove", 0.7, rule, ring, "shove"))
    return [*beats, Beat("result", 3, (verdict,), replace(ring, decided=True), "crowd")]


def _columns(corner: Corner, lit: int) -> tuple[int, ...]:
    plain = (digit * UNIT for digit in corner.digits)
    return tuple(map(sum, zip(plain, *(bonus.columns for bonus in corner.modifiers[:lit]), strict=True)))
