"""Repeats in large letters, beside the board, any text of this move that is small on its card."""

from game.browser import faces, fitting
from game.browser.dom import Element, by_id, create
from game.browser.table.grid import Grid
from game.cards.card import Photo, Word, text_of
from game.engine import events
from game.engine.table import Table

LONG = 50  # A text with more characters is shown at normal size, so that two of them fit.


class Caption:
    def __init__(self, grid: Grid) -> None:
        self._grid, self._is_shown = grid, False

    def show(self, table: Table, event: events.Event) -> None:
        ends_a_move = isinstance(event, events.Missed | events.Matched | events.Finished)
        move = table.view.flips[-2:] if ends_a_move else table.view.showing
        # A photo shows its name only once it is matched.
        kinds = Word | Photo if isinstance(event, events.Matched | events.Finished) else Word
        words = {p: text_of(c) for p in move if (c := table.card(p)) and isinstance(c, kinds)}
        is_needed = any(fitting.is_small(self._grid.fronts[position]) for position in words)
        if is_needed or self._is_shown:
            lines = [(text, table.language(p)) for p, text in words.items() if text and is_needed]
            by_id("caption").replaceChildren(*(_line(*line) for line in dict.fromkeys(lines)))
        self._is_shown = is_needed


def _line(text: str, language: str) -> Element:
    return faces.write(create("bdi", className="long" * (len(text) > LONG)), text, language)
