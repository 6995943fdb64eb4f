"""Keeps deck files on this device, in IndexedDB. The database exists only once a deck is kept."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from game.browser.dom import DomEvent, Element
from game.cards.deck import Deck
from game.decks import stored
from game.decks.collection import Label
from game.decks.keeping import DeviceError
from game.text.notices import Titler

T = TypeVar("T")
# One owner's sites share an origin, so the name has to include the site's address.
NAME = f"memory-match {window.URL.new('.', window.location.href).href}"
STORES = ["labels", "files", "covers"]  # A deck's id is its key in each.
OPEN_SECONDS = 10  # Some browsers never answer, so opening has a time limit.


class Database:
    """Implements the `Device` protocol of game/decks/keeping.py."""

    def __init__(self, title_of: Titler) -> None:
        self._title_of = title_of

    async def labels(self) -> list[Label]:
        request = await _transact(lambda store: store("labels").getAll())
        return [*filter(None, map(_label, request.result))] if request else []

    async def read(self, its_id: str) -> stored.File | None:
        requests = await _transact(lambda store: [store(name).get(its_id) for name in STORES[:2]])
        label = requests and _label(requests[0].result)
        return stored.File(_bytes(requests[1]), label.revision) if requests and label else None

    async def swap(self, deck: Deck, expected: str, file: stored.File | None) -> bool:
        has_swapped = False

        def compare(store: Callable[[str], Element], found: list[Label]) -> None:
            nonlocal has_swapped
            old = next((label for label in found if label.id == deck.id), None)
            has_swapped = (old.revision if old else "") == expected
            if has_swapped and file:
                last = max((label.number for label in found), default=0)
                number, title = old.number if old else last + 1, self._title_of(deck)
                label = Label(deck.id, file.revision, number, title, deck.languages[1])
                # These are ArrayBuffers, because a private window in Safari may refuse a Blob.
                files = (to_js(data).buffer for data in (file.data, stored.cover(deck)))
                for name, value in zip(STORES, (to_js(label._asdict()), *files), strict=True):
                    store(name).put(value, deck.id)
            elif has_swapped:
                for name in STORES:
                    store(name).delete(deck.id)

        def begin(store: Callable[[str], Element]) -> None:
            # A transaction ends as soon as Python awaits anything, so this has to be a callback.
            def go_on(event: DomEvent) -> None:
                try:
                    compare(store, [*filter(None, map(_label, event.target.result))])
                except JsException as error:
                    errors.append(error)
                    event.target.transaction.abort()

            store("labels").getAll().onsuccess = go_on

        errors: list[JsException] = []
        try:
            await _transact(begin, writes=True)
        except DeviceError as error:
            raise _fault(errors[0]) if errors else error from None
        return has_swapped


async def cover(its_id: str) -> bytes:
    return _bytes(await _transact(lambda store: store("covers").get(its_id)))


async def _transact(
    work: Callable[[Callable[[str], Element]], T], writes: bool = False
) -> T | None:
    """Run `work` in one transaction, and wait for its end. Return None if there is no database."""

    def upgrade(event: DomEvent) -> None:
        for name in STORES * writes:
            opening.result.createObjectStore(name)
        if not writes:  # Reading must not create a database.
            opening.transaction.abort()

    try:
        if not (writes or await asyncio.wait_for(_may_exist(), OPEN_SECONDS)):
            return None
        opening = window.indexedDB.open(NAME)
        opening.onupgradeneeded = upgrade
        if not await asyncio.wait_for(_ends_well(opening, "success", "error"), OPEN_SECONDS):
            if opening.error.name == "AbortError" and not writes:
                return None
            raise _fault(opening.error)
        transaction = opening.result.transaction(
            to_js(STORES), "readwrite" if writes else "readonly"
        )
        opening.result.close()  # The browser first lets the transaction finish.
        result = work(transaction.objectStore)
        if not await _ends_well(transaction, "complete", "abort"):
            raise _fault(transaction.error)
    except (JsException, AttributeError, TimeoutError) as error:  # There may be no `indexedDB`.
        raise _fault(error) from None
    return result


async def _may_exist() -> bool:
    """Check without opening, which makes an empty database in Safari. Old Firefox cannot check."""
    if not hasattr(window.indexedDB, "databases"):
        return True
    return NAME in [each.name for each in await window.indexedDB.databases()]


def _ends_well(target: Element, good: str, bad: str) -> asyncio.Future[bool]:
    """Return a future that says which of two events has come."""

    def settle(event: DomEvent) -> None:
        event.preventDefault()  # Otherwise Firefox reports an error as uncaught.
        if not future.done():
            future.set_result(event.type == good)

    future: asyncio.Future[bool] = asyncio.Future()
    for name in good, bad:
        setattr(target, f"on{name}", settle)
    return future


def _fault(error: object) -> DeviceError:
    return DeviceError("full" if "QuotaExceededError" in str(error) else "refused")


def _label(value: Element) -> Label | None:
    match [getattr(value, name, None) for name in Label._fields]:
        case [str(its_id), str(revision), int(number), str(title), str(language)]:
            return Label(its_id, revision, number, title, language)
    return None


def _bytes(request: Element) -> bytes:
    return bytes(getattr(request and request.result, "to_bytes", bytes)())
