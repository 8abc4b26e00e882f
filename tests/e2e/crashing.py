"""Starts the app as its command does, prints what it shows, and ends in the way that the argument names."""

import asyncio
import faulthandler
import json
import sys

from yomiai.desktop import app, crashes, graphics

ending = sys.argv[1]
until_quit = app._until_quit


async def watched(desktop, watcher):
    running, drawn = asyncio.create_task(until_quit(desktop, watcher)), asyncio.Event()
    desktop.window.frameSwapped.connect(lambda: drawn.set())
    desktop.window.update()
    await drawn.wait()
    notices = [notice.key for notice in desktop.shell.pending]
    print(json.dumps({"notices": notices, "graphics": graphics.describe(desktop.window)}), flush=True)
    if ending == "segfault":
        faulthandler._sigsegv()
    if ending == "when told":
        await asyncio.to_thread(sys.stdin.read)
    desktop.shell.quit()
    await running


app._until_quit = watched
crashes.message_box = print  # nobody would close a real one
sys.exit(app.play("127.0.0.1"))
