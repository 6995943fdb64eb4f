"""The player's decks under any order of adding, editing, waiting, dealing, saving and undoing."""

from collections import defaultdict
from dataclasses import replace
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from game.cards import deckfile
from game.cards.card import Photo
from game.cards.deck import Deck, of_texts, twins
from game.cards.refusal import Refusal
from game.cards.sets import CLASSIC, SETS
from game.decks import editing
from game.decks.collection import Entry, Step
from game.decks.draft import Draft, Row, draft_of
from game.decks.shelf import Shelf
from game.engine import link, remembered
from game.engine.board import BOARDS, EASY, TINY
from game.engine.dealing import daily, is_valid
from game.engine.options import Options
from game.engine.table import DealSource
from game.text import notices
from tests.engine.helpers import Rig, lone_words

ANY = st.integers(0, 99)
NAMES = st.sampled_from(["", "Joh", "John", "Ann"])


def shelved():
    rig = Rig()
    shelf = Shelf(rig.session, Random(0))
    rig.session.watchers.append(shelf.follow)
    rig.session.new_game(EASY)
    return rig, shelf


class Machine(RuleBasedStateMachine):
    """Keeps its own account of each deck's versions, the current one and the latest ticket."""

    def __init__(self):
        super().__init__()
        self.rig, self.shelf = shelved()
        self.session = self.rig.session
        self.versions = {key: [draft_of(deck)] for key, deck in SETS.items()}
        self.undone, self.saved, self.steps = {}, set(), {}
        self.typing = defaultdict(Step)  # What is typed on one card is one step.
        self.current, self.pending = "classic", None
        self.on_their_way = []  # for each request: its ticket and its deck
        self.made = 0

    def latest(self, key=None):
        return self.versions[key or self.current][-1]

    def can_deal(self, key):
        return self.latest(key).deck().capacity >= 3

    def is_unsaved(self, key):
        return (key, self.latest(key).deck()) not in self.saved

    def fresh(self, count):
        self.made += count
        return range(self.made - count, self.made)

    def choose(self, key, how=None):
        before, how = self.rig.table, how or self.shelf.choose
        self.current, self.pending = key, None
        if self.can_deal(key):
            how(key)
            assert self.rig.table.deck == self.latest().deck()
        else:
            with pytest.raises(Refusal):
                how(key)
            assert self.rig.table is before

    def add(self, deck, filed=False):
        key = self.shelf.add(deck, filed).key
        assert key not in self.versions
        self.versions[key] = [draft_of(deck)]
        self.saved |= {(key, deck)} if filed else set()
        return key

    def edit(self, draft, step=None):
        self.shelf.start_editing()
        self.pending, before = None, self.latest()
        self.shelf.edit(draft, step)
        if draft == before:
            return
        if self.current in SETS:
            self.current = self.shelf.decks.current
            assert self.current not in self.versions
            self.versions[self.current] = [before]
        key = self.current
        if step and self.steps.get(key) == step:
            self.versions[key].pop()
        self.versions[key].append(draft)
        self.steps[key], self.undone[key] = step, []

    @rule(count=st.integers(1, 7), is_file=st.booleans(), title=st.sampled_from(["", "Ours"]))
    def use_a_list_or_open_a_file(self, count, is_file, title):
        self.choose(self.add(replace(lone_words(self.fresh(count)), title=title), is_file))

    @rule(count=st.integers(1, 4))
    def ask_for_cards_that_take_time(self, count):
        self.pending = self.shelf.request()
        deck = twins(Photo(b"%d" % number) for number in self.fresh(count))
        self.on_their_way.append((self.pending, deck))

    @precondition(lambda self: self.on_their_way)
    @rule(index=ANY)
    def cards_arrive(self, index):
        ticket, deck = self.on_their_way.pop(index % len(self.on_their_way))
        key, before = self.add(deck), self.rig.table
        if ticket is self.pending:
            self.choose(key, how=lambda key: self.shelf.deliver(ticket, key))
        else:
            assert not self.shelf.deliver(ticket, key)
            assert self.rig.table is before

    @precondition(lambda self: self.on_their_way)
    @rule(index=ANY)
    def a_wait_fails_or_is_given_up(self, index):
        ticket, _ = self.on_their_way[index % len(self.on_their_way)]
        assert ticket.close() == (ticket is self.pending)
        self.pending = None if ticket is self.pending else self.pending

    @rule()
    def begin_a_new_deck(self):
        self.shelf.start_editing(blank=True)
        self.current, self.pending = self.shelf.decks.current, None
        assert self.current not in self.versions
        self.versions[self.current] = [Draft((Row(),))]

    @rule(index=ANY)
    def choose_a_tile(self, index):
        keys = [*SETS, *(deck.key for deck in self.shelf.decks.listed())]
        self.choose(keys[index % len(keys)])

    @rule()
    def play_these_cards(self):
        self.choose(self.current)

    @precondition(lambda self: self.latest().pairs)
    @rule(index=ANY, side=st.integers(0, 1), text=NAMES)
    def type_on_a_card(self, index, side, text):
        index %= len(self.latest().pairs)
        place = editing.Place(index, side, self.latest().pairs[index])
        self.edit(editing.write(self.shelf.draft, place, text), step=self.typing[index, side])

    @precondition(lambda self: self.latest().pairs)
    @rule(index=ANY)
    def remove_a_pair(self, index):
        self.edit(editing.remove_pair(self.shelf.draft, index % len(self.latest().pairs)))

    @rule(wanted=st.booleans())
    def match_names(self, wanted):
        self.edit(editing.match_names(self.shelf.draft, wanted))

    @rule()
    def add_a_pair(self):
        self.edit(editing.add_pair(self.shelf.draft))

    @rule(is_undo=st.booleans())
    def undo_or_redo_an_edit(self, is_undo):
        versions, undone = self.versions[self.current], self.undone.get(self.current, [])
        self.shelf.step_through(Entry.undone if is_undo else Entry.redone)
        if len(versions) > 1 if is_undo else undone:
            source, target = (versions, undone) if is_undo else (undone, versions)
            target.append(source.pop())
            self.steps[self.current] = None

    @rule()
    def close_the_maker(self):
        before, versions = self.rig.table, self.versions[self.current]
        is_kept = self.shelf.decks.is_kept(self.shelf.current)
        self.shelf.stop_editing()
        drafts = (*versions, *self.undone.get(self.current, ()))
        if not (is_kept or any(draft.deck().pairs for draft in drafts)):
            self.current = before.deck.key
        elif self.can_deal(self.current) and not before.view.flips:
            assert self.rig.table.deck == self.latest().deck()
            return
        assert self.rig.table is before

    @rule(board=st.sampled_from([None, *BOARDS.values()]))
    def restart(self, board):
        key = self.current if self.can_deal(self.current) else self.rig.table.deck.key
        if self.can_deal(key):
            self.session.new_game(board, deck=self.shelf.next_deck)
            assert self.rig.table.deck == self.latest(key).deck()
            assert is_valid(self.session.deal)
            self.current = key
        else:
            with pytest.raises(Refusal):
                self.session.new_game(board, deck=self.shelf.next_deck)

    @rule(position=st.integers(0, 5))
    def flip(self, position):
        self.rig.press(position).after(1)

    @precondition(lambda self: self.rig.table.can_undo)
    @rule()
    def undo_the_deal(self):
        self.session.undo()
        self.current, self.pending = self.rig.table.deck.key, None

    @rule()
    def todays_deal(self):
        self.session.play(daily("2026-12-25"), "1", Options(), DealSource(day="2026-12-25"))
        self.current, self.pending = "classic", None

    @rule()
    def save_and_copy_link(self):
        deck = self.shelf.current
        assert deckfile.read(deckfile.write(deck)) == self.latest().deck()
        self.shelf.mark_saved(deck, filed=True)
        self.saved.add((self.current, deck))
        if self.can_deal(self.current):
            fragment = link.write_link(self.shelf.deal_of(deck), "1", Options(), SETS)
            assert link.read_address(fragment, [], SETS, "").deck == (
                CLASSIC if deck.photos else deck
            )

    @invariant()
    def every_deck_is_as_it_was_last_edited(self):
        decks = self.shelf.decks
        assert (decks.current, decks.pending) == (self.current, self.pending)
        assert all(ticket.is_open == (ticket is self.pending) for ticket, _ in self.on_their_way)
        assert {key: decks.draft(key) for key in self.versions} == {
            key: self.latest(key) for key in self.versions
        }

    @invariant()
    def every_deck_has_a_title_of_its_own_and_says_if_it_is_not_saved(self):
        decks = {key: self.latest(key).deck() for key in self.versions}
        made = {key for key, deck in decks.items() if deck.pairs and deck not in SETS.values()}
        others = {key: [*self.versions[key][:-1], *self.undone.get(key, ())] for key in decks}
        edited = {key for key in decks if any(draft.deck().pairs for draft in others[key])}
        titles = notices.titles(self.shelf.decks.listed(), [], str, notices.title)
        assert titles.keys() >= made | edited
        assert len(set(titles.values())) == len(titles)
        unsaved = set(filter(self.is_unsaved, made))
        assert {deck.key for deck in self.shelf.decks.unsaved()} == unsaved


TestMachine = Machine.TestCase
TestMachine.settings = settings(max_examples=150, stateful_step_count=50)


def test_a_blank_deck_gives_way_though_another_has_been_emptied():
    _, shelf = shelved()
    emptied = shelf.add(lone_words("a"))
    shelf.edit(Draft(), key=emptied.key)
    shelf.start_editing(blank=True)
    shelf.stop_editing()
    assert shelf.current == CLASSIC


def test_a_game_under_way_keeps_its_cards_and_the_next_has_the_edits():
    rig, shelf = shelved()
    shelf.choose(shelf.add(deck := lone_words("abcdef")).key)
    rig.press(0)
    shelf.edit(editing.add_photo(editing.remove_pair(shelf.draft, 0), Photo(b"1")))
    shelf.stop_editing()
    assert (rig.table.deck, rig.view.flips) == (deck, (0,))
    rig.session.configure(Options(start="up"), shelf.next_deck)
    assert rig.table.deck.photos == (Photo(b"1"),)


def test_a_word_on_its_way_past_its_partner_does_not_take_that_along():
    _, shelf = shelved()
    key = shelf.add(of_texts([("x", "piano")])).key
    for text in "pian", "piano", "pianos":
        draft = shelf.decks.draft(key, before="typing")
        shelf.edit(editing.write(draft, editing.Place(0, 0, draft.pairs[0]), text), "typing", key)
    assert shelf.decks.deck(key) == of_texts([("pianos", "piano")])


def test_the_same_deck_is_listed_once_and_only_a_link_makes_it_public():
    _, shelf = shelved()
    deck = shelf.add(lone_words("abc"))
    assert shelf.add(lone_words("abc")).key == deck.key
    assert shelf.add(Deck(CLASSIC.pairs)).key == "classic"
    assert shelf.decks.listed() == shelf.decks.unsaved() == [deck]
    shelf.mark_saved(deck, filed=True)
    assert (shelf.decks.unsaved(), shelf.decks.is_public(deck)) == ([], False)
    shelf.mark_saved(deck, linked=True)
    assert shelf.decks.is_public(deck)
    shelf.edit(editing.remove_pair(shelf.decks.draft(deck.key), 0), key=deck.key)
    assert not shelf.decks.is_public(shelf.decks.deck(deck.key))


def test_a_saved_deck_is_unsaved_while_it_is_played_in_another_way_than_its_file_says():
    rig, shelf = shelved()
    shelf.choose(shelf.add(replace(lone_words("abcdefg"), play={"board": "hard"}), filed=True).key)
    assert (rig.table.board, shelf.is_saved()) == (EASY, True)
    shelf.mark_saved(shelf.current, filed=True)
    for options, is_saved in (Options(clock="off"), False), (Options(lang="de"), True):
        rig.session.configure(options)
        assert shelf.is_saved() == is_saved
    rig.session.new_game(TINY)
    assert not shelf.is_saved()
    shelf.mark_saved(shelf.current, linked=True)
    assert shelf.is_saved()


def test_a_deck_is_dealt_as_it_was_played():
    rig, shelf = shelved()
    calm = Options(start="up", pace="2", clock="off", counts="off", numbers="on", speech="on")
    deck = twins(Photo(b"%d" % number) for number in range(6))
    deck = deckfile.read(deckfile.write(replace(deck, play=remembered.write(TINY, calm))))
    rig.session.configure(Options(sound="on", lang="de", memory="perfect"))
    shelf.choose(shelf.add(deck, filed=True).key)
    assert (rig.table.board, rig.table.options) == (
        TINY,
        calm._replace(lang="de", memory="perfect"),
    )
    odd = {"board": "huge", "pace": "7", "colour": "red"}
    shelf.choose(shelf.add(replace(lone_words("abc"), play=odd)).key)
    assert (rig.table.board, rig.table.options.pace) == (TINY, "2")
    assert remembered.mistakes(odd) == ["board=huge", "pace=7"]


def test_files_that_were_begun_on_a_set_go_to_one_copy_of_it_and_only_once_they_arrive():
    _rig, shelf = shelved()
    shelf.start_editing()
    shelf.edit(shelf.latest("classic"), key="classic")  # Nothing could be read.
    assert not shelf.decks.own
    shelf.choose("animals")
    for data in b"1", b"2":
        shelf.edit(editing.add_photo(shelf.latest("classic"), Photo(data)), key="classic")
    assert [len(deck.photos) for deck in shelf.decks.listed()] == [2]
    assert shelf.decks.current == "animals"
