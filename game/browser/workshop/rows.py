"""Draws one pair in the card maker. It redraws only the cards that have changed."""

from collections.abc import Mapping

from game.browser import faces
from game.browser.dom import Element, copy_of, create, root, set_attribute
from game.browser.workshop import artwork
from game.cards.card import BLANK, Card, Pair, Photo, Picture, text_of, tidy
from game.cards.lettering import direction
from game.decks.draft import Draft
from game.text import making, picture_names
from game.text.catalogue import _


def blank_row() -> Element:
    """Return an empty row in the page's language, for `DrawnRow` to copy."""
    row = copy_of("pair")
    first = _("First picture"), _("First card"), _("First sound")
    second = _("Second picture"), _("Second card"), _("Second sound")
    for control, name in zip(row.querySelectorAll("div > *"), first + second, strict=True):
        control.setAttribute("aria-label", name)
    row.querySelector(".remove span").textContent = _("Remove")
    return row


class DrawnRow:
    def __init__(self, blank: Element, index: int) -> None:
        self.element, self._index = blank.cloneNode(True), index
        self.element.setAttribute("data-index", index)
        self.element.firstElementChild.textContent = _("Pair {number}", number=index + 1)
        self._pair: Pair = BLANK, BLANK
        self._note, self._languages = "", ("", "")

    def draw(self, draft: Draft, rivals: Mapping[int, int]) -> None:
        pair, mark = draft.rows[self._index].cards, draft.rows[self._index].mark
        has_new_language, self._languages = draft.languages != self._languages, draft.languages
        for side in (0, 1) if pair != self._pair or has_new_language else ():
            if pair[side] != self._pair[side] or has_new_language:
                self._draw_card(side, pair[side], draft.languages[side])
            if any(isinstance(card, Photo) for card in (pair[side], self._pair[side])):
                self._offer_crop(
                    side, isinstance(pair[side], Photo) and pair[side] not in pair[:side]
                )
        self._pair = pair
        if (note := making.note_on_row(mark, rivals.get(self._index))) != self._note:
            self._show_note(note)

    def _draw_card(self, side: int, card: Card, language: str) -> None:
        half = self.element.children[1 + side]
        front, field = half.querySelectorAll(".front, input")
        if bool(card.sound) != bool(self._pair[side].sound):
            half.lastChild.toggleAttribute("data-has-sound", bool(card.sound))
            set_attribute(
                half.lastChild, "aria-description", _("has a sound") if card.sound else None
            )
        front.replaceChildren(*([] if card == BLANK else [faces.draw(card, language)]))
        field.placeholder = _("Name") if isinstance(card, Photo) else ""
        if isinstance(card, Picture):
            artwork.fetch([card])
        field.dir = direction(text_of(card), language, root.lang)
        if tidy(field.value) != text_of(card):  # What is being typed stays as it is.
            field.value = _name(card) if isinstance(card, Picture) else text_of(card)

    def _offer_crop(self, side: int, is_offered: bool) -> None:
        half = self.element.children[1 + side]
        button = half.querySelector(".crop")
        if button and not is_offered:
            button.remove()
        elif is_offered and not button:
            half.firstChild.after(
                create("button", type="button", className="crop", textContent=_("Crop"))
            )

    def _show_note(self, note: str) -> None:
        if self._note:
            self.element.lastElementChild.remove()
        self._note = note
        if self.element.toggleAttribute("data-marked", bool(note)):
            self.element.append(create("small", textContent=note))


def _name(picture: Picture) -> str:
    name = picture_names.name(Picture(picture.emoji))
    return f"{picture.count} × {name}" if picture.count > 1 else name
