import pytest

from game.cards.card import Picture, Word, card_from_text
from game.cards.lettering import LEGIBLE, settings, with_whole_numbers


@pytest.mark.parametrize("text", ["🐶", "☀", "☀️", "👍🏽", "👩‍👩‍👧", "🇵🇱", "1️⃣", "🏴󠁧󠁢󠁷󠁬󠁳󠁿"])
def test_one_emoji_is_a_picture(text):
    assert card_from_text(text) == Picture(text)


@pytest.mark.parametrize("text", ["🐶🐱", "🐶" * 21, "a 🐶", "1", "#", "×", "犬", "é", "→"])
def test_anything_else_is_a_word(text):
    assert card_from_text(text) == Word(text)


def test_a_spaced_number_cannot_break():
    assert with_whole_numbers("1 000 000 or 12 × 12") == "1\xa0000\xa0000 or 12 × 12"


@pytest.mark.parametrize("width", [44, 87, 200])
def test_a_word_is_tried_whole_at_every_legible_size_before_it_is_broken(width):
    ways = settings("grandmother", width, has_language=True)
    whole = ways[: [way.breaks for way in ways].index("hyphens")]
    assert {way.breaks for way in whole} == {"words"}
    assert whole[-1].pixels == LEGIBLE


def test_a_word_in_an_unknown_language_gets_no_hyphen():
    assert "hyphens" not in {way.breaks for way in settings("Kühlschrank", 57, has_language=False)}
