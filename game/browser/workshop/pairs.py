"""Draws the card maker's list of pairs. It redraws only the cards that have changed."""

from operator import eq

from game.browser import faces
from game.browser.dom import Element, bring_into_view, copy_of
from game.cards.card import Card, Pair, Photo, Picture, text_of, tidy
from game.cards.deck import Deck
from game.cards.draft import BLANK, Draft
from game.cards.editing import Place
from game.text import play
from game.text.catalogue import _


class PairList:
    def __init__(self, element: Element) -> None:
        self._element = element
        self._rows: list[Element] = []
        self._drawn: list[Pair] = []
        self._first_changed = 0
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

    def place(self, control: Element) -> Place | None:
        """Return the card that a control belongs to."""
        if not (row := hasattr(control, "closest") and control.closest(".pair")):
            return None
        index = int(row.dataset.index)
        return Place(index, int(bool(control.closest("[data-side='1']"))), self._drawn[index])

    def update(self, draft: Draft) -> None:
        pairs, rows, drawn = draft.pairs, self._rows, self._drawn
        # This counts the pairs before the first change.
        same = [*map(eq, pairs, drawn), False].index(False)
        if same == len(pairs) == len(drawn):
            return
        self._first_changed = min(same, len(pairs) - 1)
        if extra := len(pairs) - len(drawn):  # Rows come and go where the change begins.
            gone = slice(same, same + max(0, -extra))
            new = [self._blank_row.cloneNode(True) for _ in range(extra)]
            for row in rows[gone]:
                row.remove()
            (rows[same - 1].after if same else self._element.prepend)(*new)
            rows[gone], drawn[gone] = new, [(BLANK, BLANK)] * extra
            for index in range(same, len(rows)):
                self._number(index)
        for index in range(same, len(pairs)):
            for side in (0, 1) if pairs[index] != drawn[index] else ():
                if pairs[index][side] != drawn[index][side]:
                    self._draw(index, side, pairs[index][side], draft.languages[side])
        self._drawn = list(pairs)

    def focus(self, index: int, selector: str, otherwise: Element) -> None:
        row = self._rows[min(index, len(self._rows) - 1)] if self._rows else None
        (row.querySelector(selector) if row else otherwise).focus()

    def reveal_change(self) -> None:
        for row in self._rows[self._first_changed :][:1]:
            bring_into_view(row)

    def _number(self, index: int) -> None:
        row = self._rows[index]
        row.setAttribute("data-index", index)
        row.firstElementChild.textContent = _("Pair {number}", number=index + 1)

    def _draw(self, index: int, side: int, card: Card, language: str) -> None:
        front, field = self._rows[index].children[1 + side].querySelectorAll(".front, input")
        front.replaceChildren(*([] if card == BLANK else [faces.draw(card, language)]))
        field.placeholder = _("Name") if isinstance(card, Photo) else ""
        if tidy(field.value) != text_of(card):  # What is being typed stays as it is.
            field.value = play.name(card, Deck(())) if isinstance(card, Picture) else text_of(card)
