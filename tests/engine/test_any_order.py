"""The session under any order of presses, waits, deals, undos, pauses and options."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from game.cards.sets import SETS
from game.engine import events
from game.engine.board import BOARDS, TINY
from game.engine.options import CHOICES, changed
from game.engine.table import Phase
from tests.engine.helpers import Rig


class Machine(RuleBasedStateMachine):
    """Keeps its own account of what is paused, being looked at and droppable."""

    def __init__(self):
        super().__init__()
        self.rig = Rig()
        self.session = self.rig.session
        self.paused = self.looking = False
        self.dropped = []

    def computers_turn(self):
        table = self.rig.table
        return table.players == "computer" and table.view.turn == 1 and not table.view.over

    def locked(self):
        waiting = len(self.rig.view.showing) == 2 and self.rig.table.options.pace != "flip"
        return self.computers_turn() or waiting

    def state(self):
        table = self.rig.table
        return self.session.deal, table.view, table.players, self.paused, self.looking

    def dealing(self, deal):
        before, elapsed, view = self.state(), self.rig.elapsed, self.rig.view
        has_looked = self.rig.table.options.start == "look" and not self.looking
        deal()
        if self.rig.table.can_undo if view.over else view.flips or has_looked:
            self.dropped.append((before, elapsed))
        self.paused, self.looking = False, self.rig.table.options.start == "look"
        assert self.rig.loop.timers == []  # so no old timer can reach the new game
        assert (self.rig.view.flips, self.rig.view.turn, self.rig.elapsed) == ((), 0, 0)

    @rule(position=st.integers(0, 35))
    def press(self, position):
        before, timers = self.rig.table, list(self.rig.loop.timers)
        position %= before.board.size
        is_chosen = before.view.showing == (position,)
        taken = before.view.places[position].owner is not None
        taken |= is_chosen and before.options.start != "up"
        refused = self.paused or self.looking or self.locked() or taken
        self.rig.press(position)
        if refused:
            assert self.rig.table is before
            assert self.rig.loop.timers == timers
        elif is_chosen:
            assert self.rig.view.flips == before.view.flips[:-1]
        else:
            assert self.rig.view.flips == (*before.view.flips, position)
            self.dropped = []

    @rule()
    def take_a_pair(self):
        faces = self.session.deal.faces
        left = [faces[p] for p, place in enumerate(self.rig.view.places) if place.owner is None]
        for position in [p for p, face in enumerate(faces) if [face] == left[:1]]:
            self.press(position)

    @rule(seconds=st.sampled_from([0.1, 0.5, 0.9, 1.1, 2, 30]))
    def wait(self, seconds):
        before, elapsed, deal = self.rig.table, self.rig.elapsed, self.session.deal
        still = self.paused or not self.computers_turn()
        view = self.rig.after(seconds)
        assert self.session.deal is deal
        assert view.flips == before.view.flips or not still
        if not view.over:
            ticks = bool(view.flips) and not self.paused
            assert self.rig.elapsed == pytest.approx(elapsed + seconds * ticks)

    @rule(
        board=st.sampled_from([None, TINY, *BOARDS.values()]),
        players=st.sampled_from([None, "1", "2", "computer", "computer"]),
        deck=st.sampled_from([None, *SETS.values()]),
    )
    def deal_again(self, board, players, deck):
        self.dealing(lambda: self.session.new_game(board, players, deck))

    @rule()
    def undo(self):
        expected, elapsed = self.dropped.pop() if self.dropped else (self.state(), self.rig.elapsed)
        self.session.undo()
        *_, self.paused, self.looking = expected
        assert (self.state(), self.rig.elapsed) == (expected, pytest.approx(elapsed))

    @rule()
    def pause_or_resume(self):
        is_running = bool(self.rig.view.flips) and not self.rig.view.over
        self.paused = not self.paused and is_running and not self.session.options.is_gentle
        self.session.pause_or_resume()

    @rule()
    def start(self):
        self.session.start()
        self.looking = False

    @rule(option=st.sampled_from([(name, v) for name, values in CHOICES.items() for v in values]))
    def configure(self, option):
        before, options = self.state(), changed(self.session.options, dict([option]))
        if options.start != self.session.options.start:
            self.dealing(lambda: self.session.configure(options))
        else:
            self.session.configure(options)
            assert self.state() == before
            assert isinstance(self.rig.events[-1], events.Configured)

    @invariant()
    def only_what_should_be_seen_is(self):
        table, view = self.rig.table, self.rig.view
        seen = {p for p, place in enumerate(view.places) if place.face is not None}
        assert seen == table.sides.keys()
        assert all(view.places[p].face == self.session.deal.faces[p] for p in seen)
        if self.paused:
            assert not seen
        elif self.looking or table.options.start == "up":
            assert len(seen) == table.board.size
        else:
            assert {p for p in seen if view.places[p].owner is None} <= set(view.flips[-2:])

    @invariant()
    def scores_add_up(self):
        view, faces = self.rig.view, self.session.deal.faces
        moves = zip(view.flips[::2], view.flips[1::2], strict=False)
        assert sum(view.scores) == sum(faces[a] == faces[b] for a, b in moves)
        owned = sum(place.owner is not None for place in view.places)
        assert owned == (0 if self.paused else 2 * sum(view.scores))

    @invariant()
    def one_timer_exactly_while_the_board_is_locked(self):
        assert len(self.rig.loop.timers) == (self.locked() and not self.paused)
        assert (self.rig.table.phase is Phase.PAUSED) == self.paused
        assert self.rig.table.can_undo == bool(self.dropped)


TestMachine = Machine.TestCase
TestMachine.settings = settings(max_examples=80, stateful_step_count=60)
