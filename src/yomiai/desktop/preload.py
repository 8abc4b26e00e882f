"""Prepares the words and imports the games on a second thread, while Qt builds and draws Home."""

import sys
from contextlib import suppress
from importlib import import_module
from threading import Thread

from yomiai.desktop.models.shell import words_json

# None of these imports Qt, whose types must be registered on the UI thread.
MODULES = ("asyncio", "yomiai.services.solo_play", "yomiai.services.album", "yomiai.services.debriefing")
SWITCH_SECONDS = 0.00002  # the longest that the UI thread waits for Python's lock meanwhile


def start_preloading(language: str) -> Thread:
    """Starts the imports on a thread. Join it before importing any of those modules elsewhere."""
    thread = Thread(target=_preload, args=(language,), name="preload")
    thread.start()
    return thread


def _preload(language: str) -> None:
    usual = sys.getswitchinterval()
    sys.setswitchinterval(SWITCH_SECONDS)
    with suppress(Exception):  # the UI thread meets the same error later, and reports it
        words_json(language)
        for module in MODULES:
            import_module(module)
    sys.setswitchinterval(usual)
