"""Draws the card maker's list of pairs.

Drawing 5,000 pairs takes seconds. So the list has sections, which keep their height while they are
empty. A few sections are drawn at once. The others are drawn when the player scrolls to them, or
one by one between events.
"""

import asyncio
from collections.abc import Mapping
from functools import partial
from operator import eq

from game.browser.dom import Element, bring_into_view, create
from game.browser.workshop.rows import DrawnRow, blank_row
from game.browser.workshop.watching import WhenSeen
from game.decks.draft import Draft
from game.decks.editing import Place
from game.decks.ticket import CLOSED

SECTION = 24  # A section has this many pairs. workshop.css uses the same number.
AT_ONCE = 5  # This many sections are drawn immediately after a change.
SOON = 25  # Later sections than this are drawn only once the player has stopped typing.


class PairList:
    def __init__(self, element: Element) -> None:
        self._element, self._seen = element, WhenSeen("1500px")
        self._filling = CLOSED  # This is open while `_fill` may draw.
        self.reset()

    def reset(self) -> None:
        """Empty the list. New rows will be in the page's present language."""
        self._filling.close()
        self._element.replaceChildren()
        self._seen.forget_all()
        self._blank_row, self._draft, self._first_changed = blank_row(), Draft(), 0
        self._sections: list[tuple[Element, list[DrawnRow]]] = []
        self._rivals: Mapping[int, int] = {}

    def place(self, control: Element) -> Place | None:
        """Return the card that a control belongs to."""
        if not (row := hasattr(control, "closest") and control.closest(".pair")):
            return None
        index = int(row.dataset.index)
        side = int(bool(control.closest("[data-side='1']")))
        return Place(index, side, self._draft.rows[index].cards)

    def update(self, draft: Draft, rivals: Mapping[int, int]) -> None:
        """Draw what has changed. `rivals` maps a row to another that it is never dealt with."""
        old, old_rivals, self._draft, self._rivals = self._draft, self._rivals, draft, rivals
        has_new_language = draft.languages != old.languages  # Every word must then be redrawn.
        if draft.rows == old.rows and not has_new_language:
            return
        # This counts the rows before the first change.
        same = [*map(eq, draft.rows, old.rows), False].index(False)
        self._first_changed = min(same, len(draft.rows) - 1)
        same = 0 if has_new_language else same
        last = self._resize(-(-len(draft.rows) // SECTION))
        for number in range(min(same // SECTION, max(last, 0)), last + 1):
            span = slice(number * SECTION, (number + 1) * SECTION)
            if number < same // SECTION + AT_ONCE or number == last:
                self._draw(number)
            elif has_new_language or draft.rows[span] != old.rows[span]:
                self._put_off(number)
        for number in {index // SECTION for index, _ in rivals.items() ^ old_rivals.items()}:
            if number <= last and self._sections[number][1]:
                self._draw(number)
        self._filling = self._filling.replaced()
        self._filling.on_close(asyncio.ensure_future(self._fill()).cancel)

    def focus(self, index: int, selector: str, otherwise: Element) -> None:
        row = self._row(min(index, len(self._draft.rows) - 1))
        (row.querySelector(selector) if row else otherwise).focus()

    def reveal_change(self) -> None:
        if row := self._row(self._first_changed):
            bring_into_view(row)

    def _row(self, index: int) -> Element:
        if not 0 <= index < len(self._draft.rows):
            return None
        self._draw(index // SECTION)
        return self._sections[index // SECTION][1][index % SECTION].element

    def _resize(self, count: int) -> int:
        """Add or remove sections until there are `count`, and return the index of the last."""
        for section, _ in self._sections[count:]:
            section.remove()
        del self._sections[count:]
        while len(self._sections) < count:
            self._sections.append((self._element.appendChild(create("div")), []))
        return count - 1

    def _draw(self, number: int) -> None:
        if number >= len(self._sections):  # The section was removed while it waited to be drawn.
            return
        (section, rows), start = self._sections[number], number * SECTION
        count = min(SECTION, len(self._draft.rows) - start)
        for row in rows[count:]:
            row.element.remove()
        new = [DrawnRow(self._blank_row, start + offset) for offset in range(len(rows), count)]
        rows[:] = [*rows[:count], *new]
        for row in rows:
            row.draw(self._draft, self._rivals)
        section.append(*(row.element for row in new))

    def _put_off(self, number: int) -> None:
        section, rows = self._sections[number]
        section.replaceChildren()
        rows.clear()
        self._seen.call(section, partial(self._draw, number))

    async def _fill(self) -> None:
        for number, (_, rows) in enumerate(self._sections):
            if number == SOON:
                await asyncio.sleep(2)
            if not rows:
                await asyncio.sleep(0)
                self._draw(number)
