"""Pictures for words, and words for pictures, with the names that the site ships."""

from functools import cache
from itertools import product
from pathlib import Path
from random import Random

import pytest

from game.cards import arithmetic, detecting
from game.cards.card import Picture, Word, card_from_text, text_of
from game.cards.deck import MAX_PAIRS_ON_BOARD, of_texts
from game.cards.finding import PictureFinder
from game.cards.naming import NAMED, Aids
from game.cards.sets import SETS, emoji_of
from game.cards.topics import EVERYDAY, TOPICS
from game.decks import editing, illustrating, vocabulary
from game.decks.draft import Draft, Row, draft_of
from game.engine import packing
from game.site import cldr, packs
from game.text import topics


def rows(name):
    lines = Path(__file__).with_name(name).read_text("utf-8").splitlines()
    return [line.split(": ") for line in lines if not line.startswith("#")]


NOUNS = [(tag, dict(e.rsplit(" ", 1) for e in row.split("; "))) for tag, row in rows("nouns.txt")]


@cache
def finder(tag):
    return PictureFinder(cldr.in_language(tag), tag) if tag in NAMED else None


@cache
def lexicon():
    made = detecting.LanguageGuesser()
    made.add(cldr.lexicon({tag: finder(tag).names for tag in NAMED}))
    return made


@cache
def art():
    return {emoji_of(picture): picture for group in packs.groups().values() for picture in group}


def texts(draft):
    return [tuple(map(text_of, pair)) for pair in draft.pairs]


def typed(lines):
    pairs = (line.split(" = ") for line in lines)
    return draft_of(of_texts((pair[0], pair[-1]) for pair in pairs))


def found(lines, *tags, keep=0):
    draft = lines if isinstance(lines, Draft) else typed(lines)
    return illustrating.find_pictures(draft, [finder(tags[0]), finder(tags[-1])], art(), keep)


def pictures(words, tag):
    pairs = found(words, tag).draft.pairs
    return [emoji_of(second) if isinstance(second, Picture) else "-" for _, second in pairs]


def languages_of(lines, usual="en", given=("", "")):
    return lexicon().languages_of(typed(lines).pairs, given, usual)


def marked(draft):
    return {text_of(row.cards[0]): row.mark for row in draft.rows if row.mark}


def test_every_picture_is_known_in_every_language_and_survives_a_link():
    assert (len(NAMED), len(art())) == (50, 993)
    assert all(card_from_text(picture.emoji) == picture for picture in art().values())
    assert all(isinstance(card_from_text(emoji), Picture) for emoji in art())
    for tag in NAMED:
        assert finder(tag).names.keys() == art().keys(), tag


def test_every_topic_fits_a_board_and_is_a_lesson_in_every_language():
    assert topics.GROUPS.keys() == packs.groups().keys()
    for name, deck in (TOPICS | SETS).items():
        assert 8 <= len(deck.pairs) <= MAX_PAIRS_ON_BOARD, name
        for tag, articles in product(NAMED, (True, False)):
            lesson = vocabulary.lesson(deck, finder(tag).names, tag, Aids(articles, articles))
            assert lesson.capacity == len(lesson.pairs) >= len(deck.pairs) / 2, (name, tag)
            assert packing.unpack_words(packing.pack_words(lesson.pairs)).pairs == lesson.pairs


def test_a_picture_whose_word_we_are_not_sure_of_is_left_out_and_keeps_no_other_languages():
    english, irish, french = (finder(tag).names for tag in ("en", "ga", "fr"))
    feelings = TOPICS["Feelings"]
    assert feelings.pictures - vocabulary.lesson(feelings, irish, "ga", Aids()).pictures == {
        Picture("😮")
    }
    draft = draft_of(vocabulary.lesson(feelings, english, "en", Aids()))
    draft = vocabulary.translate(draft, irish, Aids(), [english, irish])
    assert texts(draft)[4:6] == [("😨", "scanraithe"), ("😮", "")]
    assert texts(vocabulary.translate(draft, french, Aids(), [english, irish]))[5] == (
        "😮",
        "surpris",
    )


@pytest.mark.parametrize(
    ("tag", "words"),
    [
        ("en", ["leg", "foot", "hand", "arm"]),
        ("ru", ["нога", None, "рука", None]),
        ("el", ["το πόδι", None, "το χέρι", None]),
        ("ja", ["足 [あし]", None, "手 [て]", "うで"]),
    ],
)
def test_two_parts_of_the_body_that_share_a_word_are_taught_once(tag, words):
    lesson = dict(texts(vocabulary.lesson(TOPICS["Body"], finder(tag).names, tag, Aids())))
    assert [lesson.get(emoji) for emoji in "🦵🦶✋💪"] == words


def test_the_number_games_are_right():
    decks = [
        *map(arithmetic.times_table, arithmetic.TABLES),
        arithmetic.sums(10),
        arithmetic.sums(20),
    ]
    for question, answer in (pair for deck in decks for pair in texts(deck)):
        a, sign, b = question.split()
        assert int(answer) == (int(a) * int(b) if sign == "×" else int(a) + int(b))
    assert [deck.capacity for deck in decks] == [12] * 11 + [9, 18]
    counting = arithmetic.counting().pairs
    assert [(a.count, b.text) for a, b in counting] == [(n, str(n)) for n in range(1, 11)]
    assert packing.unpack_words(packing.pack_words(counting)).pairs == counting


def test_everyday_nouns_get_the_right_picture_in_every_language():
    for tag, labels in NOUNS:
        got = dict(zip(labels, pictures(labels, tag), strict=True))
        hits = [got[word] in labels[word] for word in labels if labels[word][0] != "-"]
        assert sum(hits) / len(hits) > 0.9, (tag, got)


def test_a_classs_words_seldom_get_a_wrong_picture():
    (_, labels), *lists = ((tag, row.split(";")) for tag, row in rows("classroom.txt"))
    got = [
        (picture, label)
        for tag, words in lists
        for start in range(0, len(words), 13)
        for picture, label in zip(
            pictures(words[start : start + 13], tag), labels[start : start + 13], strict=True
        )
    ]
    right = [picture in label for picture, label in got if label[0] != "-"]
    wrong = [picture not in f"-{label}" for picture, label in got]
    print(f"{sum(right)} of {len(right)} right; {sum(wrong)} of {len(wrong)} wrong")
    assert sum(right) / len(right) > 0.86
    assert sum(wrong) / len(wrong) < 0.02


def test_a_part_of_a_description_is_no_word_for_a_picture():
    words = ["le père", "la tête", "la famille", "le genou", "la table", "l'été", "la fille"]
    assert pictures(words, "fr") == ["🧔🏽‍♂", "-", "👪", "-", "-", "-", "👧"]


def test_a_word_with_no_picture_is_marked_and_no_picture_is_given_twice():
    result = found(["les girafes", "girafe (f.)", "la jupe", "la table", "🦓", "le zèbre"], "fr")
    assert [pair for pair in texts(result.draft) if pair[0] != pair[1]] == [("girafe (f.)", "🦒")]
    unmatched = "les girafes", "la jupe", "la table", "le zèbre"
    assert marked(result.draft) == dict.fromkeys(unmatched, "unmatched")
    assert (result.tried, result.matched, result.other_word) == (5, 1, "")


def test_a_guess_is_marked_until_the_player_confirms_it():
    draft = found(["die Küche", "die Äpfel", "Clown", "die Hunde"], "de").draft
    assert marked(draft) == {"die Küche": "doubtful", "Clown": "doubtful"}
    draft = editing.choose(draft, editing.Place(2, 1, draft.pairs[2]), Picture("🤡"))
    assert marked(draft) == {"die Küche": "doubtful"}


def test_the_pictures_that_we_found_follow_the_language_but_the_players_stay():
    draft = found(["Hut", "Boot", "Rock", "Gift", "Bär"], "en").draft
    assert [second for _, second in texts(draft)[:4]] == ["🛖", "👢", "🪨", "🎁"]
    draft = editing.choose(draft, editing.Place(2, 1, draft.pairs[2]), Picture("👗"))
    draft = editing.write(draft, editing.Place(0, 0, draft.pairs[0]), "der Hut")
    result = found(draft, "de")
    assert [second for _, second in texts(result.draft)] == ["👒", "⛵", "👗", "Gift", "🐻"]
    assert found(result.draft, "de") == result
    two_columns = found(["Hut = hat", "Gift = poison"], "en", "la").draft
    assert texts(found(two_columns, "de", "la").draft)[1] == ("Gift", "poison")


@pytest.mark.parametrize(
    ("tag", "words", "picture"),
    [
        ("en", ["orange", "pear"], "🍊"),
        ("en", ["orange", "green"], "🟠"),
        ("nl", ["de bank", "het bed"], "🛋"),
        ("nl", ["de bank", "de kerk"], "🏦"),
    ],
)
def test_a_word_with_two_meanings_has_that_of_its_list(tag, words, picture):
    assert pictures(words, tag)[0] == picture


def test_the_language_of_a_list_is_told():
    told = {tag: languages_of(labels)[0] for tag, labels in NOUNS[-50:]}
    assert {tag: other for tag, other in told.items() if other != tag} == {"en": ""}


def test_words_that_the_lexicon_lacks_seldom_get_a_wrong_language():
    rng, told = Random(0), []
    for tag in (tag for tag in NAMED if tag != "en"):
        rare = (naming for emoji, naming in finder(tag).names.items() if emoji not in EVERYDAY)
        words = sorted({word for naming in rare for word in naming.keywords if " " not in word})
        told += [(languages_of(rng.sample(words, 12))[0], tag) for _ in range(10)]
    right, unclear = sum(got == tag for got, tag in told), sum(not got for got, _ in told)
    print(f"{right} of {len(told)} right; {unclear} unclear")
    assert right / len(told) > 0.75
    assert (right + unclear) / len(told) > 0.99


@pytest.mark.parametrize(
    ("words", "usual", "languages"),
    [
        ("Hut, Boot, Rock, Gift, Bär", "en", ("de", "")),
        ("la tête, le père, la mère, le genou, la jupe, l'oncle", "en", ("fr", "")),
        ("Hund = dog, Tisch = table, Pferd = horse", "fr", ("de", "en")),
        ("dog, cat, horse", "ja", ("en", "")),
        ("pizza, taxi, radio, robot", "en", ("", "")),
        ("canis, equus, mensa, rosa, aqua, puella, porta, nauta", "en", ("la", "")),
        ("bonjour, merci, au revoir, être, aujourd'hui, la bouilloire", "en", ("fr", "")),
        ("el cajón = drawer, el charco = puddle, el lápiz = pencil", "en", ("es", "en")),
        ("안녕하세요, 감사합니다, 월요일, 공부하다", "en", ("ko", "")),
        ("Mary, Sofia, Mohammed, Olga, Luca, Priya", "en", ("", "")),
        ("France = Paris, Peru = Lima, Italy = Rome, Norway = Oslo", "en", ("", "")),
        ("perro", "en", ("", "")),
        ("7 × 8 = 56, 2 + 2 = 4", "en", ("", "")),
    ],
)
def test_a_language_is_set_only_where_it_is_clear(words, usual, languages):
    assert languages_of(words.split(", "), usual) == languages
    assert languages_of(words.split(", "), usual, given=("cy", "la")) == ("cy", "la")


def test_two_columns_give_way_on_one_side_and_both_help_to_find():
    result = found(["canis = dog", "equus = horse", "mensa = table"], "la", "en")
    assert texts(result.draft) == [("canis", "🐕"), ("equus", "🐎"), ("mensa", "table")]
    assert result.other_word == "dog"
    mostly_lone = found(["dog", "horse", "cat = Tom"], "en", "en")
    assert texts(mostly_lone.draft)[2] == ("cat", "Tom")


@pytest.mark.parametrize(
    ("tag", "query", "first"),
    [
        ("en", "gira", "🦒"),
        ("en", "aubergine", "🍆"),
        ("en", "family", "👪"),
        ("fr", "père", "🧔🏽‍♂"),
        ("en", "fire engine", "🚒"),
        ("fr", "les ROBES", "👗"),
        ("fr", "echelle", "🪜"),
        ("ja", "きりん", "🦒"),
        ("ar", "الفيل", "🐘"),
    ],
)
def test_a_search(tag, query, first):
    scores = finder(tag).search(query)
    assert max(scores, key=scores.get) == first


@pytest.mark.parametrize("query", ["", " ", "(", "zzzz", ".*", "\n"])
def test_a_search_for_nothing_finds_nothing(query):
    assert finder("en").search(query) == {}


@pytest.mark.parametrize(
    ("articles", "words"),
    [(True, ["le chien", "la vache", "der Hund"]), (False, ["chien", "vache", "Hund"])],
)
def test_a_word_that_we_supplied_follows_its_picture_and_its_language(articles, words):
    def swapped(draft, emoji):
        changed = editing.choose(draft, editing.Place(0, 0, draft.pairs[0]), Picture(emoji))
        return vocabulary.follow_pictures(changed, {0: draft.rows[0]}, french)

    french, german = finder("fr").names, finder("de").names
    draft = typed(["🐶", "🐴 = Tom", "🦹", "🐸🐸"])
    draft = vocabulary.name_pictures(draft, french, "fr", Aids(articles))
    assert [second for _, second in texts(draft)] == [words[0], "Tom", "🦹", "🐸🐸"]
    assert draft.languages == ("", "fr")
    for version in draft, draft_of(draft.deck()):  # The second has come in a link.
        assert texts(swapped(swapped(version, "🐱"), "🐄"))[0] == ("🐄", words[1])
        translated = vocabulary.translate(version, german, Aids(), [french, german])
        assert texts(translated)[:2] == [("🐶", words[2]), ("🐴", "Tom")]
    assert texts(swapped(draft, "🦹"))[0] == ("🦹", "")

    own = Draft((Row((Picture("🐶"), Word(words[0]))),))
    assert texts(swapped(own, "🐩")) == [("🐩", words[0])]
    assert vocabulary.translate(own, german, Aids(), [french]) == own


def test_english_words_that_look_french_do_not_turn_the_articles_off():
    english, french = finder("en").names, finder("fr").names
    draft = draft_of(vocabulary.lesson(TOPICS["Transport"], english, "en", Aids()))
    assert texts(vocabulary.translate(draft, french, Aids(), [french, english]))[1] == (
        "🚌",
        "le bus",
    )


@pytest.mark.parametrize(("articles", "word"), [(True, "le bus"), (False, "bus")])
def test_the_switch_decides_on_articles_after_a_language_that_has_none(articles, word):
    polish, french = finder("pl").names, finder("fr").names
    draft = draft_of(vocabulary.lesson(TOPICS["Transport"], polish, "pl", Aids()))
    assert texts(vocabulary.translate(draft, french, Aids(articles), [polish]))[1] == ("🚌", word)


def test_a_kept_lesson_with_unicodes_descriptions_changes_language_as_a_whole():
    french, german = finder("fr").names, finder("de").names
    kept = draft_of(of_texts([("🌬️", "vent avec visage"), ("☀️", "soleil"), ("🌈", "Iris")]))
    translated = vocabulary.translate(kept, german, Aids(), [french])
    assert [word for _, word in texts(translated)] == ["Wind", "Sonne", "Iris"]


def test_finding_pictures_loses_no_sound_and_leaves_a_speaker_alone():
    spoken, heard = (Word("cat", b"1"), Word("cath", b"2")), (Word("", b"3"), Word("dog"))
    draft = found(Draft((Row(spoken), Row(heard))), "en").draft
    assert texts(draft)[0][1] in "🐈🐱"
    assert ([card.sound for card in draft.pairs[0]], draft.pairs[1]) == ([b"1", b"2"], heard)
    assert [illustrating.as_typed(row).cards for row in draft.rows] == [spoken, heard]
