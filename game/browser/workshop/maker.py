"""The card maker: a dialog on a draft of the deck in play."""

from pyscript import when

from game.browser import language
from game.browser.dom import DomEvent, Element, create, root, take_files
from game.browser.notice import dismiss, notify, refusals_shown
from game.browser.panels import sheet
from game.browser.panels.shelf import Shelf
from game.browser.workshop import scaling
from game.browser.workshop.dialogs import Dialog
from game.browser.workshop.pairs import PairList
from game.browser.workshop.picker import Picker
from game.cards.card import Card
from game.cards.deck import photos_in
from game.cards.draft import BLANK, Draft
from game.engine.session import Session
from game.text import catalogue, making, pictures
from game.text.catalogue import _, ngettext

# Offered for a deck's sides. A deck file may name any other.
LANGUAGES = """ar bg bn ca cs cy da de el en es et fa fi fr ga he hi hr hu id is it ja ko la lt lv
ms nb nl pa pl pt ro ru sk sl so sq sr sv sw ta th tl tr uk ur vi zh""".split()  # noqa: SIM905


class Maker:
    def __init__(self, session: Session, shelf: Shelf) -> None:
        self._session, self._shelf = session, shelf
        self._dialog, self._picker = Dialog("maker-dialog"), Picker()
        find = self._find = self._dialog.find
        self._list = PairList(find("#maker-pairs"))
        self._draft = Draft(session.table.deck)
        self._set_aside: list[Draft] = []  # changed, but of a deck that is no longer in play
        when("click", "#edit-cards")(self._open)
        when("close", self._dialog.element)(self._note_unplayed)
        when("input", self._dialog.element)(self._typed)
        when("click", find("#maker-pairs"))(self._pressed)
        when("click", find("#add-pair"))(self._add_pair)
        when("change", find("#add-photos"))(self._add_chosen_photos)
        when("change", find("#with-names"))(self._match_names)
        when("click", find("#name-pictures"))(self._name_pictures)
        when("click", find("#earlier-draft"))(self._take_up_earlier)
        when("click", find("#play-draft"))(self._play)

    @property
    def is_open(self) -> bool:
        return bool(self._dialog.element.open)

    async def add_photos(self, files: list[Element]) -> None:
        draft, held = self._draft, len(self._draft.pairs)
        with refusals_shown(near=self._find("#maker-status")):
            photos, notice = await scaling.photos_from(files, self._tell)
            draft.add_photos(photos)
            self._draw()
            self._tell(making.photos_ready(len(photos_in(draft.pairs))))
            self._list.reveal(held)
            if notice:
                notify(notice, near=self._find("#maker-status"))

    def _open(self) -> None:
        deck = self._session.table.deck
        if self._draft.origin != deck:
            same = (draft for draft in self._set_aside if draft.origin == deck)
            self._switch_to(next(same, None) or Draft(deck))
        dismiss()
        self._dialog.open()
        self._draw()

    def _take_up_earlier(self) -> None:
        self._switch_to(self._set_aside[0])
        self._draw()
        self._find("#deck-title").focus()

    def _switch_to(self, draft: Draft) -> None:
        others = [*self._set_aside, self._draft]
        self._set_aside = [other for other in others if other is not draft and other.changed]
        self._draft = draft

    def _typed(self, event: DomEvent) -> None:
        field, draft = event.target, self._draft
        if field.id == "deck-title":
            draft.title = field.value
        elif field.matches(".side-language"):
            first, second = self._dialog.element.querySelectorAll(".side-language")
            draft.languages = first.value, second.value
        elif place := self._list.place(field):
            draft.write(*place, field.value)
            self._list.update(draft)
        self._note_unplayed()

    def _pressed(self, event: DomEvent) -> None:
        button = event.target.closest("button")
        if not button or not (place := self._list.place(button)):
            return
        if button.matches(".pick"):
            self._picker.ask(lambda card: self._put(*place, card))
        elif event.detail < 2:  # a double click would take the next pair too
            del self._draft.pairs[place[0]]
            self._list.remove(place[0])
            self._changed()
            self._tell(_("Pair {number} removed.", number=place[0] + 1))
            self._list.focus(place[0], ".remove", otherwise=self._find("#add-pair"))

    def _put(self, index: int, side: int, card: Card) -> None:
        with refusals_shown(near=self._find("#maker-status")):
            self._draft.put(index, side, card)
        self._changed()
        self._list.focus(index, f"[data-side='{side}'] input", otherwise=self._find("#add-pair"))

    def _add_pair(self) -> None:
        with refusals_shown(near=self._find("#maker-status")):
            self._draft.add([(BLANK, BLANK)])
            self._changed()
            self._list.focus(len(self._draft.pairs) - 1, "input", otherwise=self._find("#add-pair"))

    async def _add_chosen_photos(self) -> None:
        if files := take_files(self._find("#add-photos")):
            await self.add_photos(files)

    def _match_names(self, event: DomEvent) -> None:
        self._draft.match_names(event.target.checked)
        self._changed()

    def _name_pictures(self) -> None:
        tag = self._find("#names-language").value
        catalogues = {t: catalogue.load(language.compiled(t)) for t in language.directions()}
        names = {t: pictures.translated(each) for t, each in catalogues.items()}
        self._draft.name_pictures(names, tag)
        self._draw()

    def _play(self) -> None:
        with refusals_shown(near=self._find("#maker-status")):
            deck = self._draft.deck()
            self._session.new_game(deck=deck)
            self._draft = Draft(deck)
            self._note_unplayed()
            self._dialog.close()
            sheet.reveal_board(focus=True)

    def _note_unplayed(self) -> None:
        if decks := [draft.deck() for draft in (self._draft, *self._set_aside) if draft.changed]:
            self._shelf.unplayed["maker"] = decks
        else:
            self._shelf.unplayed.pop("maker", None)

    def _draw(self) -> None:
        draft, find = self._draft, self._find
        find("#deck-title").value = draft.title
        find("#with-names").checked = draft.with_names
        find("#earlier-draft").hidden = not self._set_aside
        others = sorted({*LANGUAGES, *filter(None, draft.languages)}, key=language.name_of)
        for select, tag in zip(
            self._dialog.element.querySelectorAll(".side-language"), draft.languages, strict=True
        ):
            _fill(select, {"": _("As the page")} | {t: language.name_of(t) for t in others}, tag)
        ours = {tag: language.name_of(tag) for tag in language.directions()}
        _fill(
            find("#names-language"),
            ours,
            draft.languages[1] if draft.languages[1] in ours else root.lang,
        )
        self._list.reset()
        self._changed()

    def _changed(self) -> None:
        draft = self._draft
        dismiss()
        self._list.update(draft)
        self._find("#photo-names").hidden = not photos_in(draft.pairs)
        self._find("#vocabulary").hidden = not any(pictures.is_named(a) for a, _b in draft.pairs)
        self._tell(ngettext("{count} pair", "{count} pairs", len(draft.pairs)))
        self._note_unplayed()

    def _tell(self, text: str) -> None:
        """The page's own live region is silent behind a dialog."""
        self._find("#maker-status").textContent = text


def _fill(select: Element, choices: dict[str, str], chosen: str) -> None:
    select.replaceChildren(*(create("option", value=v, textContent=t) for v, t in choices.items()))
    select.value = chosen
