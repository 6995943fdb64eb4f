"""Writes the address, with a note of which of the player's decks a reload should deal.

The note is in `history.state`, which the browser's history does not list. The decks themselves are
there too, and game/browser/storage writes those.
"""

from pyscript import document, when, window

from game.browser.dom import fragment, held, replace_entry
from game.browser.panels import home_screen
from game.decks import visit
from game.decks.shelf import Shelf
from game.engine import events
from game.engine.session import Session
from game.engine.table import SHUFFLED, Table


def note() -> visit.Note:
    return visit.Note._make(held(name, "") for name in visit.Note._fields)


def has_cards() -> bool:
    """Return whether this entry in the tab's history holds any of the player's cards."""
    return bool(held("count", 0) or held("decks", ""))


class Tab:
    def __init__(self, session: Session, shelf: Shelf) -> None:
        self._session, self._shelf = session, shelf
        self._written = "", visit.Note()
        self._in_full = False

    def bind(self) -> None:
        when("click", "#share")(self.write_in_full)  # Share tells the player to bookmark the page.
        # Going to another entry with the same address opens nothing, so write the note there too.
        when("popstate", window)(lambda: self._write() if fragment() == self._written[0] else None)

    def write_in_full(self) -> None:
        """From now on, write the board and the players in the address, even for a plain game."""
        self._in_full = True
        self._write()

    def reload(self, address: str | None) -> None:
        """Reload the page with the same setup, or at another address."""
        self.write_in_full()
        window.dispatchEvent(window.Event.new("reloading"))
        # waiting.js reads this, and opens the chooser only if it is open now.
        was_choosing = not address and bool(document.querySelector("#chooser[open]"))
        replace_entry(address or fragment(), {"wasChoosing": was_choosing})
        window.location.reload()

    def follow_game(self, table: Table, event: events.Event) -> None:
        if isinstance(event, events.Setup):
            self._write()

    def follow_decks(self) -> None:
        # An address that could not be opened stays unchanged, until the game needs a new one.
        if self._to_hold() != self._written:
            self._write()

    def _to_hold(self) -> tuple[str, visit.Note]:
        session = self._session
        return visit.to_hold(self._shelf.decks, session.deal, session.table, self._in_full)

    def _write(self) -> None:
        text, new = self._written = self._to_hold()
        if self._written != (fragment(), old := note()):
            replace_entry(text, new._asdict() if new != old else {})
        if (table := self._session.table).source.linked:
            # People press an icon every day, so it should shuffle a link's cards each time.
            table = table._replace(source=SHUFFLED)
            text = visit.address_of(self._shelf.decks, self._session.deal, table, self._in_full)
        home_screen.follow(text)
