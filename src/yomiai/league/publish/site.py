"""Publishing a league as a static site, in both languages."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Any

import msgspec
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from yomiai.core.bots import Progress
from yomiai.core.paths import RESOURCES
from yomiai.core.text import LANGUAGES
from yomiai.games.sumo.career.overview import changes_of
from yomiai.games.sumo.career.record import STABLES, Life
from yomiai.games.sumo.rules import words as texts
from yomiai.games.sumo.rules.figures import decimal
from yomiai.games.sumo.rules.state import Entry, State
from yomiai.games.sumo.rules.strategies import LETTERS, RETIRE, cost
from yomiai.games.sumo.rules.terms import TITLES
from yomiai.league.model import Annal, Finished, Former, Honour, League
from yomiai.league.notation import spelled
from yomiai.league.publish.basho_pages import Basho, BashoPages
from yomiai.league.publish.life_pages import Histories
from yomiai.league.publish.site_folder import PAGES, SiteFolder
from yomiai.league.publish.text import day_post
from yomiai.league.publish.workbook import results_workbook
from yomiai.league.results import checkable_bouts
from yomiai.league.wording import Wording

TEMPLATES = RESOURCES / "sumo" / "site"
Page = tuple[str, bytes]


@cache
def _templates() -> Environment:
    return Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


def publish(
    league: League,
    finished: Callable[[int], Finished],
    files: SiteFolder,
    language: str,
    progress: Progress,
) -> None:
    """`language` is that of the front page, the text and the workbook."""
    league = league.published_view()
    finished = lru_cache(maxsize=1)(finished)
    editions = {each: _Edition(league, each) for each in LANGUAGES}
    present, total = Basho(league.state, league.played + 1), league.played + len(editions) + 1
    latest = present
    for number in range(1, league.played + 1):
        if not files.keeps(group := f"basho {number} {league.annals[number - 1].revision}"):
            latest = Basho(finished(number).state, number)
            for edition in editions.values():
                for name, content in edition.settled_pages(latest, finished(number).retired):
                    files.put(name, content, group)
        progress("publishing", number, total)
    if not league.is_open or not league.played:
        latest = present
    elif latest.number != league.played:
        latest = Basho(finished(league.played).state, league.played)
    for done, edition in enumerate(editions.values(), start=league.played + 1):
        for name, content in edition.living_pages(present, latest):
            files.put(name, content)
        progress("publishing", done, total)
    if not files.keeps(group := f"bouts {league.played} {league.revisions}"):
        bouts = checkable_bouts(finished(league.played).state) if league.played else ()
        files.put("bouts.jsonl", msgspec.json.Encoder().encode_lines(bouts), group)
    own = editions[language]
    files.put(f"{PAGES}/site.css", (TEMPLATES / "site.css").read_bytes())
    files.put("results.txt", day_post(league, latest.state, own.words).encode())
    files.put("results.xlsx", results_workbook(league, latest.state, own.words))
    files.put("index.html", own.front(present, latest, at_root=True))
    progress("publishing", total, total)


class _Edition:
    """The pages in one language."""

    def __init__(self, league: League, language: str) -> None:
        self.words = Wording(language)
        self._league, self._language = league, language
        self._histories = Histories(league, self.words)
        self._of_basho = lru_cache(maxsize=2)(lambda basho: BashoPages(basho, self.words))
        self._honours: dict[int, list[tuple[Annal, Honour]]] = defaultdict(list)  # by serial number
        self._stables_honours: dict[int, list[tuple[Annal, Honour]]] = defaultdict(list)
        for annal in league.annals[::-1]:
            for honour in annal.honours:
                self._honours[honour.serial].append((annal, honour))
                self._stables_honours[honour.stable].append((annal, honour))
        self._shared = {
            "site": league.title,
            "language": language,
            "other": next(each for each in LANGUAGES if each != language),
            "words": self.words,
            "japanese": Wording("ja"),
            "t": self.words.word,
            "honour": self.words.honour,
        }

    def _render(self, template: str, file: str, here: str = "", **values: Any) -> bytes:
        paths = {"file": file, "here": here, "pages": f"{PAGES}/" if here else "../"}
        return _templates().get_template(f"{template}.html").render(self._shared | paths | values).encode()

    def _page(self, template: str, name: str, **values: Any) -> Page:
        return f"{PAGES}/{self._language}/{name}.html", self._render(template, f"{name}.html", **values)

    def _basho_pages(self, basho: Basho) -> Iterator[Page]:
        pages = self._of_basho(basho)
        yield self._page("banzuke", pages.key, b=pages)
        if basho.state.day:
            yield self._page("chart", f"{pages.key}-chart", b=pages)
        for day in pages.days:
            yield self._page("day", f"{pages.key}-day{day}", b=pages, day=day)

    def settled_pages(self, basho: Basho, retired: tuple[Life, ...]) -> Iterator[Page]:
        yield from self._basho_pages(basho)
        for life in retired:
            yield self._wrestler(life, basho.state, basho.number)

    def living_pages(self, present: Basho, latest: Basho) -> Iterator[Page]:
        league, now = self._league, self._of_basho(present)
        yield from self._basho_pages(present)
        yield f"{PAGES}/{self._language}/index.html", self.front(present, latest)
        for place, life in enumerate(league.record.banzuke):
            yield self._wrestler(life, league.state, league.played, now, place)
        yield from self._stables(now)
        yield self._page("history", "history", annals=list(enumerate(league.annals, 1))[::-1], b=now)
        yield self._figures()

    def front(self, present: Basho, latest: Basho, *, at_root: bool = False) -> bytes:
        state = self._league.state
        return self._render(
            "front",
            "index.html",
            f"{PAGES}/{self._language}/" if at_root else "",
            b=self._of_basho(present),
            latest=self._of_basho(latest),
            coming=self._coming(),
            news=[self.words.text(texts.notice_text(notice)) for notice in state.notices],
        )

    def _coming(self) -> list[str]:
        return [self.words.text(texts.change_text(change)) for change in changes_of(self._league.record)]

    def _wrestler(
        self, life: Life, state: State, last: int, now: BashoPages | None = None, place: int = 0
    ) -> Page:
        own, man = life.wrestler, now.men[place] if now else None
        return self._page(
            "wrestler",
            f"wrestler{own.serial}",
            life=life,
            man=man,
            b=now,
            rivals=[now.men[rival] for rival in state.opponents[place]] if now else (),
            stable=self.words.stable(state.stables[own.stable].name),
            rows=self._histories.rows(life.history, last),
            graph=self._histories.graph(life.history, (place + 1, man.ranked) if man else None),
            entries=[spelled(Entry(past.digits, past.strategies)) for past in own.past[::-1]],
            honours=self._honours.get(own.serial, ()),
        )

    def _stables(self, now: BashoPages) -> Iterator[Page]:
        league, listed = self._league, []
        teams: dict[int, list[int]] = defaultdict(list)
        former: dict[int, list[Former]] = defaultdict(list)
        for place, wrestler in enumerate(league.state.wrestlers):
            teams[wrestler.stable].append(place)
        for gone in league.former[::-1]:
            former[gone.stable].append(gone)
        for own in (*league.record.stables[STABLES:], *league.record.stables[:STABLES]):
            if own.id >= STABLES or own.id in teams or own.id in former:
                master = None if own.member is None else league.masters[own.member]
                earlier = (*master.before, *([master.name] if master.gone else ())) if master else ()
                stable = {
                    "own": own,
                    "master": master.name if master and not master.gone else self.words.word("league.bots"),
                    "men": [now.men[place] for place in teams[own.id]],
                }
                listed.append(stable)
                yield self._page(
                    "stable",
                    f"stable{own.id}",
                    **stable,
                    earlier=earlier,
                    former=former[own.id],
                    recruits=[recruit.name for recruit in league.recruits if recruit.stable == own.id],
                    honours=self._stables_honours.get(own.id, ()),
                )
        yield self._page("stables", "stables", stables=listed)

    def _figures(self) -> Page:
        league, say = self._league, self.words.text
        figures, present = league.state.figures, {wrestler.title for wrestler in league.state.wrestlers}
        dated = [
            (league.state.date, league.state.changes),
            *((a.date, a.changes) for a in league.annals[::-1]),
        ]
        return self._page(
            "figures",
            "figures",
            coming=self._coming(),
            changes=[
                (date, [say(texts.change_text(c)) for c in changes]) for date, changes in dated if changes
            ],
            titles=[
                (title, figures.total(title), decimal(figures[f"title.{title}.factor"]), figures.bouts(title))
                for title in TITLES
                if title in present
            ],
            strategies=[
                (letter, say(texts.strategy_name(letter)), say(texts.strategy_about(letter, figures)), price)
                for letter in LETTERS + RETIRE
                for price in [cost(letter, figures)]
            ],
            figures=figures,
        )
