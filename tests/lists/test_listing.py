import pytest

from game.lists.files import File
from game.lists.listing import Listing, of_file
from game.lists.reader import Choices
from game.lists.separators import Separator


def test_a_correction_lasts_while_any_of_its_lines_does():
    listing = Listing("a b\nc d\n", Choices(Separator(" ")))
    assert listing.typed("x y\nc d").choices == Choices(Separator(" "))
    assert listing.typed("a bc\n").choices == Choices()


def test_the_first_row_is_removed_and_nothing_else():
    listing = Listing('#separator:comma\n"two\nlines",x\na,b')
    assert listing.without_first_line().text == "#separator:comma\na,b"
    assert Listing("a,b;c,d;e,f").without_first_line().text == "c,d\ne,f"


@pytest.mark.parametrize(
    ("dropped", "text"),
    [
        ("keep_header", "Question, Answer"),
        ("keep_numbers", "1. x, y"),
        ("keep_markup", "x<br>y, z"),
        ("keep_markup", "# X, y"),
    ],
)
def test_what_was_dropped_can_be_kept(dropped, text):
    listing, pair = Listing(text + "\n2. c, d"), tuple(text.split(", "))
    assert pair not in listing.reading.pairs
    assert listing.corrected(**{dropped: True}).reading.pairs[0] == pair


def test_another_encoding_reads_the_files_lines_anew_and_leaves_typed_ones():
    listing = of_file(File("a.csv", "title\nżółw,a\nwąż,b".encode("cp1250"), "cp1252"))
    assert listing.in_encoding("cp1250").text == "title\nżółw,a\nwąż,b"
    edited = listing.typed(listing.text + "\ncafé,c").without_first_line()
    assert edited.in_encoding("cp1250").text == "żółw,a\nwąż,b\ncafé,c"
