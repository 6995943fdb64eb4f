"""The cards that a game can be dealt from, and dealing them."""

import unicodedata
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.engine.board import BOARDS, TINY, Board
from game.engine.matching import Edge, disjoint
from game.engine.refusal import Refusal

Pair = tuple[str, str]


class Deck(NamedTuple):
    """A face is an index into `pairs`, which holds what each of its two cards shows."""

    name: str
    pairs: tuple[Pair, ...]


class Deal(NamedTuple):
    board: Board
    deck: Deck
    faces: tuple[int, ...]  # by position
    sides: tuple[int, ...]  # by position: which half of its pair a card shows


def twins(name: str, pictures: list[str]) -> Deck:
    return Deck(name, tuple((picture, picture) for picture in pictures))


# Pictures go by their Noto names. Links hold indexes into these lists, so never reorder them.
_PICTURES = {
    "classic": """red-apple banana grapes strawberry watermelon lemon star crescent-moon sun fish
        cat-face key cherries pineapple ear-of-corn carrot broccoli mushroom""",
    "animals": """dog-face elephant giraffe penguin owl turtle frog octopus butterfly snail crab
        spouting-whale rabbit horse snake lady-beetle flamingo hedgehog""",
    "things": """automobile bicycle airplane rocket sailboat umbrella balloon wrapped-gift guitar
        drum soccer-ball scissors alarm-clock light-bulb house crown glasses t-shirt""",
}
SETS = {name: twins(name, pictures.split()) for name, pictures in _PICTURES.items()}
CLASSIC = SETS["classic"]
CLASSIC_CORE = 12  # the other six appear only on a board that needs them


def deal(board: Board, deck: Deck, rng: Random) -> Deal:
    core_only = deck == CLASSIC and board.pairs <= CLASSIC_CORE
    candidates = list(range(CLASSIC_CORE if core_only else len(deck.pairs)))
    rng.shuffle(candidates)
    edges = _edges(deck)
    chosen = disjoint([edges[face] for face in candidates], board.pairs)
    cards = [(candidates[i], side) for i in chosen for side in (0, 1)]
    rng.shuffle(cards)
    faces, sides = zip(*cards, strict=True)
    return Deal(board, deck, faces, sides)


def is_sound(deal: Deal) -> bool:
    """Whether the board is full, each pair lies whole, and no two pairs share a text."""
    faces = set(deal.faces)
    texts = {text for face in faces for text in _edges(deal.deck)[face]}
    cards = set(zip(deal.faces, deal.sides, strict=True))
    return len(cards) == len(texts) == 2 * len(faces) == deal.board.size


@lru_cache(maxsize=4)
def capacity(deck: Deck) -> int:
    """How many pairs can lie together, counting no further than the largest board."""
    return len(disjoint(_edges(deck), max(board.pairs for board in BOARDS.values())))


def fitting_board(wish: Board, deck: Deck) -> Board:
    """The board wished for, or else the largest that the deck can fill."""
    room = min(wish.pairs, capacity(deck))
    if room < TINY.pairs:
        cause = "too-few" if len(deck.pairs) == room else "too-alike"
        raise Refusal(cause, count=TINY.pairs - room)
    return [board for board in BOARDS.values() if board.pairs <= room][-1]


@lru_cache(maxsize=4)
def _edges(deck: Deck) -> list[Edge]:
    """Each pair as two keys, such that texts which read alike have the same key."""
    keys = [[unicodedata.normalize("NFC", text) for text in pair] for pair in deck.pairs]
    # A lone word needs a second end. No text holds a line break, so this one is its own.
    return [(a, b if a != b else f"{b}\n") for a, b in keys]
