from dataclasses import replace

import pytest

from game.cards import deckfile
from game.cards.card import Photo, Word
from game.cards.deck import of_texts, twins
from game.site import tags
from game.site.decks import listing, read_folder
from game.site.errors import SiteError
from game.site.files import write_files
from tests.pictures import from_camera
from tests.sounds import BY_HAND, prepared
from tests.workbooks import ROWS, xlsx

LIST = b"a,b\nc,d\ne,f\n"


def test_names_titles_and_remarks(tmp_path, capsys):
    files = dict.fromkeys(["Año 1.csv", "animals.txt", "動物.txt", "植物.txt"], LIST + b"g,h,i")
    write_files(tmp_path, files | {".DS_Store": b"\0", "README.md": b"Our decks"})
    decks = {name: deck for name, (deck, _) in read_folder(tmp_path).items()}
    assert (decks["ano-1"].title, decks["our-animals"].title, len(decks)) == ("Año 1", "animals", 4)
    remark = "Left out, because the game could not tell which two cards you meant: line 4 ("
    assert f"animals.txt: {remark}" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("bad.txt", b"a,b", "2 more are needed"),
        ("bad.xlsx", b"PK\x03\x04", "workbook is cut short"),
        ("bad.zip", b"PK\x03\x04", "cut short"),
        ("bad.zip", deckfile.write(twins(Photo(from_camera(n)) for n in range(3))), "camera data"),
        ("bad.zip", deckfile.write(twins(Word(n, b"OggS") for n in "abc")), "not a WAV, an MP3"),
        ("good.txt", LIST, "also called “good”"),
    ],
    ids=range(6),
)
def test_a_bad_deck_is_named_with_its_cause(tmp_path, name, data, cause):
    write_files(tmp_path, {"good.csv": LIST, name: data})
    with pytest.raises(SiteError, match=f"{name}: .*{cause}"):
        read_folder(tmp_path)


def test_a_folder_with_no_decks_is_named(tmp_path, capsys):
    assert read_folder(tmp_path) == {}
    assert f"{tmp_path}: This folder has no decks" in capsys.readouterr().err


def test_a_deck_file_is_read_under_either_name_with_how_it_is_played(tmp_path, capsys):
    deck = replace(of_texts(["ab", "cd", "ef"]), play={"pace": "2", "board": "huge"})
    write_files(tmp_path, dict.fromkeys(["old.ZIP", "new.memorymatch"], deckfile.write(deck)))
    assert [each.deck.play for each in read_folder(tmp_path).values()] == [deck.play] * 2
    assert "which is ignored: board=huge." in capsys.readouterr().err


def test_a_workbook_is_published_without_its_header_and_doubts_are_printed(tmp_path, capsys):
    book = xlsx({"Cover": [["Week 1"]], "Words": [("English", "Spanish"), *ROWS]})
    write_files(tmp_path, {"a.xlsx": book, "b.csv": b"Question,Ours\n" + LIST})
    deck = read_folder(tmp_path)["a"].deck
    assert deck == replace(of_texts(ROWS), title="a", languages=("en", "es"))
    said = capsys.readouterr().err
    for remark in (
        "header: “English, Spanish”",
        "This is “Words”",
        "first pair is “Question – Ours”",
    ):
        assert remark in said


def test_sounds_are_published_without_their_tags(tmp_path):
    ours = twins(Word("", prepared(n / 10)) for n in (1, 2, 3))
    write_files(tmp_path, {"a.zip": BY_HAND.read_bytes(), "b.zip": deckfile.write(ours)})
    by_hand, saved = (each.deck.sounds for each in read_folder(tmp_path).values())
    tagged = deckfile.read(BY_HAND.read_bytes()).sounds
    assert [b"Secret" in sound for sound in tagged + by_hand] == [True] * 3 + [False] * 3
    assert saved == ours.sounds


@pytest.mark.parametrize("tag", [b"TAGSecret".ljust(128, b"\0"), b"APETAGEX Secret"], ids=range(2))
def test_the_end_of_an_mp3_loses_its_tags_too(tag):
    frames = b"\xff\xfb" + bytes(400)
    assert tags.removed(frames + tag) == frames


def test_a_missing_folder(tmp_path):
    with pytest.raises(SiteError, match=r"Cannot read .*nowhere"):
        read_folder(tmp_path / "nowhere")


def test_subfolders_are_groups_numbers_sort_as_numbers_and_nothing_is_skipped_in_silence(
    tmp_path, capsys
):
    decks = ["Year 10/Week 1.csv", "Year 2/Week 10.csv", "Year 2/week 2.csv", "Week 1.txt"]
    decks += ["License plates.csv", "Readme words.txt", "Écoles.txt"]
    others = ["LICENSE-MIT", "Year 2/README.de.md", ".hidden.csv", "~$Week 1.xlsx"]
    write_files(tmp_path, dict.fromkeys(decks + others, LIST))
    assert [
        line.replace(": index.html#pictures=", " ") for line in listing(read_folder(tmp_path))
    ] == [
        "Écoles ecoles",
        "License plates license-plates",
        "Readme words readme-words",
        "Week 1 week-1",
        "Year 2 / week 2 year-2-week-2",
        "Year 2 / Week 10 year-2-week-10",
        "Year 10 / Week 1 year-10-week-1",
    ]
    said = capsys.readouterr().err
    assert [name for name in decks + others if f"{name}: Skipped" in said] == others
