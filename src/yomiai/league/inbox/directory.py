"""Finding a wrestler by what someone called him."""

from difflib import get_close_matches

from yomiai.core.names import name_key
from yomiai.core.text import Refusal
from yomiai.league.model import League
from yomiai.league.notation import SHOWN

MOST_SUGGESTIONS = 200  # for one file: each compares every name
_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


class Directory:
    def __init__(self, league: League) -> None:
        self._league = league
        self._written: dict[str, int] = {}
        self._spoken: dict[str, set[int]] = {}
        self._nearest: dict[str, str] = {}
        self._waiting = {name_key(recruit.name.kanji) for recruit in league.recruits}
        self._retired = {name_key(former.name.kanji) for former in league.former}
        self.masters_own: dict[str, str] = {}  # from each way to call one, to his name
        for place, wrestler in enumerate(league.state.wrestlers):
            name = wrestler.name
            self._written[name_key(name.kanji)] = place
            if league.master_of(wrestler.stable):
                for spelling in filter(None, map(name_key, (name.kana, name.romaji, name.kanji))):
                    self.masters_own[spelling] = name.kanji
                for reading in filter(None, map(name_key, (name.kana, name.romaji))):
                    self._spoken.setdefault(reading.translate(_HIRAGANA), set()).add(place)

    def knows(self, key: str) -> bool:
        """Given a name_key."""
        return key in self.masters_own or key.translate(_HIRAGANA) in self._spoken

    def place_of(self, typed: str) -> int:
        """Of a master's wrestler. A name that is only near is never taken."""
        key, wrestlers = name_key(typed), self._league.state.wrestlers
        if not key:
            raise Refusal("league.bad.no_wrestler")
        if key in self._written:
            if not self._league.master_of(wrestlers[self._written[key]].stable):
                raise Refusal("league.bad.bots")
            return self._written[key]
        places = sorted(self._spoken.get(key.translate(_HIRAGANA), ()))
        if len(places) == 1:
            return places[0]
        if places:
            raise Refusal("league.bad.which", names=", ".join(wrestlers[p].name.kanji for p in places[:4]))
        if key in self._waiting or key in self._retired:
            raise Refusal("league.bad.waiting" if key in self._waiting else "league.bad.retired")
        if nearest := self._near(key[:SHOWN]):
            raise Refusal("league.bad.near", nearest=nearest)
        raise Refusal("league.bad.unknown")

    def _near(self, key: str) -> str:
        if key not in self._nearest and len(self._nearest) < MOST_SUGGESTIONS:
            found = get_close_matches(key, self.masters_own, 1, cutoff=0.3)
            self._nearest[key] = self.masters_own[found[0]] if found else ""
        return self._nearest.get(key, "")
