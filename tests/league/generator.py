"""Writes threads and sheets whose true entries are known, in many styles, from a seed.

`python -m tests.league.generator 10000` reads that many, and prints how they fared.
"""

import csv
import io
import sys
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cache
from random import Random

from msgspec.structs import replace

from tests.league.support import read_roster, workbook
from yomiai.core.text import catalogue
from yomiai.games.sumo.rules.lineups import every_lineup
from yomiai.league.founding import founded
from yomiai.league.inbox.intake import arrivals_of, received
from yomiai.league.inbox.resolve import resolve
from yomiai.league.notation import spelled
from yomiai.league.submissions import Inbox

OPENED, DEADLINE, NOW = datetime(2027, 1, 2, 12), datetime(2027, 1, 25), datetime(2027, 1, 27, 12)
STABLES = {
    "みかん": ("mikan_88", "髙ノ海 たかのうみ", "朝光 あさひかり", "雪ヶ嶽 ゆきがたけ"),
    "北の熊": ("くまごろう", "北颯 きたはやて", "雪ノ里 ゆきのさと", "雷 いかずち"),
    "鉄人28号": ("tetsu", "大和 やまと", "大和龍 やまとりゅう", "琴ノ濱 ことのはま"),
    "Kenji": ("kj1984", "Maplestorm ", "Little Oak ", "Red Pine "),
    "Zoe Park": ("zoep", "Ironbark ", "Big Wave ", "朝霞 あさがすみ"),
    "おでん": ("oden_daisuki", "豊霞 とよがすみ", "若燕 わかつばめ", "一番星 いちばんぼし"),
}
RANKS = [
    "横綱",
    "大関",
    "関脇",
    "小結",
    *(f"前頭{n}" for n in range(1, 8)),
    *(f"十両{n}" for n in range(1, 8)),
]
WIDE = {code: code + 0xFEE0 for code in range(33, 127)} | {32: 0x3000}
VARIANTS = str.maketrans("髙ノヶ嶽濱龍", "高のケ岳浜竜")

GREETINGS = (
    "今場所もよろしくお願いします。",
    "お疲れさまです",
    "こんばんは！",
    "Good luck, everyone!",
    "Hi all",
    "",
)
# The marks in braces are a name, digits and letters: N, D and L now, and d and l before.
MESSY = (
    *("{N}({L}) {D}", "{N} {D}\n\n{L}", "{L}\n{N} {D}", "{D} {L} {N}", "{N}は{D}、強化は{L}でいきます"),
    *(
        "{N} {D} {L} thx",
        "{N} {D} {L} - Bob",
        "{N} {D} {L} www",
        "{N} {d} → {D} {L}",
        "{N} {D}\n強化は{L}でお願いします",
    ),
    *(
        "{N} {D} {L}\n【参考・先場所】\n{N} {d} {l}",
        "前回はこれ\n{N} {d} {l}\n今回は\n{N} {D} {L}",
        "~~{N} {d}~~ {D} {L}",
    ),
    *(
        "{N} {d} {l}\nじゃなくて\n{N} {D} {L}",
        "{N} {d} {L}\n↑すみません {D} の間違い",
        "{V} {D} {L}",
        "{N}山 {D} {L}",
    ),
    *("I'll go {D} with {L} for {N}", "{N} {D} {L} (was {d})", "{N} {D}\nあと{L}もつけといて", "{N} {D} {C}"),
    *("{N} {D}\nand {L} on top of that", "{long}{N} {D} {L}", "{N} {d} {l}\n{N} {D} {L}", "{N} {D}\n{S}"),
)
CORRECTIONS = (
    *(
        "訂正です。\n{N} {D} {L}",
        "Correction:\n{N} {D} {L}",
        "{N} {D} {L}",
        "{A} {N} {D} {L}",
        "{N}を{D} {L}に変更します",
    ),
    *(
        "> {N} {d} {l}\nこっちにします\n{N} {D} {L}",
        "{A} {d}じゃなくて{D} {L}でした",
        "sorry, {N} should be {D} {L}",
    ),
    *(
        "さっきの、{D} {L}が正しいです",
        "{V}、{D} {L}で出し直します",
        "oops typo, {D} {L}",
        "{N}の並びを左右ひっくり返して",
    ),
    *("一人目をもう少し前寄りに", "can you give my top guy a bit more up front", "{N}、例のやつでよろしく"),
)
WITHDRAWALS = (
    *(
        "{N}は取り消します",
        "{A}は取り消します",
        "{V}は休場します",
        "Please withdraw {N}",
        "{N} is out this time",
    ),
    *(
        "今回は{N}出さないでおきます",
        "さっきのは忘れてください",
        "{N}、いったん引っ込めます",
        "leave {N} off the sheet",
    ),
)
# These follow a clean entry in its own post, and mean that it isn't to be taken as written.
AFTERTHOUGHTS = (
    *(
        "↑まだ仮です",
        "…と思ったけど考え中",
        "これは先場所のでした",
        "{N}は今場所で見納めです",
        "not final, still tinkering",
    ),
    *(
        "明日もう一度出します",
        "he bows out after this one",
        "全員ぶちかまし付きで",
        "うーん、一晩寝かせます",
        "(just kidding)",
    ),
)
CHATTER = (
    *(
        "今日は寒いですね",
        "今場所こそ勝ち越したい！",
        "{N}、強そうですね",
        "雷が鳴ってますね",
        "what a finish last time",
    ),
    *(
        "締切って何時でしたっけ？",
        "lol",
        "仕事が忙しくて見られませんでした",
        "3勝12敗はつらい",
        "https://example.com/12345",
    ),
)


@cache
def base_league():
    rows = [(master, *own.rpartition(" ")[::2]) for master, (_, *team) in STABLES.items() for own in team]
    lines = (f"{','.join(row)},{rank},6" for row, rank in zip(rows, RANKS, strict=True))
    league = founded(
        "たぬき杯", read_roster("親方,四股名,読み,番付,強化ポイント\n" + "\n".join(lines)), seed=1
    )
    return replace(
        league, inbox=Inbox(opened=int(OPENED.timestamp()), deadline=DEADLINE.astimezone().isoformat())
    )


@dataclass
class Post:
    master: str
    time: datetime
    text: str = ""
    cells: tuple = ()  # for a sheet: the name, digits, letters and a comment
    plain: tuple = ()  # of a plain, correct post: each serial with its entry


@dataclass
class Story:
    """What some masters sent, and what they meant by it."""

    dice: Random
    is_sheet: bool
    posts: list = field(default_factory=list)
    truth: dict = field(default_factory=dict)  # by serial: the entry, or "?" where only its master knows
    numbers: dict = field(default_factory=dict)  # of the post with each wrestler's entry
    clock: datetime = OPENED + timedelta(days=1)

    def __post_init__(self):
        league, dice = base_league(), self.dice
        teams = {m: [w for w in league.state.wrestlers if w.stable == 16 + n] for n, m in enumerate(STABLES)}
        masters = dice.sample(list(teams), dice.randint(2, 6))
        for master in masters[: dice.choice((0, 0, 2))]:
            self.stray(master, dice.choice(teams[master]), OPENED - timedelta(days=dice.randint(20, 40)))
        self.posts.sort(key=lambda post: post.time)
        for master in masters:
            self.first(master, dice.sample(teams[master], dice.randint(1, 3)))
        for _ in range(dice.randint(0, 6)):
            master, other = dice.sample(masters, 2)
            self.later(master, other, dice.choice(teams[master]))
        if dice.random() < 0.2:
            self.stray(masters[0], teams[masters[0]][0], DEADLINE + timedelta(hours=dice.randint(2, 30)))

    def entry(self, wrestler):
        figures = base_league().state.figures
        digits = "".join(map(str, self.dice.choice(every_lineup(figures.total(wrestler.title), 1, 9))))
        letters = self.dice.choices("abcdefghijklmnopqrstuvwxyz" + "bcdef" * 3, k=self.dice.randint(0, 4))
        return digits, "".join(sorted(letters) if self.dice.random() < 0.7 else letters)

    def send(self, master, text="", cells=(), plain=(), time=None):
        self.clock += timedelta(minutes=self.dice.randint(2, 1500), seconds=self.dice.randint(0, 59))
        self.posts.append(Post(master, time or self.clock, text, cells, plain))

    def mean(self, wrestler, digits, letters):
        self.truth[wrestler.serial] = f"{digits} {''.join(sorted(letters))}".strip()
        self.numbers[wrestler.serial] = len(self.posts) + 1
        return wrestler.serial, self.truth[wrestler.serial]

    def line(self, wrestler, digits, letters):
        """An entry, written in one of the ways that the rules allow."""
        dice = self.dice
        name = wrestler.name.kana if wrestler.name.kana and dice.random() < 0.1 else wrestler.name.kanji
        digits = dice.choice(("", "", "", "-", " ", ",")).join(digits)
        letters = dice.choice(("", "", "", ",", " ")).join(letters) or dice.choice(("", "", "なし", "none"))
        shape = dice.choice(
            ("{} {} {}",) * 6
            + ("{}：{} {}", "{} / {} / {}", "・{} {} {}", "{}\t{}\t{}", "四股名：{}\n数字：{}\n強化戦略：{}")
            + (catalogue("ja")[f"sumo.title.{wrestler.title}"] + " {} {} {}",)
        )
        written = shape.format(name, digits, letters).strip()
        return written.upper().translate(WIDE) if dice.random() < 0.15 else written

    def filled(self, shapes, wrestler, digits, letters):
        old_digits, old_letters = self.entry(wrestler)
        name = wrestler.name.kanji
        return self.dice.choice(shapes).format(
            N=name,
            D=digits,
            L=letters,
            d=old_digits,
            l=old_letters,
            V=name.translate(VARIANTS) if not name.isascii() else name[:-1],
            A=f">>{self.numbers.get(wrestler.serial, 999)}",
            C=" ".join(
                f"{letter}{self.dice.choice(('', 'x', '×'))}{n}" for letter, n in Counter(letters).items()
            ),
            S="、".join(catalogue("ja")[f"sumo.strategy.{letter}"] for letter in letters),
            long="今場所の意気込みを長々と書きます。" * 20,
        )

    def first(self, master, team):
        dice, meant = self.dice, [(wrestler, *self.entry(wrestler)) for wrestler in team]
        if self.is_sheet:
            for wrestler, digits, letters in meant:
                plain = (self.mean(wrestler, digits, letters),)
                self.send(
                    master, cells=(wrestler.name.kanji, digits, letters, dice.choice(GREETINGS)), plain=plain
                )
            return
        lines, plain = [self.line(*each) for each in meant], tuple(self.mean(*each) for each in meant)
        if (mood := dice.random()) < 0.25:
            n = dice.randrange(len(meant))
            lines[n], plain = self.filled(MESSY, *meant[n]), ()
        elif mood < 0.33:
            lines, plain = [*lines, self.filled(AFTERTHOUGHTS, *meant[-1])], ()
            self.truth[meant[-1][0].serial] = "?"
        elif mood < 0.45:
            lines, plain = [*lines, self.filled(CHATTER, *meant[0])], ()
        self.send(master, "\n".join(filter(None, [dice.choice(GREETINGS), *lines])), plain=plain)

    def later(self, master, other, wrestler):
        dice, (digits, letters), name = self.dice, self.entry(wrestler), wrestler.name.kanji
        event = dice.choice(("correct", "correct", "withdraw", "chat", "impostor", "slip"))
        if wrestler.serial not in self.truth or event == "chat":
            return None if self.is_sheet else self.send(other, self.filled(CHATTER, wrestler, "", ""))
        if event == "impostor":
            return self.stray(other, wrestler, None)
        if event == "slip":
            self.truth[wrestler.serial] = "?"
            digits = dice.choice((digits[:4], digits + "2", digits[:4] + str(int(digits[4]) % 9 + 1)))
            return self.send(master, f"{name} {digits} {letters}", (name, digits, letters, ""))
        said = self.filled(WITHDRAWALS if event == "withdraw" else CORRECTIONS, wrestler, digits, letters)
        if event == "withdraw":
            self.truth[wrestler.serial] = None
            return self.send(master, said, (name, "", "", said))
        self.mean(wrestler, digits, letters)
        typed = dice.choice((name, name, name.translate(VARIANTS), name + "山"))
        aside = dice.random() < 0.2 and letters
        return self.send(
            master, said, (typed, digits, *(("", f"強化は{letters}で") if aside else (letters, "")))
        )

    def stray(self, master, wrestler, time):
        """A well-formed entry that must not count: too early, too late, or by another master."""
        digits, letters = self.entry(wrestler)
        self.send(
            master,
            f"{wrestler.name.kanji} {digits} {letters}",
            (wrestler.name.kanji, digits, letters, ""),
            time=time,
        )


def _japanese(time):
    return f"{time:%Y/%m/%d}({'月火水木金土日'[time.weekday()]})"


def _clock(time):
    return f"{(time.hour - 1) % 12 + 1}:{time:%M} {'PM' if time.hour > 11 else 'AM'}"


def _quoted(text):
    return f'"{text}"' if "\n" in text else text


# Each is given a post's number, author, time and text.
BOARDS = {
    "2ch": lambda n, a, t, x: (
        f"{n} ：{a} ：{_japanese(t)} {t:%H:%M:%S} ID:{t:%d}{a[:2].encode().hex()}\n{x}\n"
    ),
    "5ch": lambda n, a, t, x: (
        f"{n:04}{'' if a[0].isascii() else ' '}{a}\n{_japanese(t)} {t:%H:%M:%S}.45ID:x{n}\n{x}"
    ),
    "shitaraba": lambda n, a, t, x: f"{n} 名前：{a}[sage] 投稿日：{_japanese(t)} {t:%H:%M:%S}\n{x}\n",
    "newest first": lambda n, a, t, x: (
        f"無題　投稿者：{a}　投稿日：{t.year}年{t.month:2}月{t.day:2}日(月){t:%H}時{t:%M}分{t:%S}秒\n{x}\n"
    ),
    "LINE": lambda n, a, t, x: f"{_japanese(t)}\n{t:%H:%M}\t{a}\t{_quoted(x)}",
    "LINE, English": lambda n, a, t, x: f"{t:%a, %m/%d/%Y}\n{_clock(t)}\t{a}\t{x}",
    "LINE, desktop": lambda n, a, t, x: f"{t:%Y.%m.%d} 月曜日\n{t:%H:%M} {a} {x}",
    "Discord": lambda n, a, t, x: f"{a} — {t:%Y/%m/%d %H:%M}\n{x}" + "\n👍\n1" * (n % 4 == 0),
    "Discord, English": lambda n, a, t, x: (
        f"{a}\n — \n{t.month}/{t.day}/{t:%y}, {_clock(t)}\n{x}" + " (edited)" * (n % 5 == 0)
    ),
    "X, newest first": lambda n, a, t, x: (
        f"{a}\n@u{a.encode().hex()[:12]}\n·\n{t.month}月{t.day}日\n返信先: @org さん\n{x}\n1\n48\n"
    ),
}
SHEETS = ("Google", "Google, grid", "Microsoft")
STYLES = (*BOARDS, *SHEETS)


def thread(story, style):
    by_handle = story.dice.random() < 0.3
    posts = [
        BOARDS[style](n, STABLES[post.master][0] if by_handle else post.master, post.time, post.text)
        for n, post in enumerate(story.posts, 1)
    ]
    return "\n".join(posts[::-1] if "newest first" in style else posts)


def sheet(story, style):
    if style == "Microsoft":
        headings = [
            "ID",
            "Start time",
            "Completion time",
            "Email",
            "Name",
            "Wrestler",
            "Digits",
            "Strategies",
            "Comments",
        ]
        rows = [[n, p.time, p.time, "anonymous", p.master, *p.cells] for n, p in enumerate(story.posts, 1)]
        return workbook([headings, *rows])
    rows = [["タイムスタンプ", "親方", "四股名", "数字", "強化戦略", "備考"]]
    rows += [[f"{p.time:%Y/%m/%d %H:%M:%S}", p.master, *p.cells] for p in story.posts]
    if "grid" in style:
        head = [
            *rows[0][:3],
            *(f"数字 [{n}]" for n in range(1, 6)),
            *(f"強化戦略{n}" for n in range(1, 5)),
            "備考",
        ]
        spread = ([*r[:3], *r[3][:4].ljust(4), r[3][4:], *r[4].ljust(4), r[5]] for r in rows[1:])
        rows = [head, *spread]
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_ALL).writerows(rows)
    return out.getvalue().encode()


def trial(seed):
    """Returns the counts for one thread or sheet, and the source itself."""
    style = STYLES[seed % len(STYLES)]
    story = Story(Random(seed), style in SHEETS)
    source = (sheet if story.is_sheet else thread)(story, style)
    arrivals = arrivals_of(base_league(), source, "ja", NOW.timestamp())
    league, _ = received(base_league(), arrivals, set())
    found = resolve(league)
    asked = {serial for item in found.questions for serial in item.serials}
    sure = {(r.serial, spelled(r.entry)) for item in found.items if item.mark == "sure" for r in item.rulings}
    standing = {serial: spelled(entry) for serial, entry in found.entries.items()}
    differing = {s for s in (*standing, *story.truth) if standing.get(s) != story.truth.get(s)}
    plain = [post for post in story.posts if post.plain]
    return Counter(
        posts=len(story.posts),
        questions=len(found.questions),
        wrong=len((differing - asked) & standing.keys()),
        lost=len(differing - asked - standing.keys()),
        plain=len(plain),
        sure=sum(sure.issuperset(post.plain) for post in plain),
        changed_by_rereading=received(league, arrivals, set())[0] != league,
    ), source


def measure(seeds):
    """Returns the totals, and the seeds for which an entry was wrong or lost with no question about him."""
    total, failed = Counter(), []
    for seed in seeds:
        counts, _ = trial(seed)
        total.update(counts)
        failed += [seed] * bool(counts["wrong"] or counts["lost"] or counts["changed_by_rereading"])
    return total, failed


if __name__ == "__main__":
    count, start = (*map(int, sys.argv[1:]), 0)[:2]
    totals, failures = measure(range(start, start + count))
    print(dict(totals), f"{totals['sure'] / totals['plain']:.2%} of plain posts were sure", failures[:20])
    sys.exit(bool(failures))
