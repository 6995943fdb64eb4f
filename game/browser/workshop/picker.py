"""Runs the dialog that puts a built-in picture, a photo or a word on one card."""

from collections.abc import Callable

from pyscript import when

from game.browser import faces
from game.browser.dom import DomEvent, create
from game.browser.workshop.dialogs import Dialog
from game.cards.card import Card, card_from_text, text_of
from game.cards.editing import Place
from game.cards.sets import SETS
from game.text import play


class Picker:
    def __init__(self, put: Callable[[Place, Card | None], None]) -> None:
        """Make the dialog, which will call `put` with a picture, or with None for a word."""
        self.dialog, self._put = Dialog("picker-dialog"), put
        when("click", self.dialog.find(".body"))(self._choose)

    def ask(self, place: Place) -> None:
        self._place, choices = place, self.dialog.find("#picker-pictures")
        choices.replaceChildren()
        for deck in SETS.values():
            for card, _ in deck.pairs:
                button = create("button", type="button", value=text_of(card))
                button.setAttribute("aria-label", play.name(card, deck))
                choices.appendChild(button).append(faces.draw(card))
        self.dialog.open()

    def close(self) -> Place | None:
        """Close the picker, and return the card that it was open for."""
        place = self._place if self.dialog.is_open else None
        self.dialog.close()
        return place

    def _choose(self, event: DomEvent) -> None:
        if (button := event.target.closest("button")) and (place := self.close()):
            self._put(place, card_from_text(button.value) if button.value else None)
