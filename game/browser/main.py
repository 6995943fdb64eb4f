"""Wires the session to the page."""

import asyncio
import gc
from random import SystemRandom

from pyscript import document

from game.browser import language
from game.browser.dom import by_id, root
from game.browser.panels import address, door, options, share
from game.browser.panels.shelf import Shelf
from game.browser.table import announcer, board_only, caption, controls, ending, scores
from game.browser.table.grid import Grid
from game.browser.table.sound import Sound
from game.browser.table.speech import Speech
from game.engine.session import Session


async def main() -> None:
    # SystemRandom draws from the browser's crypto.getRandomValues.
    session = Session(asyncio.get_event_loop(), SystemRandom())
    grid, shelf = Grid(), Shelf()

    # Each is told of every table and event, in this order.
    session.watchers += [language.show, grid.show, caption.watcher(grid), scores.show]
    session.watchers += [scores.Clock().show, ending.show, Sound().play, Speech().speak, shelf.keep]

    controls.bind(session, grid)
    board_only.bind(grid)
    options.bind(session, shelf)
    share.bind(session, shelf)
    door.bind(session, shelf)
    dealt = asyncio.Event()
    address.bind(session, shelf, then=dealt.set)
    await dealt.wait()  # which takes time only if the address names a deck that must be fetched

    session.watchers.append(announcer.announce)  # only now, as arriving is no news
    gc.freeze()  # what exists now stays for good, so no collection need look at it
    gc.enable()  # see sitecustomize.py
    by_id("option-fields").disabled = False
    root.dataset.state = "ready"
    if pressed := document.querySelector("[data-pressed]"):  # while Python loaded
        pressed.removeAttribute("data-pressed")
        pressed.click()
