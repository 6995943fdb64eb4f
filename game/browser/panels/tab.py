"""Notes in the tab what a reload should bring back.

The address has the options, and any cards that are in a link already. Other words go in
`history.state`, which outlasts a reload too, but is not listed in the browser's history.
"""

import asyncio
from contextlib import suppress

from pyscript import document, when, window

from game.browser.dom import fragment, replace_entry
from game.browser.panels import home_screen
from game.cards.deck import Deck
from game.cards.refusal import Refusal
from game.cards.sets import CLASSIC
from game.decks import stash
from game.decks.shelf import Shelf
from game.engine import bookmark, events, link
from game.engine.board import ALL_BOARDS, TINY
from game.engine.bookmark import Address
from game.engine.options import PLAYERS
from game.engine.session import Session
from game.engine.table import SHUFFLED, DealSource, Table

TYPING_SECONDS = 0.4  # Browsers limit how often the history may change, so typing is gathered.


def with_held_decks(address: Address, shelf: Shelf, text: str) -> Address:
    """Shelve the decks that the tab holds, and return the address with the one that was in play."""
    place = _held("table").split() if _held("address") == text else []
    decks = [shelf.add(deck, filed) for deck, filed in stash.read(_held("decks"))]
    if not place:
        return address
    players = next(each for each in PLAYERS if each == place[1])
    return address._replace(deck=decks[0], board=ALL_BOARDS[place[0]], players=players)


def first_held() -> Deck:
    return next((deck for deck, _ in stash.read(_held("decks"))), CLASSIC)


def _held(name: str) -> str:
    return getattr(window.history.state, name, "")


class Tab:
    def __init__(self, session: Session, shelf: Shelf) -> None:
        self._session, self._shelf = session, shelf
        self._own: object = None  # These are the decks as last noted.
        self._timer: asyncio.TimerHandle | None = None
        self._in_full = False

    def bind(self) -> None:
        when("click", "#share")(self.write_in_full)  # Share says that a bookmark keeps the setup.

    def write_in_full(self) -> None:
        """From now on, have even the plain game's address name its board and players."""
        self._in_full = True
        self._write()

    def reload(self, address: str | None) -> None:
        """Load the page again as it is set up, or at another address."""
        self.write_in_full()
        state = {name: _held(name) for name in ("address", "decks", "table")}
        # waiting.js reads this, and opens the chooser again.
        was_choosing = not address and bool(document.querySelector("#chooser[open]"))
        replace_entry(address or fragment(), state | {"wasChoosing": was_choosing})
        window.location.reload()

    def follow_game(self, table: Table, event: events.Event) -> None:
        if isinstance(event, events.Setup):
            self._write()

    def follow_decks(self) -> None:
        if self._own is self._shelf.decks.own:
            return
        if not document.activeElement.matches("#maker input"):
            self._write()
        elif not self._timer:
            self._timer = asyncio.get_event_loop().call_later(TYPING_SECONDS, self._write)
            window.onbeforeunload = lambda event: self._write() if self._timer else None

    def _write(self) -> None:
        decks, deck, table = self._shelf.decks, self._shelf.next_deck, self._session.table
        self._own, self._timer = decks.own, None
        source = table.source if deck == table.deck else SHUFFLED
        text, has_deck = self._address(deck, source)
        is_held = not (has_deck or deck.has_attachments or deck.capacity < TINY.pairs)
        held = stash.write(decks, deck if is_held else None)
        place = f"{table.board.name} {table.players}" if is_held else ""
        state = {"address": text if held else "", "decks": held, "table": place}
        if text != fragment() or any(_held(name) != value for name, value in state.items()):
            replace_entry(text, state if held else None)
        # An icon is pressed every day, so it shuffles a link's cards.
        home_screen.follow(self._address(deck, SHUFFLED)[0] if source.linked else text)

    def _address(self, deck: Deck, source: DealSource) -> tuple[str, bool]:
        """Return the address for the game, and whether it has the cards."""
        table, decks = self._session.table, self._shelf.decks
        is_set = deck in decks.sets.values()
        if source.day:
            return bookmark.write_daily(table.options, source), True
        if source.linked or (decks.is_public(deck) and not is_set):
            with suppress(Refusal):  # The options have made it too long for a link.
                deal = self._shelf.deal_of(deck)
                deal = deal if source.linked else deal._replace(faces=(), sides=())
                options, beat = table.options, source.to_beat
                return link.write_link(deal, table.players, options, decks.sets, beat), True
        setup = table.options, deck, decks.sets, table.board, table.players
        return bookmark.write(*setup, self._in_full), is_set
