import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.refusal import Refusal
from game.engine.wordlist import decode, read_words, write_words

PAIRS = (("dog", "perro"), ("7 × 8", "56"), ("café", "café"))
CLEAN = "dog, perro\n7 × 8, 56\ncafé\n"


def refusal(read, argument):
    with pytest.raises(Refusal) as refused:
        read(argument)
    return refused.value.cause, refused.value.details.get("line")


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
        CLEAN + "perro, dog\ncafé, café",
    ],
)
def test_the_same_list_however_it_was_typed(text):
    assert read_words(text).pairs == PAIRS


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_the_same_list_however_it_was_saved(encoding):
    assert read_words(decode(CLEAN.encode(encoding))).pairs == PAIRS


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("1/2;0,5\n1/4;0,25", [("1/2", "0,5"), ("1/4", "0,25")]),
        ("yes, please\tsí, gracias", [("yes, please", "sí, gracias")]),
        ('"a; b", c\n"d; e", f', [("a; b", "c"), ("d; e", "f")]),
        ("big; large, grande\ndog, perro", [("big; large", "grande"), ("dog", "perro")]),
        ('12" record, disco\n"say ""hi""", x', [('12" record', "disco"), ('say "hi"', "x")]),
        ("Animals, week 3;\na;b\nc;d", [("Animals, week 3",) * 2, ("a", "b"), ("c", "d")]),
        ("a;b\nc;d\nwell, well;", [("a", "b"), ("c", "d"), ("well, well",) * 2]),
        ("a\tb\nwell, well\t\nc\td", [("a", "b"), ("well, well",) * 2, ("c", "d")]),
        ("犬, dog\nكلب, <b>", [("犬", "dog"), ("كلب", "<b>")]),
        ("comma;,\nstop;.\nlast;,", [("comma", ","), ("stop", "."), ("last", ",")]),
    ],
)
def test_separators_inside_a_card_are_text(text, pairs):
    assert list(read_words(text).pairs) == pairs


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a,b\n\nc,d,e", ("too-many-cells", 3)),
        ('"a\nb",c\nd,e,f', ("too-many-cells", 3)),
        ("a,b\nc;d\ne,f", ("other-separator", 2)),
        ('a,b\n"c,d\ne,f', ("open-quote", 2)),
        ("a,b\n" + "x" * 61, ("card-too-long", 2)),
        ("a,b\n" + "x" * 200_000, ("card-too-long", 2)),
        ("\n".join(map(str, range(501))), ("too-many-pairs", None)),
        ("é" * 524_289, ("list-too-big", None)),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_what_is_ambiguous_or_too_large_is_named(text, expected):
    assert refusal(read_words, text) == expected


def test_the_limits_themselves_are_allowed():
    assert len(read_words("\n".join(f"{n:060},{n:犬>60}" for n in range(500))).pairs) == 500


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
    assert refusal(decode, data) == (cause, None)


@given(st.text(st.sampled_from('ab ,;\t"\n\r、=sep\x00\ufeff')) | st.text())
def test_any_text_is_refused_or_survives_being_written_back(text):
    try:
        deck = read_words(text)
    except Refusal:
        return
    assert read_words(write_words(deck.pairs)) == deck
