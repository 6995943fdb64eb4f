"""Writes the parts of the page that follow from the boards, the sets and the languages."""

import html
from urllib.parse import urlencode

from game.cards.deck import Deck
from game.cards.sets import SETS
from game.engine import remembered
from game.engine.board import ALL_BOARDS, BOARDS, EASY, Board
from game.engine.bookmark import first_board
from game.engine.options import DEFAULTS, write_options
from game.site.markup import start_tag


def parts() -> dict[str, str]:
    """Return the markup for each "build:" comment, by the comment's name."""
    return {
        "boards": "".join(map(_radio, BOARDS.values())),
        "sets": "".join(f'<option value="{n}" data-t>{n.title()}</option>' for n in SETS),
        "glimpses": "".join(
            f'<button type="button" value="{n}">'
            f"<span></span><span data-t>{n.title()}</span></button>"
            for n in SETS
        ),
    }


def board_style() -> str:
    return "".join(
        f'[data-board="{name}"]{{--columns:{board.columns};--rows:{board.rows}}}'
        for name, board in ALL_BOARDS.items()
    )


def option(text: str, attributes: dict[str, str]) -> str:
    return f"{start_tag('option', attributes)}{html.escape(text)}</option>"


def deck_option(name: str, deck: Deck, file: str, size: int) -> str:
    """Return a site's deck as an option, with all that is needed to paint it and to download it."""
    board = first_board(deck)
    play = urlencode(write_options(remembered.options(deck.play, DEFAULTS)))
    data = {"file": file, "size": str(size), "board": board.name, "play": play}
    return option(deck.title, {"value": name} | {f"data-{k}": value for k, value in data.items()})


def _radio(board: Board) -> str:
    checked = " checked" if board == EASY else ""
    return (
        f'<label><input type="radio" name="board" value="{board.name}" autocomplete="off"{checked}>'
        f"<span><span data-t>{board.name.title()}</span> "
        f'<small dir="ltr">({board.columns}×{board.rows})</small></span></label>'
    )
