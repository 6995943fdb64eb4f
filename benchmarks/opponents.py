"""Measures the computer's win rates against modelled players, through the real rules."""

from collections import Counter
from random import Random

from game.cards.sets import CLASSIC
from game.engine import computer
from game.engine.board import BOARDS, Board
from game.engine.dealing import deal
from game.engine.rules import Game, flip, turn_back
from game.engine.view import View, view_of

GAMES = 2000
# A modelled player notices a card with some chance, and the memory of it has a half-life in
# moves. These are guesses at people, not measurements of them.
PEOPLE = {"small child": (0.6, 2.0), "attentive adult": (0.95, 12.0)}
MATCHES = [
    ("small child", "forgetful"),
    ("attentive adult", "good"),
    ("attentive adult", "perfect"),
]


class Person:
    def __init__(self, notices: float, half_life: float, rng: Random) -> None:
        self.notices, self.rng = notices, rng
        self.keeps = 0.5 ** (1 / half_life)
        self.known: dict[int, int | None] = {}

    def watch(self, view: View) -> None:
        if len(view.flips) % 2:  # A new move has begun.
            self.known = {p: f for p, f in self.known.items() if self.rng.random() < self.keeps}
        if self.rng.random() < self.notices:
            self.known[view.flips[-1]] = view.places[view.flips[-1]].face

    def choose(self, view: View) -> int:
        down = [position for position, card in enumerate(view.places) if card.face is None]
        known = {position: self.known[position] for position in down if position in self.known}
        faces = [*known.values(), *(view.places[position].face for position in view.showing)]
        if view.showing:
            useful = [position for position, face in known.items() if face == faces[-1]]
        else:
            useful = [position for position, face in known.items() if faces.count(face) == 2]
        return self.rng.choice(useful or [p for p in down if p not in known] or down)


def outcome(board: Board, person: Person, memory: str, rng: Random) -> str:
    """Return how a game ends for the person, who starts."""
    game = Game(deal(board, CLASSIC, rng).faces, seats=2)
    seen_cards: computer.SeenCards = {}
    while not game.over:
        view = view_of(game)
        position = (
            computer.choose(seen_cards, view, memory, rng) if game.turn else person.choose(view)
        )
        game = flip(game, position)
        view = view_of(game)
        person.watch(view)
        seen_cards = computer.watch(seen_cards, view)
        game = turn_back(game)
    own, other = view.scores
    return "win" if own > other else "draw" if own == other else "loss"


def main() -> None:
    rng = Random(1)
    print(f"Per cent won / drawn / lost by the person, {GAMES} games each\n")
    print("| Person | Computer |", " | ".join(name.title() for name in BOARDS), "|")
    for name, memory in MATCHES:
        cells = []
        for board in BOARDS.values():
            people = (Person(*PEOPLE[name], rng) for _ in range(GAMES))
            ends = Counter(outcome(board, person, memory, rng) for person in people)
            shares = (100 * ends[end] / GAMES for end in ("win", "draw", "loss"))
            cells.append(" / ".join(f"{share:.0f}" for share in shares))
        print(f"| {name.capitalize()} | {memory.title()} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
