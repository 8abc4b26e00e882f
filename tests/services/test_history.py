"""A match is read back under the rules that it was played under."""

import shutil
from pathlib import Path

from yomiai.games.sumo.rules import figures
from yomiai.store.database import FILE_NAME, FORMAT


def replayed(history):
    (finished,), _ = history.finished("sumo", 5)
    stored = history.load(finished.id)
    return [(stored.game.standings(step.after), step.after.figures.total("ozeki")) for step in stored.steps]


def test_changing_a_shipped_figure_changes_no_stored_basho(make_party, tmp_path, monkeypatch):
    parties = [make_party()]
    parties[0].tv.do("configure", game="sumo")
    parties[0].start(2)
    parties[0].play_out()
    for version in range(1, FORMAT + 1):
        (folder := tmp_path / f"format-{version}").mkdir()
        shutil.copy(Path(__file__).parents[1] / "saves" / f"format-{version}.sqlite3", folder / FILE_NAME)
        parties.append(make_party(folder=folder))
    before = [replayed(party.store.history) for party in parties]
    changed = figures.shipped() | {
        key: value + 3 for key, value in figures.shipped().items() if key.startswith(("party.", "title."))
    }
    assert changed["party.bonus"] != figures.shipped()["party.bonus"]
    with monkeypatch.context() as later:
        later.setattr(figures, "shipped", lambda: changed)
        figures.figures_of.cache_clear()
        after = [replayed(party.store.history) for party in parties]
    figures.figures_of.cache_clear()
    assert after == before
