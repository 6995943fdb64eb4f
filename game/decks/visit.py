"""Decides what an address opens, what a reload must remember, and when an update may reload.

The functions here change nothing. game/browser/panels acts on their answers.
"""

from contextlib import suppress
from typing import Literal, NamedTuple

from game.cards.deck import Deck
from game.cards.refusal import Refusal
from game.cards.sets import CLASSIC
from game.decks.collection import Collection
from game.engine import bookmark, link
from game.engine.board import ALL_BOARDS, TINY
from game.engine.bookmark import Address
from game.engine.dealing import Deal, fitting_board
from game.engine.options import PLAYERS
from game.engine.table import SHUFFLED, Phase, Table


class Note(NamedTuple):
    """Says which of the player's decks an entry in the tab's history is about."""

    address: str = ""  # The note applies only at this address.
    table: str = ""  # the board and the players, such as "easy 1"
    dealt: str = ""  # the key of the deck to deal
    current: str = ""  # the key of the current deck, if that is too small to deal


class Opening(NamedTuple):
    address: Address  # Its deck is the latest version, and its board and players are filled in.
    current: str = ""  # the key of a deck that becomes current, but is too small to deal
    goes_on: bool = False  # Only the options differ, so the game on the board goes on.
    is_missing: bool = False  # The address names a kept deck that this device does not have.


def to_hold(decks: Collection, deal: Deal, table: Table, in_full: bool) -> tuple[str, Note]:
    """Return the address for the game, and the note that a reload needs as well."""
    deck = decks.next_deck(deal.deck)
    text = address_of(decks, deal, table, in_full)
    current = decks.current if decks.current != deck.key else ""
    if deck.key in decks.own:
        return text, Note(text, f"{table.board.name} {table.players}", deck.key, current)
    return text, Note(text if current else "", current=current)


def address_of(decks: Collection, deal: Deal, table: Table, in_full: bool) -> str:
    """Return the address for the game. It holds cards only if they are already in a link."""
    deck, options = decks.next_deck(deal.deck), table.options
    source = table.source if deck == table.deck else SHUFFLED
    if source.day:
        return bookmark.write_daily(options, source)
    if decks.is_kept(deck) and not source.to_beat:
        return bookmark.write_kept(options, deck, table.board, table.players)
    if source.linked or (decks.is_public(deck) and deck not in decks.sets.values()):
        with suppress(Refusal):  # The options have made it too long for a link.
            deal = deal if source.linked else Deal(fitting_board(table.board, deck), deck, (), ())
            return link.write_link(deal, table.players, options, decks.sets, source.to_beat)
    return bookmark.write(options, deck, decks.sets, table.board, table.players, in_full)


def on_open(
    address: Address, text: str, note: Note, decks: Collection, table: Table | None
) -> Opening:
    """Return what the address `text` opens. `table` is None when the page has only just loaded."""
    note = note if note.address == text else Note()
    # An older release wrote notes with no key. They mean the first deck, whose key is "#0".
    noted = decks.own.get(note.dealt or "#0") if note.table else None
    named = decks.with_id(address.kept)
    entry = named if named and named.is_kept else noted or named
    # The deck has been edited, so the link's deal no longer fits.
    if entry and entry.deck != address.deck:
        board, _, players = note.table.partition(" ")
        address = address._replace(
            board=ALL_BOARDS.get(board, address.board),
            players=next((each for each in PLAYERS if each == players), address.players),
            deal=None,
            source=SHUFFLED,
            needs_file=False,
        )
    deck, current = entry.deck if entry else address.deck, note.current
    if entry and deck.capacity < TINY.pairs:
        deck, current = CLASSIC, current or entry.key
    # A bookmark leaves out its defaults.
    board_or_first = address.board or bookmark.first_board(deck)
    address = address._replace(deck=deck, board=board_or_first, players=address.players or "1")
    goes_on = bool(table and not link.is_link(text) and _can_go_on(table, decks, address))
    is_too_small = current in decks.own and decks.deck(current).capacity < TINY.pairs
    return Opening(address, current * is_too_small, goes_on, bool(address.kept and not entry))


def _can_go_on(table: Table, decks: Collection, address: Address) -> bool:
    has_deck = address.deck == table.deck == decks.deck(decks.current) and not address.deal
    has_table = (table.board, table.players) == (address.board, address.players)
    return has_deck and has_table and table.source == SHUFFLED and not table.view.over


def on_update(
    table: Table, decks: Collection, is_between_games: bool, is_busy: bool
) -> Literal["reload", "offer"]:
    """Reload for an update without asking only if the player would lose nothing."""
    has_looked = table.options.start == "look" and table.phase is not Phase.LOOKING
    has_game = not is_between_games or table.view.flips or has_looked
    has_work = decks.words or decks.unsaved() or loses_work(decks)
    return "offer" if has_game or has_work or decks.pending or is_busy else "reload"


def loses_work(decks: Collection) -> bool:
    return has_undo_steps(decks) or bool(cut(decks))


def has_undo_steps(decks: Collection) -> bool:
    return any(entry.earlier or entry.later for entry in decks.own.values())


def cut(decks: Collection) -> list[Deck]:
    """Return the decks whose photos and sounds a reload would not bring back."""
    return [entry.deck for entry in decks.own.values() if entry.is_cut]
