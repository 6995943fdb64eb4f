"""Plays the computer's moves. It learns cards by watching the view, as a person does."""

from functools import cache
from math import factorial, inf
from random import Random

from game.engine.options import Memory
from game.engine.view import View

# For each position, this has the card's face and the number of the last flip that showed it.
SeenCards = dict[int, tuple[int, int]]

# The computer remembers this many flips. The numbers were chosen with benchmarks/opponents.py.
SPANS: dict[Memory, float] = {"forgetful": 2, "good": 16, "perfect": inf}


def watch(seen_cards: SeenCards, view: View) -> SeenCards:
    """Add the card just flipped. Call it after every flip."""
    if view.flips and (face := view.places[view.flips[-1]].face) is not None:
        return {**seen_cards, view.flips[-1]: (face, len(view.flips))}
    return seen_cards


def study(view: View, rng: Random) -> SeenCards:
    """Look at all cards before the game, as if they had just been flipped in a random order."""
    shown = [(p, place.face) for p, place in enumerate(view.places) if place.face is not None]
    rng.shuffle(shown)
    return {position: (face, -age) for age, (position, face) in enumerate(shown)}


def recall(seen_cards: SeenCards, view: View, memory: Memory) -> dict[int, int]:
    """Return the face-down cards that the computer remembers. It forgets only between moves."""
    oldest = 2 * view.moves - SPANS[memory]
    return {
        position: face
        for position, (face, when) in seen_cards.items()
        if when > oldest and view.places[position].face is None
    }


def choose(seen_cards: SeenCards, view: View, memory: Memory, rng: Random) -> int:
    known = recall(seen_cards, view, memory)
    unknown = [p for p, card in enumerate(view.places) if card.face is None and p not in known]
    if not view.showing:
        faces = list(known.values())
        paired = [position for position, face in known.items() if faces.count(face) == 2]
        unseen = [position for position in unknown if position not in seen_cards]
        return rng.choice(paired or unseen or unknown)
    wanted = view.places[view.showing[0]].face
    if twin := [position for position, face in known.items() if face == wanted]:
        return twin[0]
    if memory == "perfect" and _holds_back(view.pairs - view.found, len(known)):
        return rng.choice(list(known))
    return rng.choice(unknown)


# The code below finds the best strategy (Zwick and Paterson, "The memory game", 1993). There are n
# pairs left and k known single cards, so 2n - k cards are unseen. Each value is the player's lead,
# summed over all orders of the unseen cards. A sum is an exact integer, and an average is not.


@cache
def total_lead(n: int, k: int) -> int:
    """Return the mover's expected lead in pairs, times (2n - k) factorial."""
    if k == n:
        return n * factorial(n)  # Every unseen card has a known twin.
    lead = 2 * (n - k) * (_after_known(n, k) if _holds_back(n, k) else _after_unseen(n, k))
    if k:
        lead += k * (factorial(2 * n - k - 1) + total_lead(n - 1, k - 1))
    return lead


def _holds_back(n: int, k: int) -> bool:
    """Return whether to flip a known card second, so that the opponent sees nothing new."""
    return 0 < k < n and _after_known(n, k) > _after_unseen(n, k)


def _after_known(n: int, k: int) -> int:
    return -total_lead(n, k + 1)


def _after_unseen(n: int, k: int) -> int:
    # One card is a lucky match, k cards give the opponent a pair, and the rest are new.
    lead = (1 - k) * (factorial(2 * n - k - 2) + total_lead(n - 1, k))
    if new := 2 * (n - k - 1):
        lead -= new * total_lead(n, k + 2)
    return lead
