"""Reads a file that was given as a word list. The code for each kind is fetched when needed."""

import asyncio
from time import monotonic

from pyscript import window

from game.browser import assets
from game.browser.dom import Element
from game.browser.waiting import progress_bar
from game.browser.workshop.opening import contents
from game.decks.ticket import Ticket
from game.lists import codepages, files
from game.lists.files import File, Sheets
from game.text.catalogue import _


async def read(file: Element, ticket: Ticket) -> File | Sheets:
    kind = files.kind(file.name, await contents(file.slice(0, files.START)), file.size)
    data = await contents(file)
    if kind == "workbook":
        return await _sheets(data, ticket)
    await assets.load("encodings")
    from game.lists.encoding import guess

    return File(file.name, data, guess(data, codepages.likely(window.navigator.languages)))


async def _sheets(data: bytes, ticket: Ticket) -> Sheets:
    """Read a workbook, with pauses in which the page shows progress and handles clicks."""
    show_progress, last = progress_bar(ticket, _("Reading the workbook…")), monotonic()

    async def pause(done: float) -> None:
        nonlocal last
        if monotonic() - last > 0.05:
            show_progress(done)
            await asyncio.sleep(0.005)
            last = monotonic()

    await assets.load("workbooks")
    from game.lists.workbooks import book

    return await book.read(data, window.navigator.language.startswith("en"), pause)
