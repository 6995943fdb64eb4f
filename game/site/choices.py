"""Writes the parts of the page that follow from the boards and the languages."""

import html

from babel import Locale

from game.engine.board import ALL_BOARDS, BOARDS, EASY, Board
from game.site.markup import start_tag


def boards() -> str:
    return "".join(map(_radio, BOARDS.values()))


def board_style() -> str:
    return "".join(
        f'[data-board="{name}"]{{--columns:{board.columns};--rows:{board.rows}}}'
        for name, board in ALL_BOARDS.items()
    )


def language(tag: str, locale: Locale) -> str:
    name = locale.display_name or tag
    opening = start_tag("option", {"value": tag, "lang": tag, "data-dir": locale.text_direction})
    return f"{opening}{html.escape(name[0].upper() + name[1:])}</option>"


def _radio(board: Board) -> str:
    checked = " checked" if board == EASY else ""
    return (
        f'<label><input type="radio" name="board" value="{board.name}" autocomplete="off"{checked}>'
        f"<span><span data-t>{board.name.title()}</span> "
        f'<small dir="ltr">({board.columns}×{board.rows})</small></span></label>'
    )
