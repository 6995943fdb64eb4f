"""Sends the player's choices of board, players and options to the session, and shows them."""

from collections.abc import Iterator
from contextlib import contextmanager

from pyscript import document, when, window

from game.browser import faces, language
from game.browser.dom import DomEvent, Element, by_id, set_attribute, set_text
from game.browser.notice import dismiss, notify
from game.browser.panels import sheet
from game.cards.deck import Deck
from game.cards.refusal import Refusal
from game.decks.shelf import Shelf
from game.engine import events
from game.engine.board import BOARDS, Board
from game.engine.dealing import whole_board
from game.engine.options import DEFAULTS, GENTLE, Players, changed
from game.engine.session import Session
from game.engine.table import Table
from game.text import notices


def chosen() -> tuple[Board | None, Players]:
    """Return the checked board and players. No board is checked after "Play all"."""
    *board, players = document.querySelectorAll("#setup :checked")
    return BOARDS[board[0].value] if board else None, players.value


def bind(session: Session, shelf: Shelf) -> None:
    _bind_setup(session, shelf)
    _bind_gentle(session, shelf)

    @when("pageshow", window)
    def come_back(event: DomEvent) -> None:
        if event.persisted:  # The browser has restored the controls as it remembers them.
            _draw(session.table, shelf)

    @when("change", "[data-option]")
    def configure(event: DomEvent) -> None:
        control = event.target
        with _put_back_if_refused(session, shelf):
            options = changed(session.options, {control.dataset.option: _value(control)})
            session.configure(options, shelf.next_deck)


def show(shelf: Shelf, table: Table, event: events.Event) -> None:
    if isinstance(event, events.Setup):
        _draw(table, shelf)
        dismiss()
        if isinstance(event, events.Dealt) and event.computer_left:
            notify(notices.no_computer())
        faces.release_all_but([*table.deck.photos, *shelf.current.photos])


def _value(control: Element) -> str:
    """Return the option's value that a control stands for. An unticked box means the default."""
    name, value = control.dataset.option, str(control.value)
    unticked = control.type == "checkbox" and not control.checked
    as_browser = name == "lang" and value == language.OF_BROWSER
    return str(getattr(DEFAULTS, name)) if unticked or as_browser else value


@contextmanager
def _put_back_if_refused(session: Session, shelf: Shelf) -> Iterator[None]:
    """Put the controls back if a deal is refused, because the edited deck is too small."""
    try:
        yield
    except Refusal as refusal:
        _draw(session.table, shelf)
        notify(notices.cannot_deal(refusal))


def _bind_gentle(session: Session, shelf: Shelf) -> None:
    """Bind "Gentle". A second press brings back what the first replaced, or else the defaults."""
    usual = DEFAULTS

    @when("click", "#gentle")
    def toggle() -> None:
        nonlocal usual
        if not (options := session.options).is_gentle:
            usual = options
        values = {name: getattr(usual, name) for name in GENTLE} if options.is_gentle else GENTLE
        with _put_back_if_refused(session, shelf):
            session.configure(changed(options, values), shelf.next_deck)


def _bind_setup(session: Session, shelf: Shelf) -> None:
    # This listens for a click, because choosing what is already chosen deals again too.
    @when("click", "#setup input")
    def choose(event: DomEvent) -> None:
        board, players = chosen()
        with _put_back_if_refused(session, shelf):
            # A change of board must not remove a computer that waits for face-down play.
            is_players = event.target.name == "players"
            session.new_game(board, players if is_players else None, shelf.next_deck)

    @when("click", "#boards label")
    def reach_for_larger_board(event: DomEvent) -> None:
        if event.currentTarget.control.disabled:
            notify(notices.boards_limited(shelf.next_deck.capacity))

    @when("click", "#play-all")
    def play_all() -> None:
        session.new_game(whole_board(shelf.next_deck), deck=shelf.next_deck)
        sheet.reveal_board(focus=True)

    @when("keydown", "#setup")
    @when("keyup", "#setup")
    def key(event: DomEvent) -> None:
        if event.key == " " and event.target.checked:  # Browsers differ on whether this clicks.
            event.preventDefault()
            if event.type == "keydown" and not event.repeat:
                choose(event)


def _draw(table: Table, shelf: Shelf) -> None:
    values = table.options._replace(lang=table.options.lang or language.OF_BROWSER)._asdict()
    for control in document.querySelectorAll("[data-option]"):
        value = values[control.getAttribute("data-option")]
        if control.type == "checkbox":
            control.checked = control.value == value
        else:
            control.value = value
    for radio in by_id("players").elements:
        radio.checked = radio.value == table.players
        radio.disabled = is_barred = radio.value == "computer" and table.options.start == "up"
        set_attribute(radio, "title", notices.no_computer() if is_barred else None)
    by_id("gentle").setAttribute("aria-pressed", str(table.options.is_gentle).lower())
    by_id("memory").parentElement.hidden = table.players != "computer"
    _draw_boards(table, shelf.next_deck)


def _draw_boards(table: Table, deck: Deck) -> None:
    reason = notices.boards_limited(deck.capacity)
    for radio, board in zip(by_id("boards").elements, BOARDS.values(), strict=True):
        radio.checked = board == table.board
        radio.disabled = too_large = board.pairs > deck.capacity
        set_attribute(radio, "title", reason if too_large else None)
    whole = whole_board(deck)
    by_id("part").hidden = not whole or whole.pairs <= table.board.pairs
    if whole:
        set_text("part-dealt", notices.part_dealt(table.board.pairs, len(deck.pairs)))
        set_text("play-all", notices.play_all(whole.pairs, len(deck.pairs)))
