"""Finds wrestlers and masters by what people call them."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from contextlib import suppress
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Literal, NamedTuple

from yomiai.core.names import name_key
from yomiai.core.text import Text, text
from yomiai.games.sumo.career.record import STABLES
from yomiai.league.model import League
from yomiai.league.notation import SHOWN, plain

MOST_CANDIDATES = 3
HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヴ") + 1)}
# Letters that people type for one another. Each is folded to the first of its group.
_ALIKE = (
    "高髙 崎﨑嵜 岳嶽 浜濱濵 竜龍 国國 桜櫻 沢澤 島嶋嶌 富冨 吉𠮷 辺邊邉 斉齊斎齋"
    " 広廣 栄榮 豊豐 剣劍劔 関關 鉄鐵 滝瀧 徳德 宝寶"
    " 寿壽 万萬 真眞 黒黑 恵惠 峰峯 鴎鷗 桧檜 条條 将將"
    " 来來 亀龜 勲勳 乗乘 蔵藏 荘莊 灯燈 凛凜 遥遙 尭堯 巌巖 野埜"
    " のノ乃之 けケヶがガヵ oō uū"
)
_FOLD = HIRAGANA | {ord(other): ord(group[0]) for group in _ALIKE.split() for other in group[1:]}
_HONORIFIC = re.compile(r"(?:親方|部屋|さん|stable|-?beya|oyakata)$")
Match = Literal["exact", "variant", "former", "absent"]


class Found(NamedTuple):
    """A wrestler's name found in a line. `serials` has several if they share it, none if he can't enter."""

    start: int
    end: int
    serials: tuple[int, ...]
    match: Match


def _folded(name: str) -> str:
    """Gives variant spellings one form, so that 高の海 and 髙ノ海 are equal."""
    return name_key(name).translate(_FOLD)


class Directory:
    """An index of the open banzuke's names: written, spoken, variant and former."""

    def __init__(self, league: League) -> None:
        self.wrestlers = {own.serial: own for own in league.state.wrestlers if league.master_of(own.stable)}
        self.teams: dict[int, list[int]] = defaultdict(list)  # serials, by stable
        self._written: dict[str, int] = {}
        self._spoken: dict[str, list[int]] = defaultdict(list)
        self._similar: dict[str, list[int]] = defaultdict(list)  # by folded name
        for serial, own in self.wrestlers.items():
            self.teams[own.stable].append(serial)
            self._written[name_key(own.name.kanji)] = serial
            for reading in {
                name_key(each).translate(HIRAGANA) for each in (own.name.kana, own.name.romaji)
            } - {""}:
                self._spoken[reading].append(serial)
            for spelling in {_folded(each) for each in (own.name.kanji, own.name.kana, own.name.romaji)} - {
                ""
            }:
                self._similar[spelling].append(serial)
        self._former = {
            _folded(alias.name): serials
            for alias in league.renamed
            if (serials := [s for s in self.teams.get(alias.stable, ()) if alias.serial in (0, s)])
        }
        self._absent = {
            name_key(each.name.kanji): "retired" for each in league.former if each.stable >= STABLES
        }
        self._absent |= {name_key(each.name.kanji): "waiting" for each in league.recruits}
        self._absent |= {
            name_key(own.name.kanji): "bots"
            for own in league.state.wrestlers
            if own.serial not in self.wrestlers
        }
        # The lengths of the folded names, by their first two letters.
        self._lengths: dict[str, set[int]] = defaultdict(set)
        self._holders: dict[str, list[str]] = defaultdict(list)  # the folded names that have each letter
        for key in (*self._similar, *self._former):
            self._lengths[key[:2]].add(len(key))
        for key in self._similar:
            for letter in set(key):
                self._holders[letter].append(key)
        initials = "".join({re.escape(key[0]) for key in self._lengths})
        self._initial = re.compile(f"[{initials}]" if initials else "(?!)")
        self._looked_up = lru_cache(maxsize=4096)(self.look_up)
        self._near: dict[str, list[int]] = {}
        self._people = _people_of(league)
        names = sorted(self._people, key=len, reverse=True)
        spaced = "|".join(" ?".join(map(re.escape, name)) for name in names) or "(?!)"
        self.people = re.compile(rf"(?<![a-z0-9])(?:{spaced})(?![a-z0-9])")  # masters and stables

    def look_up(self, typed: str) -> Found | None:
        """Looks up a whole name."""
        key = name_key(typed[: 4 * SHOWN])
        if key in self._written:
            return Found(0, len(typed), (self._written[key],), "exact")
        if key in self._absent and key.translate(HIRAGANA) not in self._spoken:
            return Found(0, len(typed), (), "absent")
        tables: tuple[tuple[dict[str, list[int]], str, Match], ...] = (
            (self._spoken, key.translate(HIRAGANA), "exact"),
            (self._similar, key.translate(_FOLD), "variant"),
            (self._former, key.translate(_FOLD), "former"),
        )
        return next((Found(0, len(typed), tuple(t[k]), match) for t, k, match in tables if k in t), None)

    def find(self, line: str) -> list[Found]:
        """Finds the masters' wrestlers that a `plain` line names, taking the longest name at each place."""
        folded, found, end = line.translate(_FOLD), [], 0
        for initial in self._initial.finditer(folded):
            if (start := initial.start()) < end or _joins(line, start):
                continue
            ahead = folded[start : start + 2 * SHOWN]
            letters = ahead.replace(" ", "")
            if letters[:2] not in self._lengths and letters[0] not in self._lengths:
                continue
            lengths = {*self._lengths.get(letters[:2], ()), *self._lengths.get(letters[0], ())}
            for length in sorted(lengths, reverse=True):
                if (key := letters[:length]) not in self._similar and key not in self._former:
                    continue
                stop = start + len(key)
                if not ahead.startswith(key):  # it has spaces in it
                    stop = start + [n for n, letter in enumerate(ahead, 1) if letter != " "][len(key) - 1]
                whole = not _joins(line, stop) and not re.search("[0-9] [0-9]", line[start:stop])
                if whole and (name := self._looked_up(line[start:stop])) and name.serials:
                    found.append(name._replace(start=start, end=(end := stop)))
                    break
        return found

    def near(self, typed: str, own: Collection[int] = ()) -> list[int]:
        """Lists the wrestlers whom a mistyped name may mean.

        If any of the author's `own` fits, only those.
        """
        key = _folded(typed[:SHOWN])
        if mine := [serial for serial in own if self._likeness(key, serial) >= 0.3]:
            return sorted(mine, key=lambda serial: -self._likeness(key, serial))[:MOST_CANDIDATES]
        if key not in self._near:
            shared = Counter(name for letter in set(key) for name in self._holders.get(letter, ()))
            serials = {serial: None for name, _ in shared.most_common(12) for serial in self._similar[name]}
            scores = {serial: self._likeness(key, serial) for serial in serials}
            least = max(0.45, max(scores.values(), default=0) - 0.1)
            self._near[key] = sorted((s for s in scores if scores[s] >= least), key=lambda s: -scores[s])
        return self._near[key][:MOST_CANDIDATES]

    def is_hinted(self, serial: int, said: str) -> bool:
        """Whether plain text has a part of his name, such as "Oak" for Little Oak or "雪ノ" for 雪ノ里."""
        name = plain(self.wrestlers[serial].name.kanji)
        if name.isascii():
            return any(name.startswith(word) or name.endswith(word) for word in re.findall("[a-z]{3,}", said))
        return name[:2].translate(_FOLD) in said.translate(_FOLD)

    def _likeness(self, key: str, serial: int) -> float:
        name = self.wrestlers[serial].name
        spellings = (name.kanji, name.romaji) if key.isascii() else (name.kanji, name.kana)
        score = max(SequenceMatcher(None, key, _folded(each)).ratio() for each in spellings)
        return score**2 if key.isascii() else score  # any two Latin words have letters in common

    def why_absent(self, typed: str) -> Text | None:
        """Says why a real wrestler takes no entry: he is a bot's, has retired, or starts next basho."""
        reason = self._absent.get(name_key(typed[:SHOWN]))
        return text(f"league.bad.{reason}") if reason else None

    def stable_of(self, author: str) -> int | None:
        """Finds the stable whose master a poster's name stands for, as in "みかん@蜜柑山部屋 ◆abc"."""
        name = plain(author[: 2 * SHOWN])
        for part in (name, *re.split(r"[@◆#()\[\]【】/|・]", name)):
            for key in (name_key(part), _HONORIFIC.sub("", name_key(part))):
                with suppress(KeyError):
                    return self._people[key]
        return None


def _people_of(league: League) -> dict[str, int]:
    """Maps names to stables. A master's present name outranks an earlier one, and that a stable's."""
    present = [(STABLES + n, master) for n, master in enumerate(league.masters) if not master.gone]
    houses = [(name.kanji, stable) for stable, _ in present if (name := league.record.stables[stable].name)]
    shared = Counter(name_key(name) for name, _ in houses)
    names = [(name, stable) for name, stable in houses if shared[name_key(name)] == 1]
    names += [(name, stable) for stable, master in present for name in master.called]
    names += [(master.name, stable) for stable, master in present]
    return {name_key(name): stable for name, stable in names}


def _joins(line: str, place: int) -> bool:
    """Whether this is the middle of a Latin word or of a number."""
    return place > 0 and bool(re.fullmatch("[a-z]{2}|[0-9]{2}", line[place - 1 : place + 1]))
