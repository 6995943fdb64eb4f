"""The player's decks under any order of adding, editing, waiting, dealing, saving and undoing."""

from dataclasses import replace

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from game.cards import deckfile
from game.cards.card import Photo, Word, text_of
from game.cards.deck import Deck, twins
from game.cards.refusal import Refusal
from game.cards.sets import CLASSIC, SETS
from game.decks import editing
from game.decks.draft import Draft, draft_of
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
    shelf = Shelf(rig.session)
    rig.session.watchers.append(shelf.follow)
    rig.session.new_game(EASY)
    return rig, shelf


class Machine(RuleBasedStateMachine):
    """Keeps its own account of each deck's versions, of the current one and of what is awaited."""

    def __init__(self):
        super().__init__()
        self.rig, self.shelf = shelved()
        self.session = self.rig.session
        self.versions = {key: [draft_of(deck)] for key, deck in SETS.items()}
        self.undone, self.saved = {}, set()
        self.current, self.awaited = "classic", None
        self.arriving = []  # for each pick: its deck's key, its step, and the photos to come
        self.steps = {}
        self.made = 0

    def latest(self, key=None):
        return self.versions[key or self.current][-1]

    def can_deal(self, key):
        return self.latest(key).deck().capacity >= 3

    def fresh(self, count):
        self.made += count
        return range(self.made - count, self.made)

    def choose(self, key, how=None):
        before, how = self.rig.table, how or self.shelf.choose
        self.current, self.awaited = key, None
        if self.can_deal(key):
            how(key)
            assert self.rig.table.deck == self.latest().deck()
        else:
            with pytest.raises(Refusal):
                how(key)
            assert self.rig.table is before

    def editable(self):
        draft, key = self.latest(), self.shelf.editable()
        if self.current in SETS:
            assert key not in self.versions
            self.versions[key], self.current = [draft], key
        return self.current

    def store(self, key, draft, step):
        if draft != self.latest(key):
            self.shelf.edit(draft, step, key)
            if step and self.steps.get(key) == step:
                self.versions[key].pop()
            self.versions[key].append(draft)
            self.steps[key], self.undone[key] = step, []

    def edit(self, draft, step=None):
        self.shelf.start_editing()
        self.awaited = self.awaited if self.awaited == self.current else None
        if draft != self.latest():
            self.store(self.editable(), draft, step)

    @rule(count=st.integers(1, 7), is_file=st.booleans(), title=st.sampled_from(["", "Ours"]))
    def use_a_list_or_open_a_file(self, count, is_file, title):
        deck = replace(lone_words(self.fresh(count)), title=title)
        key = self.shelf.add(deck, kept=is_file).key
        assert key not in self.versions
        self.versions[key] = [draft_of(deck)]
        self.saved |= {(key, deck)} if is_file else set()
        self.choose(key)

    @rule(count=st.integers(1, 4), is_new=st.booleans())
    def pick_photos(self, count, is_new):
        step = object()
        if is_new:
            deck, key = self.latest().deck(), self.shelf.begin(count, step)
            assert (key in self.versions) == (bool(deck.photos) and max(count, len(deck.pairs)) < 3)
            if key not in self.versions:
                self.versions[key], self.steps[key] = [Draft()], step
            self.current = self.awaited = key
        photos = [Photo(b"%d" % number) for number in self.fresh(count)]
        self.arriving.append((self.editable(), step, photos))

    @precondition(lambda self: self.arriving)
    @rule(count=st.integers(1, 4))
    def photos_arrive(self, count):
        key, step, photos = self.arriving[0]
        while photos and (count := count - 1) >= 0:
            self.store(key, editing.add_photo(self.shelf.decks.draft(key), photos.pop()), step)
        if photos:
            return
        del self.arriving[0]
        before = self.rig.table
        if self.awaited == key:
            self.choose(key, how=self.shelf.arrive)
        elif not self.shelf.arrive(key):
            assert (key != self.current, self.rig.table) == (True, before)

    @rule()
    def wait_for_a_download(self):
        self.shelf.expect("week-1")
        self.awaited = "week-1"

    @rule(index=ANY)
    def choose_under_pictures(self, index):
        keys = [*SETS, *(deck.key for deck in self.shelf.decks.listed())]
        self.choose(keys[index % len(keys)])

    @rule()
    def play_these_cards(self):
        self.choose(self.current)

    @precondition(lambda self: self.latest().pairs)
    @rule(index=ANY, side=st.integers(0, 1), text=NAMES)
    def type_on_a_card(self, index, side, text):
        index %= len(self.latest().pairs)
        self.edit(editing.write(self.shelf.draft, index, side, text), step=(index, side))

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
        (self.shelf.undo_edit if is_undo else self.shelf.redo_edit)()
        if len(versions) > 1 if is_undo else undone:
            source, target = (versions, undone) if is_undo else (undone, versions)
            target.append(source.pop())
            self.steps[self.current] = None

    @rule()
    def close_the_maker(self):
        flips = self.rig.view.flips
        self.shelf.update_board()
        if self.awaited != self.current and self.can_deal(self.current):
            assert is_valid(self.session.deal)
            assert flips or self.rig.table.deck == self.latest().deck()
        assert self.rig.view.flips == flips or self.rig.table.can_undo

    @rule(board=st.sampled_from([None, *BOARDS.values()]))
    def restart(self, board):
        is_ready = self.awaited != self.current and self.can_deal(self.current)
        key = self.current if is_ready else self.rig.table.deck.key
        if self.can_deal(key):
            self.session.new_game(board)
            assert self.rig.table.deck == self.latest(key).deck()
            self.current = self.current if self.awaited == self.current else key
        else:
            with pytest.raises(Refusal):
                self.session.new_game(board)

    @rule(position=st.integers(0, 5))
    def flip(self, position):
        self.rig.press(position).after(1)

    @precondition(lambda self: self.rig.table.can_undo)
    @rule()
    def undo_the_deal(self):
        self.session.undo()
        self.current, self.awaited = self.rig.table.deck.key, None

    @rule()
    def todays_deal(self):
        self.session.play(daily("2026-12-25"), "1", Options(), DealSource(day="2026-12-25"))
        self.current, self.awaited = "classic", None

    @rule()
    def save_and_copy_link(self):
        if self.awaited:
            with pytest.raises(Refusal, match="not-ready"):
                self.shelf.ready_deck()
            return
        deck = self.shelf.ready_deck()
        assert deckfile.read(deckfile.write(deck)) == self.latest().deck()
        self.shelf.mark_kept(deck)
        self.saved.add((self.current, deck))
        if self.can_deal(self.current):
            fragment = link.write_link(self.shelf.deal_of(deck), "1", Options(), SETS)
            assert link.read_address(fragment, [], SETS, "").deck == (
                CLASSIC if deck.photos else deck
            )

    @invariant()
    def every_deck_is_as_it_was_last_edited(self):
        decks = self.shelf.decks
        assert (decks.current, decks.awaited) == (self.current, self.awaited)
        assert {key: decks.draft(key) for key in self.versions} == {
            key: self.latest(key) for key in self.versions
        }

    @invariant()
    def every_deck_has_a_title_of_its_own_and_says_if_it_is_not_saved(self):
        decks = {key: self.latest(key).deck() for key in self.versions}
        made = {key for key, deck in decks.items() if deck.pairs and deck not in SETS.values()}
        others = {key: [*self.versions[key][:-1], *self.undone.get(key, ())] for key in decks}
        edited = {key for key in decks if any(draft.deck().pairs for draft in others[key])}
        titles = notices.titles(self.shelf.decks.listed(), [], name_of=str)
        assert titles.keys() >= made | edited
        assert len(set(titles.values())) == len(titles)
        unsaved = {key for key in made if (key, decks[key]) not in self.saved}
        assert {deck.key for deck in self.shelf.decks.unsaved()} == unsaved


TestMachine = Machine.TestCase
TestMachine.settings = settings(max_examples=150, stateful_step_count=50)


def test_a_second_john_reaches_the_board_and_is_then_dealt_apart():
    rig, shelf = shelved()
    names = enumerate(["John", "Ann", "Bo", "Cy", "Di", "Joh"])
    shelf.choose(shelf.add(Deck(tuple((Photo(b"%d" % n, t), Word(t)) for n, t in names))).key)
    rig.press(0)
    shelf.edit(editing.rename(shelf.draft, shelf.current.photos[5], "John"))
    shelf.update_board(still_typing=True)
    assert (text_of(rig.table.deck.pairs[5][1]), rig.view.flips) == ("John", (0,))
    shelf.update_board()
    assert (rig.table.board, is_valid(rig.session.deal), rig.table.can_undo) == (TINY, True, True)


def test_a_game_under_way_keeps_its_cards_when_one_of_its_pairs_is_removed():
    rig, shelf = shelved()
    shelf.choose(shelf.add(deck := lone_words("abcdef")).key)
    rig.press(0)
    shelf.edit(editing.add_photo(editing.remove_pair(shelf.draft, 0), Photo(b"1")))
    shelf.update_board()
    assert (rig.table.deck, rig.view.flips) == (deck, (0,))
    rig.session.new_game()
    assert rig.table.deck.photos == (Photo(b"1"),)


def test_the_same_deck_is_listed_once_and_is_safe_while_the_address_has_it():
    _, shelf = shelved()
    deck = shelf.add(lone_words("abc"))
    assert shelf.add(lone_words("abc")).key == deck.key
    assert shelf.add(Deck(CLASSIC.pairs)).key == "classic"
    assert shelf.decks.listed() == shelf.decks.unsaved() == [deck]
    shelf.note_address(deck)
    assert shelf.decks.unsaved() == []


def test_a_deck_begun_for_photos_that_never_came_is_not_listed():
    _, shelf = shelved()
    assert shelf.arrive(shelf.begin(3, step="pick"))
    assert (shelf.current, shelf.decks.awaited, shelf.decks.listed()) == (CLASSIC, None, [])


def test_a_deck_is_dealt_as_it_was_played():
    rig, shelf = shelved()
    calm = Options(start="up", pace="2", clock="off", counts="off", numbers="on", speech="on")
    deck = twins(Photo(b"%d" % number) for number in range(6))
    deck = deckfile.read(deckfile.write(replace(deck, play=remembered.write(TINY, calm))))
    rig.session.configure(Options(sound="on", lang="de", memory="perfect"))
    shelf.choose(shelf.add(deck, kept=True).key, deck.play)
    assert (rig.table.board, rig.table.options) == (
        TINY,
        calm._replace(lang="de", memory="perfect"),
    )
    odd = {"board": "huge", "pace": "7", "colour": "red"}
    shelf.choose("classic", odd)
    assert (rig.table.board, rig.table.options.pace) == (TINY, "2")
    assert remembered.mistakes(odd) == ["board=huge", "pace=7"]
