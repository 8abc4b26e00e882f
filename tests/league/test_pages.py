"""What the site's pages and texts say."""

import html
import json
import re
from math import prod
from pathlib import Path

import pytest
from python_calamine import CalamineWorkbook

from yomiai.core.text import catalogue
from yomiai.games.sumo.rules.terms import ranks_of
from yomiai.league import people
from yomiai.league.corrections import announced, corrected
from yomiai.league.publish.site_folder import PartlyPublished
from yomiai.league.publish.text import banzuke_post, day_post
from yomiai.league.wording import Wording


def words_of(markup):
    markup = markup.decode() if isinstance(markup, bytes) else markup
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def serial_of(own, name):
    return next(row.serial for row in own.status.wrestlers if row.name == name)


def test_every_finished_bout_opens_to_what_the_judge_says(small, tmp_path):
    small.enter(small.posts())
    state = small.fight()
    files = small.publish(tmp_path / "site", "ja")
    judged = [json.loads(line) for line in files["bouts.jsonl"].splitlines()]
    pages = (files[f"league/ja/basho1-day{day}.html"].decode() for day in range(1, 16))
    shown = [bout for page in pages for bout in re.findall(r"<details>(.*?)</details>", page)]
    assert len(shown) == len(judged) == sum(map(len, state.records)) // 2
    for markup, bout in zip(shown, judged, strict=True):
        case, result = bout["case"], bout["result"]
        assert f"<b>○{bout[result['winner']]}<" in markup
        table, _, tiebreak = markup.partition("</table>")
        rows = [[words_of(cell) for cell in row.split("<td>")] for row in table.split("<tr>")[1:]]
        east, west = ([float(cell.replace("−", "-")) for cell in row[1:6]] for row in rows)
        leads = [ours - theirs for ours, theirs in zip(east, west, strict=True)]
        assert [sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)] == result["columns"]
        assert [int(row[6]) for row in rows] == result["columns"]
        assert bool(tiebreak) == (result["by"] != "columns")
        for row, columns, side in zip(rows, (east, west), ("east", "west"), strict=True):
            digits = case[side]["digits"]
            assert row[0].startswith(f"{bout[side]} {''.join(map(str, digits))}")
            assert columns == digits or re.search("[+−]", row[0])  # a changed column has its modifier
            assert not tiebreak or str(prod(digits)) in tiebreak


def test_a_playoff_shows_each_leaders_product(small, tmp_path):
    fought = (small.fight() for _ in range(20))
    state, cup = next((state, cup) for state in fought for cup in state.championships if cup.playoff)
    page = words_of(small.publish(tmp_path / "site")[f"league/en/basho{small.league.played}-day15.html"])
    for digits in (state.entries[place].digits for place in cup.playoff):
        assert f"{' × '.join(map(str, digits))} = {prod(digits)}" in page


def test_a_masters_page_leads_with_today_and_tomorrow_and_counts_this_basho(small, tmp_path):
    state = small.fight(4)
    files = small.publish(tmp_path / "site", "ja")
    place = next(place for place, own in enumerate(state.wrestlers) if own.name.kanji == "朝光")
    rivals = [state.wrestlers[rival].name.kanji for rival in small.fight(1).opponents[place]]
    page = words_of(files[f"league/ja/stable{state.wrestlers[place].stable}.html"])
    star = {"W": "○", "L": "●"}[state.records[place][3]]
    assert page.index(f"{star} {rivals[3]}") < page.index(f"対 {rivals[4]}") < page.index("通算")
    own = words_of(files[f"league/ja/wrestler{state.wrestlers[place].serial}.html"])
    assert f"通算 {state.wins(place)}勝{4 - state.wins(place)}敗" in own


def test_the_banzuke_shows_each_mans_last_rank_and_move(small, tmp_path):
    before, words = small.fight(), Wording("en")
    page = small.publish(tmp_path / "site")["league/en/basho2.html"].decode()
    moves = dict(re.findall(r'wrestler(\d+)\.html">.*?<p class=\w+>([^<]*)', page))
    was = {own.serial: place for place, own in enumerate(before.wrestlers)}
    ranks = ranks_of([own.title for own in before.wrestlers])
    for place, own in enumerate(small.league.state.wrestlers):
        move, old = moves[str(own.serial)], was.get(own.serial)
        if old is None:
            assert move == "New"
        elif abs(old - place) > 2:
            arrow = "▲" if place < old else "▼"
            score = words.score(before.records[old])
            assert move == f"{arrow}{abs(old - place)} from {words.rank(ranks[old])}, {score}"


def test_the_site_shows_whose_entries_came_and_what_the_organiser_said(small, tmp_path):
    small.leagues.change(
        small.key, lambda old: announced(old, "2099/01/09 21:00", "https://example.org/t", "<Hi>")
    )
    small.leagues.change(small.key, lambda old: corrected(old, "北颯", points=7))
    small.enter("朝光 11877 ddef")
    files = small.publish(tmp_path / "site")
    front = words_of(files["index.html"])
    assert "朝光 ✓ Entered" in front and "北颯 No entry yet" in front and "1 of 6" in front
    assert not [name for name, content in files.items() if b"11877" in content or b"1, 1, 8, 7, 7" in content]
    assert b'href="https://example.org/t"' in files["index.html"]
    for page in (front, words_of(files["league/en/enter.html"]), files["results.txt"].decode()):
        assert "2099" in page and "<Hi>" in page
    correction = Wording("en").text(small.league.log[-1].text)
    assert correction in front and correction in words_of(files["league/en/history.html"])


def test_history_stays_as_it_was(small, tmp_path):
    small.fight()
    small.publish(site := tmp_path / "site")
    name = next(row.name for row in small.status.wrestlers if row.master == "A")
    serial = serial_of(small, name)
    small.leagues.change(small.key, lambda old: people.master_replaced(old, 0, "Heir", "新風"))
    small.leagues.change(small.key, lambda old: people.master_removed(old, 1))
    small.leagues.change(small.key, lambda old: people.wrestler_renamed(old, name, "南光", ""))
    files = small.publish(site)
    book = CalamineWorkbook.from_path(site / "results.xlsx")
    then, now = ({row[4] for row in book.get_sheet_by_index(n).to_python()[1:]} - {""} for n in (0, 2))
    assert (then, now) == ({"A", "B", "C"}, {"Heir", "C"})
    assert f"formerly {name}" in words_of(files[f"league/en/wrestler{serial}.html"])
    assert "Before: A · the stable was called 朝凪" in words_of(files["league/en/stable16.html"])
    assert (
        name in words_of(files["league/en/basho1.html"])
        and "南光".encode() not in files["league/en/basho1.html"]
    )


def test_an_undone_basho_and_a_new_title_leave_no_stale_page(small, tmp_path):
    small.fight()
    small.publish(site := tmp_path / "site")
    small.leagues.rename(small.key, "Another")
    assert small.publish(site) == small.publish(tmp_path / "renamed")
    small.leagues.undo(small.key)
    files = small.publish(site)
    assert (
        files == small.publish(tmp_path / "undone")
        and b"<details>" not in files["league/en/basho1-day3.html"]
    )


def test_the_text_file_names_its_encoding(small, tmp_path):
    assert small.publish(tmp_path / "site", "ja")["results.txt"].startswith("\ufeff初ノ会".encode())


@pytest.mark.parametrize("held", ["results.xlsx", "bouts.jsonl"])
def test_a_download_that_is_open_elsewhere_stops_nothing_else(small, tmp_path, monkeypatch, held):
    small.publish(site := tmp_path / "site")
    small.fight()
    fresh, rename = small.publish(tmp_path / "fresh"), Path.replace

    def as_on_windows(source, target):
        if target.name == held:
            raise PermissionError(13, "Access is denied")
        return rename(source, target)

    with monkeypatch.context() as patch, pytest.raises(PartlyPublished, match=f"{held}.*Close it"):
        patch.setattr(Path, "replace", as_on_windows)
        small.publish(site)
    assert (site / "index.html").read_bytes() == fresh["index.html"]
    assert small.publish(site) == fresh


def test_every_text_announces_changed_figures(small):
    words = Wording("en")
    small.amend("title.ozeki.sum = 29")
    assert "after this one:\nOzeki, sum: 28 → 29" in banzuke_post(small.league, words)
    state = small.fight()
    for post in (banzuke_post(small.league, words), day_post(small.league, state, words)):
        assert post.count("from this basho:\nOzeki, sum: 28 → 29") == 1


def test_the_rules_page_has_every_rule_with_the_leagues_own_figures(small, tmp_path):
    small.amend(
        "promotion.ozeki_wins = 31\nbasho.age_bout = 9\nage.sage.change = -0.75\ndivision.juryo.step = 4"
    )
    small.fight()
    page = words_of(small.publish(tmp_path / "site")["league/en/figures.html"])
    for figure in (
        "Ozeki takes 31 wins",
        "From bout 9",
        "Sage −0.75 0 5% 12% 15%",
        "Second division 28 15 4",
    ):
        assert figure in page
    rules = [words for key, words in catalogue("en").items() if key.startswith("league.rules.")]
    assert [rule for rule in rules if rule.partition("{")[0].strip() not in page] == []
