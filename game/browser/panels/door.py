"""The door to the workshop. It loads it when first needed, and holds back events until then."""

import asyncio
from collections.abc import Callable

from pyscript import document, when, window
from pyscript.ffi import to_js

from game.browser import assets
from game.browser.dom import DomEvent, Element, by_id, root
from game.browser.notice import refusals_shown
from game.browser.panels import address
from game.engine.session import Session
from game.engine.shelf import Shelf

MANY_LINES = 100  # past this a browser takes seconds to insert text, as it does so line by line
_FROM_THE_PAGE = "application/x-memory-match"  # marks text that was dragged here by accident


class Door:
    def __init__(self, session: Session, shelf: Shelf) -> None:
        self._session, self._shelf = session, shelf
        self.is_open = False
        self._waiting: list[Callable[[], object]] = []
        self._opening: asyncio.Future[None] | None = None

    def open(self) -> None:
        if not self.is_open and not self._opening:
            self._opening = asyncio.ensure_future(self._load())

    def send(self, target: Element, kind: str, detail: object = None) -> None:
        """Dispatch an event as soon as the workshop is listening."""
        event = window.CustomEvent.new(kind, to_js({"bubbles": True, "detail": detail}))
        if self.is_open:
            target.dispatchEvent(event)
        else:
            self._waiting.append(lambda: target.dispatchEvent(event))
            self.open()

    async def _load(self) -> None:
        with refusals_shown(near=by_id("glimpses")):
            await assets.load("workshop")
            from game.browser.workshop.main import furnish

            furnish(self._session, self._shelf)
            self.is_open = True
            for dispatch in self._waiting:
                dispatch()
        self._opening, self._waiting = None, []


def bind(session: Session, shelf: Shelf) -> None:
    door = Door(session, shelf)
    when("toggle", "#options")(door.open)
    if by_id("options").open:  # while Python loaded
        door.open()

    @when("click", "button[data-workshop]")
    @when("change", "input[data-workshop]")
    @when("input", "#words")
    def hold_back(event: DomEvent) -> None:
        if not door.is_open:
            door.send(event.currentTarget, event.type)

    @when("beforeinput", "#words")
    def divert_long_paste(event: DomEvent) -> None:
        if (text := event.data) and (text.count("\n") > MANY_LINES or len(text) > 100 * MANY_LINES):
            event.preventDefault()
            door.send(event.target, "long-paste", text)

    def take(event: DomEvent, files: list[Element], text: str) -> None:
        """Pass on what was dropped or pasted. Text that is put into a field is the field's own."""
        if files or (text.strip() and not _is_field(event.target)):
            event.preventDefault()  # or the browser would leave the page to show it
            if root.hasAttribute("data-board-only"):
                return
            if not files and text.startswith(address.with_fragment("") + "#"):
                window.location.hash = text.partition("#")[2]
            else:
                door.send(event.target, "cards-given", {"files": files, "text": text})

    @when("dragstart", document)
    def mark_as_ours(event: DomEvent) -> None:
        event.dataTransfer.setData(_FROM_THE_PAGE, "yes")

    @when("dragover", document)
    def allow_drop(event: DomEvent) -> None:
        if "Files" in event.dataTransfer.types or not _is_field(event.target):
            event.preventDefault()

    @when("drop", document)
    def drop(event: DomEvent) -> None:
        if _FROM_THE_PAGE not in (data := event.dataTransfer).types:
            take(event, list(data.files), data.getData("text/plain"))
        elif not _is_field(event.target):
            event.preventDefault()

    @when("paste", document)
    def paste(event: DomEvent) -> None:
        files, text = list(event.clipboardData.files), event.clipboardData.getData("text/plain")
        # A spreadsheet copies a picture of its cells too. A copied file has its name as its text.
        is_text = text.strip() and "://" not in text and not any(f.name in text for f in files)
        take(event, [] if is_text else files, text)

    def open_for_own_deck() -> None:
        if shelf.decks.own:  # A link has brought a list.
            door.open()

    shelf.watchers.append(open_for_own_deck)


def _is_field(target: Element) -> bool:
    return getattr(target, "type", "") in ("text", "textarea")
