"""Opens and closes the workshop's dialogs. Each is in the page only while it is open."""

import asyncio
from collections.abc import Callable

from pyscript import document, when, window

from game.browser import language
from game.browser.dom import DomEvent, Element, copy_of, create
from game.browser.notice import dismiss, say
from game.decks.ticket import Ticket


def is_composing(key: DomEvent) -> bool:
    """Return whether a key is for an input method, such as the Enter that confirms Japanese.

    Safari says that composing is over by then, but still gives that key the code 229.
    """
    return bool(key.isComposing or key.keyCode == 229)


class Dialog:
    def __init__(self, template: str, on_close: Callable[[], None] = lambda: None) -> None:
        self.element, self._on_close = copy_of(template), on_close
        self._tickets: list[Ticket] = []
        self.find(".body").after(create("div", className="notices"))
        self._region = self.element.appendChild(create("p", className="unseen"))
        self._region.setAttribute("aria-live", "polite")
        when("click", self.find(".close"))(self.close)
        when("close", self.element)(self._closed)

    @property
    def is_open(self) -> bool:
        return bool(self.element.open)

    def find(self, selector: str) -> Element:
        return self.element.querySelector(selector)

    def request(self) -> Ticket:
        """Return a ticket for something that is wanted only until this dialog closes."""
        self._tickets = [*(each for each in self._tickets if each.is_open), Ticket(self.is_open)]
        return self._tickets[-1]

    def open(self) -> None:
        say()  # Otherwise the live region's last words are read again when the dialog closes.
        say(region=self._region)
        dismiss()
        language.translate(self.element)
        document.body.append(self.element)
        self.element.showModal()

    def close(self) -> None:
        self.element.close()
        self._closed()

    def _closed(self) -> None:
        # The event comes after `close` has called this.
        if self.element.isConnected and not self.is_open:
            if self.find("#notice-box"):
                dismiss()
            self.element.remove()
            for ticket in self._tickets:
                ticket.close()
            self._on_close()
            window.dispatchEvent(window.Event.new("dialog-closed"))  # panels/updates.py listens.


class Question:
    """Asks a question in a dialog that has a button for each answer."""

    def __init__(self, template: str) -> None:
        self._dialog = Dialog(template, on_close=lambda: self._answer.set_result(self._pressed))
        when("click", [*self._dialog.find(".foot").children])(self._answered)

    async def ask(self, question: str) -> str:
        """Return the value of the button that is pressed, or nothing if the dialog is closed."""
        self._pressed = ""
        self._answer: asyncio.Future[str] = asyncio.Future()
        self._dialog.find(".body p").textContent = question
        self._dialog.open()
        return await self._answer

    def _answered(self, event: DomEvent) -> None:
        self._pressed = event.currentTarget.value
        self._dialog.close()
