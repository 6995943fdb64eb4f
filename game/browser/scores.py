"""Draws what surrounds the board: the score line, the players and the result."""

import asyncio
from collections.abc import Callable

from game.browser import faces
from game.browser.dom import by_id, create, set_text
from game.engine.review import review
from game.engine.session import Table
from game.text import play
from game.text.catalogue import _


class Clock:
    """Wakes once a second, and only while a game runs with the clock showing."""

    def __init__(self, elapsed: Callable[[], float]) -> None:
        self._elapsed = elapsed
        self._timer: asyncio.TimerHandle | None = None

    def draw(self, table: Table) -> None:
        shown = table.options.clock == "on"
        by_id("clock").hidden = not shown
        running = shown and bool(table.view.flips) and not table.view.over
        if self._timer and not running:
            self._timer.cancel()
            self._timer = None
        if not self._timer:
            self._tick(running)

    def _tick(self, running: bool) -> None:
        seconds = self._elapsed()  # from timestamps, as hidden tabs throttle timers
        set_text(by_id("time"), play.clock(seconds))
        if running:
            self._timer = asyncio.get_event_loop().call_later(1 - seconds % 1, self._tick, True)


def draw_scores(table: Table) -> None:
    view = table.view
    set_text(by_id("moves"), str(view.moves))
    set_text(by_id("pairs"), f"{view.found} / {view.pairs}")
    if table.players == "1":
        return
    for seat, score in enumerate(view.scores):
        element = by_id(f"player-{seat + 1}")
        name, count, turn = element.children
        to_move = seat == view.turn and not view.over
        set_text(name, play.player(table, seat))
        set_text(count, str(score))
        set_text(turn, _("Turn") if to_move else "")
        element.toggleAttribute("data-lead", to_move or (view.over and score == max(view.scores)))


def draw_caption(table: Table) -> None:
    """Words are repeated under the board, as a long text is small on a small card."""
    showing = table.view.showing if table.deck.name == "words" else ()
    lines = (create("bdi", textContent=faces.name_of(table, position)) for position in showing)
    by_id("caption").replaceChildren(*lines)


def draw_ending(table: Table, seconds: float) -> None:
    over = table.view.over
    by_id("stage").toggleAttribute("data-over", over)
    by_id("ending").hidden = not over
    set_text(by_id("result"), play.result(table, seconds) if over else "")
    set_text(by_id("restart"), _("Play again") if over else _("Restart"))
    if over:
        # Moving the focus cuts off a live region, so the button carries the result as well.
        by_id("restart").setAttribute("aria-describedby", "result")
    else:
        by_id("restart").removeAttribute("aria-describedby")
    _draw_review(table)


def _draw_review(table: Table) -> None:
    element = by_id("review")
    figures = review(table.view) if table.view.over and table.players == "1" else None
    element.hidden = not figures
    set_text(element, play.reviewed(figures, table.view.moves) if figures else "")
    for name in "par", "slips", "lucky":
        if figures:
            element.setAttribute(f"data-{name}", getattr(figures, name))
        else:
            element.removeAttribute(f"data-{name}")
