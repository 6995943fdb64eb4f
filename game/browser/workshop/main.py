"""Wires the workshop to the session, as game.browser.main does the game."""

from contextlib import suppress

from pyscript import document, when, window

from game.browser.dom import DomEvent
from game.browser.panels import address
from game.browser.panels.shelf import Shelf
from game.browser.workshop import printing, qr
from game.browser.workshop.files import DeckFiles
from game.browser.workshop.maker import Maker
from game.browser.workshop.photos import PhotoForm
from game.browser.workshop.words import WordForm
from game.cards.refusal import Refusal
from game.engine import events
from game.engine.session import Session


def furnish(session: Session, shelf: Shelf) -> None:
    words, photos = WordForm(session, shelf), PhotoForm(session, shelf)
    maker, files = Maker(session, shelf), DeckFiles(session, shelf)
    qr.bind(session, shelf)
    printing.bind(session, shelf)
    for show in words.show, photos.show:
        session.watchers.append(show)
        show(session.table, events.Dealt())

    @when("files-dropped", document)
    async def take(event: DomEvent) -> None:
        if not (dropped := list(event.detail)):
            return
        if maker.is_open and dropped[0].type.startswith("image/"):
            await maker.add_photos(dropped)
        else:
            await files.open(dropped[0])

    @when("beforeunload", window)
    def warn(event: DomEvent) -> None:
        """If leaving would lose cards that are in neither a saved file nor the address."""
        kept = list(files.saved)
        with suppress(Refusal):
            kept.append(address.read(address.fragment(), shelf).deck)
        made = [*shelf.own.values(), *shelf.unplayed.get("maker", ())]
        typed = [deck.pairs for deck in shelf.unplayed.get("list", ()) if deck.pairs]
        kept_pairs = [deck.pairs for deck in (*kept, *shelf.sets.values())]
        if any(deck not in kept for deck in made) or any(p not in kept_pairs for p in typed):
            event.preventDefault()
            event.returnValue = True  # for Chrome before 119
