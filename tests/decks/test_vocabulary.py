"""Pictures for words, and words for pictures, with the names that the site ships."""

from functools import cache
from pathlib import Path

import pytest
from babel.messages import Catalog

from game.cards import arithmetic
from game.cards.card import MAX_CHARACTERS, Picture, card_from_text, text_of
from game.cards.deck import of_texts
from game.cards.finding import Finder
from game.cards.naming import NAMED
from game.cards.sets import SETS, emoji_of
from game.cards.topics import TOPICS
from game.decks import editing, vocabulary
from game.decks.draft import Draft, draft_of
from game.engine import packing
from game.engine.board import BOARDS
from game.site import cldr, packs, translations
from game.text import topics

CATALOGUES = translations.catalogues() | {"en": Catalog()}
LINES = Path(__file__).with_name("nouns.txt").read_text("utf-8").splitlines()
NOUNS = [line.split(": ") for line in LINES if not line.startswith("#")]


@cache
def finder(tag):
    return Finder(cldr.in_language(tag, CATALOGUES.get(tag)), tag)


@cache
def art():
    return {emoji_of(picture): picture for group in packs.groups().values() for picture in group}


def texts(draft):
    return [tuple(map(text_of, pair)) for pair in draft.pairs]


def found(lines, *tags):
    pairs = (line.split(" = ") for line in lines)
    draft = draft_of(of_texts((pair[0], pair[-1]) for pair in pairs))
    return vocabulary.find_pictures(draft, [*map(finder, tags)], art())


def test_every_picture_has_a_name_in_every_language_and_survives_a_link():
    assert (len(NAMED), len(art())) == (50, 962)
    assert all(card_from_text(picture.emoji) == picture for picture in art().values())
    assert all(isinstance(card_from_text(emoji), Picture) for emoji in art())
    for tag in NAMED:
        assert finder(tag).names.keys() == art().keys(), tag
        assert max(len(naming.name) for naming in finder(tag).names.values()) <= MAX_CHARACTERS


def test_every_topic_fills_a_board_in_every_language():
    assert topics.GROUPS.keys() == packs.groups().keys()
    for name, deck in (TOPICS | SETS).items():
        assert 8 <= len(deck.pairs) in [board.pairs for board in BOARDS.values()], name
        for tag in NAMED:
            named = vocabulary.name_pictures(draft_of(deck), finder(tag).names, tag).deck()
            assert (named.capacity, len(named.pictures)) == (len(deck.pairs),) * 2, (name, tag)
            assert packing.unpack_words(packing.pack_words(named.pairs)).pairs == named.pairs


def test_names_are_unicodes_but_the_sets_keep_the_pages_own():
    wanted = {
        "fr": ["robe", "pomme", "chat", "rouge"],
        "it": ["vestito", "mela rossa", "gatto", "rosso"],
    }
    assert {tag: [finder(tag).names[e].name for e in "👗🍎🐱🔴"] for tag in wanted} == wanted


def test_the_number_games_are_right():
    decks = [
        *map(arithmetic.times_table, arithmetic.TABLES),
        arithmetic.sums(10),
        arithmetic.sums(20),
    ]
    for question, answer in (pair for deck in decks for pair in texts(deck)):
        a, sign, b = question.split()
        assert int(answer) == (int(a) * int(b) if sign == "×" else int(a) + int(b))
    assert [deck.capacity for deck in decks] == [12] * 11 + [9, 18]
    counting = arithmetic.counting().pairs
    assert [(a.count, b.text) for a, b in counting] == [(n, str(n)) for n in range(1, 11)]
    assert packing.unpack_words(packing.pack_words(counting)).pairs == counting


def test_everyday_nouns_get_the_right_picture_and_others_seldom_get_one():
    right, wrong = [], []
    for tag, line in NOUNS:
        labels = dict(entry.rsplit(" ", 1) for entry in line.split("; "))
        pairs = found(labels, tag).draft.pairs
        got = {a.text: emoji_of(b) if isinstance(b, Picture) else "-" for a, b in pairs}
        hits = [got[word] in labels[word] for word in labels if labels[word][0] != "-"]
        assert sum(hits) / len(hits) >= 0.75, (tag, got)
        right += hits
        wrong += [got[word] not in labels[word] for word in labels if labels[word][0] == "-"]
    print(f"{sum(right)} of {len(right)} right; {sum(wrong)} of {len(wrong)} wrongly given one")
    assert sum(right) / len(right) > 0.92
    assert sum(wrong) / len(wrong) < 0.13


def test_a_word_with_no_picture_is_marked_and_no_picture_is_given_twice():
    result = found(["les girafes", "girafe (f.)", "la jupe", "la table", "🦓", "le zèbre"], "fr")
    assert [pair for pair in texts(result.draft) if pair[0] != pair[1]] == [("girafe (f.)", "🦒")]
    unmatched = {"les girafes", "la jupe", "la table", "le zèbre"}
    assert {first.text for first, _ in result.draft.unmatched} == unmatched
    assert (result.tried, result.matched, result.other_word) == (5, 1, "")


@pytest.mark.parametrize(("other", "picture"), [("pear", "🍊"), ("green", "🟠")])
def test_orange_is_a_colour_only_among_colours(other, picture):
    assert texts(found(["orange", other], "en").draft)[0] == ("orange", picture)


def test_two_columns_give_way_on_one_side_and_both_help_to_find():
    result = found(["canis = dog", "equus = horse", "mensa = table"], "la", "en")
    assert texts(result.draft) == [("canis", "🐕"), ("equus", "🐎"), ("mensa", "table")]
    assert result.other_word == "dog"
    mostly_lone = found(["dog", "horse", "cat = Tom"], "en", "en")
    assert texts(mostly_lone.draft)[2] == ("cat", "Tom")


@pytest.mark.parametrize(
    ("tag", "query", "first"),
    [
        ("en", "gira", "🦒"),
        ("en", "aubergine", "🍆"),
        ("en", "fire engine", "🚒"),
        ("fr", "les ROBES", "👗"),
        ("fr", "echelle", "🪜"),
        ("ja", "きりん", "🦒"),
        ("ar", "الفيل", "🐘"),
    ],
)
def test_a_search(tag, query, first):
    scores = finder(tag).search(query)
    assert max(scores, key=scores.get) == first


@pytest.mark.parametrize("query", ["", " ", "(", "zzzz", ".*", "\n"])
def test_a_search_for_nothing_finds_nothing(query):
    assert finder("en").search(query) == {}


def test_a_word_that_we_supplied_follows_its_picture_and_its_language_but_no_other_does():
    def swapped(draft, emoji):
        changed = editing.choose(draft, editing.Place(0, 0, draft.pairs[0]), Picture(emoji))
        return vocabulary.follow_picture(changed, 0, draft.pairs[0], french)

    french, german = finder("fr").names, finder("de").names
    draft = draft_of(of_texts([("🐶", "🐶"), ("🐴", "Tom"), ("🦹", "🦹"), ("🐸🐸", "🐸🐸")]))
    draft = vocabulary.name_pictures(draft, french, "fr")
    assert (texts(draft), draft.languages) == ([("🐶", "chien"), *texts(draft)[1:]], ("", "fr"))
    assert [second for _, second in texts(draft)[1:]] == ["Tom", "🦹", "🐸🐸"]
    for version in draft, draft_of(draft.deck()):  # The second has come in a link.
        assert texts(swapped(swapped(version, "🐱"), "🐮"))[0] == ("🐮", french["🐮"].name)
        assert texts(vocabulary.translate(version, german, [french]))[:2] == [
            ("🐶", "Hund"),
            ("🐴", "Tom"),
        ]
    assert texts(swapped(draft, "🦹"))[0] == ("🦹", "")

    typed = Draft(of_texts([("🐶", "chien")]).pairs)
    assert texts(swapped(typed, "🐩")) == [("🐩", "chien")]
    assert vocabulary.translate(typed, german, [french]) == typed
