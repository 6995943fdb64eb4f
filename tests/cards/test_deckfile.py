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

from game.cards import deckfile, imagefile, soundfile
from game.cards.card import Photo, Word, card_from_text, sharing_sound, text_of, tidy, with_sound
from game.cards.deck import Deck, twins
from game.cards.refusal import Refusal
from game.engine import remembered
from game.engine.board import TINY
from game.engine.options import Options
from game.text.refusals import refused
from tests.pictures import MAKE, from_camera, plain, saved, without_pixels

PINNED = Path(__file__).with_name("decks")
SAVED = (PINNED / "1-saved.zip").read_bytes()
GOOD = {"format": "memory-match-deck", "version": 1, "pairs": [["a", "b"]]}
WITH_PHOTO = GOOD | {"pairs": [[{"photo": "a"}, "A"], ["b", "c"], ["d", "e"]]}
WITH_SOUND = GOOD | {"version": 2, "pairs": [[{"sound": "a"}, "A"], ["b", "c"], ["d", "e"]]}


def zipped(index, method=zipfile.ZIP_DEFLATED, **files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        archive.writestr("deck.json", json.dumps(index) if isinstance(index, dict) else index)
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


def test_a_saved_deck_of_version_1_that_remembers_how_it_was_played():
    deck = deckfile.read((PINNED / "1-played.memorymatch").read_bytes())
    assert deck == deckfile.read(SAVED)
    assert remembered.board(deck.play) == TINY
    calm = Options(start="up", pace="2", clock="off", counts="off", numbers="on", speech="on")
    assert remembered.options(deck.play, Options(sound="on")) == calm


def test_a_folder_zipped_by_hand():
    deck = deckfile.read((PINNED / "1-by-hand.zip").read_bytes())
    assert described(deck) == "Photo + Word Zoë | Word sun + Word sol | Picture 🐱 + Word gato"


def test_a_saved_deck_of_version_2():
    deck = deckfile.read((PINNED / "2-saved.memorymatch").read_bytes())
    assert (deck.title, deck.languages) == ("Teulu", ("", "cy"))
    assert described(deck) == (
        "Photo Nain + Photo Nain | Picture 🐶 + Word ci | Word + Word ll | Word + Word"
    )
    lengths = [c.sound and soundfile.seconds(c.sound) for pair in deck.pairs for c in pair]
    assert lengths == [0.1, 0.1, b"", 0.2, 0.3, b"", 0.4, 0.4]
    assert all(map(soundfile.is_prepared, deck.sounds))


def test_a_folder_with_sounds_zipped_by_hand():
    deck = deckfile.read((PINNED / "2-by-hand.zip").read_bytes())
    assert described(deck) == "Word + Word ll | Picture 🐱 + Picture 🐱 | Word ch + Word"
    (mp3, _), (m4a, twin), (_, wav) = deck.pairs
    assert (mp3.sound[:3], m4a.sound[4:8], wav.sound[:4]) == (b"ID3", b"ftyp", b"RIFF")
    assert twin == m4a


def test_version_1_still_ignores_a_sound_that_names_no_file():
    pairs = [[{"photo": "a", "sound": note}, "A"] for note in ("moo", True)]
    assert not deckfile.read(zipped(GOOD | {"pairs": pairs}, a=plain(1))).sounds


TEXTS = st.text(max_size=60).map(tidy)
CARDS = TEXTS.filter(bool).map(card_from_text) | st.builds(Photo, st.binary(max_size=20), TEXTS)
SOUNDS = st.binary(min_size=21, max_size=22)
CARDS |= st.builds(with_sound, CARDS | st.just(Word("")), SOUNDS)
TAGS = st.sampled_from(["", "es", "pt-BR", "zh-Hant-TW"])


@given(
    st.lists(st.tuples(CARDS, CARDS).map(sharing_sound)).map(tuple), TEXTS, st.tuples(TAGS, TAGS)
)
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
        (lambda: zipped("[" * 100_000), "deck-nested"),
        (lambda: zipped('{"\\"]":' * 200 + "1" + "}" * 200), "deck-nested"),
        (lambda: zipped(GOOD, zipfile.ZIP_BZIP2), "deck-packing"),
        (lambda: zipped('{"title": "Zoë"}'.encode("cp1252")), "deck-encoding"),
        (lambda: zipped(WITH_PHOTO, a=bytes(50 * 1_048_576 + 1)), "deck-photo-too-big"),
        *((lambda a=a: zipped(WITH_PHOTO, a=a), "deck-photo-damaged") for a in without_pixels()),
        (lambda: zipped(GOOD | {"version": 3, "pairs": None}), "deck-newer"),
        (lambda: zipped(WITH_SOUND), "deck-lacks-sound"),
        (lambda: zipped(WITH_SOUND, a=b""), "deck-lacks-sound"),
        (lambda: zipped(WITH_SOUND, a=bytes(10 * 1_048_576 + 1)), "deck-sound-too-big"),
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


@pytest.mark.parametrize(
    ("index", "words"),
    [
        ({"version": 1, "pairs": []}, "“format” is missing or wrong"),
        (GOOD | {"version": None}, "“version” is missing or wrong"),
        (GOOD | {"title": ["a"]}, "“title” is missing or wrong"),
        (GOOD | {"title": "a" * 61}, "“title” is too long"),
        (GOOD | {"pairs": [["a", "b" * 120], ["c", "d" * 121]]}, "(pair 2) is too long"),
        (GOOD | {"languages": "es"}, "“languages” is missing or wrong"),
        (GOOD | {"languages": ["<b>", ""]}, "“languages” is missing or wrong"),
        (GOOD | {"pairs": {"a": "b"}}, "“pairs” is missing or wrong"),
        (GOOD | {"pairs": [["a", "b"], ["a", ""]]}, "“pairs” (pair 2) is missing or wrong"),
        (GOOD | {"pairs": [["a", "b", "c"]]}, "“pairs” (pair 1) is missing or wrong"),
        (GOOD | {"pairs": [["a", {"image": "a"}]]}, "“photo” (pair 1) is missing or wrong"),
        (GOOD | {"pairs": [["a", {"photo": "a", "name": []}]]}, "“name” (pair 1) is missing"),
        (WITH_SOUND | {"pairs": [["a", {"sound": []}]]}, "“sound” (pair 1) is missing or wrong"),
        ('{\n"title": "a"\n"pairs": []}', "line 3, column 1"),
    ],
)
def test_a_mistake_made_by_hand_names_its_field(index, words):
    with pytest.raises(Refusal) as raised:
        deckfile.read(zipped(index, a=plain(1)))
    assert words in refused(raised.value)
    assert "sent again" not in refused(raised.value)


def test_a_number_is_a_card_and_null_is_nothing():
    text = """{"format": "memory-match-deck", "version": 1, "title": null, "languages": null,
        "play": {"pace": 2, "sound": true, "board": null},
        "pairs": [["7 × 8", 56], [1.50, {"photo": "a", "name": null}], [0, "%s"]]}"""
    deck = deckfile.read(zipped(text % ("[" * 60), a=plain(1)))
    assert described(deck) == f"Word 7 × 8 + Word 56 | Word 1.50 + Photo | Word 0 + Word {'[' * 60}"
    assert (deck.title, deck.languages, deck.play) == ("", ("", ""), {"pace": "2", "sound": "on"})


@pytest.mark.parametrize("name", ["Jose\u0301.jpg".encode(), "José.jpg".encode("cp850")])
def test_a_photo_is_found_under_the_name_that_finder_or_explorer_gives_it(name):
    stand_in = "x" * len(name)  # zipfile itself would mark any other name as UTF-8.
    data = zipped(GOOD | {"pairs": [[{"photo": "José.jpg"}, "a"]]}, **{stand_in: plain(1)})
    assert deckfile.read(data.replace(stand_in.encode(), name)).photos == (Photo(plain(1)),)


@pytest.mark.parametrize(("kind", "card"), [("photos", Photo), ("sounds", lambda s: Word("", s))])
def test_a_hundred_are_read_and_one_more_is_refused(kind, card):
    full, over = (twins(card(bytes([n])) for n in range(count)) for count in (100, 101))
    assert deckfile.read(deckfile.write(full)) == full
    with pytest.raises(Refusal, match=f"too-many-{kind}"):
        deckfile.read(deckfile.write(over))


@pytest.mark.parametrize("mode", ["1", "L", "RGB"])
@pytest.mark.parametrize("size", [(1, 1), (9, 700), (1024, 1024)])
def test_a_photo_of_one_colour_is_not_taken_for_a_damaged_one(mode, size):
    image = Image.new("RGB", size, "grey").convert(mode)
    for how in {}, {"optimize": True}, {"progressive": True}, {"optimize": True, "subsampling": 0}:
        assert not imagefile.lacks_pixels(saved(image, **how))
    assert not imagefile.lacks_pixels(saved(image, "PNG"))


def test_damage_anywhere_is_refused_or_changes_nothing():
    rng, deck, count = Random(0), deckfile.read(SAVED), 0
    for _ in range(5000):
        data, at = bytearray(SAVED), rng.randrange(len(SAVED))
        data[at : at + rng.randrange(4)] = rng.randbytes(rng.randrange(4))
        try:
            assert deckfile.read(bytes(data)) == deck
        except Refusal:
            count += 1
    assert count > 2500


JSON = st.recursive(
    st.none() | st.integers() | st.text(max_size=70),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["photo", "name"]), inner)
    ),
)


@given(st.sampled_from(["format", "version", "title", "languages", "play", "pairs"]), JSON)
def test_any_value_in_any_field_is_a_deck_or_is_refused(field, value):
    try:
        deck = deckfile.read(zipped(GOOD | {field: [value] if field == "pairs" else value}))
    except Refusal:
        return
    assert deckfile.read(deckfile.write(deck)) == deck


def test_a_file_is_named_after_the_title():
    names = [deckfile.file_name(Deck((), title), "Cards") for title in ("Año 1", "../a/b?", "")]
    assert names == ["Año 1.memorymatch", "a b.memorymatch", "Cards.memorymatch"]


def test_only_small_photos_with_no_camera_data_are_kept_as_they_are():
    note = PngInfo()
    note.add_text("Location", "Secret")
    small = Image.new("RGB", (9, 9))
    noted = saved(small, "PNG", pnginfo=note), saved(small, comment="Secret"), plain(1) + b"Secret"
    exif = Image.Exif()
    exif[MAKE] = "Secret"
    for data in *noted, saved(small, "PNG", exif=exif), saved(small, exif=exif):
        assert b"Secret" in data
        assert not imagefile.is_prepared(data)
        assert imagefile.is_prepared(imagefile.stripped(data))
        assert b"Secret" not in imagefile.stripped(data)
    others = from_camera(1), plain(1, "PNG", (2000, 1)), plain(1, "GIF"), plain(1)[:-9], b""
    assert not any(map(imagefile.is_prepared, others))
