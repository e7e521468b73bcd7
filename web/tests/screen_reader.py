"""A screen reader's view of Chromium, through AT-SPI. It needs a display and a session bus.

`screen_reader.py COMMAND...` starts the browser. Each line of input is then the name of a button
to press, or empty. Each line of output says in JSON what the page holds and what it has announced.
"""
import json
import os
import subprocess
import sys
from collections.abc import Iterator

import pyatspi
from gi.repository import Atspi, GLib

announced: list[str] = []


def walk(node: Atspi.Accessible) -> Iterator[Atspi.Accessible]:
    """A node and all that is inside it, in reading order."""
    yield node
    for child in node:
        if child is not None:
            yield from walk(child)


def with_role(node: Atspi.Accessible, role: Atspi.Role) -> list[Atspi.Accessible]:
    return [found for found in walk(node) if found.getRole() == role]


def text_of(node: Atspi.Accessible) -> str:
    return str(node.queryText().getText(0, -1))


def hear(event: Atspi.Event) -> None:
    """Notes what is added to a live region, which is what a screen reader speaks unasked."""
    try:
        if "container-live:polite" in event.source.getAttributes():
            announced.append(text_of(event.any_data))
    except (GLib.Error, NotImplementedError):
        # It has been replaced already.
        pass


def look(name: str) -> dict[str, object]:
    """What the page holds. The first button of this name is then pressed."""
    desktop = pyatspi.Registry.getDesktop(0)
    # What the library remembers of a browser that was still starting may never be corrected.
    desktop.clear_cache()
    page = with_role(desktop, pyatspi.ROLE_DOCUMENT_WEB)[0]
    buttons = with_role(page, pyatspi.ROLE_PUSH_BUTTON)
    names = [button.name for button in buttons]
    cells = [cell.name for cell in with_role(page, pyatspi.ROLE_TABLE_CELL)]
    lines = [text_of(line) for line in with_role(page, pyatspi.ROLE_PARAGRAPH)]
    if name in names:
        buttons[names.index(name)].queryAction().doAction(0)
    return {"buttons": names, "cells": cells, "lines": lines, "pressed": name in names}


def answer(*_: object) -> bool:
    line = sys.stdin.readline()
    if not line:
        pyatspi.Registry.stop()
        return False
    try:
        seen = look(line.strip())
    except (GLib.Error, IndexError, NotImplementedError):
        # The page is not there yet, or has changed while it was being read.
        seen = {"buttons": [], "cells": [], "lines": [], "pressed": False}
    print(json.dumps({**seen, "announced": announced}), flush=True)
    return True


pyatspi.Registry.registerEventListener(hear, "object:children-changed:add")
environment = {**os.environ, "ACCESSIBILITY_ENABLED": "1"}
with subprocess.Popen(sys.argv[1:], env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as browser:
    GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, answer)
    pyatspi.Registry.start()
    browser.terminate()
