"""Draws the result and the review, and offers another game."""

from pyscript import document
from pyscript.ffi import to_js

from game.browser.dom import by_id, set_attribute, set_text
from game.engine import events
from game.engine.options import is_computer
from game.engine.review import Review
from game.engine.table import Phase, Table
from game.text import results
from game.text.catalogue import _


def show(table: Table, event: events.Event) -> None:
    match event:
        case events.Finished(seat=seat):
            _draw(table)
            _offer_another_game(by_computer=is_computer(table.players, seat))
        case events.Setup():
            _draw(table)


def _draw(table: Table) -> None:
    over = table.phase is Phase.OVER
    set_attribute(by_id("stage"), "data-over", _outcome(table) if over else None)
    by_id("ending").hidden = by_id("challenge").hidden = not over
    by_id("copy-result").hidden = not (over and table.source.day)
    set_text("verdict", results.result(table) if over else "")
    set_text("comparison", f" {results.comparison(table)}".rstrip() if over else "")
    set_text("so-far", results.progress(table))
    set_text("restart", _("Play again") if over else _("Restart"))

    review = results.review_of(table)
    by_id("review").hidden = not review
    set_text("review", results.review_text(table))
    for name in Review._fields:
        set_attribute(by_id("review"), f"data-{name}", getattr(review, name, None))


def _outcome(table: Table) -> str:
    """Return the value that the CSS uses to choose a trophy, a balloon or a robot."""
    scores = table.view.scores
    if scores.count(max(scores)) > 1 or (table.players == "2" and table.options.is_gentle):
        return "drawn"
    return "lost" if table.computer_won else "won"


def _offer_another_game(by_computer: bool) -> None:
    """Focus "Play again", unless the computer finished while the person was busy elsewhere."""
    elsewhere = document.querySelector("[open]") and not document.activeElement.closest("#stage")
    if not (by_computer and elsewhere):
        by_id("restart").focus(to_js({"preventScroll": True}))
