"""The rules of pairs. A move returns a new game; a refused move returns the same one."""

from dataclasses import dataclass, replace
from functools import cached_property


@dataclass(frozen=True)
class Game:
    # There is a face for each position. Two cards match when their faces are equal.
    faces: tuple[int, ...]
    seats: int = 1
    flips: tuple[int, ...] = ()  # These are all the positions flipped so far, two to a move.
    mismatch: bool = False  # The last two cards differ and are still up.
    match_keeps_turn: bool = True  # Face-up play turns this off, or one player would take all.

    @cached_property
    def _tally(self) -> tuple[dict[int, int], int]:
        owners: dict[int, int] = {}
        turn = 0
        for first, second in zip(self.flips[::2], self.flips[1::2], strict=False):
            if is_match := self.faces[first] == self.faces[second]:
                owners[first] = owners[second] = turn
            if not (is_match and self.match_keeps_turn):
                turn = (turn + 1) % self.seats
        return owners, turn

    @property
    def owners(self) -> dict[int, int]:
        """Return who took each matched position. A player is a seat, counted from 0."""
        return self._tally[0]

    @property
    def turn(self) -> int:
        return self._tally[1]

    @property
    def showing(self) -> tuple[int, ...]:
        """Return the positions that are face up but not matched."""
        if self.mismatch:
            return self.flips[-2:]
        return self.flips[-1:] if len(self.flips) % 2 else ()

    @property
    def over(self) -> bool:
        return len(self.owners) == len(self.faces)

    def can_flip(self, position: int) -> bool:
        if self.mismatch:
            return False
        on_board = 0 <= position < len(self.faces)
        return on_board and position not in self.owners and position not in self.showing


def flip(game: Game, position: int) -> Game:
    """
    >>> flip(flip(Game(faces=(0, 1, 0, 1)), 0), 2).owners
    {0: 0, 2: 0}
    """
    if not game.can_flip(position):
        return game
    mismatch = any(game.faces[first] != game.faces[position] for first in game.showing)
    return replace(game, flips=(*game.flips, position), mismatch=mismatch)


def put_down(game: Game) -> Game:
    """Take back the first card of a move. This is allowed only in face-up play."""
    return replace(game, flips=game.flips[:-1]) if len(game.showing) == 1 else game


def turn_back(game: Game) -> Game:
    return replace(game, mismatch=False) if game.mismatch else game
