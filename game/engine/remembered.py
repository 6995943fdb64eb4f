"""Reads and writes how a deck was played, for its file: the board, and most of the options.

The fields are written as in a bookmark. If one is missing, the player's own choice stays.
"""

from collections.abc import Mapping

from game.engine.board import ALL_BOARDS, Board
from game.engine.dealing import fitting_board
from game.engine.options import CHOICES, IN_FILE, Options, changed
from game.engine.table import Table

Play = Mapping[str, str]


def write(board: Board, options: Options) -> Play:
    return {"board": board.name} | {name: getattr(options, name) for name in IN_FILE}


def board(play: Play) -> Board | None:
    return ALL_BOARDS.get(play.get("board", ""))


def options(play: Play, others: Options) -> Options:
    """Return `others`, changed to the options that the file remembers."""
    return changed(others, {n: play[n] for n in IN_FILE if play.get(n) in CHOICES[n]})


def agrees(play: Play, table: Table) -> bool:
    """Return whether a file would bring back the board and the options that are in use."""
    wish = board(play) or table.board
    has_board = wish == table.board or fitting_board(wish, table.deck) == table.board
    return has_board and options(play, table.options) == table.options


def mistakes(play: Play) -> list[str]:
    """Return the fields that have an unknown value, each as `name=value`."""
    choices = {"board": tuple(ALL_BOARDS)} | {name: CHOICES[name] for name in IN_FILE}
    return [f"{n}={value}" for n, value in play.items() if value not in choices.get(n, [value])]
