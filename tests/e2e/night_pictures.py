"""Plays an evening on the real TV and a real phone, and saves the pictures of docs/play/family-night.md.

Run `python -m tests.e2e.night_pictures`, with `en` or `ja` for just one language. It needs Chromium.
"""

import asyncio
import os
import sys
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from tests.desktop.living_room import LivingRoom
from tests.desktop.support import opened
from tests.desktop.test_household import play_out
from tests.e2e.phones import phones_browser
from tests.phone.driver import Phone
from yomiai.desktop.loop import run_with_qt
from yomiai.host.network.addresses import Address
from yomiai.services import current_table

IMAGES = Path(__file__).parents[2] / "docs" / "images"
NAMES = {
    "en": ("Mum", "Dad", "Hana", "Grandma", "Ren"),
    "ja": ("ママ", "パパ", "はな", "おばあちゃん", "れん"),
}
PHONE, GAP, WIDTH = (360, 640), 24, 960


class Photographer:
    def __init__(self, home, phone, there, language):
        self.home, self.tv, self.phone, self.there, self.language = home, home.robot, phone, there, language
        self.phone_screens = []

    def save(self, image, name):
        path = IMAGES / f"{name}{'-ja' * (self.language == 'ja')}.jpg"
        assert image.scaledToWidth(WIDTH, Qt.TransformationMode.SmoothTransformation).save(
            str(path), None, 88
        )

    async def snap_tv(self, name, after=1.5):
        await self.home.shown()
        await asyncio.sleep(after)  # for its animation
        self.save(self.tv.window.grabWindow(), name)

    async def snap_phone(self, selector):
        await self.there(self.phone.page.wait_for_selector(selector))
        await self.there(self.phone.page.wait_for_load_state("networkidle"))
        self.phone_screens.append(QImage.fromData(await self.there(self.phone.page.screenshot())))

    def save_phones(self):
        pitch = PHONE[0] + GAP
        strip = QImage(pitch * len(self.phone_screens) - GAP, PHONE[1], QImage.Format.Format_RGB32)
        strip.fill(Qt.GlobalColor.white)
        with QPainter(strip) as painter:
            for index, screen in enumerate(self.phone_screens):
                painter.drawImage(index * pitch, 0, screen)
        self.save(strip, "phones")

    async def gather(self):
        first, *others, child = NAMES[self.language]
        await self.tv.click("tv")
        await self.tv.see("lobby")
        await self.there(self.phone.visit(self.home.table.port, self.home.table.code))
        await self.there(self.phone.control("name").fill(first))
        await self.there(self.phone.tap("face.rabbit"))
        await self.snap_phone(".faces")
        await self.there(self.phone.tap("join"))
        await self.tv.see("person.1")
        for name, face in zip(others, ("bear", "frog", "panda"), strict=True):
            self.home.join(name, face=face, language=self.language)
        await self.tv.click("addChild")
        await self.tv.type(child)
        await self.tv.click("beside.2")
        await self.snap_tv("lobby", after=5)  # the welcome has gone by then

    async def play(self):
        home = self.home
        await self.tv.click("teach")
        await self.tv.click("slide.3")
        await self.snap_tv("teaching")
        await self.tv.click("goOn")
        await self.tv.see("table")
        while not home.table.match.step:
            home.wait_for_a_change()
        await self.there(self.phone.type(27))
        await self.snap_phone(".keypad")
        for game in range(3):
            if game:
                await self.there(self.phone.tap("start"))
                await self.tv.click("goOn")
                await self.tv.see("table")
            play_out(home)
            if game == 1:
                await self.tv.click("tonight")
                await self.snap_tv("standings", after=7)

    async def crown(self):
        await self.tv.click("rematch")
        await self.tv.until(lambda: self.home.table.finale)
        for kind in ("showdown", "champion", "goodbye"):
            while self.home.table.finale.frame.kind != kind:
                self.home.wait_for_a_change()
            if kind != "goodbye":
                await self.snap_tv(kind)
        await self.snap_phone(".keepsake")
        self.save_phones()
        for name in ("home", "together", "album", "evening.0"):
            await self.tv.click(name)
        await self.snap_tv("album")


async def photograph(language):
    async with AsyncExitStack() as stack:
        patch = stack.enter_context(pytest.MonkeyPatch.context())
        # Only the lobby's words and QR code have this address. The table listens on loopback.
        patch.setattr(current_table, "local_addresses", lambda _: [Address("192.168.1.20", "Wi-Fi")])
        there, browser = await stack.enter_async_context(phones_browser())
        phone = await there(Phone.new(browser, locale=language, size=PHONE))
        home, folder = LivingRoom(patch), Path(stack.enter_context(TemporaryDirectory()))
        home.robot = await stack.enter_async_context(opened(folder, language=language, volume=0, music=0))
        photographer = Photographer(home, phone, there, language)
        await photographer.gather()
        await photographer.play()
        await photographer.crown()


async def main():
    for language in sys.argv[1:] or NAMES:
        await photograph(language)


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    run_with_qt(main())
