"""Runs the dialog that puts a picture, a photo, a word or a sound on one card."""

from collections.abc import Callable
from functools import partial

from pyscript import when, window

from game.browser import assets, faces
from game.browser.dom import DomEvent, Element, copy_of, root
from game.browser.waiting import wait_for
from game.browser.workshop import artwork
from game.browser.workshop.dialogs import Dialog, is_composing
from game.browser.workshop.watching import WhenSeen
from game.cards.card import Card, Picture, Word
from game.cards.finding import best_of
from game.cards.sets import SETS
from game.decks.editing import Place, shows_one_picture_twice
from game.text import making, picture_names, topics
from game.text.catalogue import _

MOST_FOUND, MOST_SUGGESTED = 24, 8
_OF_SETS = [card for deck in SETS.values() for card, _ in deck.pairs if isinstance(card, Picture)]


class Picker:
    def __init__(self, put: Callable[[Place, Card | None], None]) -> None:
        """Make the dialog, which will call `put` with a picture, or with None for a word."""
        self.dialog, self._put = Dialog("picker-dialog"), put
        find = self.dialog.find
        self._search, self._group = find("#picker-search"), find("#picker-group")
        self._list, self._blank = find("#picker-pictures"), copy_of("picture")
        self._both, self._seen = find("#picker-both"), WhenSeen("200px")
        self._buttons: dict[Picture, Element] = {}
        when("click", [find("#picker-word"), self._list])(self._choose)
        when("input", self._search)(self._show)
        when("change", self._group)(self._show_group)
        when("keydown", self._search)(self._leave_search)
        when("keydown", self._list)(self._move)

    def ask(self, place: Place, languages: tuple[str, str]) -> None:
        """Open the dialog for a card. A search uses the page's language and the deck's."""
        self._place, self._languages = place, ("", *languages)
        self._seen.forget_all()
        self._buttons.clear()
        groups = {"": _("Suggested")} | {name: _(title) for name, title in topics.GROUPS.items()}
        self._group.replaceChildren(
            *(window.Option.new(text, name) for name, text in groups.items())
        )
        self._search.value, self._search.placeholder = "", _("Find a picture")
        self._both.checked = True
        self._both.closest("div").hidden = not shows_one_picture_twice(place.pair)
        self.dialog.open()
        self._show()

    def close(self) -> Place | None:
        """Close the picker, and return the card that it was open for."""
        place = self._place._replace(alone=not self._both.checked) if self.dialog.is_open else None
        self.dialog.close()
        return place

    def _show_group(self) -> None:
        self._search.value = ""
        self._show()

    def _show(self) -> None:
        """Draw the list. A search or the suggestions are drawn again once the names come."""
        words = artwork.fetch_finders(*self._languages)

        def needs_words() -> bool:
            is_browsing = self._group.value or self._list.querySelector(":focus")
            return bool(self._search.value or not is_browsing)

        async def fetch() -> None:
            await assets.ended(words)
            # While the player browses, a failure does not matter.
            await assets.arrived(words * needs_words())

        if not all(download.done() for download in words):
            ticket = self.dialog.request()
            wait_for(fetch(), lambda: self._draw() if needs_words() else None, ticket, self._show)
            if self._search.value.strip():
                return
        self._draw()

    def _found(self, query: str) -> list[Picture]:
        finders = dict.fromkeys(map(artwork.finder, self._languages))
        scores = best_of(finder.search(query) for finder in finders if finder)
        return [artwork.PICTURES[e] for e in sorted(scores, key=scores.__getitem__, reverse=True)]

    def _suggested(self) -> list[Picture]:
        """Return the pictures that may suit the pair's words, and then the built-in sets."""
        words = dict.fromkeys(card.text for card in self._place.pair if isinstance(card, Word))
        likely = [picture for word in words for picture in self._found(word)[:MOST_SUGGESTED]]
        # Of two pictures with one name, such as "dog", the set's own is kept.
        return list(
            {picture_names.name(picture): picture for picture in (*likely, *_OF_SETS)}.values()
        )

    def _draw(self) -> None:
        if query := self._search.value.strip():
            found = self._found(query)
            shown, status = found[:MOST_FOUND], making.pictures_found(len(found), MOST_FOUND)
        else:
            shown, status = artwork.group(self._group.value) or self._suggested(), ""
        if stop := self._list.querySelector("[tabindex='0']"):
            stop.tabIndex = -1
        self._list.replaceChildren(*map(self._button, shown))
        if first := self._list.firstChild:
            first.tabIndex = 0
        self.dialog.find("#picker-status").textContent = status
        self.dialog.find(".body").scrollTop = 0

    def _button(self, picture: Picture) -> Element:
        if picture not in self._buttons:
            button = self._buttons[picture] = self._blank.cloneNode(True)
            button.value, button.lastChild.textContent = picture.emoji, picture_names.name(picture)
            self._seen.call(button, partial(_draw_picture, button, picture))
        return self._buttons[picture]

    def _leave_search(self, event: DomEvent) -> None:
        if (
            event.key in ("ArrowDown", "Enter")
            and not is_composing(event)
            and self._list.firstChild
        ):
            event.preventDefault()
            self._focus(0)

    def _move(self, event: DomEvent) -> None:
        """Move among the pictures with the arrow keys, because they are one tab stop."""
        buttons, on = self._list.children, -1 if root.dir == "rtl" else 1
        across = len(window.getComputedStyle(self._list).gridTemplateColumns.split())
        steps = {"ArrowRight": on, "ArrowLeft": -on, "ArrowDown": across, "ArrowUp": -across}
        here = window.Array.prototype.indexOf.call(buttons, event.target)
        goals = {"Home": 0, "End": buttons.length - 1} | {key: here + n for key, n in steps.items()}
        if event.key in goals:
            event.preventDefault()
            if 0 <= goals[event.key] < buttons.length:
                self._focus(goals[event.key])

    def _focus(self, index: int) -> None:
        self._list.querySelector("[tabindex='0']").tabIndex = -1
        self._list.children[index].tabIndex = 0
        self._list.children[index].focus()

    def _choose(self, event: DomEvent) -> None:
        if (button := event.target.closest("button")) and (place := self.close()):
            self._put(place, Picture(button.value) if button.value else None)


def _draw_picture(button: Element, picture: Picture) -> None:
    drawing = assets.ended(artwork.fetch([picture]))
    wait_for(drawing, lambda: button.firstChild.append(faces.draw(picture)))
