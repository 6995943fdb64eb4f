"""A tab and a device for CPython, wired to the shelf as game/browser wires the real ones."""

from random import Random

import pytest

from game.decks import stored, visit
from game.decks.collection import Label
from game.decks.holding import Holder
from game.decks.keeping import DeviceError, Keeper
from game.decks.shelf import Shelf
from game.engine import link
from tests.engine.helpers import Rig


def run(coroutine):
    with pytest.raises(StopIteration) as end:
        coroutine.send(None)
    return end.value.value


class Device:
    def __init__(self):
        self.records = {}  # Each id has a label and a file.
        self.fault = None  # Every change is refused with this.
        self.before_change = []  # Another tab does these between a look and a change.

    async def labels(self):
        return [label for label, _ in self.records.values()]

    async def read(self, its_id):
        return self.records[its_id][1] if its_id in self.records else None

    async def swap(self, deck, expected, file):
        while self.before_change:
            self.before_change.pop()()
        if self.fault:
            raise DeviceError(self.fault)
        old, _ = self.records.get(deck.id, (None, None))
        if (old.revision if old else "") != expected:
            return False
        if file:
            self.records[deck.id] = Label(deck.id, file.revision, 0, deck.title, ""), file
        else:
            del self.records[deck.id]
        return True

    def drafts(self):
        return [stored.read(file.data)[1] for _, file in self.records.values()]


class History:
    """Each entry is a state with its address under "url". A larger state than `most` is refused."""

    def __init__(self, url="", **state):
        self.entries, self.at, self.most = [{"url": url, **state}], 0, float("inf")

    def count(self):
        return self.read().get("count", 0)

    def read(self):
        return self.entries[self.at]

    def write(self, fields):
        if fits := sum(len(each["file"]) for each in fields["files"]) <= self.most:
            self.read().update(fields)
        return fits


class Tab:
    def __init__(self, device=None, history=None, seed=0):
        self.device, self.history, self.rng = device or Device(), history or History(), Random(seed)
        self._load()

    def _load(self):
        self.rig = Rig()
        self.shelf, files = Shelf(self.rig.session, self.rng), stored.Files()
        self.keeper = Keeper(self.shelf, files, self.device)
        self.holder = Holder(self.shelf, files, self.history, self.keeper.news)
        self.rig.session.watchers.append(self.shelf.follow)
        self._open(None)

    def _open(self, table):
        state = self.history.read()
        text, note = state["url"], visit.Note(*(state.get(name, "") for name in visit.Note._fields))
        self.holder.take_in()
        run(self.keeper.fetch(link.wanted_id(text)))
        address = link.read_address(text, [], self.shelf.decks.sets, "2026-12-25")
        self.opening = visit.on_open(address, text, note, self.shelf.decks, table)
        if not (table and self.opening.is_missing):
            self.shelf.open(self.opening)
        self.hold()

    @property
    def url(self):
        return self.history.read()["url"]

    def hold(self):
        self.holder.write()
        text, note = visit.to_hold(self.shelf.decks, self.rig.session.deal, self.rig.table, False)
        self.history.read().update(note._asdict(), url=text)
        return self

    def sync(self):
        run(self.keeper.sync())
        return self.hold()

    def reload(self):
        self.hold()._load()
        return self

    def go(self, url):
        history = self.hold().history
        history.entries[history.at + 1 :] = [{"url": url}]
        return self.step(1)

    def step(self, by):
        """Go back or forward."""
        self.hold().history.at += by
        self._open(self.rig.table)
        return self

    def play(self, deck, filed=False):
        self.shelf.choose(self.shelf.add(deck, filed).key)
        return self.hold()

    def keep(self, is_wanted=True):
        self.shelf.keep(is_wanted)
        return self.sync()

    def news(self):
        """Return the kinds of news since the last call."""
        kinds = [each.kind for each in self.keeper.news]
        self.keeper.news.clear()
        return kinds
