"""What the tab and the device store, and what happens when they are damaged, full or changed."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cards import deckfile
from game.cards.card import BLANK, Photo, Picture, Word
from game.cards.deck import Deck, of_texts, twins
from game.cards.sets import CLASSIC
from game.decks import editing, holding, stored, visit
from game.decks.collection import Entry
from game.decks.draft import Row
from game.engine.board import ALL_BOARDS, TINY
from game.engine.options import Options
from game.text import notices, storing
from tests.cards.test_deckfile import GOOD, PINNED, zipped
from tests.decks.tabs import History, Tab, run
from tests.engine.helpers import lone_words

STORED = (PINNED / "2-stored.memorymatch").read_bytes()
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(0, 3) | st.sampled_from(["", "#0", "both", "easy 9"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(
            st.sampled_from(["1", "rows", "blank", "mark", "key", "file", "pairs"]), inner
        )
    ),
    max_leaves=6,
)


def family(megabytes=0.0, title="Family"):
    size = int(megabytes * 1_048_576 / 3)
    people = (Photo(name.encode() + bytes(size), name) for name in ("Ann", "Bo", "Cy"))
    return replace(twins(people), title=title)


def add_word(tab, text):
    tab.shelf.edit(editing.add_list(tab.shelf.draft, lone_words([text])))
    return tab


def kept_in_two_tabs():
    first = Tab().play(lone_words("abc")).keep()
    return first, Tab(first.device, History(first.url), seed=1)


def on_device(tab):
    return sorted("".join(first.text for first, _ in d.pairs) for d in tab.device.drafts())


# This is a released file. It must open as this draft for ever: never change it.
def test_a_stored_deck_of_version_2():
    deck, draft, is_filed = stored.read(STORED)
    cat, dog = (Word("cath"), Picture("🐱")), (Picture("🐶"), Word("ci"))
    owl, (photo, _) = (Word("gwdihw"), Word("owl")), draft.pairs[0]
    assert (deck.id, deck.title, deck.languages) == ("0123456789abcdef", "Teulu", ("", "cy"))
    assert (deck.play, is_filed) == ({"board": "tiny", "start": "up"}, False)
    assert (photo.name, bool(photo.sound)) == ("Nain", True)
    assert draft.pairs[1:] == ((BLANK, BLANK), dog, (BLANK, Word("haul")), cat, owl)
    assert [row for row in draft.rows if row != Row(row.cards)] == [
        Row(dog, "supplied"),
        Row(cat, "found", "doubtful", replaced="cat"),
        Row(owl, mark="unmatched"),
    ]
    assert deckfile.read(STORED) == draft.deck()
    assert stored.read(stored.write(Entry("#", deck.id, draft)))[1] == draft


def test_what_a_tab_of_the_first_format_holds_is_dealt():
    held = """[{"title":"A","languages":["","es"],"pairs":[["🐶","can"],["b","c"],["d","e"]],
        "play":{"pace":"2"},"filed":true},
        {"title":"","languages":["",""],"pairs":[["x","x"]],"play":{},"filed":false}]"""
    tab = Tab(history=History("clock=off", address="clock=off", decks=held, table="tiny 2"))
    dealt = Deck(of_texts([("🐶", "can"), ("b", "c"), ("d", "e")]).pairs, "A", ("", "es"))
    for _ in range(2):
        table, decks = tab.rig.table, tab.shelf.decks
        assert (table.deck, table.deck.play, table.players) == (dealt, {"pace": "2"}, "2")
        assert (decks.listed(), decks.unsaved()) == ([dealt, lone_words("x")], [lone_words("x")])
        assert tab.reload().news() == []


@given(JSON, JSON, st.sampled_from(["", "[", "[1]", "{}", '[{"pairs": 7}]', "[" * 9999]))
def test_damaged_state_spares_the_game_and_the_other_decks(notes, other, decks):
    good = {"key": "#1", "file": zipped(GOOD | {"draft": notes}), "revision": other}
    cut = {"key": "#2", "file": STORED[:-9]}
    state = {"count": 1, "table": "huge", "dealt": "#2", "current": "#3", "words": other}
    tab = Tab(history=History(files=[other, cut, good], **state))
    assert (tab.rig.table.deck, len(tab.shelf.decks.listed())) == (CLASSIC, 1)
    assert "held-damaged" in tab.news()
    tab = Tab(history=History(files=other, decks=decks, table="easy 1"))
    assert tab.rig.table.deck == CLASSIC


def test_plain_play_holds_nothing():
    assert {*Tab().reload().history.read().values()} == {""}


def test_back_deals_the_latest_version_and_a_link_opened_again_deals_its_own():
    tab = Tab().play(lone_words("abc"))
    tab.shelf.mark_saved(tab.shelf.current, linked=True)
    first = tab.hold().url
    tab.go("pictures=animals").shelf.choose(tab.shelf.decks.listed()[0].key)
    add_word(tab, "d").reload().step(-1)
    assert (tab.rig.table.deck, tab.url) == (lone_words("abcd"), "")
    assert tab.go(first).rig.table.deck == lone_words("abc")
    assert tab.reload().shelf.decks.listed() == [lone_words("abcd"), lone_words("abc")]


def test_a_deck_that_is_too_large_says_so_once_and_comes_back_as_its_words():
    tab = Tab().play(saved := family(8, "Saved"), filed=True)
    assert (tab.news(), notices.reload_loses(tab.shelf.decks, notices.title)) == (
        [],
        "Reloading ends this game.",
    )
    add_word(tab.play(family(8)), "dog").hold()
    assert f"{holding.MEGABYTES} MB" in storing.news(*tab.keeper.news, notices.title)
    assert (tab.news(), tab.hold().news(), visit.cut(tab.shelf.decks)) == (["cut"], [], [saved])
    losses = notices.reload_loses(tab.shelf.decks, notices.title)
    assert "undo" in losses
    assert "photos and sounds of “Saved”" in losses
    first, second = tab.reload().shelf.decks.listed()
    assert (first.pairs, len(second.photos)) == (lone_words(["Ann", "Bo", "Cy"]).pairs, 3)
    assert (tab.news(), tab.reload().news()) == (["was-cut"], [])


def test_a_browser_with_less_room_still_holds_the_words_or_says_that_it_cannot():
    tab = Tab()
    tab.history.most = 10_000
    assert tab.play(family(1)).news() == ["cut"]
    assert tab.reload().rig.table.deck.pairs == lone_words(["Ann", "Bo", "Cy"]).pairs
    tab.history.most = 0
    assert add_word(add_word(tab, "a").hold(), "b").hold().news() == ["was-cut", "not-held"]


def test_a_large_kept_deck_comes_back_from_the_device_and_only_from_there():
    tab = Tab().play(family(16)).keep()
    assert (tab.news(), visit.cut(tab.shelf.decks)) == (["cut"], [])
    assert (tab.reload().shelf.decks.listed(), tab.news()) == ([family(16)], [])
    assert tab.keep(False).news() == ["cut"]


def test_a_bookmark_names_a_kept_deck_and_opens_its_latest_version():
    tab = Tab().play(family())
    options = Options(start="up", screen="board")
    tab.rig.session.new_game(TINY, "2", options=options)
    url = tab.keep().url
    assert url == f"deck={tab.shelf.current.id}&start=up&screen=board&board=tiny&players=2"
    add_word(tab, "dog").sync()
    table = Tab(tab.device, History(url)).rig.table
    assert (table.deck, table.options, table.players) == (tab.shelf.current, options, "2")
    assert table.board == ALL_BOARDS["tiny"]
    assert Tab(history=History(url)).opening.is_missing
    assert (tab.keep(False).device.records, len(tab.reload().shelf.current.pairs)) == ({}, 4)


def test_two_tabs_take_turns_without_a_word():
    first, second = kept_in_two_tabs()
    add_word(first, "d").sync()
    add_word(second.sync(), "e").sync()
    assert (on_device(first), first.sync().shelf.current) == (["abcde"], lone_words("abcde"))
    assert first.news() == second.news() == []


@pytest.mark.parametrize("is_close", [False, True])
def test_two_tabs_that_edit_at_once_keep_both_versions(is_close):
    first, second = kept_in_two_tabs()
    bookmark, edit = first.url, lambda: add_word(first, "d").sync()
    first.device.before_change.append(edit) if is_close else edit()
    assert add_word(second, "e").sync().news() == ["both"]
    assert on_device(first) == ["abcd", "abce"]
    assert first.sync().url == bookmark != second.url


def test_unticking_in_one_tab_loses_no_edit_of_the_other():
    first, second = kept_in_two_tabs()
    add_word(first, "d").sync()
    assert (second.keep(False).shelf.current, on_device(first)) == (lone_words("abcd"), [])
    assert (first.sync().news(), first.shelf.decks.unsaved()) == (["gone"], [lone_words("abcd")])


def test_a_full_device_is_reported_once_for_each_version_and_is_tried_again():
    tab = Tab().play(lone_words("abc"))
    tab.device.fault = "full"
    for _ in range(2):
        assert (tab.keep().news(), tab.shelf.entry.is_kept) == (["full"], False)
    tab.device.fault = None
    tab.keep().device.fault = "full"
    assert add_word(tab, "d").sync().sync().news() == ["full"]
    assert (tab.shelf.is_saved(), on_device(tab)) == (False, ["abc"])
    assert "older version" in storing.whereabouts(tab.shelf.entry)
    tab.device.fault = None
    assert (tab.reload().shelf.is_saved(), on_device(tab)) == (True, ["abcd"])
    assert "in no file" in storing.whereabouts(tab.shelf.entry)


@pytest.mark.parametrize(
    ("data", "kind"), [(b"PK?", "kept-damaged"), (zipped(GOOD | {"version": 99}), "kept-newer")]
)
def test_a_kept_file_that_cannot_be_read_stays_until_it_is_replaced(data, kind):
    first = Tab().play(lone_words("abc")).keep()
    ((its_id, (label, file)),) = first.device.records.items()
    first.device.records[its_id] = label, file._replace(data=data)
    tab = Tab(first.device, History(first.url))
    assert (tab.opening.is_missing, tab.news(), [*tab.device.records]) == (True, [kind], [its_id])
    tab.keeper.replace_with(replace(lone_words("xyz"), id=its_id))
    assert run(tab.keeper.fetch(its_id)).deck == lone_words("xyz")
    assert on_device(tab) == ["xyz"]
