import io
import json
import zipfile
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from game.cards import deckfile, imagefile
from game.cards.card import Photo, text_of, tidy, written
from game.cards.deck import Deck
from game.cards.refusal import Refusal
from tests.pictures import from_camera, plain, saved

PINNED = Path(__file__).with_name("decks")
SAVED = (PINNED / "1-saved.zip").read_bytes()
GOOD = {"format": "memory-match-deck", "version": 1, "pairs": [["a", "b"]]}


def zipped(index, method=zipfile.ZIP_DEFLATED, **files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        archive.writestr("deck.json", index if isinstance(index, str) else json.dumps(index))
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def described(deck):
    return " | ".join(
        " + ".join(f"{type(card).__name__} {text_of(card)}".strip() for card in pair)
        for pair in deck.pairs
    )


# Released files. They must open as these decks for ever: add to the folder, never change it.
def test_a_saved_deck_of_version_1():
    deck = deckfile.read(SAVED)
    assert (deck.title, deck.languages) == ("Año 1", ("", "es"))
    assert described(deck) == (
        "Photo Grandma + Word Grandma | Photo + Photo | Picture 🐶 + Word perro | "
        "Word <b>犬 + Word كلب"
    )
    assert [Image.open(io.BytesIO(photo.data)).format for photo in deck.photos] == ["JPEG", "PNG"]


def test_a_folder_zipped_by_hand():
    deck = deckfile.read((PINNED / "1-by-hand.zip").read_bytes())
    assert described(deck) == "Photo + Word Zoë | Word sun + Word sol | Picture 🐱 + Word gato"


TEXTS = st.text(max_size=60).map(tidy)
CARDS = TEXTS.filter(bool).map(written) | st.builds(Photo, st.binary(max_size=20), TEXTS)
TAGS = st.sampled_from(["", "es", "pt-BR", "zh-Hant-TW"])


@given(st.lists(st.tuples(CARDS, CARDS)).map(tuple), TEXTS, st.tuples(TAGS, TAGS))
def test_any_deck_comes_back_whole(pairs, title, languages):
    deck = Deck(pairs, title, languages)
    assert deckfile.read(deckfile.write(deck)) == deck


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "deck-foreign"),
        (lambda: plain(1), "deck-foreign"),
        (lambda: zipped({"name": "another program's"}), "deck-foreign"),
        (lambda: zipped(GOOD).replace(b"deck.json", b"word.json"), "deck-foreign"),
        (lambda: SAVED[:-30], "deck-damaged"),
        (lambda: zipped("[" * 100_000), "deck-damaged"),
        (lambda: zipped(GOOD, zipfile.ZIP_BZIP2), "deck-damaged"),
        (lambda: zipped(GOOD | {"pairs": [["a", ""]]}), "deck-damaged"),
        (lambda: zipped(GOOD | {"languages": ["<b>", ""]}), "deck-damaged"),
        (lambda: zipped(GOOD | {"version": 2, "pairs": None}), "deck-newer"),
        (lambda: zipped(GOOD, bomb=bytes(deckfile.MAX_BYTES)), "deck-too-big"),
        (lambda: zipped(" " * 9_000_000), "deck-too-big"),
        (lambda: zipped(GOOD | {"pairs": [["a", "b"]] * 5001}), "too-many-pairs"),
        (lambda: zipped(GOOD | {"title": "a" * 61}), "text-too-long"),
        (lambda: zipped(GOOD | {"pairs": [["a", {"photo": "../b"}]]}), "deck-lacks-photo"),
    ],
)
def test_each_refusal_names_its_cause(make, cause):
    with pytest.raises(Refusal, match=cause):
        deckfile.read(make())


def test_damage_anywhere_is_refused_or_changes_nothing():
    rng, deck, refused = Random(0), deckfile.read(SAVED), 0
    for _ in range(5000):
        data, at = bytearray(SAVED), rng.randrange(len(SAVED))
        data[at : at + rng.randrange(4)] = rng.randbytes(rng.randrange(4))
        try:
            assert deckfile.read(bytes(data)) == deck
        except Refusal:
            refused += 1
    assert refused > 2500


JSON = st.recursive(
    st.none() | st.integers() | st.text(max_size=70),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["photo", "name"]), inner)
    ),
)


@given(st.sampled_from(["version", "title", "languages", "pairs"]), JSON)
def test_any_value_in_any_field_is_a_deck_or_is_refused(field, value):
    try:
        deck = deckfile.read(zipped(GOOD | {field: [value] if field == "pairs" else value}))
    except Refusal:
        return
    assert deckfile.read(deckfile.write(deck)) == deck


def test_a_file_is_named_after_the_title():
    names = [deckfile.file_name(Deck((), title), "Cards") for title in ("Año 1", "../a/b?", "")]
    assert names == ["Año 1.zip", "a b.zip", "Cards.zip"]


def test_only_small_photos_with_no_camera_data_are_kept_as_they_are():
    note = PngInfo()
    note.add_text("Location", "Secret")
    small = Image.new("RGB", (9, 9))
    noted = saved(small, "PNG", pnginfo=note), saved(small, comment="Secret"), plain(1) + b"Secret"
    for data in noted:
        assert not imagefile.is_prepared(data)
        assert imagefile.is_prepared(imagefile.stripped(data))
        assert b"Secret" not in imagefile.stripped(data)
    others = from_camera(1), plain(1, "PNG", (2000, 1)), plain(1, "GIF"), plain(1)[:-9], b""
    assert not any(map(imagefile.is_prepared, others))
