"""Why the coach's idea is better, from the same forecast as its figures."""

from collections import Counter
from functools import reduce

from yomiai.core.text import Text, text
from yomiai.games.sumo.bots.arrays import Entries
from yomiai.games.sumo.bots.scouting import report_on
from yomiai.games.sumo.coach.forecast import Forecast
from yomiai.games.sumo.rules.lineups import Digits
from yomiai.games.sumo.rules.prompt import WrestlerPrompt
from yomiai.games.sumo.rules.state import Entry
from yomiai.games.sumo.rules.words import name_text, strategy_name

WORTH_NAMING = 0.03  # of his bouts


def spelled(digits: Digits) -> str:
    return "-".join(map(str, digits))


def entry_text(entry: Entry) -> Text | str:
    """Words an entry with its strategies' names, as in "7-7-7-2-1 with Charge ×2"."""
    names = [
        text("sumo.copies", name=strategy_name(letter), copies=copies)
        if copies > 1
        else strategy_name(letter)
        for letter, copies in Counter(entry.strategies).items()
    ]
    if not names:
        return spelled(entry.digits)
    kit = reduce(lambda one, other: text("sumo.coach.listed", one=one, other=other), names)
    return text("sumo.coach.equipped", digits=spelled(entry.digits), kit=kit)


def idea_text(sheet: WrestlerPrompt, forecast: Forecast, idea: Entry) -> Text:
    """Words a hint for one wrestler. It gives his rank too, since the draft may have renamed him."""
    return text(
        "sumo.coach.hint.idea",
        name=name_text(sheet.name),
        rank=sheet.rank_text,
        entry=entry_text(idea),
        wins=f"{forecast.wins(idea):.1f}",
        bouts=sheet.bouts,
    )


def reason_for(forecast: Forecast, own: Entry | None, idea: Entry) -> Text:
    """The largest cause of the gap: a rival's habit or repeats, the strategies, or the digits."""
    field, report = forecast.field, report_on(forecast.field)
    if forecast.known and (read := _habit(forecast, own, idea)):
        return read
    bare = forecast.wins(Entry(idea.digits))
    by_kit = forecast.wins(idea) - bare
    if own is None:
        return (
            text("sumo.coach.why.strategies", gain=f"{by_kit:.1f}")
            if by_kit > 0
            else text("sumo.coach.why.mix")
        )
    if len(report.places):
        theirs, yours = report.expected_wins(forecast.place, Entries.of([idea, own]))
        turned = field.bouts * (theirs - yours)
        if turned.max() > 0 and turned.clip(0).sum() >= (forecast.wins(idea) - forecast.wins(own)) / 2:
            rival = int(report.places[turned.argmax()])
            digits = spelled(field.last_entry(rival).digits)
            return text("sumo.coach.why.repeats", name=name_text(field.wrestlers[rival].name), digits=digits)
    own_bare = forecast.wins(Entry(own.digits))
    own_kit = forecast.wins(own) - own_bare
    if by_kit - own_kit >= bare - own_bare:
        return text("sumo.coach.why.kit", gain=f"{by_kit:.1f}", own=f"{own_kit:.1f}")
    return text("sumo.coach.why.digits", wins=f"{bare:.1f}", own=f"{own_bare:.1f}")


def _habit(forecast: Forecast, own: Entry | None, idea: Entry) -> Text | None:
    """Names a rival's habit as the reason, if most of the idea's advantage depends on it."""
    plain = forecast.without_habits()
    gain = forecast.share(idea) - plain.share(idea)
    if (
        own
        and gain - (forecast.share(own) - plain.share(own)) < (forecast.share(idea) - forecast.share(own)) / 2
    ):
        return None
    if gain < WORTH_NAMING:
        return None
    rival = max(forecast.known, key=lambda place: forecast.field.meetings[forecast.place, place])
    usual = tuple(forecast.imagined.digits[rival].mean(axis=0).round().astype(int).tolist())
    name = name_text(forecast.field.wrestlers[rival].name)
    return text("sumo.coach.why.habit", name=name, digits=spelled(usual), wins=f"{plain.wins(idea):.1f}")
