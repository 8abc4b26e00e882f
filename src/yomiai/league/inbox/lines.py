"""Reads one line of a post on its own. `claims` then weighs it against the rest of its post."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal

from yomiai.league.inbox import vocabulary as words
from yomiai.league.inbox.directory import Directory, Found
from yomiai.league.inbox.short_words import MEANINGLESS_ALONE
from yomiai.league.inbox.strategies import corrects_forward, guesses, lettered, read_letters
from yomiai.league.inbox.times import CLOCK, STAMP
from yomiai.league.notation import GAP, SHOWN, is_nothing, narrow

LONGEST_LINE = 300  # a longer one is never sure
DIGITS = re.compile(rf"(?<![0-9])[0-9](?:{GAP}{{0,3}}[0-9]){{4}}(?![0-9])")
_NEARLY_DIGITS = re.compile(
    r"(?<![0-9a-z:])[1-9](?:[-, ]?[1-9]){3,5}(?![0-9年円人件回])|[一二三四五六七八九]{5}"
)
_KANJI_DIGITS = str.maketrans("一二三四五六七八九", "123456789")
_TAG = re.compile(r"\((?:basho ([0-9]{1,5})|第([0-9]{1,5})場所)\)")
_SIMPLE = re.compile(rf"(.+?) ([0-9]{{5}})(?: ([a-z1]{{1,9}}))?(?: ?{_TAG.pattern})?")
_ANCHOR = re.compile(r"(?:>> ?|(?<![-=])>|≫)([0-9]{1,4})(?![0-9])(?:[-,][0-9]{1,4}(?![0-9]))*")
_ADDRESSED = re.compile(r">+ ?\S{1,20}?(?:さま|様|さん|殿|氏)")
_MENTION = re.compile(r"@[a-z0-9_.]+|@\S+(?= |$)|#\S{2,}")
_BULLET = re.compile(r"^(?:[-・*•●○◎◆◇■□★☆▼▶#> ]|\(?[0-9]{1,2}[.):](?![0-9])|[1-9](?![0-9]))+")
_GAPS = re.compile(rf"(?:{GAP}|[<>《》〈〉『』→⇒…•●○◎◆◇■□▼▶])*")
_DASH = "[-‐‑‒–—―−ー]"
_RESULT = re.compile(r"[○●] .+\) - .+\) [○●]")
Kind = Literal["mark", "quote", "entry", "name", "digits", "letters", "talk"]


@dataclass(frozen=True)
class Phrase:
    """What a line says for one wrestler. Each list of options has the likeliest first."""

    serials: tuple[int, ...]  # empty if the name is unknown or missing
    name: str  # as it was typed
    digits: tuple[str, ...]
    letters: tuple[str, ...]
    doubt: str = ""  # the kind of question that it raises; empty if it is clean
    basho: int = 0  # from its tag
    has_strategies: bool = False  # "none" counts


@dataclass(frozen=True)
class Line:
    kind: Kind
    text: str  # plain, and without an app's marks
    phrases: tuple[Phrase, ...] = ()
    names: tuple[Found, ...] = ()
    replies: tuple[int, ...] = ()  # the numbers of the posts that it answers; -1 for an unknown one
    signed: int | None = None  # the stable whose master it says it is from
    capitalised: frozenset[str] = field(default_factory=frozenset)


def is_tagged_entry(line: str, directory: Directory) -> bool:
    """Whether a plain line is just what the site's entry page writes."""
    simple = _SIMPLE.fullmatch(line)
    return bool(simple and (simple[4] or simple[5]) and directory.look_up(simple[1]))


def read_line(typed: str, directory: Directory) -> Line:
    """Classifies a line, and reads any entries in it. "朝光 11877 ddef" is an "entry" with one phrase."""
    cased = " ".join(narrow(typed).split())
    line, capitalised = (
        cased.casefold(),
        frozenset(map(str.lower, re.findall(r"\b(?:[A-Z][a-z]+|W)\b", cased))),
    )
    if len(line) > LONGEST_LINE:
        return _long(line, directory)
    simple = _SIMPLE.fullmatch(line)
    if simple and (name := directory.look_up(simple[1])) and name.match == "exact":
        rest = line[name.end :]
        return Line("entry", line, (_phrase(name, line, rest, capitalised, directory),), (name,))
    replies = tuple(int(number) for number in _ANCHOR.findall(line))
    replies += tuple(
        int(number) for number in re.findall("^([0-9]{1,4})(?:です|だけど|の者)", line) if number != "1"
    )
    if line.startswith(">") and not _ANCHOR.match(line):
        if not _ADDRESSED.match(line):
            return Line("quote", line, names=tuple(directory.find(line)))
        line, replies = _ADDRESSED.sub("", line, 1), (-1,)
    if words.APP_LINE.fullmatch(line) or _RESULT.fullmatch(line):
        return Line("mark", line)
    if link := re.fullmatch(r"(https?)://\S+", line):  # it may lead to a picture of an entry
        return Line("talk", link[1])
    line = _without_marks(_ANCHOR.sub(" ", line), directory).lstrip("・•●○◎◆◇■□▼▶ ")
    if not line and not replies:
        return Line("mark", line)
    return replace(read_text(line, directory, capitalised), replies=replies)


def _without_marks(line: str, directory: Directory) -> str:
    def kept(mention: re.Match[str]) -> str:
        word = mention[0][1:]
        is_tag = mention[0][0] == "#" and (words.REQUEST.search(word) or re.fullmatch("[a-z]{1,4}", word))
        return mention[0] if is_tag or directory.find(word) or DIGITS.search(word) else " "

    line = _MENTION.sub(kept, words.APP_MARK.sub(" ", line))
    line = re.sub(r" (?:午[前後] ?)?[0-2]?[0-9]:[0-5][0-9](?: ?[ap]m)? *$", "", line)
    return " ".join(line.split())


def _long(line: str, directory: Directory) -> Line:
    if line.startswith(">") and not _ANCHOR.match(line):
        return Line("quote", line[:LONGEST_LINE])
    names = tuple({name.serials: name for name in directory.find(line)}.values())
    near = ((name, line[name.end : name.end + SHOWN]) for name in names)
    phrases = tuple(
        _guessed(n.serials, line[n.start : n.end], after, "long") for n, after in near if DIGITS.search(after)
    )
    if not phrases and (digits := DIGITS.search(line)) and "0" not in digits[0]:
        phrases = (_guessed((), "", line[digits.start() :][:SHOWN], "long"),)
    if phrases:
        read = {phrase.serials for phrase in phrases}
        rest = (Phrase(name.serials, "", (), (), "long") for name in names if name.serials not in read)
        return Line("entry", line[:LONGEST_LINE], (*phrases, *rest), names)
    request = words.REQUEST.search(line, LONGEST_LINE - SHOWN)
    return Line("talk", f"{line[:LONGEST_LINE]} {request[0] if request else ''}", names=names)


def read_text(line: str, directory: Directory, capitalised: frozenset[str] = frozenset()) -> Line:
    """Reads a line that is already plain, or several that were joined."""
    names = _distinct(directory.find(line), line, directory)
    head = line[: names[0].start] if names else line
    base = Line("talk", line, names=names, signed=_signature(head, directory), capitalised=capitalised)
    if not names:
        return _nameless(base, directory)
    ends = [*(name.start for name in names[1:]), len(line)]
    bodies = [line[name.end : end] for name, end in zip(names, ends, strict=True)]
    if not _numbers(head) and not any(map(_numbers, bodies)):
        is_alone = len(names) == 1 and not _residue(head, directory) and not _residue(bodies[0], directory)
        return replace(base, kind="name") if is_alone else base
    phrases = [
        _phrase(name, line, body, capitalised, directory) for name, body in zip(names, bodies, strict=True)
    ]
    if _residue(words.ANNOUNCEMENT.sub(" ", words.PLEASANTRY.sub(" ", head)), directory) or not all(
        phrase.digits for phrase in phrases
    ):
        phrases = [_with_head(phrase, head, line) for phrase in phrases]
    return replace(base, kind="entry", phrases=tuple(phrases))


def _with_head(phrase: Phrase, head: str, line: str) -> Phrase:
    """Marks a phrase as doubtful because other words, the `head`, come before it on its line."""
    doubt = "example" if words.EXAMPLE.search(head) or words.EARLIER.search(head) else phrase.doubt or "extra"
    if not phrase.digits:
        return _guessed(phrase.serials, phrase.name, line, doubt)
    letters = phrase.letters if phrase.has_strategies else (*guesses(head), *phrase.letters)
    return replace(phrase, letters=letters, doubt=doubt)


def _distinct(names: list[Found], line: str, directory: Directory) -> tuple[Found, ...]:
    """Joins a name and its reading, as in "朝光(あさひかり)", and leaves out a namesake stable or master."""
    kept: list[Found] = []
    for name in names:
        if re.match(" ?(?:部屋|親方|stable)", line[name.end :]) and directory.stable_of(
            line[name.start : name.end]
        ):
            continue
        if kept and set(kept[-1].serials) & set(name.serials) and _is_gap(line[kept[-1].end : name.start]):
            surer = min(kept[-1], name, key=lambda each: (each.match != "exact", len(each.serials)))
            kept[-1] = surer._replace(start=kept[-1].start, end=name.end)
        else:
            kept.append(name)
    return tuple(kept)


def _signature(head: str, directory: Directory) -> int | None:
    found = re.match(
        r"(?:親方名?|master|from) ?[:】\]] ?(.+)|[【\[]?(.+?)(?: ?[:】\]]|です| here\b)", head.lstrip("【[")
    )
    return directory.stable_of(found[1] or found[2]) if found else None


def _is_gap(typed: str) -> bool:
    return bool(_GAPS.fullmatch(typed))


def _unlabelled(typed: str) -> str:
    for pattern in (words.PURSE, words.RANK, words.SHORT_RANK, words.LABEL):
        typed = pattern.sub(" ", typed)
    return typed


def _residue(typed: str, directory: Directory) -> str:
    """Returns what is left around a name once bullets, ranks, labels and its master's name are gone."""
    if _is_gap(typed):
        return ""

    def kept(person: re.Match[str]) -> str:  # a master called B isn't the strategy b
        is_marked = typed[person.end() :].lstrip().startswith((":", "]", "】", "です", "部屋", "親方"))
        is_short = re.fullmatch("[a-z]{1,4}", person[0]) and not words.LABEL.search(typed)
        return person[0] if is_short and not is_marked and not words.PURSE.search(typed) else " "

    rest = _BULLET.sub("", _unlabelled(directory.people.sub(kept, typed)).strip())
    return (
        ""
        if _is_gap(re.sub(r"[はのをがもで!]|(?<![(\[【])\b(?:for|is|my|and)\b", "", rest))
        else rest.strip()
    )


def _numbers(typed: str) -> list[str]:
    """Finds five digits, or a slip that was probably meant to be."""
    if not re.search("[0-9一二三四五六七八九]", typed):
        return []
    rest = (
        CLOCK.sub(" ", STAMP.sub(" ", typed))
        if re.search("[0-9][:/.年月時][0-9]|20[0-9]{2}-", typed)
        else typed
    )
    exact = [re.sub("[^0-9]", "", each) for each in DIGITS.findall(words.RANK.sub("x", rest))]
    nearly = (re.sub("[^0-9]", "", each.translate(_KANJI_DIGITS)) for each in _NEARLY_DIGITS.findall(rest))
    return [each for each in exact if each.count("0") < 2] or list(nearly)


def _phrase(name: Found, line: str, body: str, capitalised: frozenset[str], directory: Directory) -> Phrase:
    """Reads what follows a name."""
    typed, tag = line[name.start : name.end], _TAG.search(body)
    body, basho = _TAG.sub("", body), int(tag[1] or tag[2]) if tag else 0
    doubt = "" if name.match == "exact" and len(name.serials) == 1 else "name"
    ranks = [
        rank.span()
        for pattern in (words.RANK, words.SHORT_RANK, words.PURSE)
        if (rank := pattern.search(body))
    ]
    digits = DIGITS.search(body)
    for start, end in sorted(ranks):  # a rank's number is no digit of the entry
        if digits and start <= digits.start() < end:
            digits = DIGITS.search(body, end)
    if not digits:
        return replace(_guessed(name.serials, typed, body, doubt or "digits"), basho=basho)
    before, tail = body[: digits.start()], body[digits.end() :]
    tail = words.RANK.sub(" ", words.PURSE.sub(" ", tail))
    tail = re.sub(rf"\({words.SHORT_RANK.pattern}\)|(?:{words.LABEL.pattern}) ?: ?$", " ", tail)
    if _residue(before, directory) or re.search("[0-9]", _unlabelled(before)) or _numbers(tail):
        return replace(_guessed(name.serials, typed, body, doubt or "extra"), basho=basho)
    letters, trouble = read_letters(tail)
    if basho and re.fullmatch(" [a-z1]+ ?", tail):
        letters, trouble = ("".join(sorted(tail.strip())),), ""
    elif tail == " w" and "w" in capitalised:  # laughter is written in lower case
        letters, trouble = ("w",), ""
    elif not trouble and letters[0]:
        trouble = _signature_or_sixth_digit(before, digits[0], tail, capitalised, directory)
        letters += ("",) * bool(trouble)
    if (
        trouble == "word"
        and re.match(rf" ?(?:{_DASH}|~)", tail)
        and set(re.findall("[a-z]+", tail)) & capitalised
    ):
        letters = ("", *letters)
    five = re.sub("[^0-9]", "", digits[0])
    return Phrase(name.serials, typed, (five,), letters, doubt or trouble, basho, not _is_gap(tail))


def _signature_or_sixth_digit(
    before: str, digits: str, tail: str, capitalised: frozenset[str], directory: Directory
) -> str:
    """Returns a doubt for letters that may be a signature, or for a 1 that may be a sixth digit."""
    if len(digits) > 5 and tail.rstrip() == f"{digits[1:-1].strip('0123456789')[:1]}1":
        return "retire"
    is_dashed = re.search(rf"{_DASH}.*[a-z]", tail) and not re.search(_DASH, before + digits)
    if is_dashed and not re.fullmatch(rf" ?[a-z](?:{_DASH}[a-z])+ ?", tail):
        return "word"
    tokens = [token for token in re.findall("[a-z]+", tail) if len(token) > 2 or token in MEANINGLESS_ALONE]
    is_plain = tail.isascii() and read_letters(tail).options[0] == "".join(sorted(re.findall("[a-z]", tail)))
    return (
        "word" if is_plain and any(t in capitalised or directory.people.fullmatch(t) for t in tokens) else ""
    )


def _guessed(serials: tuple[int, ...], name: str, typed: str, doubt: str) -> Phrase:
    """Collects the digits and letters of a phrase that isn't clean."""
    digits = _numbers(typed)
    after = DIGITS.split(typed)[-1]
    letters = read_letters(after) if DIGITS.search(typed) and not corrects_forward(typed) else None
    options = letters.options if letters and letters.doubt != "extra" and letters.options[0] else ()
    options += tuple("".join(sorted(each)) for each in guesses(_unlabelled(DIGITS.sub(" ; ", typed))))
    return Phrase(
        serials, name, tuple(digits if corrects_forward(typed) else digits[::-1]), (*options, ""), doubt
    )


def _nameless(base: Line, directory: Directory) -> Line:
    line = base.text
    if _numbers(line):
        digits = DIGITS.search(words.RANK.sub(lambda rank: " " * len(rank[0]), line))
        head = line[: digits.start()] if digits else re.split("[0-9]", line)[0]
        name = _residue(head, directory)
        phrase = _guessed((), re.sub(rf"^{GAP}+|{GAP}+$|[はを]$", "", name) if name else "", line, "name")
        is_name = name and len(name) <= SHOWN // 2 + 4 and not words.REQUEST.search(name) and "↑" not in name
        is_name = is_name and name.count(" ") < 4
        return replace(
            base,
            kind="entry" if is_name else "digits",
            phrases=(phrase if is_name else replace(phrase, name=""),),
        )
    is_labelled = words.STRATEGY_LABEL.match(_BULLET.sub("", line).lstrip("【[("))
    signature = directory.people.fullmatch(line.lstrip("-–—~ ")) and len(line) > 2
    letters = read_letters(line)
    if signature or (not is_labelled and (_is_gap(line) or re.search("[a-z]{5}", lettered(line)))):
        return base
    is_bare = letters.doubt in ("", "retire", "count") or line in ("gg", "w", "ww", "grip")
    if is_labelled or (is_bare and (letters.options[0] or letters.doubt or is_nothing(line))):
        return replace(base, kind="letters", phrases=(Phrase((), "", (), letters.options, letters.doubt),))
    return base
