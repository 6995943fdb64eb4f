"""Connects the session to the page."""

import asyncio
import gc
from functools import partial
from random import SystemRandom

from pyscript import document, when, window

from game.browser import language, notice, waiting
from game.browser.dom import by_id, is_board_covered, root
from game.browser.panels import challenge, daily, dropping, heading, options, sheet
from game.browser.panels.address import Opener
from game.browser.panels.site_decks import SiteDecks
from game.browser.panels.tab import Tab
from game.browser.panels.updates import Updates
from game.browser.panels.workshop_loader import WorkshopLoader, read_site_deck
from game.browser.table import announcer, controls, ending, scores, tones
from game.browser.table.board_only import BoardOnly
from game.browser.table.caption import Caption
from game.browser.table.grid import Grid
from game.browser.table.speech import Speech
from game.browser.taps import Taps
from game.cards.refusal import Refusal
from game.decks.shelf import Shelf
from game.engine.events import Event
from game.engine.session import Session, Watcher
from game.engine.table import Table
from game.text import notices


async def main() -> None:
    # SystemRandom draws from the browser's crypto.getRandomValues.
    session = Session(asyncio.get_event_loop(), SystemRandom(), is_board_covered)
    shelf = Shelf(session, SystemRandom())
    tab = Tab(session, shelf)
    updates = Updates(shelf, tab)
    site_decks = SiteDecks(shelf, updates, read_site_deck)
    workshop = WorkshopLoader(session, shelf, site_decks)
    opener = Opener(session, shelf, site_decks, workshop, updates)
    try:
        await opener.await_deck()
        if is_choosing := root.hasAttribute("data-choosing"):
            await workshop.fetch_decks()
    except Refusal as refusal:
        window.watchdog.fail("download" if refusal.cause in ("not-loaded", "stalled") else "gone")
        return

    # Nothing is awaited from here on, so no control can reach the session before it has dealt.
    grid, taps = Grid(), Taps()

    # These are called in order after each change to the game, with the table and the event.
    session.watchers += [
        language.show,  # This is first, because the others write in the language that it sets.
        shelf.follow,  # The dealt deck becomes current before the panels look at the shelf.
        BoardOnly(session, grid, taps).show,
        grid.show,
        Caption(grid).show,  # This needs the size that the grid has given to the words.
        scores.show,
        scores.Clock().show,
        ending.show,
        Speech().speak,
        _recordings_when_needed(session, grid),
        tones.Tones().play,  # This waits for any speech or sound that the two above have started.
        partial(options.show, shelf),
        daily.offer_today,
        challenge.forget_status,
        tab.follow_game,
        updates.show,
        announcer.announce,  # This is last, because moving the focus would interrupt it.
    ]

    controls.bind(session, shelf, grid, taps)
    sheet.bind(taps)
    tab.bind()
    notice.bind(lambda: notices.reload_loses(shelf.decks, workshop.title))
    when("click", "#offer-to-retry")(waiting.try_again)
    workshop.bind()
    options.bind(session, shelf)
    daily.bind(session)
    challenge.bind(session, shelf, workshop)
    dropping.bind(workshop)

    opener.open_first()
    # These are called in order after each change to the decks. They need a game, so they come late.
    shelf.watchers += [
        partial(heading.show, session, shelf, workshop.title),
        tab.follow_decks,
        workshop.load_for_own_decks,
    ]
    # The workshop adds to the end of both lists when it has loaded: see workshop/main.py.
    for watcher in shelf.watchers:
        watcher()
    if is_choosing:
        workshop.install()
        root.removeAttribute("data-choosing")
    by_id("announcer").replaceChildren()  # Do not interrupt a screen reader at the start.
    gc.freeze()  # These objects live as long as the page, so garbage collection can skip them.
    gc.enable()  # sitecustomize.py turned it off.
    by_id("option-fields").disabled = False
    root.dataset.state = "ready"
    # A card, "Cards" or "Share" was pressed while Python loaded.
    if pressed := document.querySelector("[data-pressed]"):
        pressed.removeAttribute("data-pressed")
        pressed.click()


def _recordings_when_needed(session: Session, grid: Grid) -> Watcher:
    """Return a watcher that plays cards' sounds. Its code is imported when a deck first has any."""
    play: Watcher | None = None

    def watch(table: Table, event: Event) -> None:
        nonlocal play
        if not play and table.deck.sounds:
            from game.browser.table.recordings import Recordings

            play = Recordings(session, grid).play
        if play:
            play(table, event)

    return watch
