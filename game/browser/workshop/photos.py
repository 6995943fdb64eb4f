"""Adds picked photos to a deck. Each joins it as soon as it has been scaled."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from pyscript import document

from game.browser.dom import Element, bring_into_view, by_id
from game.browser.notice import hide_progress, joined, notify, show_progress
from game.browser.panels import pictures
from game.browser.workshop import scaling
from game.cards.card import Photo
from game.cards.deck import MAX_PHOTOS
from game.cards.refusal import Cause, Refusal
from game.decks import editing
from game.decks.shelf import Shelf
from game.engine.remembered import Play
from game.text import making, notices
from game.text.refusals import refused

T = TypeVar("T")
preparing = asyncio.Lock()  # Photos take turns, as a decoded one fills some 50 MB.


async def add(
    shelf: Shelf, files: list[Element], place: editing.Place | None = None, is_new: bool = False
) -> None:
    """Add photos to a new deck or the current one. The first may be meant for a card's `place`."""
    if len(files) > MAX_PHOTOS:
        notify(refused(scaling.fault("too-many-photos", [])), _near("photo-actions"))
        return
    step = object()  # Undo takes them back together.
    key = shelf.begin(len(files), step) if is_new else shelf.editable()
    failed: dict[Cause, list[str]] = {}

    async def add_one(file: Element) -> None:
        try:
            photo = shelf.decks.named(Photo(await scaling.scaled(file)))
            shelf.edit(editing.add_photo(shelf.decks.draft(key), photo, place), step, key)
        except Refusal as refusal:
            failed.setdefault(refusal.cause, []).append(file.name)

    await prepare_each(files, add_one, by="photo-actions")
    faults = (refused(scaling.fault(cause, names)) for cause, names in failed.items())
    if notice := joined(*faults, arrive(shelf, key)):
        notify(notice, _near("photo-actions"))
    elif is_new:
        bring_into_view(by_id("photo-status"))


def arrive(shelf: Shelf, key: str, play: Play | None = None, file: Element = None) -> str:
    """Hand the shelf a deck that is now ready, and return why it was not dealt, if it was not."""
    try:
        if not shelf.arrive(key, play, ticket=file):
            return making.waiting_under_pictures(pictures.title(shelf, key))
    except Refusal as refusal:
        return notices.cannot_deal(refusal, file.name if file else "")
    return ""


async def prepare_each(items: Sequence[T], work: Callable[[T], Awaitable[None]], by: str) -> None:
    """Work through photos after any earlier ones, and show the progress by the control named."""
    async with preparing:
        try:
            for done, item in enumerate(items):
                text = making.photo_progress(done + 1, len(items))
                show_progress(text, done / len(items), _near(by))
                await work(item)
        finally:
            hide_progress()


async def all_prepared() -> None:
    """Wait for the photos that have been picked, so that what follows has them all."""
    async with preparing:
        pass


def when_prepared(then: Callable[[], None]) -> None:
    """Call `then` at once, and so within a press, or else when the picked photos are ready."""
    if preparing.locked():
        asyncio.ensure_future(all_prepared()).add_done_callback(lambda f: when_prepared(then))
    else:
        then()


def _near(control: str) -> Element:
    return document.getElementById("maker-state") or by_id(control)
