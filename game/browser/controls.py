"""Turns clicks and keys into calls on the session."""

from game.browser import settings
from game.browser.announce import dismiss
from game.browser.dom import Event, by_id, listen
from game.browser.grid import Grid
from game.engine.board import BOARDS
from game.engine.session import Session

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
PRESS_KEYS = ("Enter", " ")


def bind_board(session: Session, grid: Grid) -> None:
    """The cell takes the focus and the keys: on a button, NVDA keeps the arrows for itself."""

    def click(event: Event) -> None:
        if (position := grid.position(event.target)) is not None:
            session.press(position)

    def key(event: Event) -> None:
        position, board, name = grid.position(event.target), session.deal.board, event.key
        if position is None or event.altKey or event.metaKey:
            return
        if name in PRESS_KEYS:
            if not event.repeat:
                session.press(position)
        elif name in ARROWS:
            grid.cells[board.neighbour(position, *ARROWS[name])].focus()
        elif name in ("Home", "End"):
            grid.cells[0 if name == "Home" else -1].focus()
        else:
            return
        event.preventDefault()

    listen(grid.element, "click", click)
    listen(grid.element, "keydown", key)


def bind_restart(session: Session) -> None:
    """A key still held from the last flip arrives here with the focus, and must do nothing."""
    place = by_id("restart-place")  # the button itself is renewed when a game ends
    pressed_here = False

    def key(event: Event) -> None:
        nonlocal pressed_here
        if event.key not in PRESS_KEYS:
            return
        fresh = event.type == "keydown" and not event.repeat
        if not fresh and not (event.type == "keyup" and pressed_here):
            event.preventDefault()
        pressed_here = fresh or (pressed_here and event.repeat)

    listen(place, "keydown", key)
    listen(place, "keyup", key)
    listen(place, "click", lambda _: session.new_game())


def bind_settings(session: Session) -> None:
    def choose(event: Event) -> None:
        # On click and not on change, since choosing what is already chosen deals again too.
        if event.target.matches("input"):
            session.new_game(BOARDS[settings.chosen("board")], settings.chosen("players"))

    def key(event: Event) -> None:
        if event.key == " " and event.target.checked:  # browsers differ on whether this clicks
            event.preventDefault()
            if event.type == "keydown" and not event.repeat:
                choose(event)

    def change(event: Event) -> None:
        if event.target.closest(".row"):
            session.configure(settings.read_options())

    listen(by_id("setup"), "click", choose)
    listen(by_id("setup"), "keydown", key)
    listen(by_id("setup"), "keyup", key)
    listen(by_id("options"), "change", change)
    listen(by_id("dismiss"), "click", lambda _: dismiss())
