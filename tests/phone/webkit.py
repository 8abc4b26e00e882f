"""A phone page in WebKitGTK, which is Safari's engine. Selenium blocks, so each call runs on a thread."""

import asyncio
import os
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.support.wait import WebDriverWait

from installers.display import virtual_display
from tests.phone.driver import KEY, PATIENCE_MS

BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
DRIVER = shutil.which("WebKitWebDriver")
NOTE_ERRORS = """window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""


@asynccontextmanager
async def webkit_phone(home):
    with virtual_display() as display:
        options = WebKitGTKOptions()
        options.binary_location = str(BROWSER)
        options.add_argument("--automation")
        settings = {"DISPLAY": display, "HOME": str(home), "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1"}
        settings |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "no_proxy": "*"}
        service = WebKitGTKService(DRIVER, env=os.environ | settings)
        driver = await asyncio.to_thread(WebKitGTK, options, service)
        try:
            yield WebKitPhone(driver)
        finally:
            await asyncio.to_thread(driver.quit)


class WebKitPhone:
    def __init__(self, driver):
        self.driver = driver
        self._patience = WebDriverWait(driver, PATIENCE_MS / 1000, 0.05, [StaleElementReferenceException])

    async def visit(self, port, code):
        await asyncio.to_thread(self.driver.set_window_size, 450, 860)
        await asyncio.to_thread(self.driver.get, f"http://127.0.0.1:{port}/?code={code}")
        await self.run(NOTE_ERRORS)

    async def run(self, script):
        return await asyncio.to_thread(self.driver.execute_script, script)

    async def find(self, selector, then=lambda element: None):
        def found(driver):
            return [then(element) for element in driver.find_elements("css selector", selector)[:1]]

        await asyncio.to_thread(self._patience.until, found, selector)

    async def on(self, screen):
        await self.find(f'main[data-screen="{screen}"]')
        assert not KEY.findall(await self.run("return document.getElementById('app').innerText"))
        assert await self.run("return document.documentElement.scrollWidth <= innerWidth")
        assert await self.run("return errors") == []

    async def tap(self, *names):
        def click(element):
            self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", element)
            element.click()

        for name in names:
            await self.run("dispatchEvent(new KeyboardEvent('keyup', { key: 'Shift' }))")
            await self.find(f'#app [name="{name}"]', click)
