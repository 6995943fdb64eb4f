import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cards.card import Photo, Picture, Word, text_of
from game.cards.deck import of_texts, twins
from game.cards.refusal import Refusal
from game.cards.sets import CLASSIC, SETS, emoji_of
from game.engine import link, packing
from game.engine.board import ALL_BOARDS, EXPERT, NORMAL, TINY
from game.engine.bookmark import Address
from game.engine.dealing import Deal, deal, is_valid
from game.engine.options import CHOICES, PLAYERS, Options
from game.site.art import noto_name

ALL_OPTIONS = Options(pace="flip", clock="off", memory="forgetful", lang="de")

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
        Options(),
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


TITLED = replace(
    of_texts([("🐶", "perro"), ("🐱", "gato"), ("🥑", "aguacate")]),
    title="Año 1",
    languages=("", "es"),
)
PINNED_DEAL = Deal(TINY, TITLED, (2, 1, 0, 2, 1, 0), (1, 0, 1, 0, 1, 0))
PINNED_CHALLENGE = (
    "link=1&start=look&numbers=on&sound=on&speech=on&beat=7&title=ihb3c3zage&sides=.es&words=7m"
    "yh7qrwz2bnjivcpsxa74zhntseytzmagyzmtxejrgc6tkmjywesbia&deal=aaakg6q6d4mzga"
)
PINNED_SHUFFLE = (
    "link=1&counts=off&title=ihb3c3zage&sides=.es&words=7myh7qrwz2bnjivcpsxa74zhntseytzmagyzmtx"
    "ejrgc6tkmjywesbia&deal=aaaqryo245a"
)
PINNED_SITE_DECK = "link=1&pictures=year-1&edition=5pymkpa&deal=aaakg6q2kzzabi"


def read(fragment, sets=SETS):
    return link.read_address(fragment, ("en", "de"), sets, today="2027-03-01")


def write(dealt, players="1", options=None):
    return link.write_link(dealt, players, options or Options(), SETS)


def cause(fragment, sets=SETS):
    with pytest.raises(Refusal) as refused:
        read(fragment, sets)
    return refused.value.cause


def shown(dealt):
    cards = (dealt.deck.pairs[f][side] for f, side in zip(dealt.faces, dealt.sides, strict=True))
    return [noto_name(emoji_of(c)) if isinstance(c, Picture) else text_of(c) for c in cards]


def longest_run(fragment):
    return max(map(len, re.findall("[A-Za-z0-9]+", fragment)))


def signed(body):
    return body + packing.checksum(body.encode(errors="replace"))


@pytest.mark.parametrize(("fragment", "players", "options", "board", "cards"), PINNED)
def test_released_links(fragment, players, options, board, cards):
    address = read(fragment)
    assert (address.players, address.options, address.deal.board.name) == (players, options, board)
    assert shown(address.deal) == cards.split("|")
    assert write(address.deal, players, options)[:-7] == "link=4" + fragment[6:-7]


def test_released_links_with_a_title_a_score_or_no_deal():
    address = read(PINNED_CHALLENGE)
    assert (address.deal, address.source.to_beat) == (PINNED_DEAL, 7)
    assert address.options == Options(start="look", numbers="on", sound="on", speech="on")
    assert read(PINNED_SHUFFLE) == Address(Options(counts="off"), TITLED, TINY, "2")


def test_a_released_link_that_deals_two_cards_which_look_alike_still_opens():
    deck = of_texts([("⭐", "a"), ("⭐\ufe0f", "b"), ("c", "d")])
    dealt = Deal(TINY, deck, (0, 0, 1, 1, 2, 2), (0, 1) * 3)
    assert read(write(dealt)).deal == dealt
    assert read(write(dealt._replace(faces=(), sides=()))).deck == deck


def test_an_edition_follows_the_bytes_of_a_photo():
    old, new = (twins([Photo(data, "Ann")]) for data in (b"old", b"new"))
    assert packing.edition(old) != packing.edition(new)


def test_a_link_to_a_sites_deck_gives_its_deal_or_else_the_corrected_deck():
    assert link.wanted_set(PINNED_SITE_DECK) == "year-1"
    assert read(PINNED_SITE_DECK, {"year-1": TITLED}).deal == PINNED_DEAL
    assert read(PINNED_SITE_DECK, {"year-1": replace(TITLED, title="Renamed")}).deal
    reordered = replace(TITLED, pairs=TITLED.pairs[::-1])
    afresh = Address(Options(), reordered, TINY, "1", other_edition=True)
    assert read(PINNED_SITE_DECK, {"year-1": reordered}) == afresh
    challenge = signed(PINNED_SITE_DECK[:-7].replace("&deal", "&pace=2&beat=7&deal"))
    assert read(challenge, {"year-1": reordered}) == afresh._replace(
        options=Options(pace="2"), lost_score=7
    )
    assert read(PINNED_SITE_DECK).missing_deck == "year-1"


@given(
    st.sampled_from(list(ALL_BOARDS.values())),
    st.sampled_from(PLAYERS),
    st.sampled_from(list(SETS.values())),
    st.builds(Options, *map(st.sampled_from, [*CHOICES.values(), ("", "de")])),
    st.integers(),
)
def test_a_picture_link_is_plain_and_exact(board, players, deck, options, seed):
    dealt = deal(board, deck, Random(seed))
    address = read(fragment := write(dealt, players, options))
    assert (address.options, address.players, address.deal[:3]) == (options, players, dealt[:3])
    assert re.fullmatch(r"[a-z0-9=&.]+[a-z0-9]", fragment)


def test_the_longest_picture_links():
    faces = tuple(sorted([*range(18)] * 2, reverse=True))
    longest = Deal(EXPERT, SETS["animals"], faces, (0, 1) * 18)
    assert len("#" + write(longest, "computer", ALL_OPTIONS)) < 120


@pytest.mark.parametrize("deck", [SETS["animals"], twins(Photo(bytes([n])) for n in range(18))])
def test_a_link_is_read_however_many_options_it_has(deck):
    longest = Options(*(max(values, key=len) for values in CHOICES.values()), lang="de")
    fragment = link.write_link(deal(EXPERT, deck, Random(0)), "1", longest, SETS, beat=10**99)
    assert len(fragment) > 200
    assert (read(fragment).options, read(fragment).source.to_beat) == (longest, 10**99)


def test_the_writer_and_the_reader_have_the_same_limit(monkeypatch):
    fragment = write(PINNED_DEAL)
    monkeypatch.setattr(link, "MAX_LENGTH", len(fragment))
    assert read(write(PINNED_DEAL)).deal == PINNED_DEAL
    monkeypatch.setattr(link, "MAX_LENGTH", len(fragment) - 1)
    assert cause(fragment) == "link-too-long"
    with pytest.raises(Refusal, match="too-long-to-link"):
        write(PINNED_DEAL)


CARDS = st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=60)


@given(st.lists(CARDS, min_size=3, max_size=20, unique=True), CARDS, st.integers())
def test_a_word_link_carries_the_whole_deck(cards, title, seed):
    pairs = [(str(n), f"={card}"[:60]) for n, card in enumerate(cards)]
    deck = of_texts([*pairs, ("a", "b"), ("c", "d"), ("e", "e")])
    dealt = deal(TINY, replace(deck, title=title, languages=("pt-BR", "")), Random(seed))
    assert read(write(dealt)).deal == dealt
    assert longest_run(write(dealt)) <= 250


@pytest.mark.parametrize("length", [60, 61, 120])
def test_a_long_card_travels_whole(length):
    dealt = deal(TINY, of_texts([("a", "x" * length), ("b", "c"), ("d", "e")]), Random(0))
    assert read(write(dealt)).deal == dealt


def rare_characters(pairs):
    rng = Random(0)
    cards = [
        "".join(map(chr, rng.choices(range(0x20000, 0x2A000), k=60))) for _ in range(2 * pairs)
    ]
    return deal(EXPERT, of_texts(zip(cards[::2], cards[1::2], strict=True)), rng)


def test_large_lists_fit_in_a_link():
    sums = deal(EXPERT, of_texts((f"{n} × 7", f"={n * 7}") for n in range(5000)), Random(0))
    for dealt in rare_characters(500), sums:
        assert read(write(dealt)).deal == dealt
        assert longest_run(write(dealt)) <= 250


def test_a_long_list_opens_with_hyphens_and_without():
    deck = of_texts((f"{n} × {n}", str(n * n)) for n in range(2, 40))
    deck = replace(deck, title="".join(map(chr, range(0x20000, 0x2003C))))
    dealt = Deal(TINY, deck, (0, 0, 1, 1, 2, 2), (0, 1) * 3)
    hyphenated, unbroken = (Path(__file__).parent / "long-links.txt").read_text().split()
    assert (hyphenated[:6], unbroken[:6]) == ("link=2", "link=1")
    assert longest_run(hyphenated) <= 250 < longest_run(unbroken)
    assert read(hyphenated).deal == read(unbroken).deal == dealt
    assert write(dealt)[6:-7] == hyphenated[6:-7]


@pytest.mark.parametrize("pairs", [2000, 5000])
def test_a_list_too_long_for_a_link_is_refused_by_its_sender(pairs):
    with pytest.raises(Refusal, match="too-long-to-link"):
        write(rare_characters(pairs))


@pytest.mark.parametrize("card", [lambda data: Photo(data, "Gran"), lambda data: Word("", data)])
def test_photos_and_sounds_never_travel_but_their_layout_does(card):
    dealt = deal(TINY, twins(card(bytes([n])) for n in range(40)), Random(1))
    address = read(write(dealt))
    faces = address.deal.faces
    assert (address.deck, address.needs_file) == (CLASSIC, True)
    assert [*map(faces.index, faces)] == [*map(dealt.faces.index, dealt.faces)]


@pytest.mark.parametrize("fragment", [*(pinned[0] for pinned in PINNED), PINNED_CHALLENGE])
def test_no_cut_or_altered_link_is_read_as_a_deal(fragment):
    cut = [fragment[:i] for i in range(1, len(fragment))]
    dropped = [fragment[:i] + fragment[i + 1 :] for i in range(len(fragment))]
    altered = [fragment[:i] + c + fragment[i + 1 :] for i in range(len(fragment)) for c in "a2Z&%"]
    for damaged in {*cut, *dropped, *altered, fragment + "a"} - {fragment}:
        try:
            address = read(damaged)
        except Refusal:
            continue
        assert address.deal is None
        assert address.unknown


@pytest.mark.parametrize("after", [").", "。", "%E3%80%82", '"', "%22", "'", ">", "%3E", "%20%20"])
@pytest.mark.parametrize("fragment", [PINNED[0][0], PINNED_CHALLENGE, "pace=2"])
def test_what_follows_a_link_in_a_message_is_not_damage(fragment, after):
    assert read(fragment + after) == read(fragment)


def test_each_refusal_names_its_cause():
    fragment = PINNED[0][0]
    assert cause(fragment[:-3]) == "link-damaged"
    assert cause(fragment.replace("link=1", "link=5")) == "link-newer"
    assert cause(signed("link=1&pictures=planets&deal=aa")) == "link-newer"
    assert cause(fragment + "a" * 200) == "link-too-long"
    assert cause("link=1&words=" + "a" * 500_000) == "link-too-long"


@pytest.mark.parametrize(
    ("pairs", "expected"),
    [
        ((("a" * 60, "b" * 60),) * 9000, "list-too-big"),
        (tuple((f"{n}", f"{n}") for n in range(5001)), "too-many-pairs"),
        ((("a" * 121, "b"), ("c", "d"), ("e", "f")), "link-damaged"),
        ((("a", "12"), ("b", "12"), ("e", "f")), "link-damaged"),
    ],
    ids=["bomb", "many", "long", "shared"],
)
def test_a_well_signed_link_still_meets_the_limits(pairs, expected, monkeypatch):
    with monkeypatch.context() as forger:
        forger.setattr(packing, "MAX_TEXT_BYTES", 10**7)
        fragment = write(Deal(TINY, of_texts(pairs), (0, 0, 1, 1, 2, 2), (0, 1) * 3))
    assert cause(fragment) == expected


@given(st.text(), st.binary(max_size=30), st.sampled_from(["", "link=", "link=1&deal="]))
def test_arbitrary_text_never_crashes_the_parser(text, data, start):
    packed, good = packing.encode(data), PINNED_CHALLENGE[:-7]
    bodies = [start + text, f"link=1&deal={packed}", f"link=1&words={packed}&deal={packed}"]
    bodies += [f"{good}&{field}={text}" for field in ("beat", "title", "sides", "edition")]
    for fragment in start + text, *map(signed, bodies):
        try:
            dealt = read(fragment).deal
        except Refusal:
            continue
        assert dealt is None or is_valid(dealt)


def test_a_well_signed_link_with_any_cards_is_a_sound_deal_or_is_refused():
    rng, outcomes = Random(0), {"dealt": 0, "refused": 0}
    for _ in range(2000):
        dealt = deal(rng.choice([TINY, NORMAL]), CLASSIC, rng)
        faces = list(dealt.faces)
        for _ in range(rng.randrange(3)):
            faces[rng.randrange(len(faces))] = rng.randrange(18)
        is_pairs = all(faces.count(face) == 2 for face in faces)
        fragment = write(dealt._replace(faces=tuple(faces)))
        if is_pairs:
            assert list(read(fragment).deal.faces) == faces
        else:
            assert cause(fragment) == "link-damaged"
        outcomes["dealt" if is_pairs else "refused"] += 1
    assert min(outcomes.values()) > 500
