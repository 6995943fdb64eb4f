"""Reads and writes how a deck was played, for its file: the board, and most of the options.

The fields are spelt as in a bookmark. One that is missing leaves the choice to the player.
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
    """Return `others`, with the options that are remembered in place of theirs."""
    return changed(others, {n: play[n] for n in IN_FILE if play.get(n) in CHOICES[n]})


def agrees(play: Play, table: Table) -> bool:
    """Return whether a file would bring back the board and the options that are in use."""
    wish = board(play) or table.board
    has_board = wish == table.board or fitting_board(wish, table.deck) == table.board
    return has_board and options(play, table.options) == table.options


def mistakes(play: Play) -> list[str]:
    """Return the fields whose values mean nothing, each as `name=value`."""
    choices = {"board": tuple(ALL_BOARDS)} | {name: CHOICES[name] for name in IN_FILE}
    return [f"{n}={value}" for n, value in play.items() if value not in choices.get(n, [value])]
