"""Nothing is lost: not to a kill, a restart, a second window or a damaged file."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.command import ENVIRONMENT, yomiai
from tests.league.support import CASES, refusal
from tests.league.test_site import broken_links
from yomiai.core.text import Refusal

KILLED = """
import os, sys
from pathlib import Path
from yomiai.cli.start import main
from yomiai.league import store as leagues
owner, name = {"day": (leagues, "_write"), "file": (Path, "replace")}[sys.argv[1]]
calls = [int(sys.argv[2])]
real = getattr(owner, name)
def dying(*args):
    real(*args)
    calls[0] -= 1
    calls[0] or os._exit(9)
setattr(owner, name, dying)
del sys.argv[1:3]
main()
"""


def killed(own, at, count, *args):
    command = [sys.executable, "-c", KILLED, at, str(count), "league", args[0], own.key, *args[1:]]
    assert subprocess.run(command, env=ENVIRONMENT | {"YOMIAI_DATA": str(own.folder)}).returncode == 9


def test_day_by_day_with_kills_is_the_same_basho_as_at_once(organiser):
    slow, quick = organiser(), organiser()
    for own in (slow, quick):
        own.enter(CASES / "board.txt")
    entries = slow.entries
    killed(slow, "day", 1, "fight")
    assert (slow.status.open, slow.entries) == (True, entries)
    killed(slow, "day", 15, "fight", "--days", "15")
    assert (slow.status.played, slow.status.day) == (0, 14)
    assert refusal(lambda: slow.leagues.fight(slow.key, seen=(0, 13))) == "refuse.moved_on"
    assert slow.fight(1) == quick.fight(99) and slow.league == quick.league


@pytest.mark.parametrize("moved", [1, 30, 200])
def test_a_kill_while_publishing_leaves_whole_pages_and_the_next_publishing_mends_it(small, tmp_path, moved):
    small.fight(3)
    before = small.publish(site := tmp_path / "site")
    small.fight()
    after = small.publish(tmp_path / "fresh")
    killed(small, "file", moved, "publish", str(site), "--language", "en")
    shown = {name: (site / name).read_bytes() for name in before}
    assert all(
        content in (before[name], after[name]) for name, content in shown.items() if "manif" not in name
    )
    assert shown["index.html"] == before["index.html"]
    assert not [link for page, link in broken_links(site) if page in before]
    assert small.publish(site) == after


def test_an_export_or_a_backup_comes_back_whole_and_damage_is_refused(small, tmp_path):
    small.fight()
    small.enter(small.posts())
    small.leagues.export(small.key, file := tmp_path / "ours.yomiai")
    assert max(small.leagues.backups.iterdir()).read_bytes() == file.read_bytes()
    original, entries = small.key, small.entries
    small.key = small.leagues.import_file(file)
    assert (small.status.title, small.entries) == ("初ノ会 (2)", entries)
    assert small.fight() == small.leagues.fight(original, 15)
    whole = file.read_bytes()
    for place in range(100, len(whole) - 200, len(whole) // 12):
        for damaged in (whole[:place], whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :]):
            file.write_bytes(damaged)
            with pytest.raises(Refusal):
                small.leagues.import_file(file)
    career = Path(__file__).parents[1] / "saves" / "career-1.yomiai"
    assert refusal(small.leagues.import_file, career) == "refuse.foreign" and len(small.leagues.listed()) == 2


def test_the_sample_league_file_opens_whole_and_plays_on(organiser, tmp_path):
    own = organiser(None)
    own.key = own.leagues.import_file(Path(__file__).parents[1] / "saves" / "league-1.yomiai")
    assert (own.status.played, own.status.entered, len(own.league.recruits), len(own.status.coming)) == (
        1,
        6,
        1,
        1,
    )
    own.fight()
    assert "league/ja/basho1-day15.html" in own.publish(tmp_path / "site")


def test_the_commands_from_a_roster_to_a_site(tmp_path):
    def league(*args, status=0, sent=()):
        done = yomiai("league", *map(str, args), lines=sent, YOMIAI_DATA=str(tmp_path), PYTHONUTF8="1")
        assert done.returncode == status, done.stderr
        return (done.stderr if status else done.stdout).decode()

    key = league("new", "Ours", "--roster", CASES / "roster.csv").strip()
    assert "5 entered" in league("enter", key, CASES / "board.txt", "--dry-run")
    posts = ["朝光 11877 fedd".encode("cp932"), "北颯 77777".encode("cp932")]
    assert league("enter", "Ours", "-", status=1, sent=posts).startswith(
        "line 2: 北颯: The digits add up to 35"
    )
    status = json.loads(league("status", "Ours", "--json"))
    entered = [(row["name"], row["master"], row["entry"]) for row in status["wrestlers"] if row["entry"]]
    assert entered == [("朝光", "A", {"digits": [1, 1, 8, 7, 7], "strategies": "ddef"})]
    league("master", "Ours", "C", "--replace", "Cy")
    assert "Maplestorm (Cy) Veteran sum 24, points 2" in league("status", "Ours")
    assert "Day 2" in league("fight", "Ours", "--days", 2, "--force")
    league("publish", "Ours", tmp_path / "site", "--language", "ja")
    assert "2日目" in (tmp_path / "site" / "results.txt").read_text(encoding="utf-8")
    assert "secret entries" in league("publish", "Ours", tmp_path, status=1)
    assert "no league called Theirs" in league("fight", "Theirs", status=1)
