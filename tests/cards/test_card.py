import pytest

from game.cards.card import Picture, Word, card_from_text
from game.cards.deck import of_texts
from game.cards.lettering import (
    LEGIBLE,
    SMALLEST,
    direction,
    largest_share,
    settings,
    split_note,
    with_whole_numbers,
)


@pytest.mark.parametrize("text", ["🐶", "☀", "☀️", "👍🏽", "👩‍👩‍👧", "🇵🇱", "1️⃣", "🏴󠁧󠁢󠁷󠁬󠁳󠁿"])
def test_one_emoji_is_a_picture(text):
    assert card_from_text(text) == Picture(text)


@pytest.mark.parametrize("text", ["🐶🐱", "🐶" * 21, "a 🐶", "1", "#", "×", "犬", "é", "→"])
def test_anything_else_is_a_word(text):
    assert card_from_text(text) == Word(text)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("l’écharpe [f]", ("l’écharpe", "f")),
        ("狗[gǒu]", ("狗", "gǒu")),
        ("犬［いぬ］", ("犬", "いぬ")),
        ("你好吗？ [ nǐ hǎo ma ]", ("你好吗？", "nǐ hǎo ma")),
    ],
)
def test_a_note_is_in_square_brackets_at_the_end(text, parts):
    assert split_note(text) == parts


@pytest.mark.parametrize(
    "text", ["", "]", "[f]", " [f]", "[a] [b]", "a [b] c", "a [b] [c]", "a [ ]", "a[0]", "x = [1]"]
)
def test_any_other_brackets_stay_as_typed(text):
    assert split_note(text) == (text, "")


@pytest.mark.parametrize(
    ("text", "language", "page", "expected"),
    [
        ("DNA הוא", "he", "en", "rtl"),
        ("DNA حمض", "", "ar", "rtl"),
        ("שלום means peace", "en", "ar", "ltr"),
        ("שלום!", "en", "en", "auto"),
        ("7 − 2", "ar-EG", "ar", "auto"),
        ("café!", "", "ar", "auto"),
    ],
)
def test_a_sides_language_sets_the_direction_of_words_in_it(text, language, page, expected):
    assert direction(text, language, page) == expected


def test_a_letter_is_as_large_as_a_digit_and_so_is_all_of_an_alphabet():
    def size(text, *deck):
        return settings(text, 100, True, largest_share(of_texts(deck)))[0].pixels

    assert size("ж") == size("あ") == size("7") == size("Ll", ("Ll", "ll"), ("M", "m"))
    assert size("7") > size("Ll") == size("狗") == size("cat", ("cat", "dog"))


def test_a_spaced_number_cannot_break():
    assert with_whole_numbers("1 000 000 or 12 × 12") == "1\xa0000\xa0000 or 12 × 12"


@pytest.mark.parametrize("width", [44, 87, 200])
def test_a_word_is_tried_whole_at_every_legible_size_before_it_is_broken(width):
    ways = settings("grandmother", width, has_language=True)
    whole = ways[: [way.breaks for way in ways].index("hyphens")]
    assert {way.breaks for way in whole} == {"words"}
    assert whole[-1].pixels == max(LEGIBLE, SMALLEST * width)


def test_a_word_in_an_unknown_language_gets_no_hyphen():
    assert "hyphens" not in {way.breaks for way in settings("Kühlschrank", 57, has_language=False)}


@pytest.mark.parametrize("width", [44, 87, 200])
def test_a_text_wraps_before_it_shrinks_and_a_deck_keeps_to_few_sizes(width):
    short, mixed = (of_texts([("la robe", word)]) for word in ("dress", "dressing-gown"))
    ways = [settings("la robe", width, False, largest_share(deck)) for deck in (short, mixed)]
    assert [each[0].breaks for each in ways] == ["words", "words"]
    assert len({way.pixels for way in ways[1] if way.breaks == "words"}) <= 3
    assert ways[1][0].pixels == ways[0][1].pixels
