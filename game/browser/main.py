"""Wires the session to the page."""

import asyncio
import gc
from random import SystemRandom

from pyscript import document, window

from game.browser import language
from game.browser.dom import by_id, root
from game.browser.panels import address, door, options, pictures, share
from game.browser.panels.published import Published
from game.browser.table import announcer, board_only, caption, controls, ending, scores
from game.browser.table.grid import Grid
from game.browser.table.sound import Sound
from game.browser.table.speech import Speech
from game.cards.refusal import Refusal
from game.engine.session import Session
from game.engine.shelf import Shelf


async def main() -> None:
    # SystemRandom draws from the browser's crypto.getRandomValues.
    session = Session(asyncio.get_event_loop(), SystemRandom())
    shelf = Shelf(session)
    published = Published(shelf)
    try:
        await address.await_deck(published)
    except Refusal:
        window.watchdog.fail("download")
        return

    # Nothing waits from here on, so no control can reach the session before it has dealt.
    grid = Grid()
    # Each is told of every table and event, in this order.
    session.watchers += [language.show, shelf.follow, grid.show, caption.watcher(grid), scores.show]
    session.watchers += [scores.Clock().show, ending.show, Sound().play, Speech().speak]

    controls.bind(session, grid)
    board_only.bind(grid)
    options.bind(session, shelf)
    pictures.bind(shelf, published)
    share.bind(session, shelf)
    door.bind(session, shelf)
    address.bind(session, shelf, published)

    session.watchers.append(announcer.announce)  # only now, as arriving is no news
    gc.freeze()  # what exists now stays for good, so no collection need look at it
    gc.enable()  # see sitecustomize.py
    by_id("option-fields").disabled = False
    root.dataset.state = "ready"
    if pressed := document.querySelector("[data-pressed]"):  # while Python loaded
        pressed.removeAttribute("data-pressed")
        pressed.click()
