"""Connects the workshop to the shelf, as game.browser.main connects the page to the session."""

import re
from collections.abc import Callable, Iterable
from functools import partial

from pyscript import document, when

from game.browser import language
from game.browser.dom import DomEvent, Element, by_id, close_dialogs, take_files
from game.browser.notice import notify, refusals_shown
from game.browser.panels import heading
from game.browser.panels.site_decks import SiteDecks
from game.browser.storage.stores import Stores
from game.browser.waiting import wait_for
from game.browser.workshop import artwork, printing, ready_made
from game.browser.workshop.chooser import Chooser
from game.browser.workshop.maker import Maker
from game.browser.workshop.opening import DeckFiles, contents
from game.browser.workshop.photos import Photos
from game.browser.workshop.preparation import all_prepared
from game.browser.workshop.sharing import Sharing
from game.browser.workshop.word_list import WordList
from game.cards import deckfile
from game.decks.shelf import Shelf
from game.engine.session import Session
from game.text import making

_IS_PHOTO = re.compile(r"^image/|\.hei[cf]$", re.I)  # Windows has no type for HEIC.


def bind(session: Session, shelf: Shelf, site_decks: SiteDecks, stores: Stores) -> None:
    chooser = Chooser(session, shelf, site_decks, stores)
    maker = Maker(shelf, chooser.aids)
    word_list, sharing, photos = WordList(shelf, maker), Sharing(session, shelf), Photos(shelf)
    deck_files = DeckFiles(shelf, stores, sharing.keep)
    language.name_other_pictures()
    heading.show(session, shelf, partial(ready_made.title, shelf))
    # These are called in order, after the watchers in game/browser/main.py.
    session.watchers += [artwork.fetch_for_board, sharing.show, deck_files.follow_game]
    shelf.watchers += [printing.put_away, chooser.show, maker.show, sharing.draw, deck_files.show]
    stores.tell()
    when("click", maker.dialog.find("#add-words"))(word_list.open)

    def leave_for(then: Callable[[], None]) -> None:
        chooser.dialog.close()
        then()

    def edit() -> None:
        if not document.querySelector("dialog[open]"):  # Another may have opened during the wait.
            maker.open()

    find = chooser.dialog.find
    when("click", find("#new-deck"))(lambda: leave_for(lambda: maker.open(blank=True)))
    when("click", find("#from-words"))(lambda: leave_for(word_list.open))
    when("click", [by_id("edit-cards"), find("#edit-classic")])(
        lambda: leave_for(lambda: wait_for(all_prepared(), edit))
    )

    async def take_photos(files: list[Element], target: Element, is_pasted: bool = False) -> None:
        if maker.dialog.is_open:
            await photos.add(files, maker.place(target, only_empty=is_pasted))
            maker.pairs.reveal_change()
        else:
            close_dialogs()
            await photos.deal(files)

    def take_sounds(files: list[Element], target: Element) -> None:
        if place := maker.place(target):
            maker.recorder.ask(place.row, place.side)
        if maker.recorder.dialog.is_open:
            maker.recorder.take(files)
        else:
            notify(making.sound_needs_a_card())

    async def take_deck(files: Iterable[Element]) -> None:
        for file in files:
            close_dialogs()
            await deck_files.open(file)

    @when("change", [find("#from-photos"), *maker.photo_fields])
    async def pick_photos(event: DomEvent) -> None:
        if files := take_files(event.target):
            await take_photos(files, event.target)

    @when("change", find("#from-file"))
    @when("deck-given", document)
    async def pick_deck(event: DomEvent) -> None:
        await take_deck(take_files(event.target) if event.type == "change" else event.detail)

    @when("cards-given", document)
    async def take(event: DomEvent) -> None:
        """Send each thing that was dropped or pasted to where it belongs."""
        files, text = list(event.detail.files), event.detail.text
        if images := [file for file in files if _IS_PHOTO.search(f"{file.type} {file.name}")]:
            await take_photos(images, event.target, is_pasted=event.detail.how == "paste")
        if sounds := [file for file in files if file.type.startswith("audio/")]:
            take_sounds(sounds, event.target)
        word_lists = []
        for file in (file for file in files if file not in images + sounds):
            with refusals_shown(file.name):
                if deckfile.is_deck(file.name, await contents(file.slice(0, 100))):
                    await take_deck([file])
                else:
                    word_lists.append(file)
        if word_lists[1:]:
            notify(making.one_list_at_a_time([file.name for file in word_lists]))
        elif word_lists:
            close_dialogs(but="#maker, #word-list")
            word_list.open_file(word_lists[0])
        elif not files:
            close_dialogs(but="#maker, #word-list")
            word_list.open_text(text)
