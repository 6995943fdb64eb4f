"""Repeats beside the board, large, any text of this move that is small on its card."""

from game.browser import fitting
from game.browser.dom import by_id, create
from game.browser.table.grid import Grid
from game.cards.card import Word
from game.engine import events
from game.engine.session import Watcher
from game.engine.table import Table


def watcher(grid: Grid) -> Watcher:
    shown = False

    def show(table: Table, event: events.Event) -> None:
        nonlocal shown
        ends_a_move = isinstance(event, events.Missed | events.Matched | events.Finished)
        move = table.view.flips[-2:] if ends_a_move else table.view.showing
        words = {p: card.text for p in move if isinstance(card := table.card(p), Word)}
        small = any(fitting.is_small(grid.fronts[position]) for position in words)
        if small or shown:
            lines = [(text, table.language(p)) for p, text in words.items()] if small else []
            by_id("caption").replaceChildren(
                *(create("bdi", textContent=text, lang=lang) for text, lang in dict.fromkeys(lines))
            )
        shown = small

    return show
