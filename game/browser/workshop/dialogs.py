"""Opens and closes the workshop's dialogs. Each is in the page only while it is open."""

from collections.abc import Callable

from pyscript import document, when

from game.browser import language
from game.browser.dom import Element, copy_of, create
from game.browser.notice import dismiss, say


class Dialog:
    def __init__(self, template: str, on_close: Callable[[], None] = lambda: None) -> None:
        self.element, self._on_close = copy_of(template), on_close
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
        if self.element.isConnected and not self.is_open:  # The event comes late, after `close`.
            if self.find("#notice-box"):
                dismiss()
            self.element.remove()
            self._on_close()
