"""The choices beside the board and under Options: read into the session, and drawn from it."""

from pyscript import document, when, window

from game.browser import faces, language
from game.browser.dom import DomEvent, Element, by_id, create, set_attribute, set_text
from game.browser.notice import dismiss
from game.browser.panels import sheet
from game.browser.panels.shelf import Shelf
from game.cards.sets import SETS
from game.engine import events
from game.engine.board import BOARDS, Board
from game.engine.dealing import daily
from game.engine.options import DEFAULTS, Players, changed
from game.engine.session import Session
from game.engine.table import Occasion, Table
from game.text import notices


def chosen() -> tuple[Board, Players]:
    board, players = document.querySelectorAll("#setup :checked")
    return BOARDS[board.value], players.value


def bind(session: Session, shelf: Shelf) -> None:
    sheet.bind()
    _bind_setup(session)
    _bind_pictures(session, shelf)
    when("click", "#dismiss")(dismiss)

    @when("pageshow", window)
    def come_back(event: DomEvent) -> None:
        if event.persisted:  # with the controls as the browser remembers them
            _draw(session.table, shelf)

    @when("change", "[data-option]")
    def configure(event: DomEvent) -> None:
        control = event.target
        session.configure(changed(session.options, {control.dataset.option: _value(control)}))

    @when("click", "#daily")
    def deal_todays() -> None:
        now = window.Date.new()
        day = f"{now.getFullYear()}-{now.getMonth() + 1:02}-{now.getDate():02}"
        session.play(daily(day), "1", session.options, Occasion(day=day))
        sheet.reveal_board()

    def show(table: Table, event: events.Event) -> None:
        if isinstance(event, events.Setup):
            _draw(table, shelf)
            dismiss()

    session.watchers.append(show)


def _value(control: Element) -> str:
    """A checkbox's value is the option's when it is ticked."""
    name, value = control.dataset.option, str(control.value)
    unticked = control.type == "checkbox" and not control.checked
    as_browser = name == "lang" and value == language.OF_BROWSER
    return str(getattr(DEFAULTS, name)) if unticked or as_browser else value


def _bind_setup(session: Session) -> None:
    # On click and not on change, since choosing what is already chosen deals again too.
    @when("click", "#setup input")
    def choose() -> None:
        session.new_game(*chosen())

    @when("keydown", "#setup")
    @when("keyup", "#setup")
    def key(event: DomEvent) -> None:
        if event.key == " " and event.target.checked:  # browsers differ on whether this clicks
            event.preventDefault()
            if event.type == "keydown" and not event.repeat:
                choose()


def _bind_pictures(session: Session, shelf: Shelf) -> None:
    def deal(name: str) -> None:
        if deck := (shelf.sets | shelf.own).get(name):
            session.new_game(deck=deck)
        else:
            _draw(session.table, shelf)

    @when("change", "#pictures")
    @when("click", "#glimpses button")
    def choose(event: DomEvent) -> None:
        name = event.currentTarget.value
        shelf.fetch(name, then=lambda: deal(name))

    @when("toggle", "#options", once=True)
    def draw_glimpses() -> None:
        for button in by_id("glimpses").children:
            glimpse = (faces.draw(card) for card, _ in SETS[button.value].pairs[:3])
            button.firstElementChild.append(*glimpse)

    if by_id("options").open:  # while Python loaded
        by_id("options").dispatchEvent(window.Event.new("toggle"))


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
        radio.disabled = radio.value == "computer" and table.options.start == "up"
    _draw_boards(table)
    _draw_pictures(shelf, shelf.name_of(table.deck))


def _draw_boards(table: Table) -> None:
    room = table.deck.capacity
    reason = notices.boards_limited(room)
    for radio, board in zip(by_id("boards").elements, BOARDS.values(), strict=True):
        radio.checked = board == table.board
        radio.disabled = too_large = board.pairs > room
        set_attribute(radio, "title", reason if too_large else None)
        set_attribute(radio, "aria-describedby", "board-limit" if too_large else None)
    set_text("board-limit", reason if too_large else "")


def _draw_pictures(shelf: Shelf, current: str) -> None:
    """Own cards join the list once they exist."""
    select = by_id("pictures")
    for name, deck in shelf.own.items():
        option = select.querySelector(f"[value={name}]") or create("option", value=name)
        option.textContent = notices.own_deck(deck)
        select.append(option)
    select.value = current
    for button in by_id("glimpses").children:
        button.setAttribute("aria-pressed", str(button.value == current).lower())
