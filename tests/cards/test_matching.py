from functools import cache
from itertools import combinations
from random import Random

from game.cards.matching import disjoint


@cache
def most(edges):
    """By trying everything."""
    if not edges:
        return 0
    first, *rest = edges
    apart = tuple(edge for edge in rest if not set(edge) & set(first))
    return max(most(tuple(rest)), 1 + most(apart))


def test_agrees_with_brute_force_on_random_graphs():
    rng = Random(0)
    for _ in range(3000):
        every = list(combinations("abcdefghijklmn"[: rng.randint(4, 14)], 2))
        edges = tuple(rng.sample(every, min(len(every), rng.randint(3, 20))))
        ends = [end for index in disjoint(edges, 18) for end in edges[index]]
        assert len(set(ends)) == len(ends) == 2 * most(edges)


def test_takes_the_earliest_edges_and_no_more_than_wanted():
    assert disjoint([("a", "b"), ("b", "c"), ("d", "e"), ("f", "g")], 2) == [0, 2]


def test_a_dense_list_that_cannot_fill_the_board():
    edges = list(combinations(map(str, range(31)), 2))
    assert len(disjoint(edges, 18)) == 15


def test_searches_that_fail_are_not_repeated():
    class Counted(str):
        looks = 0

        def __hash__(self):
            Counted.looks += 1
            return super().__hash__()

    articles = [Counted(article) for article in ("der", "die", "das")]
    edges = [(Counted(n), articles[n % 3]) for n in range(3000)]
    assert len(disjoint(edges, 18)) == 3
    assert Counted.looks < 50 * len(edges)
