"""The card maker's list of pairs. It redraws only the cards that have changed."""

from pyscript.ffi import to_js

from game.browser import faces
from game.browser.dom import Element, copy_of
from game.cards.card import Card, Pair, Photo, Picture, text_of
from game.cards.deck import Deck
from game.cards.draft import BLANK, Draft
from game.text import play
from game.text.catalogue import _


class PairList:
    def __init__(self, element: Element) -> None:
        self._element = element
        self._rows: list[Element] = []
        self._drawn: list[Pair] = []
        self._blank_row = copy_of("pair")

    def reset(self) -> None:
        """Empty the list, and take up the page's language."""
        self._element.replaceChildren()
        self._rows, self._drawn = [], []
        names = _("First picture"), _("First card"), _("Second picture"), _("Second card")
        controls = self._blank_row.querySelectorAll(".pick, input")
        for control, name in zip(controls, names, strict=True):
            control.setAttribute("aria-label", name)
        self._blank_row.querySelector(".remove span").textContent = _("Remove")

    def place(self, control: Element) -> tuple[int, int] | None:
        """The pair and the side that a control belongs to."""
        if not (row := control.closest(".pair")):
            return None
        return int(row.dataset.index), int(bool(control.closest("[data-side='1']")))

    def update(self, draft: Draft) -> None:
        for index in range(len(self._rows), len(draft.pairs)):
            self._rows.append(self._element.appendChild(self._blank_row.cloneNode(True)))
            self._drawn.append((BLANK, BLANK))
            self._number(index)
        for index, (pair, drawn) in enumerate(zip(draft.pairs, self._drawn, strict=True)):
            if pair is not drawn:
                self._drawn[index] = pair
                for side in 0, 1:
                    if pair[side] != drawn[side]:
                        self._draw(index, side, pair[side], draft.languages[side])

    def remove(self, index: int) -> None:
        self._rows.pop(index).remove()
        del self._drawn[index]
        for later in range(index, len(self._rows)):
            self._number(later)

    def focus(self, index: int, selector: str, otherwise: Element) -> None:
        row = self._rows[min(index, len(self._rows) - 1)] if self._rows else None
        (row.querySelector(selector) if row else otherwise).focus()

    def reveal(self, index: int) -> None:
        if index < len(self._rows):
            self._rows[index].scrollIntoView(to_js({"block": "nearest"}))

    def _number(self, index: int) -> None:
        row = self._rows[index]
        row.setAttribute("data-index", index)
        row.firstElementChild.textContent = _("Pair {number}", number=index + 1)

    def _draw(self, index: int, side: int, card: Card, language: str) -> None:
        front, field = self._rows[index].querySelectorAll(
            f"[data-side='{side}'] :is(.front, input)"
        )
        front.replaceChildren(*([] if card == BLANK else [faces.draw(card, language)]))
        field.placeholder = _("Name") if isinstance(card, Photo) else ""
        if not field.matches(":focus"):  # where it is being typed
            field.value = play.name(card, Deck(())) if isinstance(card, Picture) else text_of(card)
