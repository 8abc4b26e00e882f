"""Phones, as Chromium pages that are tapped. It needs only a running asyncio loop and a host on loopback."""

import os
import re
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from playwright.async_api import Browser, Locator, Page, async_playwright, expect

# Not localhost, which browsers trust as they would HTTPS.
HOST_NAME = "yomiai.local"
FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync", "--no-proxy-server"),
    *("--disable-background-networking", "--disable-component-update"),
    # This replaces Playwright's own list. The address bar's popups would double the cost of each phone.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,"
    "PreconnectToSearch,AimEnabled,PaintHolding,Translate",
    f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND",
]
BROWSERS = (
    *("google-chrome", "chromium", "chromium-browser"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
PATIENCE_MS = 15_000
KEY = re.compile(r"\b[a-z_]{2,}\.[a-z_0-9.]*[a-z]\b(?<!yomiai.local)|\{\w+\}|undefined|NaN|\[object")


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, BROWSERS)), None)


@asynccontextmanager
async def launch() -> AsyncIterator[Browser]:
    expect.set_options(timeout=PATIENCE_MS)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        try:
            yield browser
        finally:
            await browser.close()


class Phone:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.errors: list[str] = []
        self.host_may_be_down = False  # Chromium logs each refused connection as an error
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(str(error.stack)))
        page.on("console", self._logged)

    def _logged(self, message) -> None:
        if message.type == "error" and not (
            self.host_may_be_down and re.search("WebSocket|ERR_CONN", message.text)
        ):
            self.errors.append(message.text)

    @classmethod
    async def new(cls, browser: Browser, *, locale="en-GB", size=(360, 640), motion=False) -> "Phone":
        """A phone with storage of its own. Without `motion`, taps needn't wait for animations."""
        context = await browser.new_context(
            locale=locale,
            viewport={"width": size[0], "height": size[1]},
            is_mobile=True,
            has_touch=True,
            reduced_motion="no-preference" if motion else "reduce",
        )
        return cls(await context.new_page())

    async def visit(self, port: int, code: str = "") -> None:
        await self.page.goto(f"http://{HOST_NAME}:{port}/" + (f"?code={code}" if code else ""))

    async def close(self) -> None:
        await self.page.context.close()
        assert not self.errors, self.errors

    async def snap(self, name: str) -> None:
        if folder := os.environ.get("YOMIAI_SCREENSHOTS"):
            await self.page.screenshot(path=f"{folder}/phone-{name}.png")

    def control(self, name: str) -> Locator:
        return self.page.locator(f'#app [name="{name}"]').first

    async def tap(self, *names: str) -> None:
        """Each is meant: a key between them stands for the pause that tells them from a double tap."""
        for name in names:
            await self.page.keyboard.press("Shift")
            await self.control(name).tap()

    async def double_tap(self, name: str, across=0.5, down=0.5) -> None:
        await self.page.keyboard.press("Shift")
        await self.control(name).scroll_into_view_if_needed()
        box = await self.control(name).bounding_box()
        for _ in range(2):
            await self.page.touchscreen.tap(box["x"] + across * box["width"], box["y"] + down * box["height"])
            await self.page.wait_for_timeout(120)  # a finger's pace

    async def on(self, screen: str) -> None:
        """Wait for a screen: code, join, lobby, turn, reveal, podium, or a sheet such as menu."""
        await self.page.wait_for_selector(f'main[data-screen="{screen}"]')

    async def drawn(self) -> None:
        """Waits until the page's fonts have loaded, and it has been laid out with them."""
        await self.page.evaluate("""async () => {
            await document.fonts.ready;
            for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        }""")

    async def sees(self, text: str) -> None:
        await expect(self.page.locator("#app")).to_contain_text(re.sub(r"(?<=\d)–(?=\d)", "–\u2060", text))

    async def text(self) -> str:
        return await self.page.locator("#app").inner_text()

    async def set_text_size(self, percent: int) -> None:
        """As the browser's own setting does."""
        tools = await self.page.context.new_cdp_session(self.page)
        await tools.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * percent // 100}})

    async def unusable(self) -> list[str]:
        """Controls that no scrolling brings under a finger, or whose words spill out of them."""
        return await self.page.evaluate("""() => [...document.querySelectorAll("button")].filter((node) => {
            node.scrollIntoView({ block: "center" });
            const box = node.getBoundingClientRect();
            const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
            return !node.contains(hit) || box.height < 30 || box.right > innerWidth + 1
                || node.scrollHeight > node.clientHeight + 12;
        }).map((node) => node.name)""")

    async def keys_shown(self) -> list[str]:
        """Whatever on screen looks like a catalogue key, or like a blank in one of its texts."""
        return KEY.findall(await self.text())

    async def join(self, name: str, face: str | None = None, *, watching: bool = False) -> None:
        await self.page.wait_for_selector('[name="name"], [name="new"], [name="not_me"]')
        for onward in ("not_me", "new"):
            if await self.control(onward).count():
                await self.tap(onward)
        await self.control("name").fill(name)
        if face:
            await self.tap(f"face.{face}")
        await self.tap("watch" if watching else "join")
        await self.control("name").wait_for(state="detached")

    async def add_seat(self, name: str) -> None:
        await self.tap("menu", "add_seat")
        await self.join(name)

    async def type(self, number: int) -> None:
        await self.tap(*(f"key.{digit}" for digit in str(number)))

    async def choose(self, *numbers: int) -> None:
        """Write Beauty Contest's number, or both under Hedge, and wait until the host has answered."""
        for number in numbers:
            await self.type(number)
            await self.tap("key.ok")
        await self.page.wait_for_selector(".status.received, main:not(:has(.keypad))")

    async def forbidden(self) -> str:
        """The numbers that the keypad warns of, as it shows them."""
        return "".join(await self.page.locator(".facts .forbidden").all_inner_texts())

    async def overflowing(self) -> list[str]:
        """Anything that sticks out sideways, and any key that can't be reached without scrolling."""
        return await self.page.evaluate("""() => [...document.querySelectorAll("#app *")].filter((node) => {
            const box = node.getBoundingClientRect();
            return box.right > innerWidth + 1 || box.left < -1
                || (node.closest(".keypad") && box.bottom > innerHeight);
        }).map((node) => node.outerHTML.slice(0, 100))""")
