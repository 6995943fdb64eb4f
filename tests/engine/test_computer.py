from fractions import Fraction
from math import factorial
from random import Random
from statistics import mean, stdev

import pytest

from game.engine.computer import SPANS, choose, recall, total_lead, watch
from game.engine.rules import Game, flip, turn_back
from game.engine.view import view_of
from tests.engine.helpers import shuffled


def watched(faces, flips):
    """What the computer has seen, and sees, after these flips."""
    game, seen_cards = Game(tuple(faces), seats=2), {}
    for position in flips:
        game = flip(game, position)
        seen_cards = watch(seen_cards, view_of(game))
        game = turn_back(game)
    return seen_cards, view_of(game)


def play_out(faces, strategies, rng):
    game, seen_cards = Game(faces, seats=2), {}
    view = view_of(game)
    while not game.over:
        flipped = flip(game, strategies[game.turn](seen_cards, view, rng))
        assert flipped is not game
        seen_cards = watch(seen_cards, view := view_of(flipped))
        if flipped.mismatch:
            view = view_of(flipped := turn_back(flipped))
        game = flipped
    return view


def computer(memory):
    return lambda seen_cards, view, rng: choose(seen_cards, view, memory, rng)


def solo_strategy(seen_cards, view, rng):
    """Perfect memory that never holds back."""
    position = choose(seen_cards, view, "perfect", rng)
    if view.showing and position in seen_cards:
        wanted = view.places[view.showing[0]].face
        if seen_cards[position][0] != wanted:
            return next(p for p in range(len(view.places)) if p not in seen_cards)
    return position


def test_the_starters_lead_with_best_play():
    lead = {n: Fraction(total_lead(n, 0), factorial(2 * n)) for n in (2, 3, 6, 8, 12, 18)}
    assert (lead[2], lead[3]) == (Fraction(-2, 3), Fraction(-1, 5))
    rounded = [round(float(lead[n]), 6) for n in (6, 8, 12, 18)]
    assert rounded == [0.186436, 0.048195, -0.004945, -0.013297]


@pytest.mark.parametrize(
    ("pairs", "expected"),
    [(2, 2 / 3), (3, 0.2), (6, 0.0722), (8, 1.1514), (12, 1.1604), (18, 1.725)],
)
def test_perfect_play_leads_the_solo_strategy_by_the_known_margin(pairs, expected):
    rng = Random(pairs)
    strategies = solo_strategy, computer("perfect")
    ends = (play_out(shuffled(pairs, rng), strategies, rng) for _ in range(1000))
    leads = [view.scores[1] - view.scores[0] for view in ends]
    assert mean(leads) == pytest.approx(expected, abs=3 * stdev(leads) / len(leads) ** 0.5)


@pytest.mark.parametrize("memory", SPANS)
def test_swapping_cards_never_shown_changes_no_choice(memory):
    for seed in range(10):
        rng = Random(seed)
        faces = shuffled(8, rng)
        flips = play_out(faces, [computer(memory)] * 2, rng).flips
        for length in range(min(len(flips), 24)):
            unseen = [p for p in range(16) if p not in flips[:length]]
            swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
            deals = faces, [faces[swap.get(p, p)] for p in range(16)]
            choices = {choose(*watched(d, flips[:length]), memory, Random(seed)) for d in deals}
            assert len(choices) == 1


@pytest.mark.parametrize("memory", SPANS)
def test_every_move_takes_a_pair_or_turns_an_unseen_card_while_there_is_one(memory):
    rng = Random(4)
    for _ in range(30):
        faces = shuffled(12, rng)
        flips = play_out(faces, [computer(memory)] * 2, rng).flips
        for i in range(0, len(flips), 2):
            took_pair = faces[flips[i]] == faces[flips[i + 1]]
            all_seen = len(set(flips[:i])) == 24 and memory != "perfect"
            assert took_pair or flips[i] not in flips[:i] or all_seen


@pytest.mark.parametrize(("memory", "oldest"), [("forgetful", 16), ("good", 2), ("perfect", 0)])
def test_the_oldest_cards_are_forgotten_first(memory, oldest):
    seen_cards, view = watched([*range(18)] * 2, range(18))
    assert sorted(recall(seen_cards, view, memory)) == list(range(oldest, 18))
