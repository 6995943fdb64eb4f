"""One call brings the whole page into line with the table."""

from collections.abc import Callable

from pyscript import document

from game.browser import language, scores, settings
from game.browser.announce import announce_change
from game.browser.dom import by_id, renew
from game.browser.grid import Grid
from game.engine.session import Table


class Screen:
    def __init__(self, elapsed: Callable[[], float]) -> None:
        self.grid = Grid()
        self._elapsed = elapsed
        self._clock = scores.Clock(elapsed)
        self._table: Table | None = None
        # Called with each new deal or option, for the parts of Options that keep their own text.
        self.on_setup: list[Callable[[], None]] = []

    def draw(self, new: Table) -> None:
        old, self._table = self._table, new
        other_language = old is None or old.options.lang != new.options.lang
        other_setup = old is None or (old.number, old.options) != (new.number, new.options)
        if other_language:
            language.speak(new.options.lang)
        self.grid.draw(old, new)
        if old and other_language:
            self.grid.label(new)
            by_id("announcer").replaceChildren()
        if other_setup or (old and old.view.moves != new.view.moves):
            scores.draw_scores(new)
        if other_setup or new.deck.name == "words":
            scores.draw_caption(new)
        self._clock.draw(new)
        if other_setup:
            settings.draw_settings(new)
            for redraw in self.on_setup:
                redraw()
        if other_setup or new.view.over:
            scores.draw_ending(new, self._elapsed())
        if old:
            if new.view.over and not old.view.over:
                _offer_another_game()
            announce_change(old, new)

    def refresh(self) -> None:
        """Redraw what can change without the table: photo names, and controls after Back."""
        if self._table:
            self.grid.label(self._table)
            settings.draw_settings(self._table)


def _offer_another_game() -> None:
    # The computer may finish while someone types a word list, whose next space would restart.
    if not document.activeElement.matches("textarea, #photo-list input"):
        # Renewed, or Orca reads the result once for the focus and again as a changed description.
        renew("restart").focus()
