"""The shelf's state machine again, with reloads, Back, updates, keeping and a second tab."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, precondition, rule

from game.cards.sets import SETS
from game.decks import visit
from game.decks.draft import Row
from game.engine.board import EASY
from tests.decks import test_shelf
from tests.decks.tabs import History, Tab, run
from tests.decks.test_shelf import ANY
from tests.engine.helpers import lone_words


class Visits(test_shelf.Machine):
    def __init__(self):
        super().__init__()
        self.tab, self.words = Tab(), ""
        self.theirs = {}  # By its id, this has the version that a second tab last kept of a deck.
        self.attach()
        self.session.new_game(EASY)

    def attach(self):
        self.rig, self.shelf, self.session = self.tab.rig, self.tab.shelf, self.tab.rig.session

    def kept_ids(self, index):
        return [*self.tab.device.records][index % len(self.tab.device.records)]

    def follow_device(self):
        """Allow the only change that may come unasked: a version that the second tab has kept."""
        for key, entry in self.shelf.decks.own.items():
            if key not in self.versions or entry.draft != self.latest(key):
                assert entry.draft in [*self.tab.device.drafts(), *self.theirs.values()]
                self.versions.setdefault(key, []).append(entry.draft)
                self.steps[key], self.undone[key] = None, []
            if entry.deck in entry.filed:
                self.saved.add((key, entry.deck))
        self.current, self.pending = self.shelf.decks.current, self.shelf.decks.pending

    def is_unsaved(self, key):
        return super().is_unsaved(key) and not self.shelf.decks.own[key].is_on_device

    @initialize(is_wanted=st.booleans())
    def begin_with_a_deck(self, is_wanted):
        """Random steps alone would seldom get as far as two tabs that edit one kept deck."""
        self.use_a_list_or_open_a_file(3, is_file=False, title="")
        self.tick_or_untick(is_wanted, at_once=True)

    @rule(text=st.sampled_from(["", "dog, perro"]))
    def type_in_word_list(self, text):
        self.shelf.set_words(text)
        self.words = text

    @rule()
    def reload(self):
        self.catch_up()
        before, dealt = self.shelf.decks, self.shelf.next_deck
        self.tab.reload()
        self.attach()
        own = self.shelf.decks.own
        assert [*own] == [*before.own]
        self.versions = {key: [self.latest(key)] for key in (*SETS, *own)}
        self.saved = {
            (key, deck) for key, deck in self.saved if key in own and deck == own[key].deck
        }
        self.undone, self.steps, self.on_their_way, self.pending = {}, {}, [], None
        assert dealt.capacity < 3 or self.rig.table.deck == dealt
        if self.current in own:
            assert self.shelf.decks.current == self.current
        self.current = self.shelf.decks.current

    @rule(is_busy=st.booleans())
    def an_update_arrives(self, is_busy):
        self.catch_up()
        before, table = self.shelf.decks, self.rig.table
        if visit.on_update(table, before, not table.can_undo, is_busy) == "reload":
            assert not any([is_busy, table.view.flips, self.words, before.unsaved()])
            assert {len(versions) for versions in self.versions.values()} == {1}
            self.reload()

    @rule()
    def open_a_bookmark(self):
        self.tab.go("pictures=animals")
        self.follow_device()

    @precondition(lambda self: len(self.tab.history.entries) > 1)
    @rule(index=ANY)
    def go_back_or_forward(self, index):
        history = self.tab.hold().history
        there = history.entries[index := index % len(history.entries)]
        key, url = there.get("dealt"), there["url"]
        self.tab.step(index - history.at)
        self.follow_device()
        if key in self.versions and self.can_deal(key) and "deck=" not in url:
            assert self.rig.table.deck == self.latest(key).deck()

    @precondition(lambda self: self.shelf.current.pairs)
    @rule(is_wanted=st.sampled_from([True, True, False]), at_once=st.booleans())
    def tick_or_untick(self, is_wanted, at_once):
        self.shelf.keep(is_wanted)
        if at_once:
            self.catch_up()

    @rule(fault=st.sampled_from([None, None, "full"]))
    def the_device_fills_up_or_is_cleaned(self, fault):
        self.tab.device.fault = fault

    @rule()
    def catch_up(self):
        before = self.shelf.decks.own
        self.tab.sync()
        self.follow_device()
        news, own, device = self.tab.news(), self.shelf.decks.own, self.tab.device
        for key, entry in own.items():
            assert not entry.is_on_device or entry.draft in device.drafts()
            if (entry.is_kept, entry.id) != (before[key].is_kept, before[key].id):
                assert news

    @precondition(lambda self: self.tab.device.records and not self.tab.device.fault)
    @rule(index=ANY, unticks=st.sampled_from([False, False, True]))
    def a_second_tab_changes_a_kept_deck(self, index, unticks):
        its_id = self.kept_ids(index)
        other = Tab(self.tab.device, History(f"deck={its_id}"), seed=self.made + 1)
        assert [entry.id for entry in other.shelf.decks.own.values()] == [its_id]
        draft, (card,) = other.shelf.draft, lone_words(self.fresh(1)).pairs
        if unticks:
            other.keep(False)
            self.theirs.pop(its_id, None)
        else:
            other.shelf.edit(draft._replace(rows=(*draft.rows, Row(card))))
            self.theirs[its_id] = other.sync().shelf.draft

    @precondition(lambda self: self.tab.device.records)
    @rule(index=ANY)
    def choose_a_kept_deck(self, index):
        entry = run(self.tab.keeper.fetch(self.kept_ids(index)))
        self.follow_device()
        if entry:
            self.choose(entry.key)

    @invariant()
    def no_card_is_lost(self):
        """The second tab's edit stays on the device until this tab has it, and can show it."""
        assert self.shelf.decks.words == self.words
        seen = [draft for versions in self.versions.values() for draft in versions]
        self.theirs = {its_id: d for its_id, d in self.theirs.items() if d not in seen}
        assert all(draft in self.tab.device.drafts() for draft in self.theirs.values())


TestVisits = Visits.TestCase
TestVisits.settings = settings(max_examples=150, stateful_step_count=60)
