"""Which row of a list names its columns, and which two columns hold the cards."""

from collections import Counter

import pytest

from game.lists import headers
from game.lists.headers import _words
from game.lists.listing import Listing
from game.lists.reader import read
from tests.lists.word_lists import WORDS, lines, noted


@pytest.mark.parametrize("between", [",", "\t", " - ", " | "])
@pytest.mark.parametrize(
    ("first", "second", "languages"),
    [
        ("Question", "Answer", ("", "")),
        ("TERM", "definition", ("", "")),
        ("Side A", "Side B", ("", "")),
        ("Wort", "Übersetzung", ("", "")),
        ("English", "Spanish", ("en", "es")),
        ("Inglés", "Espanol", ("en", "es")),
        ("word_en", "word_es", ("en", "es")),
        ("Word", "Meaning (Spanish)", ("", "es")),
        ("英語", "スペイン語", ("en", "es")),
    ],
)
def test_a_header_is_left_out_wherever_it_repeats(first, second, languages, between):
    header, rows = first + between + second, lines("{a}" + between + "{b}").split("\n")
    listing = Listing("\n".join([header, *rows[:2], header.upper(), *rows[2:]]))
    assert (listing.reading.pairs, noted(listing.reading, "header")) == (WORDS, [1, 4])
    assert listing.deck.languages == languages
    removed = listing.without_first_line()
    assert (removed.text.count("\n"), removed.deck) == (4, listing.deck)
    assert listing.corrected(keep_header=True).deck.languages == ("", "")


@pytest.mark.parametrize(
    "rows",
    [
        "word, palabra",
        "English, inglés",
        "answer, Antwort",
        "German, Deutsch",
        "question, ask",
        "a, b",
        "English muffin, French toast",
        "word 1, meaning 1\nword 2, meaning 2\nword 3, meaning 3\nword 4, meaning 4",
    ],
)
def test_a_first_row_that_may_be_a_pair_is_kept(rows):
    reading = read(f"{rows}\n{lines('{a}, {b}')}")
    assert (", ".join(reading.pairs[0]), reading.notes) == (rows.split("\n")[0], {})


@pytest.mark.parametrize(
    "text",
    [
        "No.,Thing,Cosa\n" + lines("{n},{a},{b}"),
        "# Week 3\n| Thing | Cosa |\n|-|-|\n" + lines("| {a} | {b} |"),
        "Word;Note;Example;Meaning\n" + lines("{a};n{n} x;y {n};{b}"),
        ",English,Plural,Spanish\n" + lines("{n},{a},{a}s,{b}"),
    ],
)
def test_a_header_is_also_known_by_what_is_below_it_and_picks_the_columns(text):
    listing = Listing(text)
    assert (listing.reading.pairs, len(noted(listing.reading, "header"))) == (WORDS, 1)
    assert listing.without_first_line().reading.pairs == WORDS


def test_no_header_word_has_two_meanings():
    texts = [words for table in headers.WORDS.values() for words in table.values()]
    counts = Counter(word for text in texts for word in {*_words(text)})
    assert [word for word, count in counts.items() if count > 1] == []


@pytest.mark.parametrize(
    ("table", "columns"),
    [
        ("cat|/kæt/|gato;dog|/dɒɡ/|perro;owl|/aʊl/|búho", (0, 2)),
        ("water|ˈwɔːtə|agua;apple|ˈæpl|manzana;cat|kæt|gato", (0, 2)),
        ("run|rʌn|correr;cat|kæt|gato;pen|pen|pluma", (0, 2)),
        ("merci|mehr-SEE|thanks;oui|wee|yes;salut|sah-LEW|hi", (0, 2)),
        ("Hund|der|Hunde|dog;Haus|das|Häuser|house;Tisch|der|Tische|table", (0, 3)),
        ("爱|愛|ài|love;八|八|bā|eight;杯子|杯子|bēizi|cup", (0, 3)),
        ("犬|いぬ|dog;食べる|たべる|eat;パン|パン|bread", (0, 2)),
        ("いぬ|犬|dog;ねこ|猫|cat;みず|水|water", (1, 2)),
        ("犬|いぬ|inu|dog;学校|がっこう|gakkō|school;水|みず|mizu|water", (0, 3)),
        ("狗|gǒu|dog;你好|nǐ hǎo|hello;水|shuǐ|water", (0, 2)),
        ("dog|gou3|狗;hello|ni3 hao3|你好;water|shui3|水", (0, 2)),
        ("狗|gou|dog;你好|ni hao|hello;中国|Zhongguo|China", (0, 2)),
        ("собака|sobaka|dog;вода|voda|water;дом|dom|house", (0, 2)),
        ("사과|sagwa|apple;물|mul|water;집|jip|house", (0, 2)),
        ("Hund|m.|dog;Katze|f.|cat;Haus|n.|house", (0, 2)),
        ("der|Hund|dog;die|Katze|cat;das|Haus|house", (1, 2)),
        ("to run|She runs fast.|correr;dog|My dog is old.|perro;eat|We ate.|comer", (0, 2)),
        ("犬|犬が好きです。|dog;水|水を飲む。|water;見る|空を見ます。|see", (0, 2)),
        ("犬|dog|いぬ;猫|cat|ねこ;水|water|みず", (0, 1)),
        ("绿茶|zaļā tēja|tea;骆驼|kamielis|camel;书|grāmata|book", (0, 1)),
        ("banjo|банджо|bendžo;tomato|томат|paradajka;taxi|такси|taxík", (0, 1)),
        ("犬|perro|inu;猫|gato|neko;水|agua|mizu", (0, 1)),
        ("犬|いぬ|5;猫|ねこ|4;水|みず|3", (0, 1)),
        ("dog|perro|My dog is old.;cat|gato|A cat sat down.;owl|búho|An owl is here.", (0, 1)),
        ("H|Hydrogen|gas;Li|Lithium|metal;C|Carbon|solid", (0, 1)),
        ("owl|A bird of the night.|búho;bay|A curve in the coast.|bahía", (0, 1)),
        ("go|went|gone;see|saw|seen;play|played|played", (0, 1)),
    ],
)
def test_what_is_said_about_a_word_is_not_taken_for_its_meaning(table, columns):
    reading = read(table.replace(";", "\n").replace("|", "\t"))
    assert reading.columns == columns
    assert sorted([*reading.pairs[0], *reading.unused[0]]) == sorted(table.split(";")[0].split("|"))
