"""Runs the maker's tools for words: their language, names for pictures, and pictures for words."""

import asyncio
from collections.abc import Callable

from pyscript import when

from game.browser import assets, language
from game.browser.assets import Download
from game.browser.dom import DomEvent, root
from game.browser.notice import dismiss, joined, refusals_shown
from game.browser.workshop import artwork, menus, photos
from game.browser.workshop.dialogs import Dialog
from game.cards.card import Picture, Word
from game.cards.naming import LANGUAGES, NAMED, named_language
from game.decks import vocabulary
from game.decks.draft import BLANK, Draft
from game.decks.shelf import Shelf
from game.text import making
from game.text.catalogue import _


class Wording:
    def __init__(self, shelf: Shelf, maker: Dialog) -> None:
        self._shelf, self._maker, self._find = shelf, maker, maker.find
        self._sides = maker.find("#first-language"), maker.find("#second-language")
        self._names_in = maker.find("#names-language")  # This is the second side's language too.
        self._finding: object = None  # the step that "Find pictures" last made
        self._before = self._after = Draft()  # the drafts on both sides of that step
        self._is_swapped = False  # It kept the second words, and not the first.
        self._was_poor = False  # It found so few that the language may be wrong.
        when("change", [*self._sides, self._names_in])(self._set_language)
        when("click", maker.find("#name-pictures"))(self._name_pictures)
        when("click", maker.find("#find-pictures"))(self._find_pictures)
        when("click", maker.find("#keep-other"))(self._keep_other_side)

    def open(self) -> None:
        tags, self._opening = self._shelf.draft.languages, object()
        for select in self._sides:
            menus.fill(select, [*LANGUAGES, *tags], "", empty=_("Same as the game"))
        menus.fill(self._names_in, [*NAMED, *language.directions()], "")
        self._find("#found-pictures").textContent = ""
        artwork.fetch_finders(*tags)

    def show(self) -> None:
        """Show only the menu and the button that the deck has a use for."""
        draft, decks, english = self._shelf.draft, self._shelf.decks, artwork.names_in("en")
        pictured = (first for first, _second in draft.pairs if isinstance(first, Picture))
        can_name = any(vocabulary.name_of(picture, english) for picture in pictured)
        has_first = any(isinstance(first, Word) for first, _second in draft.pairs)
        has_second = any(isinstance(b, Word) and (b != a or b == BLANK) for a, b in draft.pairs)
        is_empty = not self._shelf.current.pairs
        for select, tag in zip(self._sides, draft.languages, strict=True):
            select.value = tag
        self._sides[0].parentElement.hidden = not has_first
        self._sides[1].parentElement.hidden = can_name or not has_second
        self._names_in.value = _naming_language(draft)
        self._find("#vocabulary").hidden = not can_name
        can_find = is_empty or any(map(vocabulary.is_only_words, draft.pairs))
        self._find("#find-pictures").hidden = not can_find
        if not (own := decks.own.get(decks.current)) or own.step is not self._finding:
            self._find("#keep-other").hidden = True
            if self._after.pairs != draft.pairs:  # What was said of it is out of date.
                self._find("#found-pictures").textContent = ""

    def _set_language(self, event: DomEvent) -> None:
        """Set a side's language. The words that we supplied follow it."""
        shelf, tag, step = self._shelf, event.target.value, object()
        first, second = shelf.draft.languages
        is_first = event.target == self._sides[0]
        languages = (tag, second) if is_first else (first, tag)
        shelf.edit(shelf.draft._replace(languages=languages), step)
        artwork.fetch_finders(tag)

        def translate(draft: Draft) -> None:
            names = artwork.names_in(draft.languages[1])
            shelf.edit(vocabulary.translate(draft, names, artwork.known_names()), step)

        if not is_first:
            self._once_fetched(artwork.fetch_names(tag, second), translate)

    def _name_pictures(self) -> None:
        def name(draft: Draft) -> None:
            names, known = artwork.names_in(tag), artwork.known_names()
            self._shelf.edit(vocabulary.name_pictures(draft, names, tag, known))

        tag = self._names_in.value
        self._once_fetched(artwork.fetch_names(tag), name)

    def _find_pictures(self) -> None:
        def find(draft: Draft) -> None:
            if self._was_poor and draft.pairs == self._after.pairs and not self._is_swapped:
                draft = draft._replace(pairs=self._before.pairs)  # Its few finds were by chance.
            self._finding, self._before, self._is_swapped = object(), draft, False
            self._find_for(draft)

        self._once_fetched(artwork.fetch_finders(*self._shelf.draft.languages), find)

    def _keep_other_side(self) -> None:
        """Do the last step again for the other column. One Undo still brings back both."""
        self._is_swapped = not self._is_swapped
        self._find_for(vocabulary.swap_sides(self._before) if self._is_swapped else self._before)

    def _find_for(self, draft: Draft) -> None:
        finders = [artwork.finder(tag) for tag in draft.languages]
        found = vocabulary.find_pictures(draft, finders, artwork.PICTURES)
        self._after, self._was_poor = found.draft, found.is_poor
        self._shelf.edit(found.draft, self._finding)
        words_in = language.name_of(draft.languages[0] or root.lang)
        status, other = self._find("#found-pictures"), self._find("#keep-other")
        status.textContent = joined(*making.about_finding(found, words_in, bool(finders[0])))
        other.hidden = not found.other_word
        other.textContent = making.keep_instead(found.other_word)
        if found.tried and not found.is_poor:  # Otherwise the language menu should stay in view.
            status.scrollIntoView()
        if self._find("#find-pictures").hidden:  # It had the focus.
            status.focus()

    def _once_fetched(self, downloads: list[Download], then: Callable[[Draft], None]) -> None:
        """Call `then` with the draft once names have come, unless the maker was closed since."""
        opening = self._opening

        def go_on() -> None:
            if self._maker.is_open and self._opening is opening:
                with refusals_shown():
                    assets.check(downloads)
                    then(self._shelf.draft)

        async def wait() -> None:
            async with photos.preparing:  # "Play these cards" waits for this lock.
                await asyncio.gather(*downloads)
                go_on()

        dismiss()
        if all(download.done() for download in downloads):
            go_on()
        else:
            self._waiting = asyncio.ensure_future(wait())


def _naming_language(draft: Draft) -> str:
    tag = draft.languages[1]
    return tag if tag in language.directions() else named_language(tag) or root.lang
