"""The entry page in a browser, opened from the disk, and the line that it makes."""

import asyncio

import pytest
from axe_playwright_python.async_playwright import Axe

from tests.phone.driver import find_chromium, launch

pytestmark = pytest.mark.skipif(not find_chromium(), reason="Chromium is not installed")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_master_makes_a_line_that_is_read_as_sure(small, tmp_path, language):
    small.publish(site := tmp_path / "site", language)
    serials = {row.name: str(row.serial) for row in small.status.wrestlers}
    requests, errors = [], []

    async def make_lines():
        async with launch() as browser:
            page = await browser.new_page(viewport={"width": 360, "height": 700})
            page.on("request", lambda request: requests.append(request.url))
            page.on("pageerror", errors.append)
            await page.goto(f"{(site / 'league' / language / 'enter.html').as_uri()}#{serials['朝光']}")
            await page.fill("#digits", "11878")
            assert await page.is_disabled("#copy") and await page.input_value("#line") == ""
            assert "24" in await page.inner_text("#problem")
            await page.fill("#digits", "１ １ ８ ７ ７")
            for letter in "deaff":  # a word, and one too many
                await page.click(f"#add-{letter}")
            assert await page.get_attribute("#problem", "class") == "out"
            await page.click("#add-1")
            assert await page.inner_text("#strength2") == "→ 8.6"
            await page.click("#copy")
            await page.fill("#digits", "")
            await page.keyboard.press("ControlOrMeta+V")
            first = await page.input_value("#digits")
            await page.select_option("#wrestler", serials["北颯"])
            await page.click("#raise0")
            await page.click("#lower3")
            assert await page.evaluate("document.documentElement.scrollWidth") <= 360
            found = (await Axe().run(page, options={"preload": False})).response["violations"]
            assert [(rule["id"], rule["nodes"][0]["html"][:120]) for rule in found] == []
            return first, await page.input_value("#line")

    lines = asyncio.run(make_lines())
    assert not errors and all(url.startswith((site.as_uri(), "data:")) for url in requests)
    assert not small.enter("\n".join(lines))
    assert small.entries == {"朝光": "118771adef", "北颯": lines[1].split()[1]}


def test_only_the_entry_page_has_a_script_and_only_while_entries_are_open(small, tmp_path):
    def scripted():
        return {name for name, content in small.publish(tmp_path / "site").items() if b"<script" in content}

    assert scripted() == {"league/en/enter.html", "league/ja/enter.html"}
    small.fight(1)
    assert not scripted()
