"""Reads and writes how a deck was played, for its file: the board, and most of the options.

The fields are spelt as in a bookmark. One that is missing leaves the choice to the player.
"""

from collections.abc import Mapping

from game.engine.board import ALL_BOARDS, Board
from game.engine.options import CHOICES, Options, changed

_OPTIONS = ("start", "pace", "clock", "counts", "numbers", "sound", "speech")

Play = Mapping[str, str]


def write(board: Board, options: Options) -> Play:
    return {"board": board.name} | {name: getattr(options, name) for name in _OPTIONS}


def board(play: Play) -> Board | None:
    return ALL_BOARDS.get(play.get("board", ""))


def options(play: Play, others: Options) -> Options:
    """Return `others`, with the options that are remembered in place of theirs."""
    return changed(others, {n: play[n] for n in _OPTIONS if play.get(n) in CHOICES[n]})


def mistakes(play: Play) -> list[str]:
    """Return the fields whose values mean nothing, each as `name=value`."""
    choices = {"board": tuple(ALL_BOARDS)} | {name: CHOICES[name] for name in _OPTIONS}
    return [f"{n}={value}" for n, value in play.items() if value not in choices.get(n, [value])]
