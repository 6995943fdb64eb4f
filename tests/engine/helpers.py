from itertools import permutations

from game.engine.rules import Game, flip, turn_back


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


def played(faces, flips, seats=1):
    game = Game(tuple(faces), seats)
    for position in flips:
        game = flip(turn_back(game), position)
    return game


def all_deals(pairs):
    return sorted(set(permutations([*range(pairs)] * 2)))


def shuffled(pairs, rng):
    return tuple(rng.sample([*range(pairs)] * 2, 2 * pairs))
