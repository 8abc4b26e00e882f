"""Plays each game knowing only what AT-SPI tells a screen reader. The system's Python runs this."""

import json
import subprocess
import sys
import time
from contextlib import suppress

import pyatspi
from gi.repository import GLib

PATIENCE_SECONDS = 30
heard = []


def listen():
    time.sleep(0.05)
    while GLib.MainContext.default().iteration(False):
        pass


def below(node):
    for child in node:
        if child and child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            yield from below(child)


def buttons():
    try:
        nodes = (node for app in pyatspi.Registry.getDesktop(0) if app for node in below(app))
        usable = (node for node in nodes if node.getState().contains(pyatspi.STATE_ENABLED))
        return [(node.name, node) for node in usable if node.getRole() == pyatspi.ROLE_PUSH_BUTTON]
    except GLib.Error:  # the screen changed while it was being read
        return []


def wait_for(*wanted):
    """The first of these that is on screen, and its button."""
    give_up = time.time() + PATIENCE_SECONDS
    while time.time() < give_up:
        here = buttons()
        for words in wanted:
            if found := [node for name, node in here if name.startswith(words)]:
                return words, found[0]
        listen()
    sys.exit(f"none of {wanted} among {[name for name, _ in here]}")


def press(*wanted):
    words, button = wait_for(*wanted)
    with suppress(GLib.Error, NotImplementedError):  # it has just gone
        button.queryAction().doAction(0)
    listen()
    return words


def ask_for_a_hint():
    """By the key that is H on a Latin keyboard."""
    wait_for("Hint")
    subprocess.run(
        ["xdotool", "search", "--onlyvisible", "--name", "^Yomiai$", "windowfocus", "--sync"], check=True
    )
    subprocess.run(["xdotool", "key", "43"], check=True)
    wait_for("Cancel")  # a match against a rival asks first
    press("Hint")
    give_up = time.time() + PATIENCE_SECONDS
    while not wait_for("Hint")[1].getState().contains(pyatspi.STATE_CHECKED):
        if time.time() > give_up:
            sys.exit("no hint was shown")
        listen()


def play(start, choosing):
    press(start)
    while wait_for("Skip", "Next", "Hint")[0] != "Hint":
        press("Skip", "Next", "Hint")
    ask_for_a_hint()
    while (pressed := press("Home", "Skip to the", "To the end", "Skip", *choosing, "Next")) != "Home":
        for name in choosing.get(pressed, ()):
            press(name)


if __name__ == "__main__":
    pyatspi.Registry.registerEventListener(lambda event: heard.append(event.any_data), "object:announcement")
    with subprocess.Popen(sys.argv[2:]) as app:
        try:
            for start, choosing in json.loads(sys.argv[1]).items():
                play(start, choosing)
        finally:
            app.terminate()
    print(json.dumps(heard))
