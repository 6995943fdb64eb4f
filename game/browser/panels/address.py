"""Opening the page's address, and keeping it in agreement with the game."""

from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import when, window

from game.browser import language
from game.browser.dom import root
from game.browser.notice import joined, notify
from game.browser.panels import options
from game.browser.panels.shelf import Shelf
from game.cards.refusal import Refusal
from game.engine import events, link
from game.engine.session import Session
from game.engine.table import Table
from game.text import notices
from game.text.refusals import refused


def fragment() -> str:
    return str(window.location.hash).removeprefix("#")


def with_fragment(fragment: str) -> str:
    page = str(window.location.href).partition("#")[0]
    return f"{page}#{fragment}" if fragment else page


def read(text: str, shelf: Shelf) -> link.Address:
    return link.read_address(text, language.directions(), shelf.sets)


def bind(session: Session, shelf: Shelf, then: Callable[[], None]) -> None:
    """Deals the first game, and calls `then`."""

    def keep(table: Table, event: events.Event) -> None:
        if isinstance(event, events.Setup):
            _replace(_fragment_of(session, shelf))

    def open_first() -> None:
        _open(session, shelf, first=True)
        then()

    @when("hashchange", window)
    def open_another() -> None:
        first = root.dataset.state != "ready"
        opening = open_first if first else lambda: _open(session, shelf, first=False)
        shelf.fetch(link.wanted_set(fragment()), then=opening)

    session.watchers.append(keep)
    open_another()


def _open(session: Session, shelf: Shelf, first: bool) -> None:
    text = fragment()
    try:
        address = read(text, shelf)
    except Refusal as refusal:
        if first:
            _follow(session, link.Address(), first)
        remark = refused(refusal)
    else:
        _follow(session, address, first)
        unknown = notices.unknown_options(address.unknown) if address.unknown else ""
        remark = joined(notices.photos_stayed() if address.had_photos else "", unknown)
    if remark:
        _replace(text)  # as it came, so that a newer release can still open it
        notify(remark)


def _follow(session: Session, address: link.Address, first: bool) -> None:
    if first and root.hasAttribute("data-chosen"):  # a radio was pressed while Python loaded
        session.new_game(*options.chosen(), address.deck, address.options)
    elif address.deal and address.players:
        session.play(address.deal, address.players, address.options, address.occasion)
    elif first or address.board or address.deck != session.table.deck:
        session.new_game(address.board, address.players, address.deck, address.options)
    else:
        session.configure(address.options)


def _fragment_of(session: Session, shelf: Shelf) -> str:
    """Enough for a reload to bring back the options and the cards, and a deal that was sent."""
    table, deal = session.table, session.deal
    name = link.name_of(table.deck, shelf.sets)
    if table.occasion.linked or not (name or table.deck.photos):
        deal = deal if table.occasion.linked else deal._replace(faces=(), sides=())
        with suppress(Refusal):  # too long for a link
            beat = table.occasion.to_beat
            return link.write_link(deal, table.players, table.options, shelf.sets, beat)
    return link.write_bookmark(table.options, name, table.occasion.day)


def _replace(new: str) -> None:
    if new != fragment():
        with suppress(JsException):  # refused in a sandbox, and by Safari when asked too often
            window.history.replaceState(None, "", with_fragment(new))
