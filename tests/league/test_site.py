import asyncio
import re
from zipfile import ZipFile

import pytest
from axe_playwright_python.async_playwright import Axe
from msgspec.structs import replace

from tests.desktop.support import SCREENSHOTS
from tests.league.support import CASES, read_roster, roster_of
from tests.phone.driver import find_chromium, launch
from yomiai.games.sumo.rules.state import Entry
from yomiai.league.publish.text import banzuke_post, day_post
from yomiai.league.wording import Wording


def broken_links(site):
    for page in site.rglob("*.html"):
        for link in set(re.findall(r'href="?(?!https?:)([^"#>]+)', page.read_text(encoding="utf-8"))):
            if not (page.parent / link).exists():
                yield str(page.relative_to(site)), link


@pytest.mark.parametrize("days", [0, 1, 10, 14])
def test_nothing_published_mid_basho_depends_on_a_secret(small, tmp_path, days):
    """Given the same results so far, other entries and another seed publish the same bytes."""

    def with_other_secrets(league):
        others = tuple(Entry(entry.digits[::-1], "z") for entry in league.state.entries[::-1])
        return replace(league, seed=league.seed + 1, state=replace(league.state, entries=others))

    small.fight()
    small.enter(small.posts())
    if days:
        small.fight(days)
    first, secrets = small.publish(tmp_path / "first"), small.entries
    if not days:
        small.enter(small.posts())  # other entries, from the same masters
    small.leagues.change(small.key, with_other_secrets)
    assert small.entries != secrets and small.publish(tmp_path / "second") == first


def test_publishing_again_equals_a_fresh_site_and_leaves_other_files(organiser, small, tmp_path):
    site = tmp_path / "site"
    other = organiser(roster_of(120, 20), seed=2)
    other.fight(2)
    other.publish(site)
    for own in ("CNAME", "league/ja/mine.html"):
        (site / own).write_text("mine")
    small.enter(CASES / "entries.csv")
    for days in (4, 15, 15, 2):
        small.fight(days)
        small.publish(site, force=days == 4)
    (site / "league/en/basho1-chart.html").unlink()
    updated = small.publish(site)
    assert [updated.pop(own) for own in ("CNAME", "league/ja/mine.html")] == [b"mine"] * 2
    assert updated == small.publish(tmp_path / "fresh") and not list(broken_links(site))
    retired = next(former for former in small.league.former if former.name.kanji == "Maplestorm")
    assert b"99411 1" in updated[f"league/en/wrestler{retired.serial}.html"]


def test_the_boards_text_says_when_a_playoff_decided(small):
    small.fight()
    state = small.leagues.finished(small.key, 1).state
    cups = (replace(cup, playoff=(cup.champion, 0) * (n == 0)) for n, cup in enumerate(state.championships))
    post = day_post(small.league, replace(state, championships=tuple(cups)), Wording("en"))
    assert post.count("playoff") == post.count("(playoff of 2)") == 1


def test_the_boards_banzuke_opens_with_the_call_and_can_be_read_in_english(organiser):
    league = organiser("master,wrestler\nAnn,Oak\n").league
    post, bot = banzuke_post(league, Wording("en")), league.state.wrestlers[0].name
    assert post.index("Entries are open") < post.index(f"{bot.romaji} {bot.kanji}") < post.index("Oak (Ann)")
    assert "Juryo" not in post and bot.romaji not in banzuke_post(league, Wording("ja"))


def test_names_stay_text(organiser, tmp_path):
    own = organiser("master,stable,wrestler\n<i>m,<u>{s},<b>{w}\n<i>m,,=1+1\n")
    own.leagues.change(own.key, lambda league: replace(league, title="<script>x", notice="</script><u>"))
    own.fight()
    files = own.publish(tmp_path / "site")
    pages = b"".join(content for name, content in files.items() if name.endswith(".html"))
    assert b"&lt;b&gt;{w}" in pages and not re.search(rb"<b>\{w|<i>m|<u>|<script>", pages)
    with ZipFile(tmp_path / "site/results.xlsx") as book:
        assert b">=1+1<" in book.read("xl/sharedStrings.xml")
        assert not any(b"<f>" in book.read(part) for part in book.namelist())


@pytest.mark.skipif(not find_chromium(), reason="Chromium is not installed")
@pytest.mark.parametrize(
    ("language", "width"), [("en", 360), pytest.param("ja", 1280, marks=pytest.mark.slow)]
)
def test_each_kind_of_page_fits_and_passes_axe(small, tmp_path, language, width):
    for days in (15, 15, 15, 8):
        small.enter(small.posts())
        small.fight(days)
    small.amend("title.juryo.sum = 24")
    small.publish(site := tmp_path / "site", language)
    star = next(row for row in small.status.wrestlers if row.name == "朝光")
    names = ["basho4", "basho3-chart", "basho3-day15", "basho4-day8", f"wrestler{star.serial}"]
    names += ["stable16", "stables", "history", "figures"]

    async def look():
        async with launch() as browser:
            page = await browser.new_page(viewport={"width": width, "height": 800})
            for file in (site / "index.html", *(site / f"league/{language}/{name}.html" for name in names)):
                await page.goto(file.as_uri())
                if SCREENSHOTS:
                    await page.screenshot(
                        path=SCREENSHOTS / f"site-{language}-{file.stem}.png", full_page=True
                    )
                await page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
                assert await page.evaluate("document.documentElement.scrollWidth") <= width, file.name
                await page.evaluate(
                    "document.querySelectorAll(':is(tr, details):nth-child(n+9)').forEach(r => r.remove())"
                )
                found = (await Axe().run(page, options={"preload": False})).response["violations"]
                assert [(file.name, rule["id"], rule["nodes"][0]["html"][:120]) for rule in found] == []

    asyncio.run(look())


def test_a_league_that_moved_in_and_took_late_recruits_has_no_broken_link(organiser, tmp_path):
    own = organiser(None)
    roster = read_roster("master,wrestler,rank,last,record\nA,朝光,M3e,11877,98-52\nB,北颯,Jonidan 1,,\n")
    own.key = own.leagues.found("Old", roster, number=48)
    for late in range(3):
        own.leagues.enrol(own.key, read_roster(roster_of(3, 1, start=3 * late)))
        files = own.publish(site := tmp_path / "site")
        assert not list(broken_links(site))
        assert f"(basho {48 + late})".encode() in files["league/en/enter.html"]
        own.fight()
    assert own.publish(site) == own.publish(tmp_path / "fresh")
