"""Wires the workshop to the shelf, as game.browser.main wires the game to the session."""

import re

from pyscript import document, when, window

from game.browser.dom import DomEvent, Element, by_id, take_files
from game.browser.notice import refusals_shown
from game.browser.panels.site_decks import SiteDecks
from game.browser.workshop import artwork, photos, qr
from game.browser.workshop.chooser import Chooser
from game.browser.workshop.dialogs import close_all
from game.browser.workshop.maker import Maker
from game.browser.workshop.names import NameList
from game.browser.workshop.opening import contents, open_deck
from game.browser.workshop.printing import Printing
from game.browser.workshop.saving import Saving
from game.browser.workshop.words import WordForm
from game.cards import deckfile
from game.decks.shelf import Shelf
from game.engine.session import Session

_IS_PHOTO = re.compile(r"^image/|\.hei[cf]$", re.I)  # Windows has no type for HEIC.


def bind(session: Session, shelf: Shelf, site_decks: SiteDecks) -> None:
    maker, chooser = Maker(shelf), Chooser(session, shelf, site_decks)
    words = WordForm(session, shelf, open_maker=maker.open)
    qr.bind(session, shelf)
    views = [maker.show, NameList(shelf).show, Saving(session, shelf, maker.dialog).show]
    # These are called in order, after the watchers in game/browser/main.py.
    session.watchers += [words.show, artwork.fetch_for_board]
    shelf.watchers += [Printing(shelf).put_away, chooser.show, *views]
    for show in views:
        show()

    async def add_photos(files: list[Element], target: Element) -> None:
        if not maker.dialog.is_open:
            close_all()  # A QR code would be of the old deck.
        await photos.add(shelf, files, maker.place(target), is_new=not maker.dialog.is_open)
        maker.pairs.reveal_change()

    @when("click", chooser.dialog.find("#new-deck"))
    def begin_in_maker() -> None:
        chooser.dialog.close()
        maker.open_blank()

    @when("click", chooser.dialog.find("#from-words"))
    def begin_in_box() -> None:
        chooser.dialog.close()
        words.reveal()

    @when("change", [by_id("photos"), chooser.dialog.find("#from-photos"), *maker.photo_fields])
    async def pick_photos(event: DomEvent) -> None:
        if files := take_files(event.target):
            await add_photos(files, event.target)

    @when("change", [by_id("open-deck"), chooser.dialog.find("#from-file")])
    async def pick_deck(event: DomEvent) -> None:
        for file in take_files(event.target):
            chooser.dialog.close()
            await open_deck(shelf, file)

    @when("cards-given", document)
    async def take(event: DomEvent) -> None:
        """Send each thing that was dropped or pasted to where it belongs."""
        files, text = list(event.detail.files), event.detail.text
        if images := [file for file in files if _IS_PHOTO.search(f"{file.type} {file.name}")]:
            await add_photos(images, event.target)
        for file in (file for file in files if file not in images):
            close_all()
            with refusals_shown(file=file.name):
                is_deck = deckfile.is_deck(file.name, await contents(file.slice(0, 100)))
                await (open_deck(shelf, file) if is_deck else words.open_file(file))
        if not files:
            close_all()
            words.open_text(text)

    @when("beforeunload", window)
    def warn(event: DomEvent) -> None:
        if shelf.decks.unsaved() or words.has_new_pairs():
            event.preventDefault()
            event.returnValue = True  # Chrome before 119 needs this.
