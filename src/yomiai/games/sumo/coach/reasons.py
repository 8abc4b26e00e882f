"""Why the coach's idea is better, from the same forecast as its figures."""

from collections import Counter
from functools import reduce

from yomiai.core.text import Text, text
from yomiai.games.sumo.bots.arrays import Entries
from yomiai.games.sumo.bots.scouting import report_on
from yomiai.games.sumo.coach.outlook import Outlook
from yomiai.games.sumo.rules.lineups import Digits
from yomiai.games.sumo.rules.prompt import WrestlerPrompt
from yomiai.games.sumo.rules.state import Entry
from yomiai.games.sumo.rules.words import name_text, strategy_name

WORTH_NAMING = 0.03  # of his bouts


def spelled(digits: Digits) -> str:
    return "-".join(map(str, digits))


def entry_text(entry: Entry) -> Text | str:
    """With its strategies by name, since the digits may win only with them."""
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


def idea_text(sheet: WrestlerPrompt, outlook: Outlook, idea: Entry) -> Text:
    """By his rank, since the draft may have renamed him."""
    return text(
        "sumo.coach.hint.idea",
        whose=text("sumo.coach.hint.yours") if outlook.field.family else sheet.rank_text,
        entry=entry_text(idea),
        wins=f"{outlook.wins(idea):.1f}",
        bouts=sheet.bouts,
    )


def reason_for(outlook: Outlook, own: Entry | None, idea: Entry) -> Text:
    """The largest cause of the gap: a rival's habit or repeats, the strategies, or the digits."""
    field, report = outlook.field, report_on(outlook.field)
    if outlook.known and (read := _habit(outlook, own, idea)):
        return read
    bare = outlook.wins(Entry(idea.digits))
    by_kit = outlook.wins(idea) - bare
    if own is None:
        return (
            text("sumo.coach.why.strategies", gain=f"{by_kit:.1f}")
            if by_kit > 0
            else text("sumo.coach.why.mix")
        )
    if len(report.places):
        theirs, yours = report.expected_wins(outlook.place, Entries.of([idea, own]))
        turned = field.bouts * (theirs - yours)
        if turned.max() > 0 and turned.clip(0).sum() >= (outlook.wins(idea) - outlook.wins(own)) / 2:
            rival = int(report.places[turned.argmax()])
            digits = spelled(field.last_entry(rival).digits)
            return text("sumo.coach.why.repeats", name=name_text(field.wrestlers[rival].name), digits=digits)
    own_bare = outlook.wins(Entry(own.digits))
    own_kit = outlook.wins(own) - own_bare
    if by_kit - own_kit >= bare - own_bare:
        return text("sumo.coach.why.kit", gain=f"{by_kit:.1f}", own=f"{own_kit:.1f}")
    return text("sumo.coach.why.digits", wins=f"{bare:.1f}", own=f"{own_bare:.1f}")


def _habit(outlook: Outlook, own: Entry | None, idea: Entry) -> Text | None:
    """If most of the idea's edge goes when those with a habit shuffle their numbers."""
    plain = outlook.without_habits()
    gain = outlook.share(idea) - plain.share(idea)
    if (
        own
        and gain - (outlook.share(own) - plain.share(own)) < (outlook.share(idea) - outlook.share(own)) / 2
    ):
        return None
    if gain < WORTH_NAMING:
        return None
    rival = max(outlook.known, key=lambda place: outlook.field.meetings[outlook.place, place])
    usual = tuple(outlook.imagined.digits[rival].mean(axis=0).round().astype(int).tolist())
    name = name_text(outlook.field.wrestlers[rival].name)
    return text("sumo.coach.why.habit", name=name, digits=spelled(usual), wins=f"{plain.wins(idea):.1f}")
