"""Runs the card maker. It is a view of the current deck, and edits go to the shelf at once."""

from collections.abc import Callable, Iterable

from pyscript import when

from game.browser import language
from game.browser.dom import DomEvent, Element, by_id, create, root, set_text
from game.browser.notice import dismiss, refusals_shown
from game.browser.panels import sheet
from game.browser.workshop import artwork, photos
from game.browser.workshop.dialogs import Dialog
from game.browser.workshop.pairs import PairList
from game.browser.workshop.picker import Picker
from game.cards import editing
from game.cards.card import Card, Picture
from game.cards.draft import Draft
from game.cards.names import LANGUAGES
from game.engine.board import TINY
from game.engine.dealing import fitting_board
from game.engine.shelf import Shelf
from game.text.catalogue import _, ngettext

STATUS = "maker-status"  # The page's own live region is silent behind a dialog.


class Maker:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf, self._typing = shelf, object()
        self.dialog = Dialog("maker-dialog", on_close=self._closed)
        find = self._find = self.dialog.find
        self.pairs, self._picker = PairList(find("#maker-pairs")), Picker(self._put)
        self.photo_fields = find("#add-photos"), self._picker.dialog.find("#picker-photo")
        self._languages = list(self.dialog.element.querySelectorAll(".side-language"))
        when("click", "#edit-cards")(self._open)
        when("input", self.dialog.element)(self._typed)
        when("focusin", self.dialog.element)(self._start_typing)
        when("click", find("#maker-pairs"))(self._pressed)
        when("click", find("#add-pair"))(self._add_pair)
        when("click", find("#name-pictures"))(self._name_pictures)
        when("click", find("#undo-edit"))(lambda: self._step(shelf.undo_edit, "#redo-edit"))
        when("click", find("#redo-edit"))(lambda: self._step(shelf.redo_edit, "#undo-edit"))
        when("click", find("#play-draft"))(lambda: photos.when_prepared(self._play))

    def show(self) -> None:
        if not self.dialog.is_open:
            return
        shelf, draft, find = self._shelf, self._shelf.draft, self._find
        own = shelf.decks.own.get(shelf.decks.current)
        find("#undo-edit").hidden = not (own and own.earlier)
        find("#redo-edit").hidden = not (own and own.later)
        if find("#deck-title").value != draft.title:
            find("#deck-title").value = draft.title
        for select, tag in zip(self._languages, draft.languages, strict=True):
            select.value = tag
        find("#with-names").checked = draft.with_names
        find("#photo-names").hidden = not shelf.current.photos
        find("#vocabulary").hidden = not any(isinstance(a, Picture) for a, _b in draft.pairs)
        self.pairs.update(draft)
        set_text(STATUS, ngettext("{count} pair", "{count} pairs", len(draft.pairs)))

    def place(self, target: Element) -> editing.Place | None:
        """Return the card that a photo is meant for, if it was picked for one or dropped on one."""
        return self._picker.close() or self.pairs.place(target)

    def _open(self) -> None:
        self._shelf.start_editing()
        dismiss()
        self.dialog.open()
        tags = self._shelf.draft.languages
        others = sorted({*LANGUAGES, *filter(None, tags)}, key=language.name_of)
        for select in self._languages:
            _fill(select, ["", *others], "")
        ours = language.directions()
        _fill(self._find("#names-language"), ours, tags[1] if tags[1] in ours else root.lang)
        self.pairs.reset()
        self.show()

    def _closed(self) -> None:
        self._shelf.update_board()
        if self._shelf.decks.awaited is None:
            with refusals_shown(near=by_id("edit-cards")):
                fitting_board(TINY, self._shelf.current)  # The board may still have older cards.

    def _edit(self, change: Callable[..., Draft], *details: object, step: object = None) -> None:
        dismiss()
        with refusals_shown(near=self._find("#maker-state")):
            self._shelf.edit(change(self._shelf.draft, *details), step)

    def _start_typing(self) -> None:
        self._typing = object()  # What is typed in one visit to a field is undone together.

    def _typed(self, event: DomEvent) -> None:
        field = event.target
        if field.id == "deck-title":
            self._edit(lambda draft: draft._replace(title=field.value), step=self._typing)
        elif field.id == "with-names":
            self._edit(editing.match_names, field.checked)
        elif field in self._languages:
            first, second = (select.value for select in self._languages)
            self._edit(lambda draft: draft._replace(languages=(first, second)))
        elif at := self.pairs.place(field):
            self._edit(editing.write, at.row, at.side, field.value, step=self._typing)

    def _pressed(self, event: DomEvent) -> None:
        button = event.target.closest("button")
        if not button or not (place := self.pairs.place(button)):
            return
        if button.matches(".pick"):
            self._picker.ask(place)
        else:
            self._edit(editing.remove_pair, place.row)
            set_text(STATUS, _("Pair {number} removed.", number=place.row + 1))
            self.pairs.focus(place.row, ".remove", otherwise=self._find("#add-pair"))

    def _put(self, at: editing.Place, card: Card | None) -> None:
        self._edit(editing.choose, at.row, at.side, card)
        self.pairs.focus(at.row, f"[data-side='{at.side}'] input", self._find("#add-pair"))

    def _add_pair(self) -> None:
        self._edit(editing.add_pair)
        self.pairs.focus(len(self._shelf.draft.pairs), "input", otherwise=self._find("#add-pair"))

    def _name_pictures(self) -> None:
        tag = self._find("#names-language").value
        names = {
            t: {e: n.name for e, n in artwork.names_in(t).items()} for t in language.directions()
        }
        self._edit(editing.name_pictures, names, tag)

    def _step(self, move: Callable[[], None], opposite: str) -> None:
        """Undo or redo. The button that does so goes once there is no step left."""
        dismiss()
        move()
        self.pairs.reveal_change()
        if not self._find(":focus:not([hidden])"):
            self._find(opposite).focus()

    def _play(self) -> None:
        if self.dialog.is_open:  # This is done within the press, so the next one meets the board.
            with refusals_shown(near=self._find("#maker-state")):
                self._shelf.choose(self._shelf.decks.current)
                self.dialog.close()
                sheet.reveal_board(focus=True)


def _fill(select: Element, tags: Iterable[str], chosen: str) -> None:
    names = {tag: language.name_of(tag) if tag else _("Same as the game") for tag in tags}
    select.replaceChildren(*(create("option", value=v, textContent=t) for v, t in names.items()))
    select.value = chosen
