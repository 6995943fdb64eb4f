import re

import pytest

from game.engine.decks import SETS
from game.engine.refusal import Refusal
from game.engine.review import Review
from game.site import sources, translations
from game.text import catalogue, notices, pictures, play


@pytest.fixture
def speak():
    yield lambda tag: catalogue.use(translations.compiled(translations.catalogues()[tag]))
    catalogue.use(None)


def test_time_is_rounded_down():
    assert [play.clock(s) for s in (0, 7.99, 60, 3665)] == ["0:00", "0:07", "1:00", "61:05"]


def test_the_review():
    assert play.reviewed(Review(9, 0, 1), moves=9) == (
        "Right on par: a perfect memory needs 9 moves too. You had no slips and 1 lucky match."
    )
    assert play.reviewed(Review(9, 2, 0), moves=12) == (
        "Par, with a perfect memory, is 9 moves. You had 2 slips and no lucky matches."
    )


def test_arabic_has_its_own_plural_forms(speak):
    speak("ar")
    forms = [notices.photos_ready(n).removeprefix("تم تجهيز ") for n in (1, 2, 3, 11)]
    assert forms == ["صورة واحدة.", "صورتين.", "3 صور.", "11 صورة."]


@pytest.mark.parametrize("tag", translations.catalogues())
def test_no_two_pictures_share_a_name(tag, speak):
    speak(tag)
    names = {catalogue._(pictures.NAMES[name]) for deck in SETS.values() for name, _ in deck.pairs}
    assert len(names) == 54


def test_every_cause_of_a_refusal_has_its_own_words():
    code = b"".join(sources.shipped_python().values()).decode()
    causes = {*re.findall(r'Refusal\("([\w-]+)"', code), "too-few", "too-alike"}
    details = {"line": 2, "limit": 60, "count": 1, "name": "{a}.png"}
    assert len({notices.refused(Refusal(cause, **details)) for cause in causes}) == len(causes)


@pytest.mark.parametrize(
    ("wishes", "expected"), [(["nl", "es-MX", "en"], "es"), (["en-GB", "es"], "en"), (["nl"], "en")]
)
def test_the_browsers_preference(wishes, expected):
    assert catalogue.preferred(wishes, ["en", "es"]) == expected
