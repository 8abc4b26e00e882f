"""The page keeps to what iOS 14.5 and Chrome 87 have, and an older browser is told so."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.phone.night import until
from yomiai.core.paths import RESOURCES
from yomiai.host.network.diagnosis import diagnose
from yomiai.protocol import LOOPBACK

CHECKER = Path(__file__).with_name("compat")
TOO_NEW = {
    "method.mjs": "export const last = (list) => list.at(-1);",
    "dom.mjs": "export const seen = (node) => node.checkVisibility();",
    "static.mjs": "export const has = Object.hasOwn;",
    "global.mjs": "export const copy = structuredClone({});",
    "navigator.mjs": "export const lock = navigator.wakeLock;",
    "syntax.mjs": "export class A { static { A.b = 1; } }",
    "await.mjs": "await fetch('/');",
    "lookbehind.mjs": "export const after = /(?<=a)b/;",
    "inline.mjs": "export const props = { style: { aspectRatio: 1 } };",
    "classic.js": "const a = 1;",
    "property.css": "a { aspect-ratio: 1; }",
    "value.css": "a { overflow-wrap: anywhere; }",
    "unprefixed.css": "a { user-select: none; }",
    "unit.css": "a { height: 100dvh; }",
    "function.css": "a { color: color-mix(in srgb, red, blue); }",
    "selector.css": "a:has(b) { color: red; }",
    "nesting.css": "a { & b { color: red; } }",
    "bare-nesting.css": "a { b { color: red; } }",
    "at-rule.css": "@container (min-width: 1px) { a { color: red; } }",
    "range.css": "@media (width < 1px) { a { color: red; } }",
}
OLD_ENOUGH = {
    "fine.mjs": "export const a = (b) => b?.c ?? b.replaceAll('x', '') ?? AbortSignal.timeout?.(1);",
    "fine.css": "a { inset: 0; gap: 1px; } @supports (text-wrap: balance) { a { text-wrap: balance; } }",
}


@pytest.fixture(scope="module")
def missing():
    """A function that lists what the oldest phones lack in some files."""
    npm, node = shutil.which("npm"), shutil.which("node")
    if not (npm and node):
        pytest.skip("Node.js is not installed")
    subprocess.run([npm, "install", "--no-audit", "--no-fund", "--prefer-offline"], cwd=CHECKER, check=True)

    def missing(files):
        command = [node, CHECKER / "check.mjs", *files]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        assert not done.stderr
        return done.stdout.splitlines()

    return missing


def test_the_page_uses_nothing_that_old_phones_lack(missing):
    files = [file for file in (RESOURCES / "web").rglob("*") if file.suffix in (".js", ".mjs", ".css")]
    assert files
    found = missing(files)
    assert not found, "\n".join(found)


def test_the_check_finds_each_kind_of_newer_feature(missing, tmp_path):
    for name, source in (TOO_NEW | OLD_ENOUGH).items():
        (tmp_path / name).write_text(source, encoding="utf-8")
    found = {Path(line.split(":1: ")[0]).name for line in missing(tmp_path.iterdir())}
    assert found == set(TOO_NEW)


async def test_an_older_browser_is_told_so_and_the_lobby_does_not_blame_the_network(night):
    phone = await night.phone(script="CSS.supports = () => false")
    await until(lambda: night.room.arrivals.has_old_browser(night.now))
    shown = await phone.page.locator("body").inner_text()
    assert "too old" in shown and "ブラウザは古い" in shown
    await phone.snap("too-old")
    night.wait(30)
    assert (await diagnose(night.room, LOOPBACK)).key == "advice.old_browser"
    updated = await night.phone("Hana")
    assert "too old" not in await updated.page.locator("body").inner_text()
    assert await diagnose(night.room, LOOPBACK) is None
