"""Makes the pictures of docs/play/league.md from the real window and site.

Run it as `python -m scripts.make_league_pictures`. It needs Chromium.
"""

import asyncio
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtGui import QGuiApplication

from tests.phone.driver import launch
from yomiai.catalog import host_context
from yomiai.desktop.loop import run_with_qt
from yomiai.desktop.models.league_desk import LeagueDesk
from yomiai.desktop.robot import Robot
from yomiai.desktop.window import Desktop
from yomiai.league.corrections import announced
from yomiai.league.service import read_roster
from yomiai.protocol import LOOPBACK

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
TITLES = {"en": "Tanuki Cup", "ja": "たぬき杯"}
ROSTERS = {
    "en": """master,wrestler,rank,points
Ann,Maplestorm,M1e,4
Ann,Little Oak,M5w,2
Kenji,Ironbark,East Ozeki,2
Kenji,Big Wave,M3w,2
Zoe,Red Pine,M7e,2
Zoe,Snowcap,J2w,2
""",
    "ja": """親方,四股名,番付,強化ポイント
みかん,朝光,東前頭1,4
みかん,若燕,西前頭5,2
北の熊,北颯,東大関,2
北の熊,雪ノ里,西前頭3,2
おでん,豊霞,東前頭7,2
おでん,一番星,西十両2,2
""",
}
THREADS = {
    "en": """Ann — 2027/01/04 21:04
Good luck, everyone!
Maplestorm 11877 ddef
Little Oak 55554 thx
Kenji — 2027/01/05 08:11
Ironbark 77761 bb
Big Wave 99411 q
Zoe — 2027/01/05 19:30
Red Pine 66633 c
Kenji — 2027/01/06 12:40
Sorry, Big Wave should be 99222
""",
    "ja": """1 ：みかん ：2027/01/04(月) 21:04:00
今場所もよろしくお願いします！
朝光 11877 ddef
若燕 55554 www
2 ：北の熊 ：2027/01/05(火) 08:11:00
北颯 77761 bb
雪ノ里 99411 q
3 ：おでん ：2027/01/05(火) 19:30:00
豊霞 66633 c
4 ：北の熊 ：2027/01/06(水) 12:40:00
すみません、雪ノ里は99222の間違いでした
""",
}


async def organise(folder: Path, language: str) -> None:
    """Plays a basho in the window, and publishes it while entries are open and once it is over."""
    async with Desktop(folder / "data", LOOPBACK, replace(host_context(), random=Random(4))) as desktop:
        desktop.workspace.settings.change(language=language, volume=0)
        desktop.window.resize(1280, 720)
        robot, leagues = Robot(desktop, IMAGES), desktop.workspace.leagues
        leagues.clock = datetime(2027, 1, 8).timestamp
        key = leagues.found(TITLES[language], read_roster(ROSTERS[language]).lines)
        leagues.change(key, lambda league: announced(league, "2027/01/09"))
        leagues.publish(key, folder / "open", language)
        desk = desktop.engine.findChild(LeagueDesk)
        assert desk is not None
        QGuiApplication.clipboard().setText(THREADS[language])

        async def press(*names: str) -> None:
            for name in names:
                await robot.click(name)
                await robot.until(lambda: not desk.busy)

        await press("leagues.sumo", "league.0", "paste", "fromClipboard", "take")
        await robot.snap(f"league-inbox-{language}", after=1)
        await press("done")
        await robot.snap(f"league-desk-{language}", after=1)
        await press("openInbox", "reading.0.0", "reading.0.0")
        leagues.fight(key, 9)
        leagues.publish(key, folder / "running", language)
        leagues.fight(key, 6)
        leagues.publish(key, folder / "over", language)


async def browse(folder: Path, language: str) -> None:
    """Puts three pages side by side at a phone's width: an entry, a master's page, and a bout."""
    pages = {"open": "enter.html", "running": "stable16.html", "over": "basho1-day1.html"}
    async with launch() as browser:
        page = await browser.new_page(viewport={"width": 380, "height": 720})
        for site, name in pages.items():
            await page.goto((folder / site / "league" / language / name).as_uri())
            if site == "open":
                await page.select_option("#wrestler", index=1)
                await page.fill("#digits", "11877")
                await page.click("#add-d")
                await page.evaluate("document.querySelector('.editor').scrollIntoView()")
            elif site == "over":
                own = page.locator("details", has_text="11877")
                await own.locator("summary").click()
                await own.evaluate("bout => bout.scrollIntoView({block: 'center'})")
            await page.screenshot(path=folder / f"{site}.png")
        images = "".join(f'<img src="{site}.png">' for site in pages)
        (folder / "all.html").write_text(f'<body style="margin:0;display:flex;gap:20px">{images}')
        await page.set_viewport_size({"width": 1180, "height": 720})
        await page.goto((folder / "all.html").as_uri())
        await page.screenshot(path=IMAGES / f"league-site-{language}.png")


async def organise_both(scratch: Path) -> None:
    for language in TITLES:
        await organise(scratch / language, language)


def main() -> None:
    with TemporaryDirectory() as scratch:
        run_with_qt(organise_both(Path(scratch)))
        for language in TITLES:
            asyncio.run(browse(Path(scratch, language), language))


if __name__ == "__main__":
    main()
