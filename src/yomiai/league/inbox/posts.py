"""Splits text copied from a message board, LINE, Discord or X into posts, each with its author and time."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from yomiai.league.inbox import vocabulary as words
from yomiai.league.inbox.directory import Directory
from yomiai.league.inbox.lines import DIGITS, is_tagged_entry
from yomiai.league.inbox.times import AGO, CLOCK, DATE, STAMP, read_times
from yomiai.league.notation import SHOWN, narrow, plain
from yomiai.league.submissions import Submission

LONGEST_HEADING = 200
SHORTEST_PREVIEW = 40  # characters. A shorter preview of a post shows all of it.
REMEMBERED = 300  # posts that a preview is compared with
_TIME = r"(?:午[前後] ?)?[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?(?: ?[AaPp]\.?[Mm]\.?)?"
_LINE_TABS = re.compile(rf"({_TIME})\t([^\t]*)\t(.*)", re.DOTALL)
_LINE_SPACES = re.compile(rf"({_TIME}) (\S.*)", re.DOTALL)
_BRACKETED = re.compile(
    r"\[([^\[\]]{4,40})\] ?(?:([^:]{1,40}): ?)?(.*)|([0-9][^-]{8,30}) - ([^:]{1,40}): (.*)"
)
_DASHED = re.compile(r"(.{0,60}?) ?[—–] ?(.{4,50})|(.{1,60}?) (?:-| ) ?(.{4,50})")
_HANDLE = re.compile(r"(.{0,60}?) ?(@[A-Za-z0-9_]{1,15})(?: ?[·・] ?(.{0,30}))?")
_NUMBERED = re.compile(r"[\[#]?(?:No\.)?([0-9]{1,4})(?![0-9])[\]. :]*(.*)")
_AUTHOR_LABEL = re.compile(r"(?:投稿者|名前|\bName|\bFrom|\b[Pp]ost(?:ed)? ?by|^[Bb]y)(?: ?:| ) ?")
_DATE_LABEL = re.compile(r"(?:投稿日時?|日時|\bDate|\bSent|\b[Pp]osted|\bon|\[[^\]]*\]|[ :(\[|·,»-])*$")
_POSTER = re.compile(r"ID: ?(\S+)")
_AFTER_STAMP = re.compile(
    r"ID: ?\S+|No\.[0-9]+|#[0-9]+|BE:\S+|\[[^\]]*\]|\([0-9/]+\)"
    r"|返信|引用|編集済?|削除|通報|del|そうだね\S*|wrote|[ :)\]|+]"
)
_CONNECTION = re.compile(r" ?\([^() ]+ \S{4}-\S{4}(?: \[[^\]]*\])?\)")  # as in "(ワッチョイ 1a2b-3c4d)"
_BOARD_BUTTONS = re.compile(r"垢版(?: ?\| ?\S*)?")
_OPENED_TIME = re.compile(rf"({_TIME}) ?· ?([^·]+?)(?: ?·.*)?")  # under a post that was opened on X
_BADGES = ("OP", "APP", "BOT", "アプリ", "スレ主", "—", "·")
_ROLE = re.compile(r"(?:Role icon|ロールアイコン)[,、][^—]*")
_SERVER_TAG = re.compile(r" \[[^\]]{1,4}\],?$")
# Discord hides each time in full just after the short one, and a copy takes both.
_FULL_TIME = re.compile(
    r"(?:(?<=[0-9]{2})|(?<=[AP]M)|(?<=\])|(?<=\)))"
    r"(?:[A-Z][a-z]+day, [A-Z][a-z]+ [0-9]{1,2}, [0-9]{4}|[0-9]{4}年[0-9]{1,2}月[0-9]{1,2}日.曜日)"
    rf"(?: at)? {_TIME}$"
)


@dataclass
class _Post:
    line: int  # of its first line of text
    author: str = ""
    time: str = ""
    number: int = 0
    poster: str = ""
    lines: list[str] = field(default_factory=list)
    is_headless: bool = False


def split_posts(content: str, directory: Directory, source: str, now: float) -> list[Submission]:
    """Returns the posts, oldest first. Lines under no heading are one submission of the kind "text"."""
    posts = [post for post in _Splitter(content, directory).posts() if any(map(str.strip, post.lines))]
    times = read_times([post.time for post in posts], now, in_order=True)
    found = [
        Submission(
            kind="text" if post.is_headless else "post",
            text="\n".join(post.lines).rstrip(),
            author=post.author[: 2 * SHOWN],
            time=time,
            source=source,
            line=post.line,
            number=post.number,
            poster=post.poster[:SHOWN],
        )
        for post, time in zip(posts, times, strict=True)
    ]
    order = [each.time.at for each in found if each.time] or [each.number for each in found if each.number]
    is_newest_first = sum((a > b) - (a < b) for a, b in pairwise(order)) > 0
    return found[::-1] if is_newest_first else found


def _is_time(typed: str) -> bool:
    return bool(STAMP.fullmatch(typed) or AGO.fullmatch(typed) or re.fullmatch(_TIME, typed))


def _opening(author: str, lines: Sequence[str]) -> str:
    """Joins a post's author and its first lines, without spaces."""
    return plain(author + " ".join(lines[:5])[:LONGEST_HEADING]).replace(" ", "")


class _Splitter:
    def __init__(self, content: str, directory: Directory) -> None:
        content = re.sub(rf"\[\r?\n({_TIME})\r?\n\]", r"\n\n[\1]", content)  # as a browser copies Discord
        self._raw = [_FULL_TIME.sub("", line) for line in re.split(r"\r\n?|[\n\u2028\u2029]", content)]
        self._lines = [re.sub("  +", "  ", narrow(line[: 2 * LONGEST_HEADING])) for line in self._raw]
        self._directory = directory
        self._posts = [_Post(1, is_headless=True)]
        self._day = ""  # from the last line that was only a date, as in LINE's export
        self._is_log = sum(bool(_LINE_TABS.match(line)) for line in self._lines) > 1
        self._openings: deque[str] = deque(maxlen=REMEMBERED)  # how earlier posts began

    def posts(self) -> Iterator[_Post]:
        place = 0
        while place < len(self._lines):
            taken = self._heading(place) if self._lines[place] else 0
            if not taken:
                self._posts[-1].lines.append(self._raw[place])
            place += taken or 1
        return iter(self._posts)

    def _heading(self, place: int) -> int:
        """Starts a post if a heading begins here, and returns how many lines it took."""
        line = self._lines[place]
        if line.endswith(")") and is_tagged_entry(line.casefold(), self._directory):
            return 0
        if taken := self._chat_line(place):
            return taken
        if len(line) > LONGEST_HEADING or line.startswith(">"):
            return 0
        if DATE.fullmatch(line):
            self._day = line
            self._posts[-1].lines.append("")
            return 1
        return self._tweet(place) or self._discord(place) or self._board(place) or self._name_and_clock(place)

    def _start(
        self,
        place: int,
        author: str,
        time: str,
        text: Sequence[str] = (),
        *,
        number: int = 0,
        poster: str = "",
    ) -> None:
        """Starts a new post. `place` is the index of its first line of text."""
        if (last := self._posts[-1]).author:
            self._openings.append(_opening(last.author, last.lines))
        self._posts.append(_Post(place + 1, author.strip(" :"), time, number, poster, list(text)))

    def _at(self, place: int) -> str:
        return self._lines[place] if 0 <= place < len(self._lines) else ""

    def _may_be_author(self, typed: str) -> bool:
        """Whether text beside a time can be an author's name. A sentence can't, or it would go unread."""
        said = plain(typed)
        if self._directory.stable_of(typed) is not None or words.NAMELESS.match(said):
            return not self._is_entry(typed)
        is_sentence = re.search("締切|締め切り|しめきり|期限|deadline|。", said) or words.REQUEST.search(said)
        return len(typed) <= 60 and not is_sentence and not self._is_entry(typed)

    def _is_entry(self, typed: str) -> bool:
        return bool(DIGITS.search(typed) and self._directory.find(plain(typed)))

    def _name_and_clock(self, place: int) -> int:
        """Reads a heading that is a master's name and a time of day. Returns how many lines it took."""
        found = re.fullmatch(f"(.+?) ({_TIME})", self._lines[place])
        if not found or not self._directory.people.fullmatch(plain(found[1])):
            return 0
        self._start(place + 1, found[1], f"{self._current_day()} {found[2]}")
        return 1

    def _current_day(self) -> str:
        """The day of a message that gives only its time: the last date line's, or else the last post's."""
        day = DATE.search(self._posts[-1].time)
        return self._day or (day[0] if day else "")

    def _chat_line(self, place: int) -> int:
        """Reads a one-line message (time, author, text), as in LINE's export. Returns the lines taken."""
        line, raw = self._lines[place], self._raw[place]
        if found := _LINE_TABS.match(line + "\t" * raw.endswith("\t")):
            return self._line_message(place, f"{self._day} {found[1]}", found[2], raw.split("\t", 2)[-1])
        is_whole = len(raw) <= 2 * LONGEST_HEADING
        if (found := _LINE_SPACES.match(line)) and is_whole:
            parts = found[2].split(" ")
            known = (n for n in (3, 2) if self._directory.people.fullmatch(plain(" ".join(parts[:n]))))
            is_author = self._directory.stable_of(parts[0]) or (
                self._day and not self._directory.find(plain(parts[0])) and self._may_be_author(parts[0])
            )
            count = next(known, int(bool(is_author)))
            if count and not re.match(r"\W*(?:[0-9]{4}|[A-Z][a-z]{2} [0-9])", found[2]):
                self._start(
                    place, " ".join(parts[:count]), f"{self._day} {found[1]}", [" ".join(parts[count:])]
                )
                return 1
        if (found := _BRACKETED.fullmatch(line)) and is_whole and _is_time(time := found[1] or found[4]):
            author, text = found[2] or found[5] or "", found[3] or found[6] or ""
            if author and self._directory.find(plain(author)) and self._directory.stable_of(author) is None:
                author, text = "", line.partition("]")[2]
            last = self._posts[-1]
            time = time if DATE.search(time) else f"{self._current_day()} {time}"
            self._start(place + (not text), author or last.author, time, [text] if text else [])
            return 1
        return 0

    def _line_message(self, place: int, time: str, author: str, text: str) -> int:
        """Starts a post from LINE's export, which puts a message of several lines in quotation marks."""
        lines = [text]
        if text.startswith('"') and text.count('"') % 2:
            for below in range(place + 1, min(place + 200, len(self._raw))):
                if _LINE_TABS.match(self._lines[below]):
                    break
                if self._raw[below].count('"') % 2:
                    lines = [
                        text[1:],
                        *self._raw[place + 1 : below],
                        self._raw[below].rstrip().removesuffix('"'),
                    ]
                    break
        unsent = re.fullmatch(r"(.+?)(?:がメッセージの送信を取り消しました| unsent a message\.?)", text)
        self._start(place, author or (unsent[1] if unsent else ""), time, lines)
        if not self._is_log and not self._day:  # one message, copied among other text
            self._posts.append(_Post(place + len(lines) + 1, is_headless=True))
        return len(lines)

    def _tweet(self, place: int) -> int:
        """Reads a heading from X, and returns how many lines it took.

        It is a name, a handle, a dot and a time, on one to four lines. An opened post has its time last.
        """
        line = self._lines[place]
        stamp = _OPENED_TIME.fullmatch(line)
        if stamp and DATE.fullmatch(stamp[2]) and self._posts[-1].poster.startswith("@"):
            self._posts[-1].time = f"{stamp[2]} {stamp[1]}"
            self._posts[-1].lines.append("")
            return 1
        if "@" not in line and not self._at(place + 1).startswith("@"):
            return 0
        for count in (4, 3, 2, 1):
            lines = [self._at(place + n) for n in range(count)]
            found = _HANDLE.fullmatch(" ".join(lines)) if all(lines) else None
            if not found or not self._may_be_author(found[1]) or re.match("返信先|Replying to", found[1]):
                continue
            if count > 1 and "@" not in lines[0] and not lines[1].startswith("@"):
                continue
            is_opened = found[3] is None and count == 2 and lines[1] == found[2] and self._is_opened(place)
            if (found[3] and _is_time(found[3])) or is_opened:
                self._start(place + count, found[1], found[3] or "", poster=found[2])
                return count
        return 0

    def _is_opened(self, place: int) -> bool:
        """Whether a name and a handle here begin a post on X whose time comes after its text."""
        if not self._at(place - 1):
            return True
        below = takewhile(lambda line: line != "·", self._lines[place + 2 : place + 20])
        return self._lines[place] != "and" and any(map(_OPENED_TIME.fullmatch, below))

    def _discord(self, place: int) -> int:
        """Reads a Discord or Slack heading (name, dash, time), and returns how many lines it took."""
        lines = [self._lines[place]]
        while len(lines) < 4 and self._at(place + len(lines)) in _BADGES:
            lines.append(self._at(place + len(lines)))
        below = self._at(place + len(lines))
        if _ROLE.fullmatch(below):
            lines.append(below)
            below = self._at(place + len(lines))
        while len(lines) < 6 and (lines[-1].endswith("—") or below.startswith("—") or _ROLE.match(below)):
            lines.append(below)
            below = self._at(place + len(lines))
            if CLOCK.search(lines[-1]):
                break
        joined = " ".join(each for each in lines if each == "—" or each not in _BADGES)
        found = _DASHED.fullmatch(_ROLE.sub("", joined))
        if not found:
            return 0
        author, time = (found[3], found[4]) if found[3] else (found[1], found[2])
        if not _is_time(time) or not CLOCK.search(time) or not self._may_be_author(author):
            return 0
        if found[3] and (_NUMBERED.match(author) or _AUTHOR_LABEL.search(author)):
            return 0
        quoted = self._quoted_reply()
        if DATE.search(time):
            self._day = ""  # among dated messages, a bare time is today's
        else:
            time = f"{self._day or 'today'} {time}"
        self._start(place + len(lines) - len(quoted), _SERVER_TAG.sub("", author.strip()), time, quoted)
        return len(lines)

    def _quoted_reply(self) -> list[str]:
        """Takes the message that Discord shows above a reply's heading off the previous post, as a quotation.

        It is its author's name and its opening words, on one line or two.
        """
        last = self._posts[-1]
        for count in range(1, min(3, len(last.lines))):
            preview = _opening("", last.lines[-count:]).removeprefix("@").rstrip(".")
            openings = [*self._openings, _opening(last.author, last.lines[:-count]) if last.author else ""]
            is_cut = len(preview) >= SHORTEST_PREVIEW or last.lines[-1].rstrip().endswith(("…", "..."))
            if preview and (
                preview in openings or (is_cut and any(own.startswith(preview) for own in openings))
            ):
                quoted, last.lines = last.lines[-count:], last.lines[:-count]
                return [f"> {line}" for line in quoted]
        return []

    def _board_lines(self, place: int) -> tuple[str, int]:
        """Joins the lines of what may be a board's heading, and counts them. 5ch spreads one over five."""
        line, count = self._lines[place], 1
        if re.fullmatch("[0-9]{1,4}", line) and len(self._at(place + 1)) <= LONGEST_HEADING:
            line, count = f"{line} {self._at(place + 1)}", 2
        line = _CONNECTION.sub("", line)
        if not STAMP.search(line):
            count += bool(_BOARD_BUTTONS.fullmatch(self._at(place + count)))
            below = self._at(place + count)[:LONGEST_HEADING]
            if not (stamp := STAMP.search(below)) or _DATE_LABEL.sub("", below[: stamp.start()]):
                return "", 0
            line, count = f"{line} {below}", count + 1
        elif count == 2 and (_NUMBERED.match(self._at(place + 1)) or not re.search(":..:", line)):
            return "", 0  # the number is the last post's own
        if _POSTER.fullmatch(self._at(place + count)):
            line, count = f"{line} {self._at(place + count)}", count + 1
        return line, count

    def _board(self, place: int) -> int:
        """Reads a board's heading (number or label, name, date, perhaps an ID). Returns the lines taken."""
        line, count = self._board_lines(place)
        stamp = STAMP.search(line)
        if not stamp or (stamp["near"] and not stamp["hour"]):
            return 0
        before, after = line[: stamp.start()], line[stamp.end() :]
        poster, rest = _POSTER.search(line), _AFTER_STAMP.sub(" ", after).strip()
        label, number = _AUTHOR_LABEL.search(before), _NUMBERED.match(before)
        author = before[label.end() :] if label else number[2] if number else before
        author = _DATE_LABEL.sub("", _POSTER.sub("", author)).strip()
        title = (number[2] if number else before).partition(label[0])[0].strip(" :") if label else ""
        text = [title] if title and title != "無題" else []
        if not before.strip("[ ") and rest and stamp["hour"]:  # the time comes first
            author, _, said = after.strip("] :\t").replace("\t", " ").partition(" ")
            if self._directory.stable_of(author := author.rstrip(":")) is None:
                author, said = ("", after) if DIGITS.search(after) else (rest, "")
            text, rest = [said] if said else [], ""
        is_master = self._directory.stable_of(author) is not None
        is_sure = (
            label or poster or is_master or (stamp["hour"] and (number or stamp["ymd"] or stamp["either"]))
        )
        if rest and not (label or poster or (number and stamp["hour"])):
            return 0
        if not (is_sure or (stamp["hour"] and not author)) or self._is_entry(author):
            return 0
        is_named = not is_master and self._directory.find(plain(author))  # as in "朝光は休み 2027/1/5 9:00"
        is_marked = poster or (stamp["second"] and (label or number))
        if not is_marked and (not self._may_be_author(author) or (is_named and not (label or number))):
            return 0
        if rest and (DIGITS.search(rest) or len(rest) > 8):
            text.append(rest)
        numbered = number or re.search(r"(?:No\.|#)([0-9]{1,9})", after)
        self._start(
            place + count - len(text),
            author,
            stamp[0],
            text,
            number=int(numbered[1]) if numbered else 0,
            poster=poster[1] if poster and not poster[1].startswith("???") else "",
        )
        return count
