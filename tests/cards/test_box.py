from game.cards.deck import Deck, of_texts
from game.cards.lists.box import Box, File
from game.cards.lists.reader import Choices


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
