"""Writes the parts of the page that follow from the boards, the sets and the languages."""

import html
from itertools import groupby
from typing import NamedTuple
from urllib.parse import urlencode

from game.cards.deck import Deck
from game.cards.sets import SETS
from game.engine import remembered
from game.engine.board import ALL_BOARDS, BOARDS, EASY, Board
from game.engine.bookmark import first_board
from game.engine.options import DEFAULTS, write_options
from game.site.markup import start_tag


class Published(NamedTuple):
    """Holds one of the site's own decks, with the names of its two files."""

    name: str
    deck: Deck
    group: str
    file: str
    size: int
    cover: str


def parts() -> dict[str, str]:
    """Return the markup for each "build:" comment, by the comment's name."""
    return {
        "boards": "".join(map(_radio, BOARDS.values())),
        "sets": "".join(f'<option value="{n}" data-t>{n.title()}</option>' for n in SETS),
        "set-buttons": "".join(
            f'<button type="button" value="{n}" data-t>{n.title()}</button>' for n in SETS
        ),
    }


def board_style() -> str:
    return "".join(
        f'[data-board="{name}"]{{--columns:{board.columns};--rows:{board.rows}}}'
        for name, board in ALL_BOARDS.items()
    )


def option(text: str, attributes: dict[str, str]) -> str:
    return f"{start_tag('option', attributes)}{html.escape(text)}</option>"


def deck_options(decks: list[Published]) -> str:
    """Return the site's decks as options, with a group for each of its subfolders."""
    parts = []
    for group, members in groupby(decks, key=lambda each: each.group):
        options = "".join(map(_deck_option, members))
        parts.append(
            f"{start_tag('optgroup', {'label': group})}{options}</optgroup>" if group else options
        )
    return "".join(parts)


def _deck_option(published: Published) -> str:
    """Return a deck as an option, with all that is needed to paint it and to download it."""
    name, deck, _, file, size, cover = published
    play = urlencode(write_options(remembered.options(deck.play, DEFAULTS)))
    data = {
        "file": file,
        "size": size,
        "cover": cover,
        "board": first_board(deck).name,
        "play": play,
    }
    return option(deck.title, {"value": name} | {f"data-{k}": str(v) for k, v in data.items()})


def _radio(board: Board) -> str:
    checked = " checked" if board == EASY else ""
    return (
        f'<label><input type="radio" name="board" value="{board.name}" autocomplete="off"{checked}>'
        f"<span><span data-t>{board.name.title()}</span> "
        f'<small dir="ltr">({board.columns}×{board.rows})</small></span></label>'
    )
