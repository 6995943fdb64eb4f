from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from game.engine.board import BOARDS, TINY
from game.engine.decks import CLASSIC, Deal, twins
from game.engine.options import CHOICES, Options
from game.engine.refusal import Refusal
from game.engine.session import Session
from tests.engine.helpers import FakeLoop

DEAL = Deal(TINY, CLASSIC, (0, 1, 2, 0, 1, 2), (0, 0, 0, 1, 1, 1))


class Rig:
    def __init__(self, players="1", **options):
        self.loop, self.tables = FakeLoop(), []
        self.session = Session(self.loop, Random(0), self.tables.append)
        self.session.play(DEAL, players, Options(**options))

    @property
    def view(self):
        return self.tables[-1].view

    def press(self, *positions):
        for position in positions:
            self.session.press(position)
        return self

    def after(self, seconds):
        self.loop.advance(seconds)
        return self.view


@pytest.mark.parametrize(("pace", "seconds"), [("0.9", 0.9), ("2", 2)])
def test_a_mismatch_locks_the_board_and_saves_no_press(pace, seconds):
    rig = Rig(pace=pace).press(0, 1, 2)
    assert rig.after(seconds - 0.01).showing == (0, 1)
    assert rig.press(3).after(0.02).showing == ()
    assert rig.view.flips == (0, 1)


def test_until_next_flip_waits_for_a_face_down_card():
    rig = Rig(pace="flip").press(0, 1, 1)
    assert rig.after(1000).showing == (0, 1)
    assert rig.press(2).view.showing == (2,)


def test_until_next_flip_waits_two_seconds_for_the_computer():
    rig = Rig("computer", pace="flip").press(0, 1, 2)
    assert rig.after(1.99).showing == (0, 1)
    assert rig.after(0.02).showing == ()
    assert len(rig.after(1.1).showing) == 1


def test_an_option_neither_deals_again_nor_stretches_the_lock():
    rig = Rig().press(0, 1)
    rig.after(0.8)
    rig.session.configure(Options(clock="off", lang="de", memory="perfect"))
    assert (rig.after(0.11).showing, rig.view.moves) == ((), 1)


def test_time_runs_from_the_first_flip_to_the_last_match():
    rig = Rig()
    rig.after(50)
    assert rig.session.elapsed == 0
    rig.press(0).after(7)
    assert rig.session.elapsed == 7
    rig.press(3, 1, 4, 2, 5).after(50)
    assert rig.session.elapsed == 7


def test_a_refused_deck_leaves_the_game_in_hand():
    rig = Rig().press(0)
    with pytest.raises(Refusal):
        rig.session.new_game(deck=twins("words", ["a"]))
    assert rig.press(3).view.found == 1


class Machine(RuleBasedStateMachine):
    """Any order of presses, waits, restarts and settings."""

    def __init__(self):
        super().__init__()
        self.rig = Rig()
        self.session = self.rig.session

    @rule(position=st.integers(0, 35))
    def press(self, position):
        before = self.rig.tables[-1]
        timers = list(self.rig.loop.timers)
        position %= before.board.size
        self.rig.press(position)
        computers_turn = before.players == "computer" and before.view.turn == 1
        waiting = before.view.mismatch and before.options.pace != "flip"
        if computers_turn or waiting or before.view.cards[position].face is not None:
            assert self.rig.tables[-1] is before
            assert self.rig.loop.timers == timers
        else:
            assert self.rig.view.flips == (*before.view.flips, position)

    @rule()
    def take_a_pair(self):
        faces = self.session.deal.faces
        down = [faces[p] for p, card in enumerate(self.rig.view.cards) if card.face is None]
        for position in [p for p, face in enumerate(faces) if [face] == down[:1]]:
            self.press(position)

    @rule(seconds=st.sampled_from([0.1, 0.5, 0.9, 1.1, 2, 30]))
    def wait(self, seconds):
        before = self.rig.tables[-1]
        view = self.rig.after(seconds)
        assert self.rig.tables[-1].number == before.number
        if before.players != "computer" or before.view.turn == 0:
            assert view.flips == before.view.flips

    @rule(
        board=st.sampled_from([None, TINY, *BOARDS.values()]),
        players=st.sampled_from([None, "1", "2", "computer", "computer"]),
    )
    def deal_again(self, board, players):
        self.session.new_game(board, players)
        assert self.rig.loop.timers == []  # so no old timer can reach the new game
        assert (self.rig.view.flips, self.rig.view.turn, self.session.elapsed) == ((), 0, 0)

    @rule(option=st.sampled_from([(name, v) for name, values in CHOICES.items() for v in values]))
    def configure(self, option):
        before = self.rig.tables[-1]
        self.session.configure(before.options._replace(**dict([option])))
        same_pictures = self.session.options.pictures == before.options.pictures
        assert (self.rig.tables[-1].number == before.number) == same_pictures
        assert self.rig.view.flips == (before.view.flips if same_pictures else ())

    @invariant()
    def never_three_cards_up_and_no_hidden_face(self):
        view = self.rig.view
        up = {
            p for p, card in enumerate(view.cards) if card.face is not None and card.owner is None
        }
        assert len(up) <= 2
        assert up <= set(view.flips[-2:])
        for face, card in zip(self.session.deal.faces, view.cards, strict=True):
            assert card.face in (None, face)

    @invariant()
    def scores_add_up(self):
        view, faces = self.rig.view, self.session.deal.faces
        moves = zip(view.flips[::2], view.flips[1::2], strict=False)
        assert sum(view.scores) == sum(faces[a] == faces[b] for a, b in moves)
        assert 2 * sum(view.scores) == sum(card.owner is not None for card in view.cards)

    @invariant()
    def one_timer_exactly_while_the_board_is_locked(self):
        table = self.rig.tables[-1]
        view = table.view
        computers_turn = table.players == "computer" and view.turn == 1 and not view.over
        locked = computers_turn or (view.mismatch and table.options.pace != "flip")
        assert len(self.rig.loop.timers) == locked


TestMachine = Machine.TestCase
TestMachine.settings = settings(max_examples=60, stateful_step_count=60)
