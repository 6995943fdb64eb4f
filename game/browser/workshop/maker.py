"""Runs the card maker. It is the only editor, and its edits go to the shelf at once."""

import asyncio
from collections.abc import Callable

from pyscript import when

from game.browser.dom import DomEvent, Element, root, set_text
from game.browser.notice import dismiss, notify, refusals_shown
from game.browser.panels import sheet
from game.browser.waiting import wait_for
from game.browser.workshop import artwork, ready_made
from game.browser.workshop.cropper import Cropper
from game.browser.workshop.dialogs import Dialog, is_composing
from game.browser.workshop.pairs import PairList
from game.browser.workshop.picker import Picker
from game.browser.workshop.preparation import all_prepared
from game.browser.workshop.recorder import Recorder
from game.browser.workshop.wording import Wording
from game.cards.card import BLANK, Card, Photo, Picture, Word
from game.cards.deck import Deck
from game.cards.naming import Aids, named_language
from game.decks import editing, illustrating, vocabulary
from game.decks.clashes import clashes, rivals
from game.decks.collection import Entry, Step
from game.decks.draft import Draft, Row
from game.decks.shelf import Shelf
from game.engine.board import TINY
from game.engine.dealing import fitting_board
from game.text import making
from game.text.catalogue import _, ngettext

STATUS = "maker-status"  # The page's own live region is silent behind a dialog.


class Maker:
    def __init__(self, shelf: Shelf, aids: Callable[[], Aids]) -> None:
        self._shelf, self._typing = shelf, Step()
        self.dialog = Dialog("maker-dialog", on_close=self._closed)
        find = self._find = self.dialog.find
        self.pairs = PairList(find("#maker-pairs"))
        self._picker, self.wording = Picker(self._put), Wording(shelf, self.dialog, aids)
        self._cropper, self.recorder = Cropper(self._put), Recorder(shelf, self._recorded)
        self.photo_fields = find("#add-photos"), self._picker.dialog.find("#picker-photo")
        when("input", self.dialog.element)(self._typed)
        when("focusin", self.dialog.element)(self._start_typing)
        when("click", find("#maker-pairs"))(self._pressed)
        when("keydown", find("#maker-pairs"))(self._next_pair)
        when("click", self._picker.dialog.find("#picker-sound"))(self._make_speaker)
        when("click", find("#add-pair"))(self._add_pair)
        when("click", find("#undo-edit"))(lambda: self._step(Entry.undone, "#redo-edit"))
        when("click", find("#redo-edit"))(lambda: self._step(Entry.redone, "#undo-edit"))
        when("click", find("#play-draft"))(
            lambda: wait_for(all_prepared(), self._play, self.dialog.request())
        )

    def open(self, blank: bool = False) -> None:
        self._shelf.start_editing(blank)
        self.pairs.reset()
        self.wording.open()
        self.dialog.open()
        self.show()
        if blank:
            self.pairs.focus(0, "input", otherwise=self._find("#add-pair"))

    def show(self) -> None:
        if not self.dialog.is_open:
            return
        shelf, draft, find = self._shelf, self._shelf.draft, self._find
        own = shelf.decks.own.get(shelf.decks.current)
        find("#undo-edit").hidden = not (own and own.earlier)
        find("#redo-edit").hidden = not (own and own.later)
        if find("#deck-title").value != draft.title:
            translated = ready_made.translated_title(shelf, shelf.current)
            find("#deck-title").value = translated or draft.title
        find("#with-names").checked = draft.with_names
        find("#photo-names").hidden = not shelf.current.photos
        self.wording.show()
        shared = clashes(shelf.current, draft.pairs)
        self.pairs.update(draft, rivals(shared))
        set_text("clashes", making.never_together(shared))
        self.recorder.show()
        set_text(STATUS, ngettext("{count} pair", "{count} pairs", len(shelf.current.pairs)))

    def place(self, target: Element, only_empty: bool = False) -> editing.Place | None:
        """Return the card that a file was picked for or dropped on, if any.

        A pasted photo goes only on an empty card. The cursor may still be in the name of another
        photo.
        """
        at = self.pairs.place(target)
        is_meant = at and (not only_empty or editing.has_room_for_photo(at))
        return self._picker.close() or (at if is_meant else None)

    def add_list(self, deck: Deck) -> None:
        """Add a word list's pairs. In a lesson, a picture with no word gets one."""
        draft = editing.add_list(self._shelf.draft, deck)
        added = dict.fromkeys(range(len(self._shelf.current.pairs), len(draft.rows)), Row())
        names = artwork.names_in(draft.languages[1])
        self._shelf.edit(vocabulary.follow_pictures(draft, added, names))

    def _closed(self) -> None:
        self.pairs.reset()
        wait_for(all_prepared(), self._stop_editing)

    def _stop_editing(self) -> None:
        if not self.dialog.is_open:  # It may have been opened again while photos were prepared.
            self._shelf.stop_editing()
            with refusals_shown():
                fitting_board(TINY, self._shelf.current)

    def _edit(
        self, change: Callable[..., Draft], *details: object, step: Step | None = None
    ) -> None:
        """Edit the draft.

        While the player types, each edit starts from the draft before the step.
        """
        decks = self._shelf.decks
        if not step:
            dismiss()
        with refusals_shown():
            self._shelf.edit(change(decks.draft(decks.current, before=step), *details), step)

    def _edit_card(
        self, change: Callable[..., Draft], at: editing.Place, new: object, step: Step | None = None
    ) -> None:
        """Change one card, and update the word or picture that the game filled in for it."""

        def changed(old: Draft) -> Draft:
            draft, row = change(old, at, new), old.rows[at.row]
            was, now = row.cards[at.side], draft.rows[at.row].cards[at.side]
            if step and isinstance(was, Picture) and isinstance(now, Word):
                notify(_("Your word takes this picture's place. “Undo” brings the picture back."))
            else:
                dismiss()
            names = artwork.names_in(draft.languages[1])
            finders, usual = [*map(artwork.finder, draft.languages)], named_language(root.lang)
            draft = illustrating.follow_word(draft, at.row, row, finders, artwork.PICTURES, usual)
            return vocabulary.follow_pictures(draft, {at.row: row}, names)

        self._edit(changed, step=step)

    def _start_typing(self) -> None:
        self._typing = Step()  # Undo takes back everything typed since the field got the focus.

    def _typed(self, event: DomEvent) -> None:
        field = event.target
        if field.id == "deck-title":
            self._edit(lambda draft: draft._replace(title=field.value), step=self._typing)
        elif field.id == "with-names":
            self._edit(editing.match_names, field.checked)
        elif at := self.pairs.place(field):
            self._edit_card(editing.write, at, field.value, step=self._typing)

    def _next_pair(self, event: DomEvent) -> None:
        """Go to the same side of the next pair on Enter, and add that pair if it is missing."""
        is_enter = event.key == "Enter" and not is_composing(event)
        if is_enter and event.target.matches("input") and (at := self.pairs.place(event.target)):
            if at.row + 1 == len(self._shelf.draft.rows) and at.pair != (BLANK, BLANK):
                self._edit(editing.add_pair)
            self._focus_field(at._replace(row=at.row + 1))

    def _pressed(self, event: DomEvent) -> None:
        button = event.target.closest("button")
        if not button or not (place := self.pairs.place(button)):
            return
        if button.matches(".pick"):
            self._picker.ask(place, self._shelf.draft.languages)
        elif button.matches(".sound"):
            self.recorder.ask(place.row, place.side)
        elif button.matches(".remove"):
            self._edit(editing.remove_pair, place.row)
            set_text(STATUS, _("Pair {number} removed.", number=place.row + 1))
            self.pairs.focus(place.row, ".remove", otherwise=self._find("#add-pair"))
        elif isinstance(photo := place.pair[place.side], Photo):
            self._cropping = asyncio.ensure_future(self._cropper.ask(place, photo))

    def _put(self, at: editing.Place, card: Card | None) -> None:
        self._edit_card(editing.choose, at, card)
        if card is None:  # Only a word needs the field, and so a phone's keyboard.
            self._focus_field(at)

    def _make_speaker(self) -> None:
        if at := self._picker.close():
            if at.pair[at.side].sound:  # A card with no sound stays as it is until it gets one.
                self._edit_card(editing.choose, at._replace(alone=True), BLANK)
            self.recorder.ask(at.row, at.side, alone=True)

    def _recorded(self, at: editing.Place) -> None:
        self.pairs.focus(at.row, f"[data-side='{at.side}'] .sound", self._find("#add-pair"))

    def _focus_field(self, at: editing.Place) -> None:
        self.pairs.focus(at.row, f"[data-side='{at.side}'] input", self._find("#add-pair"))

    def _add_pair(self) -> None:
        self._edit(editing.add_pair)
        self.pairs.focus(len(self._shelf.draft.rows), "input", otherwise=self._find("#add-pair"))

    def _step(self, move: Callable[[Entry], Entry], opposite: str) -> None:
        """Undo or redo. If the button then disappears, the focus moves to the opposite one."""
        dismiss()
        self._shelf.step_through(move)
        self.pairs.reveal_change()
        if not self._find(":focus:not([hidden])"):
            self._find(opposite).focus()

    def _play(self) -> None:
        self._shelf.choose(self._shelf.decks.current, as_remembered=False)
        self.dialog.close()
        sheet.reveal_board(focus=True)
