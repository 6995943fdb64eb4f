import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import link
from game.engine.board import BOARDS, EXPERT, TINY
from game.engine.decks import CLASSIC, SETS, Deal, Deck, deal, twins
from game.engine.link import read_address, write_link
from game.engine.options import CHOICES, Options
from game.engine.refusal import Refusal

LANGUAGES = ("en", "de")
ALL_OPTIONS = Options("flip", "off", "forgetful", "animals", "de")

# Released links. They must open these deals for ever: add to this list, never change it.
PINNED = [
    (
        "link=1&deal=aeaadwejy2clplauuwzkfi",
        "1",
        Options(),
        "easy",
        "sun|banana|fish|lemon|lemon|grapes|cat-face|banana|grapes|sun|fish|cat-face",
    ),
    (
        "link=1&pace=flip&clock=off&memory=forgetful&pictures=animals&lang=de&"
        "deal=aqbbwecdv6v3nqbdzx4pbzzqx7cqwypnu4ygven3q",
        "computer",
        ALL_OPTIONS,
        "expert",
        "octopus|dog-face|turtle|crab|snail|snail|rabbit|horse|octopus|flamingo|frog|horse|"
        "dog-face|turtle|flamingo|frog|snake|giraffe|hedgehog|penguin|rabbit|lady-beetle|giraffe|"
        "spouting-whale|lady-beetle|owl|owl|butterfly|elephant|butterfly|crab|spouting-whale|"
        "hedgehog|snake|penguin|elephant",
    ),
    (
        "link=1&pictures=things&deal=aqaqzocfcc7p6tt3yao54rlrhfftnfbkwq5m5jrki",
        "2",
        Options(pictures="things"),
        "expert",
        "rocket|umbrella|balloon|soccer-ball|wrapped-gift|t-shirt|alarm-clock|light-bulb|"
        "scissors|crown|balloon|bicycle|crown|sailboat|alarm-clock|glasses|sailboat|t-shirt|"
        "soccer-ball|glasses|wrapped-gift|drum|guitar|guitar|automobile|rocket|automobile|"
        "house|light-bulb|house|airplane|drum|bicycle|umbrella|scissors|airplane",
    ),
    (
        "link=1&deal=aqac25olf4yq5lbiycamtjaozkzgzoz5nezg33ibq",
        "1",
        Options(),
        "expert",
        "key|ear-of-corn|strawberry|banana|watermelon|red-apple|ear-of-corn|cat-face|lemon|"
        "broccoli|fish|grapes|lemon|broccoli|crescent-moon|cherries|carrot|mushroom|"
        "watermelon|sun|banana|star|strawberry|pineapple|sun|cat-face|grapes|red-apple|fish|"
        "star|pineapple|cherries|carrot|mushroom|key|crescent-moon",
    ),
    (
        "link=1&words=jpeu7zzmjawsvsxhgjltqpc5ygbnhvem5n45ogsoedtevvcrjdrljsnuamaa&"
        "deal=aaaafcmpbzpj5gi",
        "1",
        Options(),
        "tiny",
        "犬|dog|犬|a, b|perro|<i>",
    ),
]


def cause(fragment):
    with pytest.raises(Refusal) as refused:
        read_address(fragment, LANGUAGES)
    return refused.value.cause


def shown(dealt):
    return [
        dealt.deck.pairs[face][side] for face, side in zip(dealt.faces, dealt.sides, strict=True)
    ]


def signed(body):
    return body + link._checksum(body)


@pytest.mark.parametrize(("fragment", "players", "options", "board", "cards"), PINNED)
def test_released_links(fragment, players, options, board, cards):
    address = read_address(fragment, LANGUAGES)
    assert (address.players, address.options, address.deal.board.name) == (players, options, board)
    assert shown(address.deal) == cards.split("|")


def test_released_bookmark():
    fragment = "pace=flip&clock=off&memory=forgetful&pictures=animals&lang=de"
    assert read_address(fragment, LANGUAGES) == (ALL_OPTIONS, [], None, None)


@given(
    st.sampled_from(list(BOARDS.values())),
    st.sampled_from(["1", "2", "computer"]),
    st.builds(Options, *map(st.sampled_from, [*CHOICES.values(), ("", "de")])),
    st.integers(),
)
def test_a_picture_link_is_short_plain_and_exact(board, players, options, seed):
    dealt = deal(board, SETS[options.pictures], Random(seed))
    fragment = write_link(dealt, players, options)
    address = read_address(fragment, LANGUAGES)
    assert (address.options, address.players, address.deal[:3]) == (options, players, dealt[:3])
    assert re.fullmatch(r"[a-z0-9=&.]{1,117}[a-z0-9]", fragment)


def test_the_longest_picture_link_is_under_120_characters():
    faces = tuple(sorted([*range(18)] * 2, reverse=True))
    longest = Deal(EXPERT, SETS["animals"], faces, (0, 1) * 18)
    assert len("#" + write_link(longest, "computer", ALL_OPTIONS)) < 120


CARDS = st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=60)


@given(st.lists(CARDS, min_size=3, max_size=20, unique=True), st.integers())
def test_a_word_link_carries_the_whole_list(cards, seed):
    deck = Deck("words", tuple((str(n), f"={card}"[:60]) for n, card in enumerate(cards)))
    deck = deck._replace(pairs=(*deck.pairs, ("a", "b"), ("c", "d"), ("e", "e")))
    dealt = deal(TINY, deck, Random(seed))
    assert read_address(write_link(dealt, "1", Options()), LANGUAGES).deal == dealt


def test_the_largest_list_fits_in_a_link():
    rng = Random(0)
    cards = ["".join(chr(rng.randrange(0x20000, 0x2A000)) for _ in range(60)) for _ in range(1000)]
    dealt = deal(EXPERT, Deck("words", tuple(zip(cards[::2], cards[1::2], strict=True))), rng)
    assert read_address(write_link(dealt, "1", Options()), LANGUAGES).deal == dealt


def test_photos_never_travel_but_their_layout_does():
    dealt = deal(TINY, twins("photos", [f"blob:{n}" for n in range(40)]), Random(1))
    opened = read_address(write_link(dealt, "1", Options(pictures="photos")), LANGUAGES).deal
    assert opened.deck == CLASSIC
    assert [*map(opened.faces.index, opened.faces)] == [*map(dealt.faces.index, dealt.faces)]


@pytest.mark.parametrize("fragment", [pinned[0] for pinned in PINNED])
def test_no_cut_or_altered_link_is_read_as_a_deal(fragment):
    cut = [fragment[:i] for i in range(1, len(fragment))]
    dropped = [fragment[:i] + fragment[i + 1 :] for i in range(len(fragment))]
    altered = [fragment[:i] + c + fragment[i + 1 :] for i in range(len(fragment)) for c in "a2Z&%"]
    for damaged in {*cut, *dropped, *altered, fragment + "a"} - {fragment}:
        try:
            address = read_address(damaged, LANGUAGES)
        except Refusal:
            continue
        assert address.deal is None
        assert address.unknown


def test_the_end_of_a_sentence_is_not_damage():
    fragment = PINNED[0][0]
    assert read_address(fragment + ").", LANGUAGES) == read_address(fragment, LANGUAGES)


def test_each_refusal_names_its_cause():
    fragment = PINNED[0][0]
    assert cause(fragment[:-3]) == "link-damaged"
    assert cause(fragment.replace("link=1", "link=2")) == "link-newer"
    assert cause(signed("link=1&pictures=planets&deal=aa")) == "link-newer"
    assert cause(fragment + "a" * 200) == "link-too-long"
    assert cause("link=1&words=" + "a" * 500_000) == "link-too-long"


@pytest.mark.parametrize(
    ("pairs", "expected"),
    [
        ((("a" * 60, "b" * 60),) * 9000, "list-too-big"),
        (tuple((f"{n}", f"{n}") for n in range(501)), "too-many-pairs"),
        ((("a" * 61, "b"), ("c", "d"), ("e", "f")), "link-damaged"),
        ((("a", "12"), ("b", "12"), ("e", "f")), "link-damaged"),
    ],
    ids=["bomb", "many", "long", "shared"],
)
def test_a_well_signed_link_still_meets_the_limits(pairs, expected):
    dealt = Deal(TINY, Deck("words", pairs), (0, 0, 1, 1, 2, 2), (0, 1) * 3)
    assert cause(write_link(dealt, "1", Options())) == expected


@given(st.text(), st.binary(max_size=30), st.sampled_from(["", "link=", "link=1&deal="]))
def test_arbitrary_text_never_crashes_the_parser(text, data, start):
    packed = link._encode(data)
    bodies = start + text, f"link=1&deal={packed}", f"link=1&words={packed}&deal={packed}"
    for fragment in start + text, *map(signed, bodies):
        try:
            dealt = read_address(fragment, LANGUAGES).deal
        except Refusal:
            continue
        assert dealt is None or all(dealt.faces.count(face) == 2 for face in dealt.faces)
