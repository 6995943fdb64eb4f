"""The lessons that pair words or digits, with the words that the site ships."""

from functools import cache

import pytest

from game.cards.card import text_of
from game.cards.naming import NAMED, Aids
from game.cards.topics import GROUPS, LESSONS, TOPICS
from game.decks.lessons import Language, lesson
from game.engine import packing
from game.site import lessons, packs
from game.text import topics

NO_CAPITALS = {"ar", "bn", "fa", "he", "hi", "ko", "pa", "ta", "th", "ur", "zh"}


@cache
def language(tag):
    return Language(tag, lessons.in_language(tag))


def made(title, tag, page="en", readings=True):
    return lesson(title, language(tag), language(page), Aids(readings=readings), topics.day_after)


def texts(*details, **more):
    return {text_of(first): text_of(second) for first, second in made(*details, **more).pairs}


def test_every_lesson_is_in_one_group():
    grouped = [title for titles in GROUPS.values() for title in titles]
    assert sorted(grouped) == sorted([*TOPICS, *LESSONS, "Telling the time"])


@pytest.mark.parametrize("tag", NAMED)
def test_a_language_has_every_lesson_and_no_card_twice(tag):
    for title, keys in LESSONS.items():
        for page in "en", "es", "fr", "de", "ja", "ar":
            deck = made(title, tag, page)
            if title == "Letters":
                assert len(deck.pairs) == 0 if tag in NO_CAPITALS else len(deck.pairs) > 23
            else:
                assert len(deck.pairs) >= (7 if title == "Greetings" else len(keys)), (title, page)
            cards = [card for edge in deck.edges for card in edge]
            assert len(cards) == len({*cards}), (title, page)
            assert {picture.emoji for picture in deck.pictures} <= {*packs.every_emoji()}
            if deck.pairs:
                assert packing.unpack_words(packing.pack_words(deck.pairs)).pairs == deck.pairs


@pytest.mark.parametrize(
    ("title", "tag", "first", "second"),
    [
        ("Numbers 1 to 10", "fr", "7", "sept"),
        ("Numbers 1 to 10", "ko", "1", "하나"),
        ("Numbers 1 to 10", "ar", "2", "اثنان"),
        ("Numbers 1 to 10", "is", "7", "sjö"),
        ("Numbers 1 to 10", "ja", "4", "四 [よん]"),
        ("Numbers 11 to 20", "zh", "12", "十二 [shí’èr]"),
        ("Numbers 11 to 20", "ro", "16", "șaisprezece"),
        ("Numbers 11 to 20", "th", "11", "สิบเอ็ด"),
        ("Tens", "fr", "80", "quatre-vingts"),
        ("Tens", "nb", "70", "sytti"),
        ("Days", "de", "Sunday", "Sonntag"),
        ("Days", "en", "After Sunday", "Monday"),
        ("Months", "pl", "January", "styczeń"),
        ("Months", "ja", "April", "4月 [しがつ]"),
        ("Months", "en", "12", "December"),
        ("Greetings", "es", "good morning", "buenos días"),
        ("Greetings", "en", "👋", "hello"),
        ("Letters", "tr", "İ", "i"),
        ("Letters", "tr", "I", "ı"),
        ("Letters", "hu", "Dzs", "dzs"),
        ("Letters", "de", "ẞ", "ß"),
        ("Letters", "ja", "つ", "tsu"),
        ("Telling the time", "fr", "🕒", "3:00"),
        ("Telling the time", "fr", "🕧", "12:30"),
    ],
)
def test_a_pair(title, tag, first, second):
    assert texts(title, tag)[first] == second


def test_an_alphabet_is_whole_and_has_no_foreign_letters():
    sizes = dict(en=26, es=27, el=24, ru=33, uk=33, bg=30, pl=32, tr=29, cy=29, cs=42, hu=44, ja=46)  # noqa: C408
    assert {tag: len(texts("Letters", tag)) for tag in sizes} == sizes


def test_each_side_has_its_language_and_only_the_taught_one_has_readings():
    assert made("Days", "zh", page="ja").languages == ("ja", "zh")
    assert texts("Days", "zh", page="ja")["月曜日"] == "星期一 [xīngqīyī]"
    assert texts("Days", "zh", readings=False)["Monday"] == "星期一"
