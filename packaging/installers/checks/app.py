"""What an installed app must do, on any system. Tables listen on loopback only."""

import asyncio
import json
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import connect
from urllib.parse import parse_qs, urlsplit

from installers.product import NOTICES, ROOT, VERSION
from installers.tools import Failure, call, say
from tests.phone.driver import Phone, find_chromium, launch
from yomiai.catalog import GAMES
from yomiai.core.text import LANGUAGES
from yomiai.desktop import crashes
from yomiai.desktop.run_record import FOLDER as RUNS
from yomiai.desktop.run_record import Stage
from yomiai.protocol import LOOPBACK
from yomiai.store import database

GUEST = "はなこ"
SELF_TEST_SECONDS = 1800
UNWANTED = ("sklearn", "scipy.libs", "webengine", "avcodec", "qt6quick3d", "qt6pdf", "opengl32sw")


def expect(holds: object, claim: str) -> None:
    if not holds:
        raise Failure(f"not true: {claim}")
    say(f"ok: {claim}")


def eventually(condition: Callable[[], object], seconds: float = 90) -> bool:
    give_up = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > give_up:
            return False
        time.sleep(0.3)
    return True


@dataclass(frozen=True)
class App:
    command: Sequence[str | Path]
    env: Mapping[str, str]
    runtime: Path
    data: Path

    def call(self, *args: str | Path, send: str = "", timeout: float = 120) -> str:
        return call(*self.command, *args, env=self.env, send=send, timeout=timeout)

    @contextmanager
    def started(self, *args: str) -> Iterator[subprocess.Popen[bytes]]:
        pipe = subprocess.PIPE
        with subprocess.Popen(
            [*self.command, *args], env=self.env, stdin=pipe, stdout=pipe, stderr=pipe
        ) as app:
            try:
                yield app
            finally:
                app.kill()

    def saves(self) -> dict[str, bytes]:
        return {file.name: file.read_bytes() for file in self.data.glob(f"{database.FILE_NAME}*")}


def check_contents(app: App) -> None:
    names = [file.name.lower() for file in app.runtime.rglob("*")]
    found = [word for word in UNWANTED if any(word in name for name in names)]
    expect(not found, f"it holds none of {', '.join(found or UNWANTED)}")
    notices = (app.runtime / NOTICES).read_text(encoding="utf-8")
    expect("GNU LESSER GENERAL PUBLIC LICENSE" in notices and "\nnumpy " in notices, "it holds the licences")
    expect(
        all(name in notices for name in ("SIL OPEN FONT", "\nOpenSSL\n")), "and those of the font and OpenSSL"
    )
    expect(any(app.runtime.glob("yomiai/resources/fonts/*.otf")), "it holds the font")
    expect((app.runtime / "zeroconf" / "__init__.py").is_file(), "zeroconf can be replaced")


def check_commands(app: App) -> None:
    expect(app.call("--version").split() == ["yomiai", VERSION], "--version answers")
    case = {"game": "beauty", "numbers": [[20], [30], [70]]}
    expect("error" not in json.loads(app.call("judge", send=json.dumps(case))), "judge answers")
    contest = app.call("arena", "culprit", "--matches", "8", "--jobs", "2", timeout=300)
    expect("master" in contest, "the arena's worker processes start")
    with app.started("train") as training:
        expect(b"isn't in the installed app" in training.communicate(timeout=120)[1], "train explains itself")


def check_upgrade(app: App) -> None:
    """Over a save file of the first release. Run it before anything else has made one."""
    app.data.mkdir(parents=True, exist_ok=True)
    sample = ROOT / "tests" / "saves" / "format-1.sqlite3"
    shutil.copyfile(sample, app.data / database.FILE_NAME)
    before = _stored(app)
    listed = app.call("career", "list")
    with closing(connect(app.data / database.FILE_NAME)) as saves:
        (version,), (career,) = (
            saves.execute(q).fetchone() for q in ("PRAGMA user_version", "SELECT id FROM careers")
        )
    expect(version == database.FORMAT and career in listed, "it opens the first release's saves")
    expect(_stored(app) == before, "and every match, step and table is still there")


def _stored(app: App) -> list[int]:
    with closing(connect(app.data / database.FILE_NAME)) as saves:
        return [
            saves.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
            for table in ("matches", "steps", "tables")
        ]


def check_league(app: App, folder: Path, as_given: str) -> None:
    """From sheets as a Japanese Excel saves them."""
    (folder / "roster.csv").write_bytes("親方,四股名\r\n髙橋,朝光\r\n".encode("cp932"))
    (folder / "entries.csv").write_bytes("四股名,数字\r\n朝光,１１８７７\r\n".encode("cp932"))
    league = app.call("league", "new", "Check", "--roster", f"{as_given}/roster.csv").split()[-1]
    app.call("league", "enter", league, f"{as_given}/entries.csv")
    app.call("league", "fight", league, "--days", "15", timeout=300)
    app.call("league", "publish", league, f"{as_given}/site", timeout=300)
    results = (folder / "site" / "bouts.jsonl").read_text(encoding="utf-8").replace(" ", "")
    banzuke = "".join(page.read_text(encoding="utf-8") for page in (folder / "site").rglob("*.html"))
    published = (
        "[1,1,8,7,7]" in results and "髙橋" in banzuke and (folder / "site" / "results.xlsx").is_file()
    )
    expect(published, "a league runs from CP932 sheets to its site")


def check_self_test(app: App, screenshots: Path, as_given: str) -> None:
    say("running the self-test")
    report = app.call("--self-test", "--screenshots", as_given, timeout=SELF_TEST_SECONDS)
    podiums = [screenshots / f"{language}-{game}-podium.png" for language in LANGUAGES for game in GAMES]
    passed = "Self-test passed." in report and all(map(Path.is_file, podiums))
    expect(passed, f"the self-test plays {', '.join(GAMES)} to the podium, in {' and '.join(LANGUAGES)}")
    say(" ".join(line for line in report.splitlines() if "aloud" in line or "voice" in line))


def check_hosting(app: App, screenshots: Path) -> None:
    """Leaves a saved table behind."""
    if not find_chromium():
        raise Failure("Chromium is missing. It stands in for a phone.")
    with app.started("serve", "--bind", LOOPBACK, "--port", "0") as host:
        assert host.stdout
        link = urlsplit(host.stdout.readline().decode().strip())
        expect(link.hostname == LOOPBACK and link.port, "it hosts a table")
        asyncio.run(_join(link.port or 0, parse_qs(link.query)["code"][0], screenshots))
    with closing(connect(app.data / database.FILE_NAME)) as saves:
        tables = [body for (body,) in saves.execute("SELECT CAST(body AS TEXT) FROM tables")]
    expect(any(GUEST in table for table in tables), "Chromium joins it, and the guest is in the saves")


async def _join(port: int, code: str, screenshots: Path) -> None:
    async with launch() as browser:
        phone = await Phone.new(browser)
        await phone.visit(port, code)
        await phone.join(GUEST, "rabbit")
        await phone.on("lobby")
        await phone.sees(GUEST)
        await phone.page.screenshot(path=screenshots / "phone.png")
        await phone.close()


def check_crash(app: App, screenshots: Path) -> None:
    """Kills it once it has drawn, and starts it again."""

    def has_drawn() -> bool:
        return any(Stage.RUNNING.encode() in run.read_bytes() for run in app.data.glob(f"{RUNS}/*.log"))

    with app.started("--bind", LOOPBACK):
        expect(eventually(has_drawn) and shows_window(app), "it opens its window")
    log = app.data / crashes.FILE_NAME
    with app.started("--bind", LOOPBACK):
        noticed = eventually(lambda: log.is_file() and b"didn't end properly" in log.read_bytes())
        expect(noticed and eventually(has_drawn), "after it is killed, the next start notices")
        photograph(app, screenshots / "after-a-crash.png")


def check_broken_start(app: App, screenshots: Path) -> None:
    """Damages the installed screens, which installing again must mend."""
    main_screen(app).write_text("damaged", encoding="utf-8")
    log = app.data / crashes.FILE_NAME
    with app.started("--bind", LOOPBACK) as process:
        logged = eventually(lambda: log.is_file() and b"could not be loaded" in log.read_bytes())
        expect(logged and shows_window(app) and process.poll() is None, "a failed start is logged and shown")
        photograph(app, screenshots / "failed-start.png")


def main_screen(app: App) -> Path:
    return app.runtime / "yomiai" / "resources" / "qml" / "Main.qml"


def is_mended(app: App) -> bool:
    return main_screen(app).is_file() and b"import QtQuick" in main_screen(app).read_bytes()


def shows_window(app: App) -> bool:
    search = ("xdotool", "search", "--onlyvisible", "--name", "^Yomiai$")
    env = {"DISPLAY": app.env["DISPLAY"]}
    return eventually(lambda: subprocess.run(search, env=env, capture_output=True).returncode == 0)


def photograph(app: App, file: Path) -> None:
    """The whole display, dialogs included."""
    time.sleep(3)  # to be painted
    grab = (
        "import sys; from PySide6.QtGui import QGuiApplication as App; app = App([]);"
        "sys.exit(not app.primaryScreen().grabWindow(0).save(sys.argv[1]))"
    )
    call(sys.executable, "-c", grab, file, env={"DISPLAY": app.env["DISPLAY"], "QT_QPA_PLATFORM": "xcb"})
