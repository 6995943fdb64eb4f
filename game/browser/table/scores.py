"""Draws the scores and the buttons around the board."""

import asyncio

from pyscript import window
from pyscript.ffi import to_js

from game.browser.dom import by_id, root, set_text
from game.browser.notice import joined
from game.engine import events
from game.engine.table import Phase, Table
from game.text import play
from game.text.catalogue import _


class Clock:
    """Draws the time once a second, but only while the clock is running and visible."""

    def __init__(self) -> None:
        self._timer: asyncio.TimerHandle | None = None

    def show(self, table: Table, event: events.Event) -> None:
        self._table = table
        if self._timer and isinstance(event, events.Flip | events.TurnedBack) and table.running:
            return  # It is ticking already.
        if self._timer:
            self._timer.cancel()
        self._tick()

    def _tick(self) -> None:
        loop, table = asyncio.get_event_loop(), self._table
        # Ticks are not counted, because a hidden tab slows its timers.
        seconds = table.clock.read(loop.time())
        set_text("time", play.clock(seconds))
        ticking = table.clock.since is not None and table.options.clock == "on"
        self._timer = loop.call_later(1 - seconds % 1, self._tick) if ticking else None


def show(table: Table, event: events.Event) -> None:
    match event:
        case events.Flipped() if len(table.view.flips) == 1:
            _draw_buttons(table)
        case events.Flipped() | events.TurnedBack():
            pass
        case events.Missed():  # A flip must fit in one frame, so draw only what has changed.
            _draw_move(table)
        case events.Matched():
            _draw_scores(table)
        case _:
            _draw_frame(table)
            _draw_scores(table)
            _draw_buttons(table)


def _draw_frame(table: Table) -> None:
    root.dataset.players = table.players
    by_id("clock").hidden = table.options.clock == "off"
    by_id("count").hidden = table.options.counts == "off"
    by_id("stage").toggleAttribute("data-gentle", table.options.is_gentle)
    by_id("rival").hidden = not table.to_beat
    set_text("to-beat", str(table.to_beat or ""))
    by_id("date").hidden = not table.source.day
    set_text("day", _day(table.source.day))
    set_text("hint", joined(play.challenge(table), play.hint(table)))
    by_id("hint").toggleAttribute("data-long", bool(play.challenge(table)))
    for seat in 0, 1:
        set_text(f"name-{seat + 1}", play.player(table.players, seat))
        set_text(f"turn-{seat + 1}", "")


def _day(day: str) -> str:
    if not day:
        return ""
    date = window.Date.new(f"{day}T12:00").toLocaleDateString(
        root.lang, to_js({"dateStyle": "long"})
    )
    return _("The deal of {date}", date=date)


def _draw_scores(table: Table) -> None:
    view = table.view
    set_text("pairs", f"{view.found} / {view.pairs}")
    for seat, score in enumerate(view.scores if table.players != "1" else ()):
        set_text(f"count-{seat + 1}", "" if table.options.is_gentle else str(score))
    _draw_move(table)


def _draw_move(table: Table) -> None:
    view = table.view
    set_text("moves", str(view.moves))
    for seat, score in enumerate(view.scores if table.players != "1" else ()):
        to_move = seat == view.turn and not view.over
        set_text(f"turn-{seat + 1}", _("Turn") if to_move else "")
        leads = to_move or (view.over and (score == max(view.scores) or table.options.is_gentle))
        by_id(f"player-{seat + 1}").toggleAttribute("data-lead", leads)


def _draw_buttons(table: Table) -> None:
    paused = table.phase is Phase.PAUSED
    by_id("start").hidden = table.phase is not Phase.LOOKING
    by_id("undo").hidden = not table.can_undo
    by_id("pause").hidden = not (table.can_pause or paused)
    by_id("stage").toggleAttribute("data-paused", paused)
    set_text("pause-name", _("Resume") if paused else _("Pause"))
