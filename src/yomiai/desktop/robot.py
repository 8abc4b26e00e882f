"""Works the window as a person would, with real mouse and key events. For the self-test and the tests."""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtQuick import QQuickItem
from PySide6.QtTest import QTest

from yomiai.catalog import GAMES
from yomiai.desktop.phrases import JOINER
from yomiai.desktop.window import Desktop

PATIENCE_SECONDS = 20
TOGETHER = ("tv", "host", "join", "album")
GAME_TABS = ("ladder", "train", "setup", "careers", "leagues", "progress", "rules")


def way_from_home(name: str) -> tuple[str, ...]:
    """The clicks that reach a control behind Home. "play.GAME" stands for starting that game's free play."""
    kind, _, game = name.partition(".")
    if kind == "play" and game in GAMES:
        return f"page.{game}", f"setup.{game}", "start"
    if kind in GAME_TABS and game in GAMES:
        return f"page.{game}", name
    return ("together", name) if name in TOGETHER else ()


class Robot:
    def __init__(self, desktop: Desktop, screenshots: Path | None = None) -> None:
        self.desktop = desktop
        self.window = desktop.window
        self._screenshots = screenshots
        self.hasty = False  # its clicks may then be taken for double clicks
        self._taps: Any = desktop.engine.singletonInstance("Yomiai", "Taps")

    def section(self, name: str) -> Any:
        return self.desktop.table.sections[name]

    def items(self, below: QQuickItem | None = None) -> Iterator[QQuickItem]:
        """Every visible item. Qt's own search misses those that a Repeater made."""
        for item in (below or self.window.contentItem()).childItems():
            if item.isVisible():
                yield item
                yield from self.items(item)

    def find(self, name: str) -> QQuickItem | None:
        return next((item for item in self.items() if item.objectName() == name and item.isEnabled()), None)

    def _find_any(self, *names: str) -> bool:
        return any(map(self.find, names))

    def texts(self) -> list[str]:
        labels = (item for item in self.items() if item.inherits("QQuickText"))
        return [label.property("text").replace(JOINER, "") for label in labels]

    async def until(self, condition: Callable[[], object], what: str = "something") -> None:
        loop = asyncio.get_running_loop()
        give_up = loop.time() + PATIENCE_SECONDS
        while not condition():
            if loop.time() > give_up:
                raise TimeoutError(f"waited in vain for {what}; on screen: {self.texts()}")
            await asyncio.sleep(0.01)

    async def see(self, name: str) -> QQuickItem:
        await self.until(lambda: self.find(name), name)
        item = self.find(name)
        assert item is not None
        return item

    async def click(self, name: str, across: float = 0.5, *, wait: bool = True) -> None:
        """Clicks the control with this name. From Home, it first opens the page that has the control."""
        if wait and (way := way_from_home(name)):
            await self.until(lambda: self.find(name) or self.find("homeScreen"), name)
            if not self.find(name):
                for step in way:
                    await self.until(partial(self._find_any, step, "lobby"), step)
                    if not self.find(step):  # "Play together" has opened a table as it did last time
                        await self.click("leave")
                    await self.see(step)
                    await self.click(step, wait=False)
                return
        if wait:
            await self.see(name)

        def press() -> None:
            if item := self.find(name):
                self.lay_out()
                spot = item.mapToScene(QPointF(item.width() * across, item.height() / 2))
                self._click(spot.toPoint())

        await self._outside_the_task(press)

    async def click_at(self, spot: QPoint) -> None:
        await self._outside_the_task(lambda: self._click(spot))

    async def press(
        self, key: Qt.Key, modifier: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier
    ) -> None:
        await self._outside_the_task(lambda: QTest.keyClick(self.window, key, modifier))

    async def type(self, letters: str) -> None:
        def commit() -> None:
            for letter in letters:
                for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):  # QTest types only ASCII
                    event = QKeyEvent(kind, Qt.Key.Key_unknown, Qt.KeyboardModifier.NoModifier, letter)
                    QCoreApplication.sendEvent(self.window, event)

        await self._outside_the_task(commit)

    async def snap(self, name: str, after: float = 0.4) -> None:
        if self._screenshots:
            await asyncio.sleep(after)
            path = self._screenshots / f"{name}.png"
            if not self.window.grabWindow().save(str(path)):
                raise OSError(f"could not write {path}")

    def _click(self, spot: QPoint) -> None:
        QTest.mouseClick(self.window, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, spot)

    def lay_out(self) -> None:
        """Lays out every item now. Qt would wait until just before the next frame."""
        for item in reversed(list(self.items())):
            item.ensurePolished()

    async def _outside_the_task(self, action: Callable[[], None]) -> None:
        """Runs `action` from the event loop, not from this task.

        QTest runs Qt's events, and so asyncio's too, which isn't allowed inside a running task.
        """
        if QGuiApplication.focusWindow() is not self.window:
            self.window.requestActivate()
            await asyncio.sleep(0.05)
        loop = asyncio.get_running_loop()
        done = loop.create_future()

        def act() -> None:
            try:
                if not self.hasty:
                    # So that this click isn't taken for a double click.
                    self._taps.setProperty("pressedAt", 0)
                action()
                done.set_result(None)
            except Exception as error:
                done.set_exception(error)

        loop.call_soon(act)
        await done
        await asyncio.sleep(0.005)
