"""Draws the cards, touching only those that changed."""

from pyscript import document

from game.browser import faces
from game.browser.dom import Element, Event, by_id, create, listen
from game.engine.board import Board
from game.engine.session import Table
from game.engine.view import FACE_DOWN, Card
from game.text import play


class Grid:
    def __init__(self) -> None:
        self.element = by_id("board")
        self.cells: list[Element] = list(self.element.querySelectorAll(".card"))
        listen(self.element, "animationend", self._turned_back)
        listen(self.element, "focusin", self._move_tab_stop)

    def position(self, element: Element) -> int | None:
        """Where the card that holds an element lies."""
        cell = element.closest(".card")
        return self.cells.index(cell) if cell else None

    def draw(self, old: Table | None, new: Table) -> None:
        if old is None or old.number != new.number:
            faces.prepare(new.deck.name)
            self._clear(new.board)
            self.label(new)
            return
        for position, (was, card) in enumerate(zip(old.view.cards, new.view.cards, strict=True)):
            if was != card:
                self._draw_card(new, position, was)

    def label(self, table: Table) -> None:
        for position, cell in enumerate(self.cells):
            cell.setAttribute("aria-label", play.label(table, position, faces.name_of))

    def _draw_card(self, table: Table, position: int, was: Card) -> None:
        cell, card = self.cells[position], table.view.cards[position]
        cell.setAttribute("aria-label", play.label(table, position, faces.name_of))
        if card == FACE_DOWN:
            cell.dataset.state = "closing"  # it keeps its picture until it has turned
            return
        if was == FACE_DOWN:
            faces.paint(cell.lastChild, table, position)
        cell.dataset.state = "up" if card.owner is None else "matched"
        if card.owner is not None:
            mark = "✓" if table.players == "1" else str(card.owner + 1)
            cell.lastChild.append(create("b", className="mark", textContent=mark))
            if table.players != "1":
                cell.dataset.seat = mark

    def _clear(self, board: Board) -> None:
        """Cells are rebuilt only for another size, so that the focus survives a new deal."""
        size = f"{board.columns}x{board.rows}"
        if self.element.dataset.size == size:
            for cell in self.element.querySelectorAll(".card:not([data-state=down])"):
                _empty(cell)
            return
        had_focus = self.element.contains(document.activeElement)
        blank = by_id("card").content.firstChild
        self.cells = [blank.cloneNode(True) for _ in range(board.size)]
        self.cells[0].tabIndex = 0
        self.element.dataset.size = size
        self.element.replaceChildren()
        for start in range(0, board.size, board.columns):
            row = self.element.appendChild(create("div"))
            row.setAttribute("role", "row")
            row.append(*self.cells[start : start + board.columns])
        if had_focus:
            self.cells[0].focus()

    def _turned_back(self, event: Event) -> None:
        cell = event.target.parentElement
        if event.animationName == "conceal" and cell.dataset.state == "closing":
            _empty(cell)

    def _move_tab_stop(self, event: Event) -> None:
        self.element.querySelector("[tabindex='0']").tabIndex = -1
        event.target.tabIndex = 0


def _empty(cell: Element) -> None:
    cell.dataset.state = "down"
    cell.removeAttribute("data-seat")
    cell.lastChild.replaceChildren()
