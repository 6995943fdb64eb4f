"""The door to the workshop. It loads it when first needed, and holds back events until then."""

import asyncio
from collections.abc import Callable

from pyscript import document, when, window
from pyscript.ffi import to_js

from game.browser import assets
from game.browser.dom import DomEvent, Element, by_id
from game.browser.notice import refusals_shown
from game.browser.panels.shelf import Shelf
from game.engine import events
from game.engine.session import Session
from game.engine.table import Table

MANY_LINES = 100  # past this a browser takes seconds to insert text, as it does so line by line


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

    @when("click", "button[data-workshop]")
    @when("change", "input[data-workshop]")
    @when("input", "#words")
    def hold_back(event: DomEvent) -> None:
        if not door.is_open:
            door.send(event.currentTarget, event.type)

    @when("beforeinput", "#words")
    def paste(event: DomEvent) -> None:
        if (text := event.data) and (text.count("\n") > MANY_LINES or len(text) > 100 * MANY_LINES):
            event.preventDefault()
            door.send(event.target, "long-paste", text)

    @when("dragover", document)
    @when("drop", document)
    def drop(event: DomEvent) -> None:
        on_a_field = event.target != document and event.target.matches("[type=file]")
        if "Files" in event.dataTransfer.types and not on_a_field:
            event.preventDefault()  # or the browser would leave the page to show the file
            if event.type == "drop":
                door.send(document, "files-dropped", list(event.dataTransfer.files))

    def show(table: Table, event: events.Event) -> None:
        if shelf.own:  # a link has brought a list
            door.open()

    session.watchers.append(show)
