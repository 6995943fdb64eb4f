"""The words for lessons, and the files that hold them."""

import re
import unicodedata

import pytest
from babel.messages import Catalog

from game.cards.grammar import LESSON_ARTICLES
from game.cards.naming import NAMED, Aids, Naming
from game.cards.topics import EVERYDAY, TOPIC_OF
from game.site import art, cldr, lessons, translations, words
from game.site.errors import SiteError
from game.text.picture_names import NAMES

READING = {"ja": "[ぁ-ヶー]+", "zh": "[a-zTāáǎàēéěèīíǐìōóǒòūúǔùǘǜ’ ]+"}


def of_topics(*titles):
    return {emoji for emoji, title in TOPIC_OF.items() if title in titles}


@pytest.mark.parametrize(
    ("tag", "expected"),
    [
        ("en", "wind|hand|sofa|sheep|cap|red|sad|arm|mother|doctor"),
        ("fr", "le vent|la main|le canapé|le mouton|la casquette|rouge|triste|le bras|la mère"),
        ("es", "el viento|la mano|el sofá|la oveja|la gorra|rojo|triste|el brazo|la madre"),
        ("el", "ο άνεμος|το χέρι|ο καναπές|το πρόβατο|το καπέλο|κόκκινο|λυπημένος"),
        ("sv", "en vind|en hand|en soffa|ett får|en keps|röd|ledsen|en arm|en mamma"),
        ("cy", "gwynt|llaw|soffa|dafad|cap|coch|trist|braich|mam|meddyg"),
    ],
)
def test_a_word_is_the_plain_one_with_its_article(tag, expected):
    names, pictures = cldr.in_language(tag), "🌬 ✋ 🛋 🐑 🧢 🔴 😢 💪 👩🏽 🧑‍⚕".split()  # noqa: SIM905
    wanted = expected.split("|")
    assert [names[e].article + names[e].name for e in pictures[: len(wanted)]] == wanted


@pytest.mark.parametrize("tag", NAMED)
def test_no_word_describes_a_drawing(tag):
    names, own = cldr.in_language(tag), words.read(tag, EVERYDAY)
    # CLDR has no plain word for these in any language.
    assert (
        of_topics("Family", "Colours", "Actions", "Shapes") - {"👪", "⭐", "❤"} | {"💪", "🥱"}
        <= own.keys()
    )
    for emoji in EVERYDAY:
        word = names[emoji].name
        assert not re.search(r"[,/()\d]", word), word
        scripts = {unicodedata.name(letter).split()[0] for letter in word if letter.isalpha()}
        assert not {"LATIN", "CYRILLIC"} <= scripts, word


@pytest.mark.parametrize("tag", LESSON_ARTICLES)
def test_nouns_have_an_article_and_adjectives_and_verbs_have_none(tag):
    names, adjectives = cldr.in_language(tag), of_topics("Feelings", "Colours", "Actions")
    bare = {emoji for emoji in EVERYDAY if not names[emoji].article}
    assert bare >= adjectives
    if tag in ("da", "nb", "sv"):  # Plurals, and nouns that are not counted, have no "en" or "et".
        assert len(bare - adjectives) < len(EVERYDAY) / 8
    else:
        assert bare == adjectives


@pytest.mark.parametrize("tag", NAMED)
def test_a_word_has_a_note_just_where_a_beginner_needs_one(tag):
    names = cldr.in_language(tag)
    hiding = {"ca": ["l’"], "el": ["οι "], "fr": ["l’", "les "], "it": ["l’"]}.get(tag, [])
    for naming in [*(names[emoji] for emoji in EVERYDAY), *lessons.in_language(tag).values()]:
        if re.search("[\u3400-\u9fff]", naming.name):
            assert re.fullmatch(READING[tag], naming.note), naming
        elif naming.article in hiding:
            assert naming.note in ("m", "f"), naming
        elif tag not in ("de", "es"):
            assert not naming.note, naming


@pytest.mark.parametrize(
    ("tag", "emoji", "word"),
    [
        ("es", "🦅", "el águila [f]"),
        ("es", "🌳", "el árbol"),
        ("de", "🧤", "die Handschuhe [m pl]"),
        ("zh", "🐶", "狗 [gǒu]"),
        ("ja", "🩳", "半ズボン [はんズボン]"),
        ("en", "⚽", "football"),
        ("fr", "🩶", "gris"),
        ("fr", "♥", "rouge"),
        ("fr", "❤", "le cœur"),
    ],
)
def test_a_word_as_its_card_has_it(tag, emoji, word):
    assert cldr.in_language(tag)[emoji].text(Aids()) == word


def test_white_is_white_and_the_family_has_faces():
    for white in "🤍⚪":
        assert "%23e0e0e0" not in art.address(white)
    assert art.address("👧🏽").partition("128'>")[2].removesuffix("</svg>") in art.address("👪")


def test_the_sets_have_the_same_names_in_a_lesson_as_on_the_page():
    for tag, catalogue in ({"en": Catalog()} | translations.catalogues()).items():
        names = cldr.in_language(tag)
        on_page = {e: translations.translate(catalogue, english) for e, english in NAMES.items()}
        assert {emoji: names[emoji].name for emoji in NAMES} == on_page


@pytest.fixture
def mended(tmp_path, monkeypatch):
    def read(data):
        (tmp_path / "fr.txt").write_bytes(data)
        return words.read("fr", {"🏫", "☀", "🐕"})

    monkeypatch.setattr(words, "FOLDER", tmp_path)
    return read


def test_a_file_as_a_teacher_saves_it_is_read(mended):
    text = (
        "\ufeff# À moi\r\n\r\n[École]\r\n🏫 :l'école [f] ,collège,\r\n ☀️\u00a0: le  soleil\r\n🐕: ?"
    )
    assert mended(text.encode()) == {
        "🏫": Naming("école", "l’", "f", ("collège",)),
        "☀": Naming("soleil", "le "),
        "🐕": Naming(""),
    }


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (
            "🏫: l’école\n🐕 le chien".encode(),
            "line 2 is not a picture or a key, a colon and a word",
        ),
        ("🐕:".encode(), "line 1 is not"),
        ("🦹: le méchant".encode(), "line 1 is not"),
        ("🐕: le chien\n🐕: le toutou".encode(), "line 2 gives 🐕 a second time"),
        ("🐕: le chien".encode("utf-16"), "utf-8"),
    ],
)
def test_a_mistake_in_a_file_is_named(mended, data, message):
    with pytest.raises(SiteError, match=f"fr.txt: .*{message}"):
        mended(data)
