"""The dialog that puts a built-in picture, a photo or a word on one card."""

from collections.abc import Callable

from pyscript import when

from game.browser import faces
from game.browser.dom import DomEvent, create, take_files
from game.browser.notice import notify
from game.browser.workshop import scaling
from game.browser.workshop.dialogs import Dialog
from game.cards.card import Card, text_of, written
from game.cards.draft import BLANK
from game.cards.sets import SETS
from game.text import play


class Picker:
    def __init__(self) -> None:
        self._dialog = Dialog("picker-dialog")
        self._take: Callable[[Card], None] = lambda _: None
        when("click", self._dialog.find("#picker-pictures"))(self._picture)
        when("click", self._dialog.find("#picker-word"))(lambda: self._choose(BLANK))
        when("change", self._dialog.find("#picker-photo"))(self._photo)

    def ask(self, take: Callable[[Card], None]) -> None:
        self._take = take
        choices = self._dialog.find("#picker-pictures")
        choices.replaceChildren()
        for deck in SETS.values():
            for card, _ in deck.pairs:
                button = create("button", type="button", value=text_of(card))
                button.setAttribute("aria-label", play.name(card, deck))
                choices.appendChild(button).append(faces.draw(card))
        self._dialog.open()

    def _picture(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            self._choose(written(button.value))

    async def _photo(self) -> None:
        take, files = self._take, take_files(self._dialog.find("#picker-photo"))
        photos, notice = await scaling.photos_from(files, progress=lambda _: None)
        if notice:
            notify(notice, near=self._dialog.find(".inline"))
        elif photos and take is self._take and self._dialog.element.open:
            self._choose(photos[0])

    def _choose(self, card: Card) -> None:
        self._dialog.close()
        self._take(card)
