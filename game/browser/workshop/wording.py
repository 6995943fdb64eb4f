"""Runs the maker's tools for words: their language, names for pictures, and pictures for words."""

from collections.abc import Callable
from functools import partial

from pyscript import when

from game.browser import assets, language
from game.browser.assets import Download
from game.browser.dom import DomEvent, bring_into_view, root
from game.browser.notice import dismiss, joined
from game.browser.waiting import wait_for
from game.browser.workshop import artwork, menus
from game.browser.workshop.dialogs import Dialog
from game.browser.workshop.preparation import preparing
from game.cards.card import BLANK, Picture, Word
from game.cards.naming import LANGUAGES, NAMED, VARIETIES, Aids, named_language
from game.decks import illustrating, vocabulary
from game.decks.collection import Step
from game.decks.draft import Draft
from game.decks.shelf import Shelf
from game.text import making
from game.text.catalogue import _


class Wording:
    def __init__(self, shelf: Shelf, maker: Dialog, aids: Callable[[], Aids]) -> None:
        self._shelf, self._maker, self._find, self._aids = shelf, maker, maker.find, aids
        self._sides = maker.find("#first-language"), maker.find("#second-language")
        self._names_in = maker.find("#names-language")  # This is the second side's language too.
        self._finding = Step()  # the step in which pictures were last found
        self._found = Draft()  # what came of that step
        when("change", [*self._sides, self._names_in])(self._set_language)
        when("click", maker.find("#name-pictures"))(self._name_pictures)
        when("click", maker.find("#find-pictures"))(self.find_pictures)
        when("click", maker.find("#keep-other"))(self._keep_other_side)

    def open(self) -> None:
        tags = self._shelf.draft.languages
        for select in self._sides:
            menus.fill(select, [*LANGUAGES, *tags], "", empty=_("Same as the game"))
        menus.fill(self._names_in, [*NAMED, *language.directions()], "", named_as=VARIETIES)
        self._find("#found-pictures").textContent = ""
        artwork.fetch_finders(*tags)

    def show(self) -> None:
        """Show only the menu and the button that the deck has a use for."""
        draft, decks, english = self._shelf.draft, self._shelf.decks, artwork.names_in("en")
        pairs = illustrating.typed_pairs(draft)
        pictured = (first for first, _second in pairs if isinstance(first, Picture))
        can_name = any(vocabulary.naming_of(picture, english).name for picture in pictured)
        has_first = any(isinstance(first, Word) for first, _second in pairs)
        has_second = any(isinstance(b, Word) and (b != a or b == BLANK) for a, b in pairs)
        is_empty = not self._shelf.current.pairs
        for select, tag in zip(self._sides, draft.languages, strict=True):
            select.value = tag
        self._sides[0].parentElement.hidden = not has_first
        self._sides[1].parentElement.hidden = can_name or not has_second
        self._names_in.value = _naming_language(draft)
        self._find("#vocabulary").hidden = not can_name
        can_find = is_empty or any(map(illustrating.can_have_picture, draft.rows))
        self._find("#find-pictures").hidden = not can_find
        if not (own := decks.own.get(decks.current)) or own.step is not self._finding:
            self._find("#keep-other").hidden = True
            if self._found.rows != draft.rows:  # The message about the pictures is out of date.
                self._find("#found-pictures").textContent = ""

    def _set_language(self, event: DomEvent) -> None:
        """Set a side's language, and update the words and pictures that the game filled in."""
        shelf, tag, step = self._shelf, event.target.value, Step()
        first, second = shelf.draft.languages
        is_first = event.target == self._sides[0]
        languages = (tag, second) if is_first else (first, tag)
        shelf.edit(shelf.draft._replace(languages=languages), step)
        finders = artwork.fetch_finders(*languages)
        needs = [] if is_first else [*artwork.fetch_names(tag), *artwork.fetch_finders(second)]
        if has_finds := any(map(illustrating.was_tried, shelf.draft.rows)):
            needs += finders

        def follow() -> None:
            draft = shelf.draft
            if not is_first:
                names, known = artwork.names_in(draft.languages[1]), artwork.known_names()
                shelf.edit(vocabulary.translate(draft, names, self._aids(), known), step)
            if has_finds:
                self._find_for(shelf.draft, step)

        wait_for(_arrived(needs), follow, self._maker.request(), lambda: self._set_language(event))

    def _name_pictures(self) -> None:
        def name() -> None:
            draft, names, known = self._shelf.draft, artwork.names_in(tag), artwork.known_names()
            self._shelf.edit(vocabulary.name_pictures(draft, names, tag, self._aids(), known))

        tag = self._names_in.value
        names = _arrived(artwork.fetch_names(tag))
        wait_for(names, name, self._maker.request(), self._name_pictures)

    def find_pictures(self) -> None:
        """Give the words pictures. Guess their language first, if none has been chosen."""

        def guess_languages() -> None:
            draft = self._shelf.draft
            guessed = artwork.languages_of(illustrating.typed_pairs(draft), draft.languages)
            names = _arrived(artwork.fetch_finders(*guessed))
            then = partial(find, draft.languages, guessed)
            wait_for(names, then, self._maker.request(), self.find_pictures)

        def find(before: tuple[str, str], guessed: tuple[str, str]) -> None:
            draft = self._shelf.draft
            if draft.languages == before:  # The player may have chosen a language meanwhile.
                draft = draft._replace(languages=guessed)
            self._find_for(draft, Step())

        lexicon = _arrived([artwork.fetch_lexicon()])
        wait_for(lexicon, guess_languages, self._maker.request(), self.find_pictures)

    def _keep_other_side(self) -> None:
        """Find pictures again, and keep the other column. One Undo takes back both tries."""
        self._find_for(self._shelf.draft, self._finding, other_side=True)

    def _find_for(self, draft: Draft, step: Step, other_side: bool = False) -> None:
        finders = [artwork.finder(tag) for tag in draft.languages]
        keep = illustrating.side_to_keep(draft, named_language(root.lang)) ^ other_side
        found = illustrating.find_pictures(draft, finders, artwork.PICTURES, keep)
        tag = draft.languages[found.side]
        is_detected = tag != self._shelf.draft.languages[found.side]
        self._found, self._finding = found.draft, step
        self._shelf.edit(found.draft, step)
        words_in = language.name_of(tag or root.lang)
        status, other = self._find("#found-pictures"), self._find("#keep-other")
        said = making.about_finding(found, words_in, bool(finders[found.side]), is_detected)
        status.textContent = joined(*said)
        other.hidden = not found.other_word
        other.textContent = making.keep_instead(found.other_word)
        bring_into_view(status)
        if not self._find(":focus:not([hidden])"):  # "Find pictures" had the focus, and has gone.
            status.focus()


async def _arrived(downloads: list[Download]) -> None:
    """Clear the notice and wait for downloads. "Play these cards" has to wait for them too."""
    dismiss()
    if not all(download.done() for download in downloads):
        async with preparing:
            await assets.ended(downloads)
    await assets.arrived(downloads)


def _naming_language(draft: Draft) -> str:
    tag = draft.languages[1]
    return tag if tag in language.directions() else named_language(tag) or root.lang
