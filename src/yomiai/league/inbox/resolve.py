"""Works out, from a league's submissions and answers, the entries that stand and the questions still open.

>>> resolution = resolve(league)
>>> resolution.entries[serial], [question.cause for question in resolution.questions]
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from yomiai.core.names import name_key
from yomiai.core.text import LANGUAGES, Text, render, text
from yomiai.games.sumo.rules.state import Entry
from yomiai.games.sumo.rules.words import date_text
from yomiai.league.inbox import vocabulary as words
from yomiai.league.inbox.authors import Author, Authors
from yomiai.league.inbox.claims import Claim, claims_of_post
from yomiai.league.inbox.directory import Directory
from yomiai.league.inbox.readings import Judge, Reading, Rulings, entry_of
from yomiai.league.inbox.rows import claims_of_row
from yomiai.league.inbox.times import MINUTE, shown
from yomiai.league.model import League
from yomiai.league.notation import SHOWN, narrow
from yomiai.league.submissions import Ruling, Submission, Time

LONGEST_QUOTE = 400
MOST_EXAMPLES = 3  # that are skipped in one of the organiser's posts


class Item(Struct, frozen=True):
    """Lines that enter something, raise a question, or have been answered."""

    id: str
    submission: int  # its index
    lines: tuple[int, ...]  # their indexes in the submission
    line: int  # the first one's number in its source
    text: str
    author: str
    time: str
    mark: Literal["sure", "held", "answered"]
    kind: str = ""  # why it is or was held, worded by `league.kind.KIND`
    cause: Text | None = None
    post: int = 0  # its post's number, on a board
    serials: tuple[int, ...] = ()  # whom it is about
    wrestlers: tuple[str, ...] = ()
    readings: tuple[Reading, ...] = ()
    rulings: Rulings = ()  # what it enters or withdraws
    outcome: Text | None = None  # those, in words
    stands: bool = False  # nothing later has replaced what it enters
    blocking: bool = False  # an open question that is newer than the entry of a wrestler whom it is about
    waiting: tuple[int, ...] = ()  # those wrestlers
    # The wrestlers whose entry is older than this line, if it is open or was answered "change nothing"
    refused: tuple[int, ...] = ()

    @property
    def likeliest(self) -> Rulings:
        """The likeliest reading that changes an entry, or nothing if the line suggests none."""
        return next((each.rulings for each in self.readings if each.rulings and not each.is_spare), ())

    @property
    def is_overtaken(self) -> bool:
        """Whether it is an open question about wrestlers who all have a later entry."""
        return self.mark == "held" and bool(self.serials) and not self.blocking


class Resolution(Struct, frozen=True):
    entries: dict[int, Entry]  # by serial number
    items: tuple[Item, ...]
    sources: dict[int, str]  # the id of the item behind each entry or withdrawal
    handles: dict[str, int]  # the stable that each poster entered for

    @property
    def questions(self) -> list[Item]:
        return [item for item in self.items if item.mark == "held"]

    @property
    def blocking(self) -> list[Item]:
        return [item for item in self.items if item.blocking]


class Reader:
    """Reads a league's submissions into claims, each once."""

    def __init__(self, league: League) -> None:
        self.directory = Directory(league)
        self._claims: dict[Submission, list[Claim]] = {}

    def claims(self, submission: Submission) -> list[Claim]:
        if (key := replace(submission, flags=())) not in self._claims:
            read = claims_of_row if submission.kind == "row" else claims_of_post
            self._claims[key] = read(submission, self.directory)
        return self._claims[key]


def item_id(submission: int, line: int, part: int = 0) -> str:
    """Makes an id from indexes: "12.3" is the third line of the twelfth submission."""
    return f"{submission + 1}.{line + 1}" + (f".{part + 1}" if part else "")


def resolve(league: League, reader: Reader | None = None) -> Resolution:
    """Judges every line of the inbox. Pass the league's `reader` to reuse what it has parsed."""
    return _Resolver(league, reader or Reader(league)).resolution()


@dataclass(frozen=True)
class _Sent:
    """An entry or a withdrawal, with its position among the items."""

    position: int
    time: Time | None
    entry: Entry | None

    def is_after(self, other: "_Sent") -> bool:
        if self.time and other.time and self.time.at != other.time.at:
            is_same_minute = self.time.at // MINUTE == other.time.at // MINUTE
            if not (is_same_minute and MINUTE in (self.time.span, other.time.span)):
                return self.time.at > other.time.at
        return self.position > other.position


class _Latest:
    """The latest of a wrestler's entries: by time among those that have one, and otherwise by position."""

    def __init__(self) -> None:
        self.dated: _Sent | None = None
        self.undated: _Sent | None = None

    def add(self, sent: _Sent) -> None:
        if not sent.time:
            self.undated = sent
        elif not self.dated or sent.is_after(self.dated):
            self.dated = sent

    @property
    def sent(self) -> _Sent | None:
        return max(filter(None, (self.dated, self.undated)), key=lambda each: each.position, default=None)


class _Resolver:
    def __init__(self, league: League, reader: Reader) -> None:
        self._league, self._reader, self._directory = league, reader, reader.directory
        self._wrestlers = reader.directory.wrestlers
        self._judge, self._authors = Judge(league.state, self._wrestlers), Authors(league, reader.directory)
        self._deadline = None
        if deadline := league.deadline:  # 23:59 stands for the whole day
            self._deadline = deadline.timestamp() + MINUTE * (f"{deadline:%H:%M:%S}" == "23:59:00")
        self._answers: dict[int, dict[str, Rulings]] = defaultdict(dict)  # by submission
        for answer in league.inbox.answers:
            own = self._answers[int(answer.item.partition(".")[0]) - 1]
            own[answer.item] = answer.rulings or ()
            if answer.rulings is None or not self._judge.allows(answer.rulings):
                del own[answer.item]
        dates = [league.state.date, *(annal.date for annal in league.annals[-2:])]
        self._bulletins = tuple(  # how the texts that Yomiai writes for the organiser begin
            f"{league.title} {render(date_text(date), language)}" for date in dates for language in LANGUAGES
        )
        self._items: list[Item] = []
        self._latest: dict[int, _Latest] = defaultdict(_Latest)
        self._posts: dict[int, tuple[int, ...]] = {}  # whom each numbered post entered
        self._recent: dict[int, int] = {}  # whom each stable's master named last
        self._has_anonymous_entries = False

    def resolution(self) -> Resolution:
        submissions = self._league.inbox.submissions
        for index, submission in enumerate(submissions):
            self._take(index, submission)
        standing = {serial: sent for serial, latest in self._latest.items() if (sent := latest.sent)}
        positions = {sent.position for sent in standing.values()}
        items, first = [], min(positions, default=len(self._items))
        for position, item in enumerate(self._items):
            asked = _Sent(position, submissions[item.submission].time, None)
            is_asked = item.mark == "held"
            refused = tuple(
                serial
                for serial in item.serials * bool(item.kind and not item.rulings)
                if serial not in standing or item.kind == "order" or asked.is_after(standing[serial])
            )
            waiting = refused * is_asked
            is_anyones = is_asked and item.kind == "remark" and not item.serials and position > first
            # A request from an unknown author may be about any earlier entry.
            blocking = bool(waiting) or is_anyones
            items.append(
                replace(
                    item, stands=position in positions, blocking=blocking, waiting=waiting, refused=refused
                )
            )
        return Resolution(
            {serial: sent.entry for serial, sent in standing.items() if sent.entry},
            tuple(items),
            {serial: items[sent.position].id for serial, sent in standing.items()},
            self._authors.handles(),
        )

    def _take(self, index: int, submission: Submission) -> None:
        claims, flags = self._reader.claims(submission), dict(submission.flags)
        answers, lines = dict(self._answers.get(index, {})), submission.text.split("\n")
        author, entered = self._authors.of(submission), dict[int, None]()
        is_bulletin = submission.kind == "post" and submission.text.lstrip().startswith(self._bulletins)
        for claim in claims:
            key = item_id(index, claim.lines[0], claim.part)
            answer, is_known = answers.pop(key, None), all(flags.get(n) == "known" for n in claim.lines)
            if claim.is_entry and not author.is_organiser and claim.kind != "example":
                entered |= dict.fromkeys(claim.serials)
            is_known = is_known or (is_bulletin and not claim.is_entry)
            own = self._authors.signed(author, claim)
            item = None if is_known else self._item(claim, submission, own, flags.get(claim.lines[0], ""))
            if item or answer is not None:
                self._add(item or _BARE, key, index, sorted(claim.lines), lines, answer)
        for key, answer in answers.items():  # whose lines are grouped differently since a change of name
            self._add(_BARE, key, index, [int(key.split(".")[1]) - 1], lines, answer)
        self._authors.learn(submission, author, [c for c in claims if c.is_entry])
        if author.stable and (named := [s for claim in claims for s in claim.serials]):
            self._recent[author.stable] = named[-1]
        self._has_anonymous_entries |= bool(entered) and _is_anonymous(submission, author)
        if submission.number:
            self._posts[submission.number] = tuple(entered)

    def _add(
        self, item: Item, key: str, index: int, own: list[int], lines: Sequence[str], answer: Rulings | None
    ) -> None:
        submission = self._league.inbox.submissions[index]
        rulings = item.rulings if answer is None else answer
        serials = tuple(dict.fromkeys((*(each.serial for each in rulings), *item.serials)))
        for ruling in rulings:
            self._latest[ruling.serial].add(_Sent(len(self._items), submission.time, ruling.entry))
        self._items.append(
            replace(
                item,
                id=key,
                submission=index,
                lines=tuple(own),
                line=submission.line + own[0],
                text="\n".join(lines[n].strip()[:LONGEST_QUOTE] for n in own[:20] if n < len(lines)),
                author=submission.author,
                post=submission.number,
                time=shown(submission.time),
                mark=item.mark if answer is None else "answered",
                serials=serials,
                wrestlers=tuple(self._wrestlers[serial].name.kanji for serial in serials),
                rulings=rulings,
                outcome=self._judge.label(rulings) if rulings or answer is not None else None,
            )
        )

    def _item(self, claim: Claim, submission: Submission, author: Author, flag: str) -> Item | None:
        """Judges a claim. Returns None if it is skipped."""
        if claim.kind in ("skip", "mark"):
            return None
        about = self._about(claim, author)
        if self._is_irrelevant(claim, submission, author, about):
            return None
        kind, cause = self._doubt(claim, submission, author, about, flag)
        if not kind:
            rulings = (Ruling(about[0], entry_of(claim.digits[0], claim.letters[0])),)
            readings = Reading(self._judge.label(rulings), rulings), Reading(self._judge.label(()), ())
            return replace(_BARE, mark="sure", serials=about, rulings=rulings, readings=readings)
        standing = {s: sent.entry for s in about if s in self._latest and (sent := self._latest[s].sent)}
        is_foreign = kind == "author" and claim.kind != "proxy" and submission.kind != "row"
        readings_held = self._judge.readings(claim, kind, about, standing, is_foreign=is_foreign)
        cause = cause or text(f"league.held.{kind}")
        return replace(_BARE, mark="held", kind=kind, cause=cause, serials=about, readings=readings_held)

    def _answered_post(self, claim: Claim) -> tuple[int, ...]:
        return tuple(serial for number in claim.replies for serial in self._posts.get(number, ()))

    def _about(self, claim: Claim, author: Author) -> tuple[int, ...]:
        """Whom a claim may be about, the likeliest first."""
        stable = author.stable or -1
        team = self._directory.teams.get(stable, ())
        hinted = [serial for serial in team if claim.kind and self._directory.is_hinted(serial, claim.remark)]
        own = tuple(sorted(team, key=lambda s: (s not in hinted, s != self._recent.get(stable))))
        if claim.is_entry:
            if claim.serials or self._directory.why_absent(claim.name):
                return tuple(s for s in claim.serials if s in own) or claim.serials
            if near := claim.name and self._directory.near(claim.name, own):
                return tuple(near)
            free = sorted(
                own or self._answered_post(claim) or claim.nearby,
                key=lambda serial: (serial not in hinted, serial in self._latest),
            )
            fitting = [
                s for s in free for d in claim.digits[:1] if not self._judge.problem(s, entry_of(d, ""))
            ]
            return tuple(fitting or free)
        if claim.for_others:
            return tuple(s for s in own or self._answered_post(claim) if s not in claim.nearby)
        if claim.serials and claim.kind == "chat" and own:  # small talk about a rival can't change his entry
            return tuple(s for s in claim.serials if s in own) or own
        if claim.serials:
            return claim.serials
        if claim.kind == "remark" and (others := self._teams_named(claim.remark, stable)):
            return (*others, *own)
        cited = self._answered_post(claim) or claim.nearby
        places = [n for n, ordinal in enumerate(words.ORDINALS) if ordinal.search(claim.remark)]
        if len(places) == 1 and claim.replies and not words.OTHERS.search(claim.remark):  # ">>8の2人目"
            cited = cited[places[0] :][:1] or cited
        return tuple(serial for serial in cited if not own or serial in own) or own

    def _teams_named(self, said: str, own: int) -> list[int]:
        """The wrestlers of the other masters whom a withdrawal names, as in "Ann's entries are void"."""
        names = self._directory.people.findall(said) if words.WITHDRAWAL.search(said) else []
        stables = {self._directory.stable_of(name) for name in names if len(name) > 1} - {own}
        return [
            serial for stable in sorted(filter(None, stables)) for serial in self._directory.teams[stable]
        ]

    def _is_irrelevant(
        self, claim: Claim, submission: Submission, author: Author, about: tuple[int, ...]
    ) -> bool:
        """Whether a claim can't affect any entry, given who made it, and so can be skipped."""
        if claim.is_entry:
            if author.is_organiser and not about:  # an example with a made-up name
                return True
            if not (author.is_organiser and claim.kind == "example"):
                return False
            # If there are more than a few, they may be masters' posts under headings that weren't recognised.
            return sum(each.is_entry for each in self._reader.claims(submission)[:100]) <= MOST_EXAMPLES
        if claim.for_others:
            return not about
        if author.is_organiser:
            is_withdrawal = about and words.WITHDRAWAL.search(claim.remark)
            return not (claim.kind == "remark" and (claim.serials or is_withdrawal))
        if submission.kind == "text" and not about and not words.REQUEST.search(claim.remark):
            return True  # such as the thread's title
        # Where masters post without a name, any nameless post may be a master's.
        may_be_masters = about or (self._has_anonymous_entries and _is_anonymous(submission, author))
        return claim.kind == "chat" and (not may_be_masters or self._is_old(submission.time))

    def _is_old(self, time: Time | None) -> bool:
        opened = self._league.inbox.opened
        return bool(time and opened and min(time.at, time.other) + time.span <= opened)

    def _doubt(
        self, claim: Claim, submission: Submission, author: Author, about: tuple[int, ...], flag: str
    ) -> tuple[str, Text | None]:
        """The kind of question that a claim raises, and its cause. The kind is empty if the claim is sure."""
        time, league = submission.time, self._league
        if claim.basho not in (0, league.number):
            return "old", text("league.held.basho", number=claim.basho, open=league.number)
        if self._is_old(time) and not claim.basho:
            return "old", None
        if flag == "old" and not claim.basho:
            return "old", text("league.held.as_fought")
        if (
            time
            and self._deadline
            and max(time.at, time.other) + (time.span > MINUTE) * time.span > self._deadline
        ):
            return "late", None
        if not claim.is_entry:
            return claim.kind, claim.cause
        if len(claim.serials) != 1 or claim.kind == "name":
            return "nameless" if claim.kind == "nameless" else "name", self._name_cause(
                claim, submission, about
            )
        serial = claim.serials[0]
        if cause := self._authors.objection(author, submission, self._wrestlers[serial].stable):
            return "author", cause
        if claim.kind:
            return claim.kind, claim.cause
        entry = entry_of(claim.digits[0], claim.letters[0])
        if cause := self._judge.problem(serial, entry):
            return "illegal", cause
        is_unknown = any(number not in self._posts and number != 1 for number in claim.replies)
        if is_unknown or serial in self._answered_post(claim):
            return "reply", None
        if author.is_organiser:
            return "example", text("league.held.organiser")
        if flag == "again" or (flag == "repeat" and not claim.basho):
            return flag, None
        if submission.kind == "carried":  # it was refused then, and an upgrade changes no entry
            return "carried", None
        rival = self._latest[serial].dated if serial in self._latest else None
        is_unordered = time and rival and rival.time and rival.entry != entry and _overlap(time, rival.time)
        return "order" if is_unordered else "", None

    def _name_cause(self, claim: Claim, submission: Submission, about: tuple[int, ...]) -> Text:
        names = ", ".join(self._wrestlers[serial].name.kanji for serial in about[:4])
        if not name_key(claim.name):
            return text("league.bad.no_wrestler")
        if len(claim.serials) > 1:
            return text("league.bad.which", names=names)
        if absent := not claim.serials and self._directory.why_absent(claim.name):
            return absent
        line = narrow(submission.text[:LONGEST_QUOTE])
        start = line.lower().find(claim.name)  # to show it with its capitals
        typed = (line[start : start + len(claim.name)] if start >= 0 else claim.name)[:SHOWN]
        return (
            text("league.bad.near", typed=typed, nearest=names)
            if names
            else text("league.bad.unknown", typed=typed)
        )


def _is_anonymous(submission: Submission, author: Author) -> bool:
    return submission.kind == "post" and not author.handle and not author.is_organiser


def _overlap(one: Time, other: Time) -> bool:
    """Whether two times can't be put in order: a date can be read both ways, or has no clock."""
    if (one.at > other.at) != (one.other > other.other):
        return True
    is_vague = max(one.span, other.span) > MINUTE
    return is_vague and one.at < other.at + other.span and other.at < one.at + one.span


_BARE = Item("", 0, (), 0, "", "", "", "answered")
