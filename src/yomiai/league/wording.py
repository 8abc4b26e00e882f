"""A league's words in one language."""

from functools import cache

from yomiai.core.text import Argument, Text, render
from yomiai.games.sumo.career.record import STABLES
from yomiai.games.sumo.rules.names import Name
from yomiai.games.sumo.rules.state import Date, Wrestler
from yomiai.games.sumo.rules.terms import EVERY_DIVISION, TITLES, Rank
from yomiai.games.sumo.rules.words import date_text, rank_text

STARS = str.maketrans("WL", "○●")


class Wording:
    def __init__(self, language: str) -> None:
        self.language = language
        self.rank = cache(self._rank)
        self.date = cache(self._date)
        self.word = cache(self.say)

    def say(self, key: str, /, **args: Argument) -> str:
        return self.text(Text(key, args))

    def text(self, message: Text) -> str:
        return render(message, self.language)

    def name(self, name: Name) -> str:
        """Shows a name. English gives both spellings, as in "Asahikari 朝光", as entries may use either."""
        return (
            name.kanji
            if self.language == "ja" or name.romaji == name.kanji
            else f"{name.romaji} {name.kanji}"
        )

    def wrestler(self, own: Wrestler) -> str:
        """Shows a master's wrestler as the master wrote him, and a bot's so that he can be read."""
        return own.name.kanji if own.stable >= STABLES else self.name(own.name)

    def stable(self, stable: Name | None) -> str:
        spelled = stable and (stable.kanji if self.language == "ja" else stable.romaji)
        return self.word("sumo.stable", name=spelled or "")

    def honour(self, kind: str) -> str:
        """A division's championship, or a special prize."""
        if kind in EVERY_DIVISION:
            return self.word("league.cup", division=self.word(f"sumo.division.{kind}"))
        return self.word(f"award.{kind}")

    def score(self, record: str) -> str:
        return self.word("league.score", wins=record.count("W"), losses=record.count("L"))

    def _rank(self, rank: Rank) -> str:
        if rank.title in TITLES[:4] and rank.number > 1:
            return f"{self.text(rank_text(rank))} {rank.number}"
        return self.text(rank_text(rank))

    def _date(self, date: Date) -> str:
        return self.text(date_text(date))
