"""Publishing a league as a static site, in both languages."""

from collections.abc import Callable
from functools import lru_cache

import msgspec

from yomiai.core.bots import Progress
from yomiai.core.text import LANGUAGES
from yomiai.league.inbox.resolve import resolve
from yomiai.league.model import Finished, League
from yomiai.league.publish.basho_pages import Basho
from yomiai.league.publish.edition import Edition
from yomiai.league.publish.site_folder import PAGES, SiteFolder
from yomiai.league.publish.templates import FOLDER, layout_digest
from yomiai.league.publish.text import day_post
from yomiai.league.publish.workbook import results_workbook
from yomiai.league.results import checkable_bouts


def publish(
    league: League, finished: Callable[[int], Finished], files: SiteFolder, language: str, progress: Progress
) -> None:
    """Puts every file of the site in `files`. `language` is that of the front page, text and workbook."""
    arrived = frozenset(resolve(league).entries if league.is_open else ())
    league = league.published_view()  # from here on there is no secret to leak
    finished = lru_cache(maxsize=2)(finished)
    editions = {each: Edition(league, arrived, each) for each in LANGUAGES}
    played, total = league.played, league.played + len(editions) + 1

    @lru_cache(maxsize=2)
    def basho(number: int) -> Basho:
        before = finished(number - 1).state if number > 1 else None
        return Basho(finished(number).state if number <= played else league.state, number, before)

    def group(kind: str, number: int) -> str:
        """Names a finished basho's files by all that they depend on, so that they are written only once."""
        revisions = [annal.revision for annal in league.annals[max(0, number - 2) : number]]
        return f"{kind} {number} {revisions} {layout_digest()} {league.title}"

    for number in range(1, played + 1):
        if not files.keeps(settled := group("basho", number)):
            for edition in editions.values():
                for name, content in edition.settled_pages(basho(number), finished(number).retired):
                    files.put(name, content, settled)
        progress("publishing", number, total)
    between = league.is_open and played > 0  # the newest results are then the last basho's
    latest, present = basho(played + (not between)), basho(played + 1)
    for done, edition in enumerate(editions.values(), start=played + 1):
        for name, content in edition.living_pages(present, latest):
            files.put(name, content)
        progress("publishing", done, total)
    if not files.keeps(settled := group("bouts", played)):
        bouts = checkable_bouts(finished(played).state) if played else ()
        files.put("bouts.jsonl", msgspec.json.Encoder().encode_lines(bouts), settled)
    own = editions[language]
    files.put(f"{PAGES}/site.css", (FOLDER / "site.css").read_bytes())
    # A web host seldom names a text file's encoding, and without the mark a browser guesses wrong.
    files.put("results.txt", day_post(league, latest.state, own.words).encode("utf-8-sig"))
    files.put("results.xlsx", results_workbook(league, finished(played) if between else None, own.words))
    files.put("index.html", own.front(present, latest, at_root=True))
    progress("publishing", total, total)
