"""Draws the cards. After an event, it redraws only the cards that have changed.

It uses raw JavaScript objects, not `pyscript.web`: a flip must fit in one frame on a slow phone.
"""

from collections.abc import Iterable

from pyscript import document, when, window
from pyscript.ffi import create_proxy, to_js

from game.browser import faces, fitting
from game.browser.dom import DomEvent, Element, by_id, copy_of, create, root, set_attribute
from game.cards import lettering
from game.cards.card import Card, Photo, Word
from game.engine import events
from game.engine.board import Board
from game.engine.table import Table
from game.text import play


class Grid:
    """Draws the board. A cell's `data-state` is down, up, matched, or closing as it turns back."""

    # This has the card and its owner at each position.
    _drawn: list[tuple[Card | None, int | None]]

    def __init__(self) -> None:
        self.element = by_id("board")
        self._share = lettering.LARGE
        self._hinted: Element = None
        self._find_cells()
        when("animationend", self.element)(self._turned_back)
        when("focusin", self.element)(self._move_tab_stop)
        refit = create_proxy(lambda *_: self._fit(range(len(self.cells))))
        window.ResizeObserver.new(refit).observe(self.element)

    def position(self, element: Element) -> int | None:
        """Return the position of the card that holds an element, or None if no card does."""
        cell = element.closest(".card")
        return self._positions[cell.js_id] if cell else None

    def focus(self, scroll: bool = True) -> None:
        self.element.querySelector("[tabindex='0']").focus(to_js({"preventScroll": not scroll}))

    def show(self, table: Table, event: events.Event) -> None:
        match event:
            case events.Missed(position) if table.options.start != "up":
                self._draw(table, [position])  # The first card stays as it is.
            case events.Flip(position, _, others):
                self._draw(table, (*others, position))
            case events.PutDown(position):
                self._draw(table, [position])
            case events.TurnedBack(positions):
                self._draw(table, positions)
            case events.Dealt() | events.Undone() | events.Paused():
                self._clear(table)
                self._draw_all(table)
            case _:
                self._draw_all(table)
        self._mark_hint(table)

    def _mark_hint(self, table: Table) -> None:
        if self._hinted:
            self._hinted.removeAttribute("data-hint")
        self._hinted = None if table.hinted is None else self.cells[table.hinted]
        if self._hinted:
            self._hinted.toggleAttribute("data-hint", True)

    def _draw_all(self, table: Table) -> None:
        numbered = table.options.numbers == "on"
        if numbered != self._numbered:
            self._number(numbered)
        self._draw(table, range(table.board.size), after_flip=False)

    def _draw(self, table: Table, positions: Iterable[int], after_flip: bool = True) -> None:
        changed = []
        for position in positions:
            cell = self.cells[position]
            cell.setAttribute("aria-label", play.label(table, position))
            card, owner = table.card(position), table.view.places[position].owner
            if table.deck.has_two_sides or not after_flip:
                set_attribute(cell, "aria-description", play.description(table, position) or None)
            if card and table.options.start == "up":
                cell.setAttribute("aria-selected", str(position in table.view.showing).lower())
            if (card, owner) != self._drawn[position]:
                self._draw_card(table, position, card, owner)
                changed.append(position)
        self._fit(changed)

    def _draw_card(self, table: Table, position: int, card: Card | None, owner: int | None) -> None:
        cell, front = self.cells[position], self.fronts[position]
        if card and card != self._drawn[position][0]:
            side = faces.side_mark(table.deck, table.sides[position])
            front.replaceChildren(*side, faces.draw_for_board(card, table.language(position)))
            if card.sound:
                front.append(create("span", className="hear icon"))
        self._drawn[position] = card, owner
        state = "closing" if not card else "up" if owner is None else "matched"
        cell.setAttribute("data-state", state)
        if owner is not None:
            if isinstance(card, Photo) and card.name:
                front.append(faces.write(create("bdi", className="name"), card.name, ""))
            mark = "✓" if table.players == "1" else str(owner + 1)
            front.append(create("b", className="mark", textContent=mark))
            if table.players != "1":
                cell.setAttribute("data-seat", mark)

    def _fit(self, positions: Iterable[int]) -> None:
        drawn = [(self.fronts[position], *self._drawn[position]) for position in positions]
        fitting.fit((front for front, card, _ in drawn if isinstance(card, Word)), self._share)
        for front, card, owner in drawn:
            if isinstance(card, Photo) and card.name and owner is not None:
                fitting.fit_name(front)

    def _clear(self, table: Table) -> None:
        """Turn every card face down. On the same board, the cells stay and keep the focus."""
        self._share = lettering.largest_share(table.deck)
        faces.prepare({card for pair in table.deck.pairs[:54] for card in pair})
        # Empty the cells first. Otherwise a cached drawing would keep the old board in memory.
        for cell in self.element.querySelectorAll(".card:not([data-state=down])"):
            _empty(cell)
        if root.dataset.board != table.board.name:
            had_focus = self.element.contains(document.activeElement)
            root.dataset.board = table.board.name
            self.element.replaceChildren(*_blank_rows(table.board))
            self._find_cells()
            if had_focus:
                self.focus()
        self._drawn = [(None, None)] * len(self.cells)

    def _find_cells(self) -> None:
        self.cells: list[Element] = list(self.element.querySelectorAll(".card"))
        self.fronts: list[Element] = list(self.element.querySelectorAll(".front"))
        self._positions = {cell.js_id: position for position, cell in enumerate(self.cells)}
        self._drawn = [(None, None)] * len(self.cells)
        self._numbered = False

    def _number(self, numbered: bool) -> None:
        self._numbered = numbered
        for number, cell in enumerate(self.cells, 1):
            cell.firstChild.textContent = str(number) if numbered else "?"
            if numbered:  # The number is in a corner too, for when the card is up.
                corner = cell.appendChild(create("b", className="number", textContent=number))
                corner.setAttribute("aria-hidden", "true")
            else:
                cell.lastChild.remove()

    def _turned_back(self, event: DomEvent) -> None:
        if event.animationName == "conceal":
            cell = event.target.parentElement
            if cell.dataset.state == "closing":
                _empty(cell)

    def _move_tab_stop(self, event: DomEvent) -> None:
        self.element.querySelector("[tabindex='0']").tabIndex = -1
        event.target.tabIndex = 0


def _blank_rows(board: Board) -> list[Element]:
    rows, card = [copy_of("blank-row") for _ in range(board.rows)], copy_of("blank-card")
    for position in range(board.size):
        rows[position // board.columns].append(card.cloneNode(True))
    rows[0].firstChild.tabIndex = 0
    return rows


def _empty(cell: Element) -> None:
    cell.dataset.state = "down"
    cell.removeAttribute("data-seat")
    cell.removeAttribute("aria-selected")
    cell.querySelector(".front").replaceChildren()
