from fractions import Fraction
from random import Random
from statistics import mean, stdev

import pytest

from game.engine.review import Review, review
from game.engine.view import view_of
from tests.engine.helpers import all_deals, played, shuffled


def perfect_flips(faces, order):
    """Flip an unseen card, then its twin if known, else another unseen card."""
    flips, known, unseen = [], {}, iter(order)
    for first in unseen:
        if faces[first] in known:
            flips += first, known[faces[first]]
            continue
        second = next(unseen)
        flips += first, second
        if faces[second] in known:
            flips += second, known[faces[second]]
        known |= {faces[first]: first, faces[second]: second}
    return flips


def review_of(faces, flips):
    game = played(faces, flips)
    assert game.over
    return review(view_of(game))


@pytest.mark.parametrize(("pairs", "expected"), [(2, Fraction(8, 3)), (3, Fraction(13, 3))])
def test_mean_par_over_all_deals(pairs, expected):
    pars = [review_of(d, perfect_flips(d, range(2 * pairs))).par for d in all_deals(pairs)]
    assert Fraction(sum(pars), len(pars)) == expected


@pytest.mark.parametrize(
    ("pairs", "expected"), [(6, 9.162482), (8, 12.392985), (12, 18.849791), (18, 28.533182)]
)
def test_perfect_memory_scores_par_with_no_slips(pairs, expected):
    rng, reviews = Random(pairs), []
    for _ in range(600):
        faces = shuffled(pairs, rng)
        flips = perfect_flips(faces, rng.sample(range(2 * pairs), 2 * pairs))
        reviews.append(review_of(faces, flips))
        assert reviews[-1][:2] == (len(flips) // 2, 0)
    pars = [each.par for each in reviews]
    assert mean(pars) == pytest.approx(expected, abs=3 * stdev(pars) / len(pars) ** 0.5)


@pytest.mark.parametrize(
    ("flips", "expected"),
    [
        ([0, 3, 1, 4, 2, 5], Review(par=3, slips=0, lucky=2)),
        ([0, 1, 0, 1, 0, 3, 1, 4, 2, 5], Review(par=4, slips=1, lucky=2)),
        ([0, 1, 3, 2, 0, 3, 1, 4, 2, 5], Review(par=5, slips=0, lucky=1)),
        ([0, 1, 0, 2, 0, 3, 1, 4, 2, 5], Review(par=5, slips=0, lucky=2)),
    ],
)
def test_slips_and_luck(flips, expected):
    assert review_of((0, 1, 2, 0, 1, 2), flips) == expected


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("0-1 2-3 4-6 0-6 7-1 8-2 9-3 10-4 5-11", Review(9, 0, 0)),  # the last pair is no luck
        ("0-1 0-2 0-3 0-4 0-5 0-6 1-7 2-8 3-9 4-10 5-11", Review(9, 2, 5)),
        ("0-1 2-0 6-0 7-1 8-2 3-9 4-10 5-11", Review(8, 0, 2)),  # a detour that cost nothing
    ],
)
def test_the_figures_agree_with_each_other(moves, expected):
    flips = [int(position) for move in moves.split() for position in move.split("-")]
    assert review_of([*range(6)] * 2, flips) == expected


def test_no_play_however_lucky_is_under_par():
    rng, faces = Random(0), (0, 1, 2, 0, 1, 2)
    games = [played(faces, rng.choices(range(6), k=30)) for _ in range(2000)]
    views = [view_of(game) for game in games if game.over]
    assert min(review(view).slips for view in views) == 0
