import pytest

from game.cards.deck import Deck, of_texts
from game.lists.box import Box
from game.lists.files import File
from game.lists.reader import Choices


def test_undo_takes_back_the_pages_changes_and_keeps_what_was_typed_since():
    box = Box("mine, 1\n").opened("title\nfile, 2")
    box = box.typed("title\nfile, 2\nmore, 3").changed("file, 2\nmore, 3")
    box = box.typed("file, 2\nmore, 3\nlast, 4").undone()
    assert box.text == "title\nfile, 2\nmore, 3\nlast, 4"
    assert box.undone().text == "mine, 1\nmore, 3\nlast, 4"
    assert box.undone().undone() == box.undone()


def test_another_encoding_is_undone_like_any_change():
    data = "łyżka, spoon".encode("cp1250")
    box = Box("mine").with_file(File("a.csv", data, "cp1252"))
    assert box.recoded("cp1250").text == "łyżka, spoon"
    assert box.recoded("cp1250").undone().undone() == Box("mine")


def test_a_correction_lasts_while_any_of_its_lines_does():
    box = Box("a b\nc d\n", Choices(" "))
    assert box.typed("x y\nc d").choices == Choices(" ")
    assert box.typed("a bc\n").choices == Choices()


def test_a_deck_shows_in_the_box_only_until_the_player_writes_there():
    first, second = (Deck(of_texts([(card, "b")]).pairs, "Titled") for card in "ac")
    box = Box().listing(first).listing(second)
    assert (box.text, box.deck) == ("c, b", second)
    assert box.listing(None) == Box()
    typed = box.typed("c, b\nd, e")
    assert typed.listing(first) == typed
    assert typed.deck == of_texts([("c", "b"), ("d", "e")])


@pytest.mark.parametrize(
    "pairs",
    [
        [("English", "French"), ("cat", "chat")],
        [("a) x", "1"), ("b) y", "2")],
        [("a<br>b", "c;"), ("d", "e;")],
        [("a@b", "a@b"), ("c@d", "c@d")],
    ],
)
def test_a_deck_that_is_shown_reads_as_itself_when_more_is_typed(pairs):
    box = Box().listing(of_texts(pairs))
    assert box.typed(box.text + "\nmore").reading.pairs == [*pairs, ("more", "more")]


def test_the_first_row_is_removed_and_nothing_else():
    box = Box('#separator:comma\n"two\nlines",x\na,b')
    assert box.without_first_line().text == "#separator:comma\na,b"
    assert Box("a,b;c,d;e,f").without_first_line().text == "c,d\ne,f"


@pytest.mark.parametrize(
    ("dropped", "text"),
    [
        ("header", "Question, Answer"),
        ("numbering", "1. x, y"),
        ("markup", "x<br>y, z"),
        ("markup", "# x, y"),
    ],
)
def test_what_was_dropped_can_be_kept_and_that_can_be_undone(dropped, text):
    box, pair = Box(text + "\n2. c, d"), tuple(text.split(", "))
    assert pair not in box.reading.pairs
    assert box.keeping(dropped).reading.pairs[0] == pair
    assert box.keeping(dropped).undone() == box


def test_another_encoding_mends_edited_lines_and_names_what_it_cannot():
    box = Box().with_file(File("a.csv", "title\nżółw,a\nwąż,b\ngęś,c".encode("cp1250"), "cp1252"))
    edited = box.text.removeprefix("title\n").replace(",b", ",snake").replace(",c", "i,c")
    box = box.typed(edited).recoded("cp1250")
    assert (box.text, box.not_recoded) == ("żółw,a\nwąż,snake\ngêœi,c", (3,))
