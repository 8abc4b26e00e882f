"""A league's pages in one language."""

from collections import defaultdict
from collections.abc import Iterator, Set
from functools import lru_cache
from typing import Any

from yomiai.core.text import LANGUAGES
from yomiai.games.sumo.career.overview import changes_of
from yomiai.games.sumo.career.record import STABLES, Life, Totals
from yomiai.games.sumo.rules.state import Entry, State
from yomiai.games.sumo.rules.words import change_text, notice_text
from yomiai.league.messages import as_people_sort, call_lines
from yomiai.league.model import Annal, Former, Honour, League
from yomiai.league.notation import spelled
from yomiai.league.publish import entry_page
from yomiai.league.publish.basho_pages import Basho, BashoPages, Man
from yomiai.league.publish.life_pages import Histories
from yomiai.league.publish.rules_page import rules_of
from yomiai.league.publish.site_folder import PAGES
from yomiai.league.publish.templates import templates
from yomiai.league.wording import Wording

Page = tuple[str, bytes]


class Edition:
    """Renders the pages. `league` has no secrets, and `arrived` is the serials of those who have entered."""

    def __init__(self, league: League, arrived: Set[int], language: str) -> None:
        self.words = Wording(language)
        self._league, self._arrived, self._language = league, arrived, language
        self._histories = Histories(league, self.words)
        self._of_basho = lru_cache(maxsize=2)(lambda basho: BashoPages(basho, self.words))
        self._honours: dict[int, list[tuple[Annal, Honour]]] = defaultdict(list)  # by serial number
        self._stables_honours: dict[int, list[tuple[Annal, Honour]]] = defaultdict(list)
        for annal in league.annals[::-1]:
            for honour in annal.honours:
                self._honours[honour.serial].append((annal, honour))
                self._stables_honours[honour.stable].append((annal, honour))
        self._former_names: dict[int, list[str]] = defaultdict(list)
        for alias in league.renamed:
            self._former_names[alias.serial].append(alias.name)
        self._shared = {
            "site": league.title,
            "language": language,
            "other": next(each for each in LANGUAGES if each != language),
            "words": self.words,
            "japanese": Wording("ja"),
            "t": self.words.word,
            "honour": self.words.honour,
        }

    def settled_pages(self, basho: Basho, retired: tuple[Life, ...]) -> Iterator[Page]:
        """The pages of a finished basho, and of those who retired after it."""
        yield from self._basho_pages(basho)
        for life in retired:
            yield self._wrestler(life, basho.number, self._of_basho(basho), None)

    def living_pages(self, present: Basho, latest: Basho) -> Iterator[Page]:
        """The pages that change from day to day. `latest` is the basho with the newest results."""
        league, now, last = self._league, self._of_basho(present), self._of_basho(latest)
        yield from self._basho_pages(present)
        yield f"{PAGES}/{self._language}/index.html", self.front(present, latest)
        for life, man in zip(league.record.banzuke, now.men, strict=True):
            yield self._wrestler(life, league.played, last, man)
        stables = self._stables(now)
        for stable in stables:
            yield self._page(
                "stable", f"stable{stable['own'].id}", b=now, last=last, **stable, **self._call()
            )
        yield self._page("stables", "stables", stables=stables)
        annals = list(enumerate(league.annals, 1))[::-1]
        yield self._page("history", "history", annals=annals, b=now, corrections=self._corrections(0))
        yield self._page("figures", "figures", coming=self._coming(), **rules_of(league, self.words))
        editor = {"data": entry_page.editor_data(league, self.words), "script": entry_page.script()}
        yield self._page("enter", "enter", b=now, stables=stables, **self._call(), **editor)

    def front(self, present: Basho, latest: Basho, *, at_root: bool = False) -> bytes:
        league, now = self._league, self._of_basho(present)
        return self._render(
            "front",
            "index.html",
            f"{PAGES}/{self._language}/" if at_root else "",
            b=now,
            latest=self._of_basho(latest),
            checkable=self.words.date(league.annals[-1].date) if league.annals else "",
            coming=self._coming(),
            corrections=self._corrections(league.first + latest.number - 1),
            news=[self.words.text(notice_text(notice)) for notice in league.state.notices],
            stables=self._stables(now),
            **self._call(),
        )

    def _render(self, template: str, file: str, here: str = "", **values: Any) -> bytes:
        paths = {"file": file, "here": here, "pages": f"{PAGES}/" if here else "../"}
        return templates().get_template(f"{template}.html").render(self._shared | paths | values).encode()

    def _page(self, template: str, name: str, **values: Any) -> Page:
        return f"{PAGES}/{self._language}/{name}.html", self._render(template, f"{name}.html", **values)

    def _basho_pages(self, basho: Basho) -> Iterator[Page]:
        pages = self._of_basho(basho)
        yield self._page("banzuke", pages.key, b=pages)
        if basho.state.day:
            yield self._page("chart", f"{pages.key}-chart", b=pages)
        for day in pages.days:
            yield self._page("day", f"{pages.key}-day{day}", b=pages, day=day)

    def _call(self) -> dict[str, Any]:
        """The deadline, the address and the notice, and whose entries have arrived."""
        league = self._league
        return {"call": call_lines(league, self.words), "open": league.is_open, "arrived": self._arrived}

    def _coming(self) -> list[str]:
        return [self.words.text(change_text(change)) for change in changes_of(self._league.record)]

    def _corrections(self, since: int) -> list[str]:
        """Newest first, from the basho with this number on."""
        league = self._league
        dates = dict(enumerate((*(a.date for a in league.annals), league.state.date), start=league.first))
        return [
            (f"{self.words.date(date)} · " if (date := dates.get(item.number)) else "")
            + self.words.text(item.text)
            for item in league.log[::-1]
            if item.number >= since
        ]

    def _wrestler(self, life: Life, played: int, last: BashoPages, man: Man | None) -> Page:
        """Renders a wrestler's page.

        `last` is his latest basho, and `man` his place now, or None if retired.
        """
        own, state = life.wrestler, self._league.state if man else last.state
        return self._page(
            "wrestler",
            f"wrestler{own.serial}",
            life=life,
            man=man,
            last=last,
            totals=life.totals + _so_far(state, [man.place] if man else []),
            formerly=[name for name in self._former_names.get(own.serial, ()) if name != own.name.kanji],
            stable=self.words.stable(state.stables[own.stable].name),
            rows=self._histories.rows(life.history, played),
            graph=self._histories.graph(life.history, (man.place + 1, man.ranked) if man else None),
            entries=[spelled(Entry(past.digits, past.strategies)) for past in own.past[::-1]],
            honours=self._honours.get(own.serial, ()),
        )

    def _stables(self, now: BashoPages) -> list[dict[str, Any]]:
        """What each stable's page shows: the masters' by name, then the bots'."""
        league, listed = self._league, list[dict[str, Any]]()
        teams: dict[int, list[int]] = defaultdict(list)
        former: dict[int, list[Former]] = defaultdict(list)
        for place, wrestler in enumerate(league.state.wrestlers):
            teams[wrestler.stable].append(place)
        for gone in league.former[::-1]:
            former[gone.stable].append(gone)
        for own in league.record.stables:
            master = None if own.member is None else league.masters[own.member]
            present = league.master_of(own.id)
            listed.append(
                {
                    "own": own,
                    "run": present is not None,
                    "master": present.name if present else self.words.word("league.bots"),
                    "called": present.called if present else (),
                    "earlier": (*master.before, *[master.name] * master.gone) if master else (),
                    "formerly": master.stables if master else (),
                    "men": [now.men[place] for place in teams[own.id]],
                    "totals": own.totals + _so_far(league.state, teams[own.id]),
                    "former": former[own.id],
                    "recruits": [recruit.name for recruit in league.recruits if recruit.stable == own.id],
                    "honours": self._stables_honours.get(own.id, ()),
                }
            )
        kept = (s for s in listed if s["own"].id >= STABLES or s["men"] or s["former"] or s["honours"])
        return sorted(kept, key=lambda stable: (not stable["run"], as_people_sort(stable["master"])))


def _so_far(state: State, places: list[int]) -> Totals:
    """What these wrestlers have done in a basho that their records don't hold yet."""
    stars = "".join(state.records[place] for place in places)
    gold = sum(len(state.gold_stars(place)) for place in places)
    return Totals(stars.count("W"), stars.count("L"), gold_stars=gold)
