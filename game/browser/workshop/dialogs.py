"""The workshop's dialogs. Each is in the page only while it is open."""

from pyscript import document, when

from game.browser import language
from game.browser.dom import Element, copy_of
from game.browser.notice import dismiss, say


class Dialog:
    def __init__(self, template: str) -> None:
        self.element = copy_of(template)
        when("click", self.find(".close"))(self.close)
        when("close", self.element)(self._closed)

    def find(self, selector: str) -> Element:
        return self.element.querySelector(selector)

    def open(self) -> None:
        say()  # or what it said last is read again when the page comes back
        language.translate(self.element)
        document.body.append(self.element)
        self.element.showModal()

    def close(self) -> None:
        self.element.close()
        self._closed()

    def _closed(self) -> None:
        if not self.element.open:  # the event comes late, perhaps after it has been opened again
            if self.find("#notice-box"):
                dismiss()
            self.element.remove()
