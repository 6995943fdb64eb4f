"""Lists the current deck's photos in Options, with a field for the name of each."""

from pyscript import when

from game.browser import faces
from game.browser.dom import DomEvent, by_id, copy_of, set_text
from game.cards.card import tidy
from game.decks import editing
from game.decks.shelf import Shelf
from game.text import making, play
from game.text.catalogue import _


class NameList:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf, self._element = shelf, by_id("photo-list")
        self._drawn: list[bytes] = []
        self._typing = object()  # Each name that is given is one step for Undo.
        when("input", self._element)(self._rename)
        when("change", self._element)(self._finish_name)

    def show(self) -> None:
        decks, deck = self._shelf.decks, self._shelf.current
        photos = deck.photos if deck.key in decks.own else ()
        if self._drawn != [photo.data for photo in photos[: len(self._drawn)]]:
            self._element.replaceChildren()
        for photo in photos[self._element.childElementCount :]:
            self._element.appendChild(copy_of("photo-name")).prepend(faces.draw(photo))
        self._drawn = [photo.data for photo in photos]
        for index, field in enumerate(self._element.querySelectorAll("input")):
            field.placeholder = play.photo(index + 1)
            field.setAttribute("aria-label", _("Name of photo {number}", number=index + 1))
            if tidy(field.value) != photos[index].name:  # A space that was just typed must stay.
                field.value = photos[index].name
        is_ready = photos and decks.awaited != deck.key
        set_text("photo-status", making.photos_ready(len(photos)) if is_ready else "")

    def _rename(self, event: DomEvent) -> None:
        shelf, field = self._shelf, event.target
        photo = shelf.current.photos[list(self._element.children).index(field.parentElement)]
        shelf.edit(editing.rename(shelf.draft, photo, field.value), step=self._typing)
        shelf.update_board(still_typing=True)  # "John" may be on its way to "Johnny".

    def _finish_name(self) -> None:
        self._typing = object()
        self._shelf.update_board()
