"""Opens the page's address, at the start and whenever it changes."""

from contextlib import suppress

from pyscript import document, when, window

from game.browser import language
from game.browser.dom import close_dialogs, fragment, replace_fragment, root
from game.browser.notice import joined, notify
from game.browser.panels import art_loader, daily, options, tab
from game.browser.panels.site_decks import SiteDecks
from game.browser.panels.updates import Updates
from game.cards.deck import Deck
from game.cards.refusal import Refusal
from game.decks.shelf import Shelf
from game.engine import bookmark, link
from game.engine.board import Board
from game.engine.bookmark import Address
from game.engine.options import Players
from game.engine.session import Session
from game.engine.table import SHUFFLED, Table
from game.text import notices
from game.text.refusals import refused


async def await_deck(shelf: Shelf, site_decks: SiteDecks) -> None:
    """Download the deck and the art that the address needs. The loader has begun on the deck."""
    text = None
    while text != fragment():  # The address may change meanwhile.
        if site_decks.is_missing(key := link.wanted_set(text := fragment())):
            await site_decks.download(key)
        await art_loader.fetch(_deck_in(text, shelf))


def bind(session: Session, shelf: Shelf, site_decks: SiteDecks, updates: Updates) -> None:
    @when("hashchange", window)
    def open_another() -> None:
        text = fragment()  # A new deal may change the address while a deck is on its way.
        close_dialogs()

        def open_with_art() -> None:
            art_loader.when_drawn(
                shelf, _deck_in(text, shelf), lambda: _open(session, shelf, updates, text)
            )

        site_decks.fetch(link.wanted_set(text), then=open_with_art)


def _deck_in(text: str, shelf: Shelf) -> Deck:
    """Return the deck in a link or in the tab. A refusal is left for `_open`, which shows it."""
    with suppress(Refusal):
        if link.is_link(text):
            return link.read_address(text, (), shelf.decks.sets, "").deck
    return tab.first_held()


def open_first(session: Session, shelf: Shelf, updates: Updates) -> None:
    _open(session, shelf, updates, fragment(), first=True)


def _open(session: Session, shelf: Shelf, updates: Updates, text: str, first: bool = False) -> None:
    try:
        address = link.read_address(text, language.directions(), shelf.decks.sets, daily.today())
        if first or not address.missing_deck:  # A deck that may yet come drops no game.
            _follow(session, shelf, address, text, first)
    except Refusal as refusal:
        address, remark = Address(), refused(refusal)
        if first:
            _follow(session, shelf, address, "", first)
        if refusal.cause in ("link-newer", "link-changed"):
            updates.look_for(text, if_current=remark, if_offline=remark)
    else:
        remark = joined(*notices.about_address(address))
        if name := address.missing_deck:
            updates.look_for(text, notices.no_such_deck(name), notices.deck_not_here(name))
    if remark:
        replace_fragment(text)  # It stays as it came, so that a newer release can still open it.
        notify(remark, offer="offer-to-open" if address.needs_file else "")


def _follow(session: Session, shelf: Shelf, address: Address, text: str, first: bool) -> None:
    """Do what an address asks, as a new tab would. A game goes on if only its options differ."""
    address = address._replace(deck=shelf.add(address.deck, linked=True))
    address = tab.with_held_decks(address, shelf, text)
    deck = address.deck
    # A bookmark leaves out its defaults.
    board, players = address.board or bookmark.first_board(deck), address.players or "1"
    deal = address.deal and address.deal._replace(deck=deck)
    if first and root.hasAttribute("data-chosen"):  # A radio was pressed while Python loaded.
        chosen = options.chosen()
        if deal and not document.querySelector(".card[data-pressed]"):
            session.play(deal, players, address.options, address.source)  # Undo brings this back.
        session.new_game(*chosen, deck, address.options)
    elif deal:
        session.play(deal, players, address.options, address.source)
    elif (
        first
        or link.is_link(text)
        or deck != shelf.current
        or not _can_go_on(session.table, board, players)
    ):
        session.new_game(board, players, deck, address.options)
    else:
        session.configure(address.options)


def _can_go_on(table: Table, board: Board, players: Players) -> bool:
    is_alike = (table.board, table.players, table.source) == (board, players, SHUFFLED)
    return is_alike and not table.view.over
