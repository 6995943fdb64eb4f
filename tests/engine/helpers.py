from itertools import permutations
from random import Random

from game.cards.card import Word
from game.cards.deck import twins
from game.cards.sets import CLASSIC
from game.engine.board import TINY
from game.engine.dealing import Deal
from game.engine.options import Options
from game.engine.rules import Game, flip, turn_back
from game.engine.session import Session
from game.engine.table import SHUFFLED

DEAL = Deal(TINY, CLASSIC, (0, 1, 2, 0, 1, 2), (0, 0, 0, 1, 1, 1))


class FakeLoop:
    """Time that passes only when a test says so."""

    def __init__(self):
        self.now = 100.0
        self.timers = []

    def time(self):
        return self.now

    def call_later(self, delay, callback):
        timer = FakeTimer(self.now + delay, callback, self.timers)
        self.timers.append(timer)
        return timer

    def advance(self, seconds):
        end = self.now + seconds
        while due := [timer for timer in self.timers if timer.when <= end]:
            timer = min(due, key=lambda timer: timer.when)
            timer.cancel()
            self.now = timer.when
            timer.callback()
        self.now = end


class FakeTimer:
    def __init__(self, when, callback, timers):
        self.when, self.callback, self.timers = when, callback, timers

    def cancel(self):
        if self in self.timers:
            self.timers.remove(self)


class Rig:
    """A session on a fake loop, and all that it has published."""

    def __init__(self, players="1", deal=DEAL, seed=0, source=SHUFFLED, **options):
        self.loop, self.events, self.is_covered = FakeLoop(), [], False
        self.session = Session(self.loop, Random(seed), lambda: self.is_covered)
        self.session.watchers.append(lambda table, event: self.events.append(event))
        self.session.play(deal, players, Options(**options), source)

    @property
    def table(self):
        return self.session.table

    @property
    def view(self):
        return self.table.view

    @property
    def elapsed(self):
        return self.table.clock.read(self.loop.now)

    def press(self, *positions):
        for position in positions:
            self.session.press(position)
        return self

    def after(self, seconds):
        self.loop.advance(seconds)
        return self.view


def lone_words(texts):
    return twins(Word(str(text)) for text in texts)


def played(faces, flips, seats=1):
    game = Game(tuple(faces), seats)
    for position in flips:
        game = flip(turn_back(game), position)
    return game


def all_deals(pairs):
    return sorted(set(permutations([*range(pairs)] * 2)))


def shuffled(pairs, rng):
    return tuple(rng.sample([*range(pairs)] * 2, 2 * pairs))
