import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cards.card import tidy
from game.cards.refusal import Refusal
from game.lists import codepages, separators
from game.lists.encoding import guess
from game.lists.files import File
from game.lists.listing import Listing, of_file, of_text
from game.lists.reader import Choices, read
from game.lists.separators import Separator
from game.text import lists
from tests.lists.word_lists import WORDS, lines, noted

EXAMPLES = [
    path for path in Path(__file__).with_name("cases").glob("[a-z]*") if path.suffix != ".json"
]
NEED_A_CHOICE = {  # None stands for "Leave out lone lines".
    "space-separated": {"separator": Separator(" ")},
    "card-per-line": {"separator": separators.LINES},
    "multiline": {"separator": Separator("\t", wraps=True)},
    "numbered-with-gaps": {"keep_numbers": False},
    "numbers-in-answers": {"keep_numbers": False},
    "headings": None,
}
PAIRS = [("dog", "perro"), ("7 × 8", "56"), ("café", "café")]
CLEAN = "dog, perro\n7 × 8, 56\ncafé\n"


def opened(data, *languages):
    return of_file(File("list", data, guess(data, codepages.likely(languages))))


@pytest.mark.parametrize("path", sorted(EXAMPLES), ids=lambda path: path.stem)
def test_example_lists(path):
    expected = json.loads(path.with_suffix(".json").read_bytes())
    listing = opened(path.read_bytes(), "pl")
    if path.stem in NEED_A_CHOICE:
        assert lists.remarks(listing) or "numbered" in listing.reading.notes, (
            "It must not be misread in silence."
        )
        choice = NEED_A_CHOICE[path.stem]
        listing = listing.corrected(**choice) if choice else listing.without_lone_lines()
    assert listing.reading.pairs == [*map(tuple, expected["pairs"])]
    assert "languages" not in expected or [*listing.deck.languages] == expected["languages"]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "dog;perro\n7 × 8;56\ncafé;",
        "dog\tperro\n7 × 8\t56\ncafé\t",
        '"dog","perro"\n"7 × 8","56"\n"café",""',
        '  "dog" , "perro"  \n 7  ×\xa08 ,\t56 \n café ',
        "\n,,,\n,dog,,perro,\n\n,7 × 8,,56,\n,café,,,\n,,,\n",
        "sep=;\ndog;perro\n7 × 8;56\ncafé",
        '\ufeffdog,perro\n"7 ×\n8",56\ncafé',
        "dog،perro\n7 × 8،56\ncafé",
        "dog、perro\n7 × 8、\u300056\ncafé",
        "dog,perro\t\n7 × 8,56\t\ncafé\t",
        "dog\t\t\tperro\n7 × 8\t\t56\ncafé",
        CLEAN + "perro, dog\ncafé, café",
        CLEAN + ",\n" * 100_000 + "\x1a",
    ],
    ids=range(16),
)
def test_the_same_list_however_it_was_typed(text):
    assert read(text).pairs == PAIRS


@pytest.mark.parametrize(
    "marker",
    [
        *("", "- ", "* ", "•\t", "{n}. ", "{n}) ", "({n}) ", "{n}.", "{n}.\t", "{n}- ", "{n}.- "),
        *("{n}: ", "{n} - ", "{n}、", "{letter}) ", "{letter})\t", "({letter}) ", "{letter}. "),
        *("{n}.) ", "{n}). ", "o\t", "\uf0a7\t"),
    ],
)
@pytest.mark.parametrize(
    "between",
    [
        *("\t", ", ", " - ", " – ", " — ", "—", "=", " = ", ": ", ":", "|", " | ", "#", " -> "),
        *(" => ", " <-> ", " := ", " :- ", "- ", "   ", "@", " @ ", "///", " / ", " ~ ", "=="),
        *(" ⇒ ", " ..... ", " >> ", " \\ ", " • "),
    ],
)
def test_every_separator_after_every_marker(marker, between):
    reading = read(lines(marker + "{a}" + between + "{b}"))
    assert reading.pairs == WORDS
    is_column = marker + between == "o\t\t"  # It may hold Portuguese articles.
    assert [*reading.notes] == ["numbering"] * bool(marker and not is_column)


@pytest.mark.parametrize(
    "text",
    [
        "# Unit 3\n\n```\n" + lines("{a} - {b}") + "\n```\n## More, later\n---",
        "| en | es |\n|:--|--:|\n" + lines("| **{a}** | `{b}` |"),
        "en | es\n--- | ---\n" + lines("{a} | {b}"),
        "| # | en | es |\n|-|-|-|\n" + lines("| {n} | {a} | {b} |"),
        lines("- **{a}**: {b}"),
        lines("{n},{a},{b}"),
        lines("w00{n};Lesson 1;{a};{b};noun"),
        lines("{a}\t{b}\tnote {n}"),
        lines("{n} - {a} - {b}"),
        lines(",{a},,{b},"),
        "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
        + lines("f{n}x!K\tDeck {n}\t<b>{a}</b>&nbsp;\t<div>{b}</div>[sound:{n}.mp3]\ttag"),
        "#separator:Semicolon\n#html:false\n" + lines("{a};{b}"),
        "---\ntitle: Week 3\ntags:\n  - es\n---\n" + lines("{a}: {b}"),
        '+++\ndeck = "Week 3"\n+++\n' + lines("{a} - {b}"),
        lines("{n}\t{a} - {b}"),
        "// Week 3\n--- Things ---\n" + lines("{a} - {b}"),
        lines("{n},{a} = {b},"),
        lines("{a}: {b};"),
        lines("{a}, {b};")[:-1],
        lines("{a} - {b},"),
        lines("{a}\t{b};").replace("\n", ""),
        lines("{a},{b}").replace("\n", "; "),
        lines("{a} [sound:{n}.mp3], {b}"),
        lines("<b>{a}</b>\t{b}"),
        lines('{a},"<div>{b}</div><img src=""{n}.jpg"">"'),
        lines("{a}&nbsp;\t{b}<br />"),
        "Name:\tDate:\nEnglish\tSpanish\n" + lines("{a}\t{b}"),
        "Name,Date\nWeek 3\nCountry,Capital\n" + lines("{a},{b}"),
        "Spanish words - Class 5\n\nTerm - Definition\n" + lines("{a} - {b}"),
        lines("{a}\t{b}").replace("owl\t", "owl = "),
        lines("{a}\t{b}").replace("cream\t", "cream - ").replace("owl\t", "owl - "),
    ],
    ids=range(31),
)
def test_what_surrounds_the_cards_is_dropped(text):
    reading = read(text)
    assert (reading.pairs, noted(reading, "lone"), noted(reading, "unclear")) == (WORDS, [], [])
    assert lists.remarks(Listing(text)) or text.startswith((",", "#separator:Semi"))


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("1/2;0,5\n1/4;0,25", [("1/2", "0,5"), ("1/4", "0,25")]),
        ("yes, please\tsí, gracias", [("yes, please", "sí, gracias")]),
        ('"a; b", c\n"d; e", f', [("a; b", "c"), ("d; e", "f")]),
        ("big; large, grande\ndog, perro", [("big; large", "grande"), ("dog", "perro")]),
        ('12" record, disco\n"say ""hi""", x', [('12" record', "disco"), ('say "hi"', "x")]),
        ('"say ""hi"" , then", x', [('say "hi" , then', "x")]),
        ('"Hi\tsalut\n"Bye"\tau revoir', [('"Hi', "salut"), ('"Bye"', "au revoir")]),
        ("Animals, week 3;\na;b\nc;d", [("Animals, week 3",) * 2, ("a", "b"), ("c", "d")]),
        ("a;b\nc;d\nwell, well;", [("a", "b"), ("c", "d"), ("well, well",) * 2]),
        ("a\tb\nwell, well\t\nc\td", [("a", "b"), ("well, well",) * 2, ("c", "d")]),
        ("犬, dog\nكلب, <b>&amp;", [("犬", "dog"), ("كلب", "<b>&amp;")]),
        ("comma;,\nstop;.\nlast;,", [("comma", ","), ("stop", "."), ("last", ",")]),
        ("7 - 2 = 5, true\n9 - 1 = 3, false", [("7 - 2 = 5", "true"), ("9 - 1 = 3", "false")]),
        ("7 - 2 - five\nten - 10", [("7 - 2", "five"), ("ten", "10")]),
        ("9:00\n10:30\nT-shirt", [("9:00",) * 2, ("10:30",) * 2, ("T-shirt",) * 2]),
        ("1. Mai, May\n3. Oktober, Oct", [("1. Mai", "May"), ("3. Oktober", "Oct")]),
        ("1.\tfirst\n2.\tsecond", [("1.", "first"), ("2.", "second")]),
        ("1,one\n2,two", [("1", "one"), ("2", "two")]),
        ("#f00, red\n#, hash\n# , sharp", [("#f00", "red"), ("#", "hash"), ("#", "sharp")]),
        ("run - ir, correr\nsee - ver", [("run", "ir, correr"), ("see", "ver")]),
        ("ir,to go, to ride\nyes, sir,sí", [("ir", "to go, to ride"), ("yes, sir", "sí")]),
        ("a: b: c\nd: e\nf: g", [("a", "b: c"), ("d", "e"), ("f", "g")]),
        ("7 × 8,56,hard one\n2 × 2,4,easy", [("7 × 8", "56"), ("2 × 2", "4")]),
        ("a\ud83d, b", [("a\ufffd", "b")]),
        ('"a\tb"\tc\nd\t"e\n\tf"', [("a b", "c"), ("d", "e f")]),
        ('"Hi\tsalut\nno\tnon\n12"\tinch', [('"Hi', "salut"), ("no", "non"), ('12"', "inch")]),
        ("#html:false\nx<y and y>z\ta &lt; b", [("x<y and y>z", "a &lt; b")]),
        ("#html:true\nx<y and y>z\ta &lt; b", [("x<y and y>z", "a < b")]),
        ("<br>\tline break\n<b>a</b>\tbold", [("<br>", "line break"), ("<b>a</b>", "bold")]),
        ("# of days, 7\n# legs, 4", [("# of days", "7"), ("# legs", "4")]),
        ("1 - 1 = 0\n2 - 1 = 1", [("1 - 1", "0"), ("2 - 1", "1")]),
        ("1914: war, west\n1915: war, east", [("1914", "war, west"), ("1915", "war, east")]),
        ("two, =2\nbig, #1 a=b", [("two", "=2"), ("big", "#1 a=b")]),
        ("1 - one\n2 - two", [("1", "one"), ("2", "two")]),
        ("1\tAdams, J\n2\tPolk, J", [("1", "Adams, J"), ("2", "Polk, J")]),
        ("1 egg, huevo\n2 figs, higos", [("1 egg", "huevo"), ("2 figs", "higos")]),
        ("1. Mai, May\n1. Juni, June", [("1. Mai", "May"), ("1. Juni", "June")]),
        ("24. Dez, Eve\n25. Dez, Day", [("24. Dez", "Eve"), ("25. Dez", "Day")]),
        ("J. Bach, de\nE. Grieg, no", [("J. Bach", "de"), ("E. Grieg", "no")]),
        ("Hund, -e - dog\nKind, -er - child", [("Hund, -e", "dog"), ("Kind, -er", "child")]),
        ("I ___ ill, am\nhe ___ ill, is", [("I ___ ill", "am"), ("he ___ ill", "is")]),
        ("a, b => c\nd = e\nf = g", [("a, b", "c"), ("d", "e"), ("f", "g")]),
        ("a\tb; c;d\te;f\tg", [("a", "b; c"), ("d", "e"), ("f", "g")]),
        ("---\na: b\n---\nc: d", [("a", "b"), ("c", "d")]),
        ("# - hash\n// - note", [("#", "hash"), ("//", "note")]),
        ("+ = plus\n- = minus\n* = times", [("+", "plus"), ("-", "minus"), ("*", "times")]),
        ("~~~ = about\n``` = code", [("~~~", "about"), ("```", "code")]),
        ("0,5 = 1/2\n0,25 = 1/4", [("0,5", "1/2"), ("0,25", "1/4")]),
        ("1/2, 0,5\n1/4, 0,25", [("1/2", "0,5"), ("1/4", "0,25")]),
        ("7 - 2,5\n9 - 1,8", [("7 - 2", "5"), ("9 - 1", "8")]),
        ("a, b, \nc, d, ", [("a", "b"), ("c", "d")]),
        ("o cão - dog\no gato - cat", [("o cão", "dog"), ("o gato", "cat")]),
        ("a,b\nice\tcream,helado\nc,d", [("a", "b"), ("ice cream", "helado"), ("c", "d")]),
        ("Hot,Cold\nFront,Back\na,b", [("Hot", "Cold"), ("Front", "Back"), ("a", "b")]),
        ("run - ir, correr, andar", [("run", "ir, correr, andar")]),
        ("#html:true\n2<sup>3</sup>\tH<sub>2</sub>", [("2³", "H₂")]),
        ("1960s: a\n1970s: b\n1980s: c", [("1960s", "a"), ("1970s", "b"), ("1980s", "c")]),
        ("Day 1, día 1\na, b\nc, d", [("Day 1", "día 1"), ("a", "b"), ("c", "d")]),
    ],
)
def test_what_only_looks_like_a_separator_or_a_marker_is_text(text, pairs):
    assert read(text).pairs == pairs


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("c,d,e", "unclear"),
        ("cat,,ask Ana", "unclear"),
        ("c;d", "unclear"),
        ('"c,d', "unclear"),
        ("c," + "x" * 121, "too-long"),
        ("x" * 200_000, "too-long"),
        ("c,<br>&#" + "1" * 5000 + ";", "too-long"),
        ("f,e", "repeat"),
        ("# Part two", "comment"),
    ],
    ids=range(9),
)
def test_one_bad_line_is_left_out_and_named(line, note):
    reading = read(f'"a\nb",c\ne,f\n\n{line}\ng,h')
    assert reading.pairs == [("a b", "c"), ("e", "f"), ("g", "h")]
    assert noted(reading, note) == [5]


def test_an_empty_cell_is_not_filled_from_the_next_column():
    reading = read("dog\tperro\t\ncat\t\task Ana\nowl\tbúho\t\nhen\t\tlater\nfox\tzorro\t")
    assert (len(reading.pairs), noted(reading, "unclear")) == (3, [2, 4])


def test_a_tie_is_owned_up_to_and_can_be_corrected():
    text = "correr,to run; to jog\nmirar,to look; to watch"
    reading = read(text)
    assert (reading.separator, reading.guess.rival) == (Separator(","), Separator(";"))
    assert reading.pairs == [("correr", "to run; to jog"), ("mirar", "to look; to watch")]
    assert read(text, Choices(Separator(";"))).pairs[0] == ("correr,to run", "to jog")
    assert read(text, Choices(Separator(""))).pairs[0] == ("correr,to run; to jog",) * 2
    assert read("7 - 2 = 5\n9 - 1 = 8").guess.rival is None


def test_a_decimal_comma_that_cannot_be_told_from_a_separator_is_owned_up_to():
    assert read("1/2 - 0,5\n1/4 - 0,25").guess[::2] == (Separator(","), Separator("-"))


@pytest.mark.parametrize(
    ("pattern", "numbers"),
    [
        ("{n} {a} - {b}", "1 2 3 4"),
        ("1.{n} {a}, {b}", "1 2 3 4"),
        ("{n}. {a} = {b}", "i ii iii iv"),
        ("[{n}] {a}; {b}", "1 2 3 4"),
        ("{n}.\t{a} - {b}", "1 3 7 19"),
        ("{n}. {a}\t{n}. {b}", "1 2 3 4"),
        ('"{n} {a}","{n} {b}"', "2 4 9 10"),
    ],
)
def test_doubtful_numbers_stay_until_they_are_taken_off(pattern, numbers):
    rows = zip(numbers.split(), WORDS, strict=True)
    listing = Listing("\n".join(pattern.format(n=n, a=a, b=b) for n, (a, b) in rows))
    assert ("numbered" in listing.reading.notes, listing.reading.pairs != WORDS) == (True, True)
    bare = listing.corrected(keep_numbers=False).reading
    assert (bare.pairs, [*bare.notes]) == (WORDS, ["numbering"])


def test_taking_off_the_numbers_leaves_those_of_the_cards():
    text = "1. 2 spiders - 16 legs\n3. 4 ants - 24 legs\n7. 5 hens - 10 legs\n3 pigs - 12 legs"
    pairs = read(text, Choices(keep_numbers=False)).pairs
    assert (pairs[0], pairs[-1]) == (("2 spiders", "16 legs"), ("3 pigs", "12 legs"))


@pytest.mark.parametrize("pattern", ["2.{n} {a} - {b}", "{n} {a}\t{b}", "{n}{n}. {a}, {b}"])
def test_taking_off_the_numbers_leaves_answers_that_begin_with_one(pattern):
    pairs = [("A pair", "2 things"), ("A week", "7 days"), ("A year", "12 months")]
    listing = Listing(lines(pattern, pairs)).corrected(keep_numbers=False)
    assert listing.reading.pairs == pairs
    assert "numbered" not in read(lines("{a} - {b}", pairs)).notes


@pytest.mark.parametrize("sign", ["is", "-", "x y", ".", "(?", "lines", "\\"])
def test_a_typed_separator_means_just_itself(sign):
    pairs = [("fish", "pez, peces"), ("a: b", "c")]
    text = lines("{a} " + sign + " {b}", pairs) + "\nfist"
    assert read(text, Choices(Separator(sign, "typed"))).pairs == [*pairs, ("fist", "fist")]


def test_a_line_with_a_separator_too_many_is_shown_and_can_be_kept():
    listing = Listing("France, Paris\nUSA, Washington, D.C.\nPeru, Lima")
    assert "line 2 (“USA, Washington, D.C.”)" in " ".join(lists.remarks(listing))
    assert "many-cells" in listing.reading.notes
    kept = listing.corrected(split_once=True).reading
    assert (kept.pairs[1], kept.notes) == (("USA", "Washington, D.C."), {})
    assert read("a - b - c\nd - e - f", Choices(split_once=True)).pairs[0] == ("a", "b - c")


def test_a_table_beside_the_first_is_named_and_can_be_added():
    text = "No.,Word,Meaning,,No.,Word,Meaning\n" + lines("{n},{a},{b},,1{n},{b}s,{n}x y")
    listing = Listing(text + "\n,,,,15,last,one")
    assert "Columns 6, 7 may hold more pairs." in lists.remarks(listing)
    both = listing.corrected(every_table=True).reading
    assert (both.pairs[:4], both.pairs[8:]) == (WORDS, [("last", "one")])
    assert both.notes.keys().isdisjoint({"beside", "unclear", "lone"})
    assert not read("Word,Meaning,Example,Note\n" + lines("{a},{b},x{n} y,z{n} y")).beside


@pytest.mark.parametrize("between", [", ", ";", "\t", "、"])
def test_a_row_of_single_words_is_a_card_each(between):
    words = ["ice cream", *(f"w{'x' * number}" for number in range(60))]
    assert read(between.join(words)).pairs == [(word, word) for word in words]
    assert read("a, b, c, d", Choices(separators.LINES)).pairs == [("a", "b"), ("c", "d")]
    assert read("a, b, c, d", Choices(Separator(","))).pairs == [("a", "b")]


def test_columns_and_spaces_on_request():
    assert read("1,a,b,c\n2,d,e,f", Choices(columns=(3, 1))).pairs == [("c", "a"), ("f", "d")]
    assert read("a,b", Choices(columns=(3, 1))).pairs == [("a", "b")]  # edited since
    spaced = read("dog el perro\nice cream  helado", Choices(Separator(" ")))
    assert spaced.pairs == [("dog", "el perro"), ("ice cream", "helado")]


@pytest.mark.parametrize(
    "text",
    [
        "good morning\nyes, please\nthank you\nsee you later\nno, thanks",
        "1/2\n3/4\n2 + 2\n7 - 2",
        "T-shirt\nX-ray\ne-mail",
        "salt & pepper\nfish & chips\nx^2\ny^3\nz^4",
        "Mr. A\nMrs. A\nMr. B\nMrs. B\nMr. C\nMrs. C",
        "Mr. Smith\nit's me\nwait...",
    ],
)
def test_a_mark_that_does_not_split_most_lines_into_cards_is_text(text):
    assert read(text).pairs == [(line, line) for line in text.split("\n")]


@pytest.mark.parametrize(
    ("text", "pair"),
    [
        ("ice cream 冰淇淋\nrun v. 跑，奔\nleave vt.离开；留下", ("ice cream", "冰淇淋")),
        ("добрый день good day\nда, конечно yes\nнет no", ("добрый день", "good day")),
        ("dog-собака\nice-cream-мороженое", ("dog", "собака")),
        ("犬\u3000いぬ\n猫\u3000ねこ", ("犬", "いぬ")),
    ],
)
def test_a_new_alphabet_or_a_wide_space_parts_the_cards(text, pair):
    reading = read(text)
    assert (reading.pairs[0], reading.notes) == (pair, {})


QUESTIONS = [("Who, if anyone?", "Ana"), ("Where?", "Rome, Italy"), ("When?", "9:00")]


@pytest.mark.parametrize(
    "pattern", ["{a}\n{b}", "{a}\n{b}\n", "{a}\n\n{b}\n", "{n}. {a}\n{b}", "Q{n}: {a}\nA{n}: {b}"]
)
def test_questions_and_answers_on_lines_of_their_own(pattern):
    assert read(lines(pattern, QUESTIONS)).pairs == QUESTIONS


def test_a_card_on_each_line_points_out_a_line_too_many():
    listing = Listing("Title\n" + lines("{a}\n{b}"), Choices(separators.LINES))
    assert noted(listing.reading, "lone") == [9]
    assert listing.without_first_line().reading.pairs == WORDS
    blocks = read("Title\n\nowl\na bird\nof the night\n\nbay\na curve", listing.choices)
    assert blocks.pairs[1:] == [("owl", "a bird of the night"), ("bay", "a curve")]


def test_one_press_leaves_out_every_title_and_heading():
    listing = Listing('"Our\nwords"\nUnit 1\n' + lines("{a},{b}") + "\nMore\nFruit\nMore\nx,y")
    assert noted(listing.reading, "lone") == [1, 3, 8, 9, 10]
    assert listing.without_lone_lines().text == lines("{a},{b}") + "\nx,y"


@pytest.mark.parametrize(
    "text",
    [
        "a,b\n" + ",,,,\n" * 50_000 + "stray",
        "a,b\n" + "," * 1_000_000 + "\nstray",
        "a,b\n" + "x " * 500_000 + "\nstray",
    ],
    ids=range(3),
)
def test_a_flood_of_nothing_hides_no_card(text):
    listing = of_text(text)
    assert listing.reading.pairs == read(text).pairs == [("a", "b"), ("stray", "stray")]
    assert len(listing.text) < 2000


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n".join(map(str, range(5001))), "too-many-pairs"),
        ("a,b\n" * 50_000, "too-many-pairs"),
        ("é" * 524_289, "list-too-big"),
    ],
    ids=range(3),
)
def test_past_a_limit_the_list_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


def test_the_limits_themselves_are_allowed():
    assert len(read("\n".join(f"{n:060},{n:é>60}" for n in range(5000))).pairs) == 5000


@pytest.mark.parametrize(
    ("encoding", "browser", "words"),
    [
        *((name, "", "été œuf 犬 żółw") for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be")),
        ("cp1252", "", "Tür Bär Löffel Käse Brücke Straße"),
        ("cp1252", "en-GB", "niña piña araña"),
        ("cp1252", "ru fr", "chèvre zèbre frère"),
        ("cp1250", "pl-PL en", "łyżka żółw świeca wąż łąka gęś"),
        ("cp1250", "en-US pl", "łyżka żółw świeca wąż łąka gęś"),
        ("cp1254", "tr de en", "kedi köpek balık"),
        ("cp1251", "en", "собака кошка дом вода хлеб книга"),
        ("cp1256", "en", "كلب قطة بيت ماء خبز كتاب"),
        ("cp932", "en", "いぬ 猫 家 水 パン 本"),
    ],
)
def test_the_same_list_however_it_was_saved(encoding, browser, words):
    pairs = list(zip(["dog", "cat", "house", "sea", "bread", "book"], words.split(), strict=False))
    data = lines("{a};{b}\r", pairs).encode(encoding)
    assert opened(data, *browser.split()).reading.pairs == pairs


@pytest.mark.parametrize("count", [1, 3, 40])
def test_rows_pasted_into_a_list_that_the_page_wrote_are_read_with_it(count):
    ours = [("yes, please", "sí"), ('"a"', 'say "b"'), ("giraffe", "giraffe")]
    pasted = [(f"one, {number}", f"two {number}") for number in range(count)]
    rows = "\n".join(map("\t".join, pasted))
    typed = '"yes, please", sí\n"""a""", "say ""b"""\ngiraffe, giraffe'
    assert read(f"{typed}\n{rows}").pairs == ours + pasted
    assert read(f"{rows}\n{typed}\n").pairs == pasted + ours


def test_a_title_with_a_comma_is_not_taken_for_a_pair_among_pasted_rows():
    reading = read("Spanish, week 1\na\tb\nc\td\ne\tf")
    assert (len(reading.pairs), noted(reading, "unclear")) == (3, [1])


PIECES = [
    *'ab1 ,;\t""\n\n\r、=:|#-*`.\x00\ufeff🐶',
    " - ",
    "sep=;",
    "|-|-|",
    "#html:true",
    "1. ",
    "2- ",
    "word, meaning\n",
    "@",
    "<br>",
    "<b>",
]


def test_any_text_reads_as_tidy_cards():
    rng, with_pairs = Random(0), 0
    for _ in range(4000):
        text = "".join(rng.choices(PIECES, k=rng.randrange(30)))
        separator = rng.choice([None, None, None, *separators.ALL])
        switches = [rng.choice([None, False, True]), *rng.choices([False, True], k=4)]
        listing = Listing(text, Choices(separator, None, *switches))
        pairs = listing.reading.pairs
        assert bool(lists.status(listing)) == bool(listing.rows)
        assert all(card == tidy(card) and 0 < len(card) <= 120 for pair in pairs for card in pair)
        with_pairs += bool(pairs)
    assert with_pairs > 3000


@given(st.text())
def test_any_unicode_does_too(text):
    assert all(card == tidy(card) != "" for pair in read(text).pairs for card in pair)
