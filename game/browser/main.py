"""Wires the session to the page."""

import asyncio
import gc
from random import SystemRandom

from pyscript import document, window

from game.browser import controls
from game.browser.dom import by_id, listen, root
from game.browser.links import Links
from game.browser.photos import PhotoForm
from game.browser.screen import Screen
from game.browser.words import WordForm
from game.engine.session import Session


def main() -> None:
    screen = Screen(elapsed=lambda: session.elapsed)
    # SystemRandom draws from the browser's crypto.getRandomValues.
    session: Session = Session(asyncio.get_event_loop(), SystemRandom(), screen.draw)

    links = Links(session)
    screen.on_setup += [links.redraw, WordForm(session).redraw, PhotoForm(session, screen).redraw]
    controls.bind_board(session, screen.grid)
    controls.bind_restart(session)
    controls.bind_settings(session)
    listen(window, "pageshow", lambda _: screen.refresh())
    links.open(first=True)

    gc.freeze()  # what exists now stays for good, so no collection need look at it
    gc.enable()  # see sitecustomize.py
    by_id("option-fields").disabled = False
    root.dataset.state = "ready"
    if pressed := document.querySelector("[data-pressed]"):  # while Python loaded
        pressed.removeAttribute("data-pressed")
        pressed.click()
