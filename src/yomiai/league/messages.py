"""What the organiser tells masters about their entries: the call for them, a reminder, and a receipt."""

import re
import unicodedata
from collections import defaultdict

from yomiai.core.text import Text, text
from yomiai.games.sumo.career.record import STABLES
from yomiai.games.sumo.rules.entries import stand_in
from yomiai.games.sumo.rules.state import Wrestler
from yomiai.games.sumo.rules.strategies import RETIRE
from yomiai.games.sumo.rules.words import date_text
from yomiai.league.inbox.directory import HIRAGANA
from yomiai.league.inbox.intake import check_open
from yomiai.league.inbox.resolve import Item, Resolution, resolve
from yomiai.league.model import League
from yomiai.league.notation import spelled
from yomiai.league.wording import Wording

# A master still needs to hear of these once the organiser has answered "change nothing".
_FAULTS = ("illegal", "digits", "late", "name", "word", "count", "retire", "extra", "apart", "twice", "error")


def deadline_of(league: League) -> str:
    """Formats the deadline, as in "2027-01-09 23:59 (UTC+09:00)". It is empty if none is set."""
    if not (deadline := league.deadline):
        return ""
    return f"{deadline:%Y-%m-%d %H:%M} (UTC{deadline.isoformat()[19:] if deadline.utcoffset() else ''})"


def call_lines(league: League, words: Wording) -> list[str]:
    """Returns the call for entries: the deadline and address while they are open, and the notice."""
    lines = []
    if league.is_open and league.deadline:
        lines.append(words.say("league.call.deadline", time=deadline_of(league)))
    if league.is_open and league.address:
        lines.append(words.say("league.call.address", address=league.address))
    return lines + league.notice.splitlines()


def reminder(league: League, words: Wording) -> str:
    """Lists who has no entry, or a newer post that wasn't taken, and says why. It gives no entry away."""
    resolution = resolve(league)
    refused = _refused(resolution)
    late = [
        (master.name, own)
        for own in league.state.wrestlers
        if (master := league.master_of(own.stable))
        and (own.serial not in resolution.entries or own.serial in refused)
    ]
    lines = [_heading(league, words), words.word("league.post.reminder" if late else "league.post.all_in")]
    for master_name, own in sorted(late, key=lambda pair: as_people_sort(pair[0])):
        age = words.word(f"sumo.age.{'injured' if own.injured else own.age}")
        purse = words.word("league.site.purse", sum=league.state.figures.total(own.title), points=own.points)
        lines.append(f"{own.name.kanji} ({master_name}) {age} {purse}")
        # As a quotation, so that it raises no question when the thread is read again.
        lines += [
            f"> {words.text(_reason(item, is_public=True))}" for item in refused.get(own.serial, ())[-1:]
        ]
        if own.serial in resolution.entries:
            lines.append(f"> {words.word('league.post.stands')}")
    how = [words.word("league.post.how")] if late else []
    return "\n".join([*lines, *how, *call_lines(league, words)]) + "\n"


def receipt(league: League, member: int, words: Wording) -> str:
    """Writes a private note that tells one master the present entry of each of his wrestlers."""
    check_open(league)
    resolution = resolve(league)
    refused, lines = _refused(resolution), []
    for own in (own for own in league.state.wrestlers if own.stable == STABLES + member):
        lines.append(_standing(league, own, resolution, words))
        lines += [f"  {words.text(_reason(item, is_public=False))}" for item in refused.get(own.serial, ())]
    title = words.say("league.receipt.title", master=league.masters[member].name)
    return "\n".join([_heading(league, words), title, *lines, *call_lines(league, words)]) + "\n"


def _standing(league: League, own: Wrestler, resolution: Resolution, words: Wording) -> str:
    if not (entry := resolution.entries.get(own.serial)):
        return words.say(
            "league.receipt.none", name=own.name.kanji, digits=spelled(stand_in(own, league.state.figures))
        )
    key = "league.receipt.retires" if RETIRE in entry.strategies else "league.receipt.entry"
    return words.say(key, name=own.name.kanji, entry=spelled(entry))


def as_people_sort(name: str) -> str:
    """Returns a sort key that ignores case, accents and the kind of kana, and puts M2 before M10."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(HIRAGANA))
    unaccented = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub("[0-9]+", lambda number: number[0].zfill(20), unaccented)


def _heading(league: League, words: Wording) -> str:
    return f"{league.title} {words.text(date_text(league.state.date))}"


def _refused(resolution: Resolution) -> dict[int, list[Item]]:
    """Lists, by wrestler, the lines that are newer than his entry and weren't taken. Small talk isn't one."""
    found = defaultdict(list)
    for item in resolution.items:
        if item.kind in _FAULTS or (item.mark == "held" and item.kind != "chat"):
            for serial in item.refused:
                found[serial].append(item)
    return found


def _reason(item: Item, *, is_public: bool) -> Text:
    """Says why a line wasn't taken. A public reason never quotes the line, since entries are secret."""
    if is_public and item.kind in ("remark", "reply", "column"):
        return text("league.receipt.asked")
    why = text(f"league.kind.{item.kind}")
    is_safe = item.cause and (
        item.cause.key in ("league.bad.sum", "league.bad.master") or not item.cause.args
    )
    if item.cause and (is_safe or not is_public):
        why = item.cause
    elif item.cause and item.cause.key == "sumo.refuse.points":
        why = text("league.receipt.too_dear")
    return (
        text("league.receipt.refused", why=why)
        if is_public
        else text("league.receipt.held", line=" / ".join(item.text.split("\n")), why=why)
    )
