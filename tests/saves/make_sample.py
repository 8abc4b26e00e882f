"""`python -m tests.saves.make_sample` writes a sample of the present format. A released one never changes."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from tests.league.support import Organiser, read_roster
from tests.services.learner import Learner, always
from tests.table.party import Party, scripted
from yomiai.core.people import Profile, id_from_name
from yomiai.league import league_files
from yomiai.services.practice.daily import daily_of
from yomiai.store import career_files
from yomiai.store.database import FILE_NAME, FORMAT
from yomiai.store.preferences import Preferences, SoloSetup, save_preferences
from yomiai.table import lobby

CAREER_SAMPLE = Path(__file__).with_name(f"career-{career_files.FORMAT}.yomiai")
LEAGUE_SAMPLE = Path(__file__).with_name(f"league-{league_files.FORMAT}.yomiai")
OWNER = Profile(id_from_name("𠮷田 🐸"), "𠮷田 🐸", "frog")
PREFERENCES = Preferences(
    OWNER.id, "ja", volume=40, music=40, solo={"beauty": SoloSetup(3, "hard", {"rounds": "10"})}
)


def fill(folder):
    finished = Party(folder, seed=1, solo=True)
    finished.start(1, bots=2, rounds="10")
    finished.play_out()

    solo = Party(folder, seed=2, solo=True)
    solo.start(1, bots=3, mode="survival", lives="7")
    for _ in range(3):
        solo.watch()
        solo.play_step()  # and stops in the reveal

    evening = Party(folder, seed=3)
    ann, *_ = evening.start(3, bots=1)
    evening.play_step()
    evening.tv.do("end").do("start")
    for _ in range(6):
        evening.play_step()
        evening.watch()
    ann.write(*scripted(evening.match, 0))
    evening.guest("Gran", watching=True).move("predict", seat=1)

    others = [Party(folder, seed=4, solo=True), Party(folder, seed=5)]
    cards, stables = others
    cards.tv.do("configure", game="culprit")
    cards.start(1, bots=3)
    cards.play_step()

    career = stables.context.new_career("sumo", "うちの部屋")
    stables.room.change(lambda table: lobby.bring_career(table, career))
    stables.start(2)
    stables.play_step()
    stables.tv.do("hurry").do("start")
    stables.watch()
    stables.play_step()  # and stops as the second basho's entries are shown
    (folder / CAREER_SAMPLE.name).write_bytes(career_files.career_file(stables.room.table.career))

    organiser = Organiser(folder)
    organiser.fight()
    organiser.enter(organiser.posts())
    organiser.amend("title.juryo.sum = 24")
    organiser.leagues.enrol(organiser.key, read_roster("master,wrestler\nD,新星\n"))
    organiser.leagues.export(organiser.key, folder / LEAGUE_SAMPLE.name)
    organiser.workspace.close()

    evening.store.profiles.write(OWNER)
    save_preferences(evening.database, PREFERENCES)
    for party in (finished, solo, evening, *others):
        party.database.close()

    with closing(Learner(folder)) as learner:
        learner.told(learner.meet("onigiri", always(100)))
        daily = daily_of(learner.day)
        learner.solve(daily.position(), f"daily {learner.day}", daily.answer)
        learner.ladder.forget(keep_new=False)


if __name__ == "__main__":
    sample = Path(__file__).with_name(f"format-{FORMAT}.sqlite3")
    if sample.exists():
        raise SystemExit(f"{sample} exists already.")
    with tempfile.TemporaryDirectory() as scratch:
        fill(Path(scratch))
        shutil.copy(Path(scratch) / FILE_NAME, sample)
        for exported in (CAREER_SAMPLE, LEAGUE_SAMPLE):
            if not exported.exists():
                shutil.copy(Path(scratch) / exported.name, exported)
