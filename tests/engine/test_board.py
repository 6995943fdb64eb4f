import pytest

from game.engine.board import ALL_BOARDS, BOARDS, EASY


def test_sizes():
    sizes = [(board.columns, board.rows, board.pairs) for board in BOARDS.values()]
    assert sizes == [(3, 2, 3), (4, 3, 6), (4, 4, 8), (6, 4, 12), (6, 6, 18)]


def test_places_count_from_one():
    assert [EASY.place(p) for p in (0, 1, 4, 11)] == [(1, 1), (1, 2), (2, 1), (3, 4)]


@pytest.mark.parametrize(
    ("position", "expected"),
    [(5, [4, 6, 1, 9]), (0, [0, 1, 0, 4]), (3, [2, 3, 3, 7]), (8, [8, 9, 4, 8])],
)
def test_neighbours_stop_at_the_edge(position, expected):
    steps = (-1, 0), (1, 0), (0, -1), (0, 1)
    assert [EASY.neighbour(position, *step) for step in steps] == expected


def test_there_is_a_board_for_every_small_deck_and_links_keep_their_order():
    pairs = [board.pairs for board in ALL_BOARDS.values()]
    assert pairs == [3, 6, 8, 12, 18, 4, 5, 7, 9, 10, 11, 13, 14, 15, 16, 17]
    assert all(b.size == 2 * b.pairs and b.gaps < b.columns >= b.rows for b in ALL_BOARDS.values())


def test_neighbours_stop_at_a_short_last_row():
    five = ALL_BOARDS["pairs-5"]
    assert [five.neighbour(6, 0, 1), five.neighbour(9, 1, 0), five.neighbour(5, 0, 1)] == [6, 9, 9]
