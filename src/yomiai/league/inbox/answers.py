"""The organiser's answers to questions, and entries typed by hand."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import Literal

from msgspec.structs import replace

from yomiai.core.text import Refusal, Text
from yomiai.league.inbox.directory import Directory
from yomiai.league.inbox.intake import check_open
from yomiai.league.inbox.lines import DIGITS
from yomiai.league.inbox.readings import Judge, entry_of
from yomiai.league.inbox.resolve import Item, item_id, resolve
from yomiai.league.inbox.strategies import read_letters
from yomiai.league.model import League
from yomiai.league.notation import GAP, SHOWN, is_nothing, plain, spelled
from yomiai.league.submissions import Answer, Ruling, Submission

# A reading's index; "take" for the likeliest that changes an entry; "ignore"; or "reopen" to unanswer.
Choice = int | Literal["take", "ignore", "reopen"]


def _refusal(reason: Text) -> Refusal:
    return Refusal(reason.key, **reason.args)


def _with(league: League, answers: Iterable[Answer]) -> League:
    return replace(league, inbox=replace(league.inbox, answers=(*league.inbox.answers, *answers)))


def answered(league: League, ids: Sequence[str], choice: Choice) -> League:
    """Answers questions, or overrules sure lines.

    When several are answered with "take", any that has no reading to take stays open.
    """
    check_open(league)
    items, answers = {item.id: item for item in resolve(league).items}, []
    for key in ids:
        if key not in items:
            raise Refusal("league.refuse.no_question", id=key)
        options = [reading.rulings for reading in items[key].readings]
        if choice in ("ignore", "reopen"):
            answers.append(Answer(key, () if choice == "ignore" else None))
        elif isinstance(choice, int) and 0 <= choice < len(options):
            answers.append(Answer(key, options[choice]))
        elif choice == "take" and items[key].likeliest:
            answers.append(Answer(key, items[key].likeliest))
        elif choice == "take" and len(ids) == 1 and items[key].kind == "author" and any(options):
            answers.append(Answer(key, next(filter(None, options))))
        elif len(ids) == 1 or choice != "take":
            raise Refusal("league.refuse.no_reading", id=key)
    return _with(league, answers)


def answered_in_words(league: League, key: str, typed: str) -> League:
    """Takes entries such as "朝光 11877 ddef", separated by semicolons or new lines, as what a line means.

    The name may be left out if the line is about one wrestler. A name alone withdraws his entry.
    """
    check_open(league)
    item = next((item for item in resolve(league).items if item.id == key), None)
    if item is None and not _is_line(league, key):
        raise Refusal("league.refuse.no_question", id=key)
    directory = Directory(league)
    parts = re.split("[;；\n]", typed)
    rulings = tuple(_ruling(league, directory, plain(part), item) for part in parts if part.strip())
    if not rulings:
        raise Refusal("league.bad.no_wrestler")
    return _with(league, [Answer(key, rulings)])


def _is_line(league: League, key: str) -> bool:
    found, submissions = re.fullmatch("([1-9][0-9]{0,6})[.]([1-9][0-9]{0,6})", key), league.inbox.submissions
    if not found or int(found[1]) > len(submissions):
        return False
    return int(found[2]) <= submissions[int(found[1]) - 1].text.count("\n") + 1


def _ruling(league: League, directory: Directory, typed: str, item: Item | None) -> Ruling:
    names = [] if directory.look_up(typed) else directory.find(typed)
    digits = DIGITS.search(typed, names[0].end if names and names[0].start == 0 else 0)
    if not digits and names and re.search("[0-9]", typed[names[0].end :]):
        raise Refusal("league.bad.digits", typed=typed[names[0].end :].strip()[:SHOWN])
    name, rest = (typed[: digits.start()], typed[digits.end() :]) if digits else (typed, "")
    name = name.strip() if directory.look_up(name) else re.sub(f"{GAP}+$", "", name)
    if not name and item and len(item.serials) == 1:
        name = item.wrestlers[0]
    return checked_ruling(league, directory, name, digits[0] if digits else "", rest)


def checked_ruling(league: League, directory: Directory, name: str, digits: str, strategies: str) -> Ruling:
    """Checks an entry that the organiser typed, taking it literally. No digits means a withdrawal."""
    serial = serial_of(directory, name)
    if is_nothing(digits):
        return Ruling(serial, None)
    if not (found := DIGITS.search(plain(digits))) or not is_nothing(DIGITS.sub("", plain(digits), 1)):
        raise Refusal("league.bad.digits", typed=digits[:SHOWN])
    letters = read_letters(plain(strategies[: 4 * SHOWN]), in_cell=True)
    if letters.doubt == "extra":
        raise Refusal("league.bad.strategies", typed=strategies.strip()[:SHOWN])
    entry = entry_of(re.sub("[^0-9]", "", found[0]), letters.options[-1 if letters.doubt == "word" else 0])
    if problem := Judge(league.state, directory.wrestlers).problem(serial, entry):
        raise _refusal(problem)
    return Ruling(serial, entry)


def serial_of(directory: Directory, name: str) -> int:
    if not name.strip():
        raise Refusal("league.bad.no_wrestler")
    if (found := directory.look_up(name)) and len(found.serials) == 1:
        return found.serials[0]
    serials = found.serials if found else directory.near(name)
    names = ", ".join(directory.wrestlers[serial].name.kanji for serial in serials[:4])
    if absent := directory.why_absent(name):
        raise _refusal(absent)
    if found:
        raise Refusal("league.bad.which", names=names)
    raise Refusal(
        "league.bad.near" if names else "league.bad.unknown", typed=name.strip()[:SHOWN], nearest=names
    )


def entered_by_hand(league: League, name: str, digits: str, strategies: str) -> League:
    """Enters or withdraws a wrestler. It comes after everything that has arrived so far."""
    check_open(league)
    directory = Directory(league)
    ruling = checked_ruling(league, directory, name, digits, strategies)
    return with_ruling(league, ruling, directory.wrestlers[ruling.serial].name.kanji)


def with_ruling(league: League, ruling: Ruling, name: str) -> League:
    own = Submission("hand", f"{name} {spelled(ruling.entry)}" if ruling.entry else name)
    key, inbox = item_id(len(league.inbox.submissions), 0), league.inbox
    league = replace(league, inbox=replace(inbox, submissions=(*inbox.submissions, own)))
    return _with(league, [Answer(key, (ruling,))])


def pinned(league: League, serials: Collection[int]) -> League:
    """Records these wrestlers' sure lines as answers, so that they still count after a name has changed."""
    sure = (item for item in resolve(league).items if item.mark == "sure") if league.inbox.submissions else ()
    return _with(league, (Answer(item.id, item.rulings) for item in sure if item.serials[0] in serials))
