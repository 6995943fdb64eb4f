"""Which row of a list names its columns, and which two columns hold the cards."""

from collections import Counter

import pytest

from game.lists import headers
from game.lists.headers import _words
from game.lists.languages import NAMES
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


@pytest.mark.parametrize(
    "text",
    [
        "No.\tSingular\tPlural\n" + lines("{n}\t{a}\t{b}"),
        "Nr;Beispiel;Notiz\n" + lines("{n}{n}.;{a};{b}"),
        "Lesson,No.,Word,Plural\n" + lines("L1,{n},{a},{b}"),
        "No.,English,Spanish,Example\n" + lines("{n}. {a},{b},It is {n}."),
        "\tEnglish\tSpanish\n" + lines("•\t{a}\t{b}"),
        "Sr. No.\tEnglish\tSpanish\n" + lines("{n}.\t{a}\t{b}"),
        "No.\tEnglish\tSpanish\n" + lines("{n}.\t{a}\t{b}\tnote {n}"),
        "Word,No.,Plural\n" + lines("{a},{n},{b}"),
        lines("{n};{a};{b}") + "".join(f"\n{n};word {n};" for n in range(5, 11)),
        "No.\tThing\tCosa\n" + lines("{n}.\t{a}\t{b}"),
        "\tEnglish\tSpanish\tExample\n" + lines("{letter})\t{a}\t{b}\tIt is {n}."),
        "English\tSpanish\tNotes\n" + lines("{n}.\t{a}\t{b}"),  # A word processor numbered these.
        "Lp.\tEnglish\tNote\tSpanish\n" + lines("{n}.\t{a}\tx{n} y\t{b}"),
    ],
)
def test_row_numbers_are_no_cards_and_the_header_stays_over_its_columns(text):
    listing = Listing(text)
    for each in listing, listing.corrected(keep_numbers=False):
        assert each.reading.pairs == WORDS
    if "English" in text:
        assert listing.without_first_line().deck == listing.deck
        assert listing.deck.languages == ("en", "es")


@pytest.mark.parametrize(
    ("text", "pair"),
    [
        ("Year,Event,Notes\n1066,Hastings,\n1215,Runnymede,test\n1666,Fire,", ("1066", "Hastings")),
        ("English,Spanish,Notes\n1,uno,\n2,dos,test\n3,tres,", ("1", "uno")),
        ("1 + 1,2,easy\n1 + 2,3,so-so\n1 + 3,4,hard", ("1 + 1", "2")),
    ],
)
def test_numbers_that_do_not_number_the_rows_are_cards(text, pair):
    assert read(text).pairs[0] == pair


@pytest.mark.parametrize("between", [",", ", ", ";", " - ", " = "])
def test_a_header_says_how_many_columns_there_are(between):
    rows = [("English", "Spanish", "Notes"), *WORDS[:3], (*WORDS[3], "see page 4")]
    listing = Listing("\n".join(map(between.join, rows)))
    assert listing.reading.pairs == listing.without_first_line().reading.pairs == WORDS


def test_without_a_header_one_choice_brings_back_the_rows_with_a_note():
    listing = Listing(lines("{a},{b}") + ",see page 4")
    assert (listing.reading.pairs, "extra-cells" in listing.reading.notes) == (WORDS[:3], True)
    assert listing.corrected(drop_extra=True).reading.pairs == WORDS


@pytest.mark.parametrize("above", [1, 2, 5])
def test_a_pair_below_other_pairs_is_no_header(above):
    pairs = [*((f"Room {c}", f"Salle {c}") for c in "12ABC"[:above]), ("The answer", "La phrase")]
    assert read(lines("{a}\t{b}", pairs + WORDS)).pairs == pairs + WORDS


def test_a_title_that_looks_like_a_pair_may_stand_above_two_languages():
    assert read("Our words,Mrs Smith\nEnglish,Spanish\n" + lines("{a},{b}")).pairs == WORDS


@pytest.mark.parametrize("between", [" / ", "   ", " - ", ", "])
def test_a_label_on_every_line_is_no_card(between):
    pairs = [("Say: " + a, b) for a, b in WORDS]
    assert read(lines("{a}" + between + "{b}", pairs)).pairs == pairs
    assert read(lines("{a}", pairs)).pairs == [(a, a) for a, _ in pairs]


def test_every_language_is_known_by_its_name_in_every_other():
    names = {name: tag for tag, row in NAMES.items() for name in row.split(" | ")}
    assert len(names) > 2000
    assert {name: headers.language(name) for name in names} == names
    others = {"język angielski": "en", "ภาษาไทย": "th", "FRANSIZCA": "fr", "Ba": ""}
    assert {name: headers.language(name) for name in others} == others


@pytest.mark.parametrize(
    ("text", "readings", "pairs"),
    [
        ("dog, 狗, gǒu\ncat, 猫, māo", (2, 1), [("dog", "狗 [gǒu]"), ("cat", "猫 [māo]")]),
        ("狗\tgǒu\tdog\n猫\tmāo\tcat", (1, 0), [("狗 [gǒu]", "dog"), ("猫 [māo]", "cat")]),
        (
            "dog,犬,いぬ\nbread,パン\ntea,お茶,\ncake,ケーキ,ケーキ",
            (2, 1),
            [("dog", "犬 [いぬ]"), ("bread", "パン"), ("tea", "お茶"), ("cake", "ケーキ")],
        ),
        (
            "eau [f]\twater\t[o]\nlit\tbed\t[li]",
            (2, 0),
            [("eau [f, o]", "water"), ("lit [li]", "bed")],
        ),
    ],
)
def test_a_column_of_readings_goes_on_its_cards(text, readings, pairs):
    reading = Listing(text).corrected(readings=readings).reading
    assert (reading.pairs, any(reading.unused)) == (pairs, False)


def test_readings_are_dropped_when_their_column_becomes_the_cards():
    listing = Listing("dog, 狗, gǒu\ncat, 猫, māo").corrected(readings=(2, 1), columns=(0, 2))
    assert (listing.reading.pairs[0], listing.reading.readings) == (("dog", "gǒu"), None)


@pytest.mark.parametrize(
    ("html", "card"),
    [
        ("<ruby>犬<rt>いぬ</rt></ruby>", "犬 [いぬ]"),
        ("お<ruby><rb>茶</rb><rp>(</rp><rt>ちゃ</rt><rp>)</rp></ruby>", "お茶 [おちゃ]"),
        ("<b><ruby>食<rt>た</ruby>べ<ruby>物<rt>もの</ruby></b>", "食べ物 [たべもの]"),
        ("<ruby lang=zh>你<rt>nǐ</rt>好<rt>hǎo</rt></ruby>", "你好 [nǐ hǎo]"),
        ("<ruby>木<rt></rt></ruby>", "木"),
    ],
)
def test_ruby_becomes_a_note(html, card):
    text = f"word 1, {html}\nbread, パン"
    assert read(text).pairs[0][1] == card
    assert Listing(text).corrected(keep_markup=True).reading.pairs[0][1] == html
