import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cards.card import tidy
from game.cards.lists import separators
from game.cards.lists.encoding import guess
from game.cards.lists.reader import Choices, decode, read, recode, without, write
from game.cards.refusal import Refusal

EXAMPLES = [
    path for path in Path(__file__).with_name("lists").glob("[a-z]*") if path.suffix != ".json"
]
PAIRS = [("dog", "perro"), ("7 × 8", "56"), ("café", "café")]
CLEAN = "dog, perro\n7 × 8, 56\ncafé\n"
WORDS = [
    ("T-shirt", "camiseta"),
    ("at 9:00", "a las 9:00"),
    ("ice cream", "helado"),
    ("owl", "búho"),
]


def lines(pattern, pairs=WORDS):
    return "\n".join(pattern.format(a=a, b=b, n=n) for n, (a, b) in enumerate(pairs, 1))


def opened(data):
    return read(decode(data, guess(data)))


@pytest.mark.parametrize("path", sorted(EXAMPLES), ids=lambda path: path.stem)
def test_example_lists(path):
    expected = [tuple(pair) for pair in json.loads(path.with_suffix(".json").read_bytes())["pairs"]]
    reading = opened(path.read_bytes())
    if path.stem == "space-separated":
        reading = read(path.read_text("utf-8"), Choices(" "))
    if path.stem == "multiline":
        assert (reading.lone, reading.pairs[2:]) == ([2], expected[1:])
    else:
        assert reading.pairs == expected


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
    "marker", ["", "{n}. ", "{n}) ", "({n}) ", "{n}.", "{n}.\t", "- ", "* ", "•\t"]
)
@pytest.mark.parametrize(
    "between",
    ["\t", ", ", " - ", " – ", " — ", "—", "=", " = ", ": ", ":", "|", " | ", "#", " -> "],
)
def test_every_separator_after_every_marker(marker, between):
    reading = read(lines(marker + "{a}" + between + "{b}"))
    assert reading.pairs == WORDS
    assert reading.lone == reading.unclear == reading.too_long == []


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
    ],
    ids=range(12),
)
def test_what_surrounds_the_cards_is_dropped(text):
    reading = read(text)
    assert (reading.pairs, reading.lone, reading.unclear) == (WORDS, [], [])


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
    ],
    ids=range(24),
)
def test_what_only_looks_like_a_separator_or_a_marker_is_text(text, pairs):
    assert read(text).pairs == pairs


@pytest.mark.parametrize(
    ("line", "list_of"),
    [
        ("c,d,e", "unclear"),
        ("cat,,ask Ana", "unclear"),
        ("c;d", "unclear"),
        ('"c,d', "unclear"),
        ("c," + "x" * 121, "too_long"),
        ("x" * 200_000, "too_long"),
    ],
    ids=range(6),
)
def test_one_bad_line_is_left_out_and_named(line, list_of):
    reading = read(f'"a\nb",c\n\n{line}\ne,f\ng,h')
    assert reading.pairs == [("a b", "c"), ("e", "f"), ("g", "h")]
    assert getattr(reading, list_of) == [4]


def test_an_empty_cell_is_not_filled_from_the_next_column():
    reading = read("dog\tperro\t\ncat\t\task Ana\nowl\tbúho\t\nhen\t\tlater\nfox\tzorro\t")
    assert (len(reading.pairs), reading.unclear) == (3, [2, 4])


def test_a_tie_is_owned_up_to_and_can_be_corrected():
    text = "correr,to run; to jog\nmirar,to look; to watch"
    assert read(text)[:3] == (
        [("correr", "to run; to jog"), ("mirar", "to look; to watch")],
        ",",
        ";",
    )
    assert read(text, Choices(";")).pairs[0] == ("correr,to run", "to jog")
    assert read(text, Choices("")).pairs[0] == ("correr,to run; to jog",) * 2
    assert read("7 - 2 = 5\n9 - 1 = 8").rival is None


def test_columns_and_spaces_on_request():
    assert read("1,a,b,c\n2,d,e,f", Choices(columns=(3, 1))).pairs == [("c", "a"), ("f", "d")]
    assert read("a,b", Choices(columns=(3, 1))).pairs == [("a", "b")]  # edited since
    spaced = read("dog el perro\nice cream  helado", Choices(" "))
    assert spaced.pairs == [("dog", "el perro"), ("ice cream", "helado")]


def test_the_first_row_is_removed_and_nothing_else():
    text = '#separator:comma\n"two\nlines",x\na,b'
    assert without(text, read(text).first_row) == "#separator:comma\na,b"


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
    ("encoding", "words"),
    [
        *((name, "été œuf 犬 żółw") for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be")),
        ("cp1252", "Tür Bär Löffel Käse Brücke Straße"),
        ("mac-roman", "Tür Bär Löffel Käse Brücke Straße"),
        ("cp1250", "łyżka żółw świeca wąż łąka gęś"),
        ("cp1251", "собака кошка дом вода хлеб книга"),
        ("cp1256", "كلب قطة بيت ماء خبز كتاب"),
        ("cp932", "いぬ 猫 家 水 パン 本"),
    ],
)
def test_the_same_list_however_it_was_saved(encoding, words):
    pairs = list(zip(["dog", "cat", "house", "sea", "bread", "book"], words.split(), strict=False))
    assert opened(lines("{a};{b}\r", pairs).encode(encoding)).pairs == pairs


def test_another_encoding_keeps_edits():
    data = "title\nżółw,a\nwąż,b".encode("cp1250")
    edited = decode(data, "cp1252").removeprefix("title\n") + "\nnew,é"
    assert recode(edited, data, "cp1252", "cp1250") == "żółw,a\nwąż,b\nnew,é"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04\x14\x00", "spreadsheet"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "spreadsheet"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x00\x01", "not-text"),
        (b"{\\rtf1 dog, perro}", "not-text"),
    ],
)
def test_a_file_that_is_not_text_gets_advice(data, cause):
    with pytest.raises(Refusal, match=cause):
        guess(data)


@pytest.mark.parametrize("count", [1, 3, 40])
def test_rows_pasted_into_a_list_that_the_page_wrote_are_read_with_it(count):
    ours = [("yes, please", "sí"), ('"a"', 'say "b"'), ("giraffe", "giraffe")]
    pasted = [(f"one, {number}", f"two {number}") for number in range(count)]
    rows = "\n".join(map("\t".join, pasted))
    assert read(f"{write(ours)}\n{rows}").pairs == ours + pasted
    assert read(f"{rows}\n{write(ours)}\n").pairs == pasted + ours


def test_a_title_with_a_comma_is_not_taken_for_a_pair_among_pasted_rows():
    reading = read("Spanish, week 1\na\tb\nc\td\ne\tf")
    assert (len(reading.pairs), reading.unclear) == (3, [1])


PIECES = [
    *'ab1 ,;\t""\n\n\r、=:|#-*`.\x00\ufeff🐶',
    " - ",
    "sep=;",
    "|-|-|",
    "#html:true",
    "1. ",
    "<b>",
]


def test_any_text_reads_as_cards_that_survive_being_written_back():
    rng, with_pairs = Random(0), 0
    for _ in range(4000):
        text = "".join(rng.choices(PIECES, k=rng.randrange(30)))
        separator = rng.choice([None, None, None, *separators.ALL])
        pairs = read(text, Choices(separator)).pairs
        assert all(card == tidy(card) and 0 < len(card) <= 120 for pair in pairs for card in pair)
        assert read(write(pairs)).pairs == pairs, text
        with_pairs += bool(pairs)
    assert with_pairs > 3000


@given(st.text())
def test_any_unicode_survives_too(text):
    pairs = read(text).pairs
    assert read(write(pairs)).pairs == pairs
