"""Reads a post as a whole: which lines are entries, and which others bear on them.

A claim is what one or more lines say about a wrestler. It depends on its own submission alone; `resolve`
adds what depends on the others, such as who the author is.
"""

import re
from bisect import bisect
from dataclasses import dataclass, field, replace

from yomiai.core.text import Text
from yomiai.league.inbox import vocabulary as words
from yomiai.league.inbox.directory import Directory
from yomiai.league.inbox.lines import Line, Phrase, read_line, read_text
from yomiai.league.inbox.strategies import guesses
from yomiai.league.submissions import Submission

REACH = 12  # entries on either side that one remark can bear on
MOST_LINES = 12  # that one question quotes
_PARTICLES = re.compile(r"[\W_ーのにはをがもでとねよ]|w+$")
_ENDINGS = re.compile("(?<= )(?:[しっ]?てい?(?:ました|た)|し?ました|し?た)(?:ので|ため|から)?")  # of verbs
_SIGN = re.compile(f"[{words.SIGNS}]")
_REACTION = re.compile(r"[0-9]{1,3}|[0-9.,]{1,6}[km万]")


@dataclass
class Claim:
    lines: list[int]  # indexes in the submission; the first names the claim
    kind: str = ""  # why it is held: empty if it is clean, and "skip" or "mark" if it says nothing
    part: int = 0  # among several on one line
    is_entry: bool = False
    serials: tuple[int, ...] = ()
    name: str = ""  # as it was typed
    digits: tuple[str, ...] = ()  # options, the likeliest first
    letters: tuple[str, ...] = ()
    pairs: tuple[tuple[str, str], ...] = ()  # whole entries: several for him, or the one that he copies
    remark: str = ""  # the words that bear on it
    basho: int = 0
    replies: tuple[int, ...] = ()
    signed: int | None = None
    nearby: tuple[int, ...] = ()  # whom it is probably about, if it names nobody
    for_others: bool = False  # it is about the author's wrestlers who have no entry in this post
    cause: Text | None = None
    paragraph: int = field(default=0, repr=False)

    def doubt(self, kind: str, index: int, remark: str = "") -> None:
        """Marks this claim as needing the organiser's answer, because of the post's line `index`."""
        self.kind = self.kind or kind
        if len(self.lines) < MOST_LINES and index not in self.lines:
            self.lines.append(index)
            self.remark = f"{self.remark} {remark}".strip()


def claims_of_post(submission: Submission, directory: Directory) -> list[Claim]:
    """Returns claims that cover every line with anything on it, in the order in which they count."""
    return _Post(submission, directory).claims()


def is_greeting(typed: str, directory: Directory, *, announcing: bool = False) -> bool:
    """Whether plain text is only a greeting or a signature.

    With `announcing`, it may also say that an entry follows, as "Correction:" does.
    """
    rest = words.PLEASANTRY.sub(" ", directory.people.sub(" ", typed))
    if announcing:
        for pattern in (words.PURSE, words.RANK, words.ANNOUNCEMENT, words.LABEL):
            rest = pattern.sub(" ", rest)
        rest = _ENDINGS.sub("", rest)
    return not _SIGN.search(rest) and not _PARTICLES.sub("", rest)


class _Post:
    def __init__(self, submission: Submission, directory: Directory) -> None:
        self._directory, self._is_loose = directory, submission.kind != "post"
        self._lines: dict[int, Line] = {}
        self._paragraph: dict[int, int] = {}
        paragraph = 0
        for index, typed in enumerate(submission.text.split("\n")):
            if typed.strip():
                self._lines[index], self._paragraph[index] = read_line(typed, directory), paragraph
            else:
                paragraph += 1
        self._mark_reactions(is_tweet=submission.poster.startswith("@"))
        self._entries: list[Claim] = []
        self._others: list[Claim] = []
        self._starts: list[int] = []  # the first line of each entry
        self._used: set[int] = set()
        self._letters_lead: set[int] = set()  # paragraphs in which strategies come before their entries

    def _mark_reactions(self, *, is_tweet: bool) -> None:
        """Skips the count under an emoji or a post on X, which could be read as the strategy 1."""
        is_trailing = is_tweet
        for index in reversed(self._lines):
            line, above = self._lines[index], self._lines.get(index - 1)
            is_count = bool(_REACTION.fullmatch(line.text))
            is_emoji = above and not _SIGN.sub("", above.text) and not above.replies
            if is_count and (is_trailing or is_emoji):
                self._lines[index] = Line("mark", line.text)
            is_trailing = is_trailing and self._lines[index].kind == "mark"

    def claims(self) -> list[Claim]:
        self._gather_entries()
        self._starts = [claim.lines[0] for claim in self._entries]
        for index, line in self._lines.items():
            if index not in self._used:
                self._weigh(index, line)
        claims = self._merged_entries() + self._merged_remarks()
        self._share_context(claims)
        covered = {index for claim in claims for index in claim.lines}
        claims += [
            Claim([index], "mark" if line.kind == "mark" else "skip")
            for index, line in self._lines.items()
            if index not in covered
        ]
        # Words above a post's entries bear on them as much as words below, so their question comes last.
        return sorted(claims, key=lambda c: (c.kind == "chat" and not self._is_loose, c.lines[0], c.part))

    def _gather_entries(self) -> None:
        bare = 0  # entries so far in this paragraph that have no strategies
        for index, line in self._lines.items():
            if index in self._used:
                continue
            paragraph, indexes = self._paragraph[index], [index]
            if not self._entries or self._entries[-1].paragraph != paragraph:
                bare = 0
                if line.kind == "letters" and (self._next(index, "entry") or self._next(index, "name")):
                    self._letters_lead.add(paragraph)
            if (line.kind == "name" and (below := self._next(index, "digits"))) or (
                line.kind == "talk" and (below := self._next(index, "digits")) and self._may_be_name(line)
            ):
                line, indexes = self._joined(line, below), [index, below]
            if line.kind != "entry":
                continue
            if (
                len(line.phrases) == 1
                and not line.phrases[0].has_strategies
                and paragraph not in self._letters_lead
            ):
                below = self._next(indexes[-1], "letters")
                is_labelled = below and words.STRATEGY_LABEL.search(self._lines[below].text)
                if below and (len(indexes) > 1 or (is_labelled and not bare)):
                    line, indexes = self._joined(line, below), [*indexes, below]
            self._used.update(indexes)
            self._entries += [
                self._entry(indexes, part, phrase, line) for part, phrase in enumerate(line.phrases)
            ]
            bare += not any(phrase.has_strategies for phrase in line.phrases)

    def _may_be_name(self, line: Line) -> bool:
        """Whether a line above five digits is a name that nobody has."""
        is_short = (
            len(line.text) <= 20
            and not line.replies
            and not is_greeting(line.text, self._directory, announcing=True)
        )
        return is_short and not words.REQUEST.search(line.text) and not words.QUALIFIER.search(line.text)

    def _next(self, index: int, kind: str) -> int | None:
        """Finds a line of this kind just below, passing over fields such as "番付:東前頭3"."""
        for below in range(index + 1, index + 5):
            if (line := self._lines.get(below)) is None or line.kind == kind:
                return below if line else None
            if line.kind != "talk" or not words.LABEL.match(line.text.lstrip("【[・")):
                return None
            if words.REQUEST.search(words.PURSE.sub("", line.text)):
                return None
        return None

    def _joined(self, line: Line, below: int) -> Line:
        other = self._lines[below]
        joined = read_text(
            f"{line.text} ; {other.text}", self._directory, line.capitalised | other.capitalised
        )
        return replace(joined, replies=line.replies + other.replies)

    def _entry(self, indexes: list[int], part: int, phrase: Phrase, line: Line) -> Claim:
        return Claim(
            lines=list(indexes),
            kind=phrase.doubt,
            part=part,
            is_entry=True,
            serials=phrase.serials,
            name=phrase.name,
            digits=phrase.digits,
            letters=phrase.letters,
            remark=line.text if phrase.doubt else "",
            basho=phrase.basho,
            replies=line.replies,
            signed=line.signed,
            paragraph=self._paragraph[indexes[0]],
        )

    def _around(self, index: int) -> tuple[list[Claim], list[Claim]]:
        """Returns the entries above and below that a line may refer to.

        In text without post headings, only the line's own paragraph counts, or else the one above.
        """
        place = bisect(self._starts, index)
        above, below = self._entries[max(0, place - REACH) : place], self._entries[place : place + REACH]
        if self._is_loose:
            own = self._paragraph[index]
            near = [c for c in above if c.paragraph == own], [c for c in below if c.paragraph == own]
            return near if any(near) else ([c for c in above if c.paragraph == above[-1].paragraph], [])
        return above, below

    def _weigh(self, index: int, line: Line) -> None:
        """Decides what a line that isn't an entry does: nothing, hold an entry, or raise a question."""
        if line.kind in ("mark", "quote"):
            return
        above, below = self._around(index)
        named = tuple(dict.fromkeys(serial for name in line.names for serial in name.serials))
        said = line.text
        for name in line.names[::-1]:
            said = f"{said[: name.start]} {said[name.end :]}"
        if line.kind == "letters" and (above or below):
            self._stray_letters(index, line, above, below)
        elif line.kind == "digits":
            self._stray_digits(index, line, above)
        elif line.kind == "name" and words.PURSE.search(said):
            return  # a line of the banzuke or of a reminder
        elif line.kind == "talk" and not named and is_greeting(said, self._directory):
            return
        elif above or below:
            self._beside_entries(index, line, said, named, above, below)
        else:
            rest = self._directory.people.sub(" ", said)
            is_wish = (
                line.kind == "letters"
                or words.REQUEST.search(said)
                or guesses(words.PLEASANTRY.sub(" ", rest))
            )
            self._remark(
                index, line, "remark" if is_wish and not words.UNSENT.search(said) else "chat", named
            )

    def _remark(self, index: int, line: Line, kind: str, named: tuple[int, ...]) -> Claim:
        letters = line.phrases[0].letters if line.phrases else ()
        claim = Claim([index], kind, serials=named, letters=letters, remark=line.text, replies=line.replies)
        claim.paragraph = self._paragraph[index]
        self._others.append(claim)
        return claim

    def _stray_letters(self, index: int, line: Line, above: list[Claim], below: list[Claim]) -> None:
        leads = self._paragraph[index] in self._letters_lead or not above
        owner, other = (below[:1], above[-1:]) if leads and below else (above[-1:], [])
        is_last = not below or below[0].paragraph != self._paragraph[index]
        if not leads and is_last:  # it may be for all that have none
            other = [c for c in above[:-1] if c.paragraph == owner[0].paragraph and not any(c.letters)]
        elif not leads and not any(below[0].letters) and not self._next(below[0].lines[0], "letters"):
            other = below[:1]
        for claim in (*owner, *other):
            own, options = claim.letters, line.phrases[0].letters
            added = ["".join(sorted(own[0] + options[0]))] if own else []
            is_meant = (claim is owner[0] or words.EVERYONE.search(line.text)) and not claim.kind
            claim.letters = (*added, *options, *own) if is_meant else (*own, *options)
            claim.doubt("apart", index)

    def _stray_digits(self, index: int, line: Line, above: list[Claim]) -> None:
        phrase = line.phrases[0]
        if above and ("↑" in line.text or words.REQUEST.search(words.LABEL.sub("", line.text))):
            last = above[-1]
            last.digits, last.letters = (
                (*phrase.digits, *last.digits),
                (*filter(None, phrase.letters), *last.letters),
            )
            last.doubt("remark", index, line.text)
        else:
            claim = self._entry([index], 0, replace(phrase, doubt="nameless"), line)
            claim.nearby = above[-1].serials if above else ()
            self._others.append(claim)

    def _beside_entries(
        self,
        index: int,
        line: Line,
        said: str,
        named: tuple[int, ...],
        above: list[Claim],
        below: list[Claim],
    ) -> None:
        """Weighs words in a post that has entries. `said` is the line without the `named` wrestlers."""
        if words.ATTACHMENT.fullmatch(said):
            return
        here = [claim for claim in (*above, *below) if set(claim.serials) & set(named)]
        absent = tuple(serial for serial in named if not any(serial in claim.serials for claim in here))
        is_ahead = (
            below and (not above or (here and here[0].lines[0] > index) or self._is_loose) and "↑" not in said
        )
        rest = words.PLEASANTRY.sub(" ", self._directory.people.sub(" ", words.PURSE.sub(" ", said)))
        is_plain = is_greeting(said, self._directory, announcing=True)
        if not absent and is_plain and (is_ahead or not _retracts(said)):
            return
        rest = words.ANNOUNCEMENT.sub(" ", rest) if is_ahead and not absent else rest
        is_wish = bool(
            words.REQUEST.search(rest) or words.SAME.search(said) or guesses(words.RANK.sub("", rest))
        )
        is_wish = is_wish or (bool(words.WITHDRAWAL.search(said) or words.RETIREMENT.search(said)))
        bears = is_wish or bool(words.QUALIFIER.search(said) or re.search(r"all (?:get|with|three|of)", said))
        if marker := "" if named else _introduced_kind(said):
            for claim in above if "↑" in said or not below else below:
                claim.kind = "" if claim.kind == "remark" or marker == "example" else claim.kind
                claim.doubt(marker, index, said)
            if not (words.SAME.search(said) or words.WITHDRAWAL.search(said)):
                return
        if named:
            for claim in here:
                claim.doubt("remark", index, said)
            if absent:  # if it names nobody who is entered in this post, it may be about any of them
                beside = () if here or is_wish else tuple(s for c in (*above, *below) for s in c.serials)
                remark = self._remark(index, line, "remark" if is_wish else "chat", (*absent, *beside))
                if above and words.SAME.search(said) and not words.EARLIER.search(said):  # "the same for him"
                    remark.pairs = _pairs((here or above)[-1])
            return
        is_about_others = bool(words.OTHERS.search(said))
        is_title = self._is_loose and not above and not words.NEGATION.search(said)
        is_same = words.SAME.search(said) and not words.STRATEGY_LABEL.search(said)
        if is_about_others or is_same or words.WITHDRAWAL.search(said) or (is_wish and line.replies):
            others = self._remark(index, line, "remark", ())
            others.for_others, others.part = True, 1
            others.nearby = tuple(serial for claim in (*above, *below) for serial in claim.serials)
        if bears and not is_about_others:
            for claim in above if "↑" in said and above else (*above, *below):
                claim.doubt("remark", index, said)
        elif re.search("[↑←^↓]", said.replace("^^", "").replace("^_^", "")) and not marker:
            for claim in below[:1] if "↓" in said else above[-1:]:
                claim.doubt("remark", index, said)
        elif not (is_about_others or is_title):  # words that aren't understood may mean anything
            self._remark(index, line, "chat", ()).nearby = tuple(
                s for claim in (*above, *below) for s in claim.serials
            )

    def _merged_entries(self) -> list[Claim]:
        """Merges a post's differing entries for one wrestler into one question.

        In text without post headings they stay apart, and the later one stands.
        """
        kept: dict[object, Claim] = {}
        for claim in self._entries:
            is_apart = self._is_loose or len(claim.serials) != 1
            first = kept.setdefault(id(claim) if is_apart else claim.serials, claim)
            if first is claim:
                continue
            if (first.digits, first.letters, first.kind) != (claim.digits, claim.letters, claim.kind):
                earlier = first.pairs or _pairs(first)
                is_mention = claim.part > 0 and claim.kind and not first.kind  # on another wrestler's line
                is_aside = is_mention or (claim.kind == "example" and first.kind != "example")
                first.pairs = ((*earlier, *_pairs(claim)) if is_aside else (*_pairs(claim), *earlier))[
                    :MOST_LINES
                ]
                first.kind = "twice"
            first.remark = f"{first.remark} {claim.remark}"[:400]
            first.lines += [index for index in claim.lines if index not in first.lines[-MOST_LINES:]]
        return list(kept.values())

    def _merged_remarks(self) -> list[Claim]:
        """Makes one question of the lines that name nobody, and of any small talk."""
        kept: dict[object, Claim] = {}
        for claim in self._others:
            is_apart = claim.is_entry or (claim.serials and claim.kind == "remark")
            group = claim.paragraph if self._is_loose else 0, claim.for_others
            first = kept.setdefault(id(claim) if is_apart else group, claim)
            if first is not claim:
                first.kind = "remark" if claim.kind == "remark" else first.kind
                first.serials = tuple(dict.fromkeys((*first.serials, *claim.serials)))[: 5 * REACH]
                first.letters = first.letters or claim.letters
                first.lines += claim.lines
                first.remark = f"{first.remark} {claim.remark}"[:400]
        return list(kept.values())

    def _share_context(self, claims: list[Claim]) -> None:
        """Tells each claim whom its post answers, quotes and is signed by."""
        replies: dict[int, dict[int, None]] = {}
        quoted: dict[int, dict[int, None]] = {}
        signed: dict[int, int | None] = {}
        latest: dict[int, int] = {}
        for index, line in self._lines.items():
            scope = self._paragraph[index] * self._is_loose
            if not (self._is_loose and line.kind == "entry"):  # which may be a post of its own
                replies.setdefault(scope, {}).update(dict.fromkeys(line.replies))
                latest |= {scope: line.signed} if line.signed is not None else {}
                is_heading = self._is_loose and line.kind == "talk"  # if it is only a master's name
                if is_heading and (stable := self._directory.stable_of(line.text)):
                    latest[scope] = stable
            if line.kind == "quote":
                quoted.setdefault(scope, {}).update({s: None for name in line.names for s in name.serials})
            signed[index] = latest.get(scope)
        shared = {scope: tuple(numbers)[:REACH] for scope, numbers in replies.items()}
        cited = {scope: tuple(serials)[:REACH] for scope, serials in quoted.items()}
        for claim in claims:
            scope = claim.paragraph * self._is_loose
            claim.replies = claim.replies or shared.get(scope, ())
            claim.signed = signed[claim.lines[0]] if claim.signed is None else claim.signed
            claim.nearby = claim.nearby or cited.get(scope, ())


def _pairs(claim: Claim) -> tuple[tuple[str, str], ...]:
    return tuple((digits, letters) for digits in claim.digits[:1] for letters in claim.letters[:1])


def _retracts(said: str) -> bool:
    """Whether such words below an entry may take it back: "間違えました", but not "に変更します"."""
    return bool(re.search("間違|まちが|ミス|やっぱ|やはり|直し|↑|typo|mistake|oops|actually|mind", said))


def _introduced_kind(said: str) -> str:
    """Returns "example" or "proxy" if a line introduces examples, old entries or someone else's, or ""."""
    is_heading = len(_PARTICLES.sub("", said)) <= (6 if not said.isascii() else 14) or words.POINTER.search(
        said
    )
    if words.EXAMPLE.search(said) or (
        words.EARLIER.search(said) and is_heading and not words.SAME.search(said)
    ):
        return "example"
    return "proxy" if words.PROXY.search(said) else ""
