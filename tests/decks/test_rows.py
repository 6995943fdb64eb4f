"""What the game fills in stays right, or is marked, under any order of the player's edits."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from game.cards.card import BLANK, Photo, Picture, Word, text_of
from game.cards.deck import Deck, of_texts, sounds_in
from game.cards.naming import Aids
from game.cards.sets import emoji_of
from game.decks import editing, illustrating, stored, vocabulary
from game.decks.clashes import clashes, rivals
from game.decks.collection import Entry
from game.decks.draft import Draft, Row, draft_of
from game.text import making
from tests.decks.test_vocabulary import art, finder, found, marked, texts, typed

TAGS = "fr", "es", "de"
ROWS, SIDES = st.integers(0, 5), st.integers(0, 1)
WORDS = st.sampled_from(["", "Kirche", "Kirsche", "church", "Hund", "Babar", "🐄", "🐄🐄"])
CARDS = st.sampled_from([None, Photo(b"1"), *map(Picture, "👗👢🐕🥻🦹")])


def lesson(emoji="👗🧦👒", tag="fr", articles=True):
    deck = of_texts((each, each) for each in emoji)
    return draft_of(vocabulary.lesson(deck, finder(tag).names, tag, Aids(articles)))


def edited(draft, change, row, side, new):
    """Change a card as the card maker does."""
    old = draft.rows[row]
    draft = change(draft, editing.Place(row, side, old.cards), new)
    finders = [finder(tag or "en") for tag in draft.languages]
    draft = illustrating.follow_word(draft, row, old, finders, art(), "en")
    names = finders[1].names if draft.languages[1] else {}
    return vocabulary.follow_pictures(draft, {row: old}, names)


def with_pictures(draft, other_side=False):
    keep = illustrating.side_to_keep(draft, "en") ^ other_side
    return found(draft, *(tag or "en" for tag in draft.languages), keep=keep).draft


def switched(draft, tag):
    draft = draft._replace(languages=(draft.languages[0], tag))
    known = [finder(each).names for each in (*TAGS, "zh")]
    draft = vocabulary.translate(draft, finder(tag).names, Aids(), known)
    return with_pictures(draft) if any(map(illustrating.was_tried, draft.rows)) else draft


def in_languages(lines, first, second):
    return typed(lines)._replace(languages=(first, second))


class Maker(RuleBasedStateMachine):
    @initialize(kind=st.integers(0, 2))
    def begin(self, kind):
        lists = ["Kirche", "der Hund", "Gift"], ["Kirche = church", "Hund = dog", "Hahn = tap"]
        self.draft = in_languages(lists[kind - 1], "de", "") if kind else lesson()

    def edit(self, change, row, side, new):
        self.draft = edited(self.draft, change, row % len(self.draft.rows), side, new)

    def automatically(self, change, *details):
        """The game's own changes lose no sound and no word of the player's."""
        old, self.draft = self.draft, change(self.draft, *details)
        assert {*sounds_in(old.pairs)} == {*sounds_in(self.draft.pairs)}
        for was, now in zip(old.rows, self.draft.rows, strict=True):
            if was.origin == "cleared":
                assert now == was
            elif was.origin != "supplied":
                assert words_in(was) == words_in(now)

    @rule(row=ROWS, side=SIDES, text=WORDS)
    def type_a_word(self, row, side, text):
        self.edit(editing.write, row, side, text)

    @rule(row=ROWS, side=SIDES, card=CARDS)
    def choose_a_card(self, row, side, card):
        self.edit(editing.choose, row, side, card)

    @rule(row=ROWS, side=SIDES, sound=st.sampled_from([b"", b"1", b"2"]))
    def record(self, row, side, sound):
        old = self.draft.rows[row := row % len(self.draft.rows)]
        self.draft = editing.set_sound(self.draft, editing.Place(row, side, old.cards), sound)
        assert self.draft.rows[row].origin == old.origin

    @rule(row=ROWS)
    def remove_a_pair_and_add_one(self, row):
        self.draft = editing.remove_pair(editing.add_pair(self.draft), row)

    @rule(other_side=st.booleans())
    def find_pictures(self, other_side):
        self.automatically(with_pictures, other_side)

    @rule(tag=st.sampled_from(TAGS))
    def switch_language(self, tag):
        self.automatically(switched, tag)

    @rule()
    def reload(self):
        data = stored.write(Entry("#", "0" * 16, self.draft))
        assert [row[1:] for row in stored.read(data)[1].rows] == [r[1:] for r in self.draft.rows]

    @invariant()
    def what_we_filled_in_is_right_or_marked(self):
        finders = [finder(tag or "en") for tag in self.draft.languages]
        for row in (row for row in self.draft.rows if not row.mark):
            side = row.picture_side
            picture, word = row.cards[side], text_of(row.cards[1 - side])
            if row.origin == "supplied" and word:
                assert word == vocabulary.naming_of(picture, finders[1].names).text(Aids())
            elif row.origin == "found":
                assert emoji_of(picture) in finders[1 - side].scores(word)


def words_in(row):
    return {row.replaced, *(card.text for card in row.cards if isinstance(card, Word))} - {""}


TestMaker = Maker.TestCase
TestMaker.settings = settings(max_examples=150, stateful_step_count=20)


def test_a_word_with_a_sound_follows_its_picture_and_its_language_and_is_marked():
    draft = lesson()
    draft = editing.set_sound(draft, editing.Place(0, 1, draft.pairs[0]), b"robe")
    boot, spanish = edited(draft, editing.choose, 0, 0, Picture("👢")), switched(draft, "es")
    assert boot.rows[0] == Row((Picture("👢"), Word("la botte", b"robe")), "supplied", "sound")
    assert (texts(spanish)[0], marked(spanish)) == (("👗", "el vestido"), {"👗": "sound"})
    assert marked(editing.set_sound(boot, editing.Place(0, 1, boot.pairs[0]), b"botte")) == {}


def test_the_players_word_stays_through_a_change_of_language_and_is_marked():
    draft = switched(edited(lesson(), editing.write, 0, 1, "la jupe"), "es")
    assert (texts(draft)[0], marked(draft)) == (("👗", "la jupe"), {"👗": "word"})
    assert texts(switched(draft, "de"))[:2] == [("👗", "la jupe"), ("🧦", "die Socken [f pl]")]


def test_a_picture_that_is_added_to_a_lesson_gets_its_word_on_either_card():
    for side in 0, 1:
        draft = edited(editing.add_pair(lesson()), editing.choose, 3, side, Picture("👢"))
        assert (texts(draft)[3], marked(draft)) == (("👢", "la botte"), {})
    own = editing.add_pair(in_languages(["🐕 = Rex"], "", "fr"))
    assert texts(edited(own, editing.choose, 1, 0, Picture("👢")))[1] == ("👢", "")


def test_a_word_without_its_article_is_marked_only_in_a_lesson_that_has_them():
    drafts = lesson(), lesson(articles=False), lesson(tag="pl"), lesson("🔴🟢🔵")
    marks = [marked(edited(draft, editing.choose, 0, 0, Picture("🥻"))) for draft in drafts]
    assert marks == [{"🥻": "word"}, {}, {}, {}]


def test_readings_and_genders_follow_pictures_and_languages():
    chinese = switched(lesson("🧣🐕"), "zh")
    assert texts(chinese) == [("🧣", "围巾 [wéijīn]"), ("🐕", "狗 [gǒu]")]
    assert texts(switched(chinese, "fr")) == [("🧣", "l’écharpe [f]"), ("🐕", "le chien")]
    assert texts(edited(chinese, editing.choose, 0, 0, Picture("👢")))[0][1] == "靴子 [xuēzi]"
    assert marked(edited(chinese, editing.choose, 0, 0, Picture("🥻"))) == {"🥻": "word"}
    # To do without articles is not to do without readings.
    assert texts(switched(lesson("🐕", articles=False), "zh")) == [("🐕", "狗 [gǒu]")]
    bare = in_languages(["🧣 = 围巾", "🐕 = 狗"], "", "zh")
    assert texts(edited(bare, editing.choose, 0, 0, Picture("👢")))[0][1] == "靴子"
    assert texts(switched(bare, "fr"))[1] == ("🐕", "le chien")


def test_a_lesson_that_was_kept_with_older_pictures_and_words_changes_language():
    kept = in_languages(
        ["🧣 = l’écharpe", "👨🏽 = le père", "🔴 = rouge", "📅 = le calendrier"], "", "fr"
    )
    words = [word for _, word in texts(switched(kept, "es"))]
    assert words == ["la bufanda", "el padre", "rojo", "el calendario"]


def test_a_word_is_marked_if_its_language_has_not_arrived_and_follows_later():
    old = lesson()
    draft = editing.choose(old, editing.Place(0, 0, old.pairs[0]), Picture("👢"))
    draft = vocabulary.follow_pictures(draft, {0: old.rows[0]}, {})
    assert (marked(draft), texts(switched(draft, "es"))[0][1]) == ({"👢": "word"}, "la bota")


def test_a_found_picture_follows_a_corrected_word_or_is_marked():
    draft = with_pictures(in_languages(["Kirche", "Hunt"], "de", ""))
    draft = edited(edited(draft, editing.write, 0, 0, "Kirsche"), editing.write, 1, 0, "Hund")
    assert texts(draft) == [("Kirsche", "🍒"), ("Hund", "🐕")]
    assert "Hund" not in marked(draft)
    draft = edited(draft, editing.write, 1, 0, "Hundert")
    assert (texts(draft)[1], marked(draft)["Hundert"]) == (("Hundert", "🐕"), "doubtful")


def test_a_cleared_picture_gives_back_its_word_and_does_not_come_back():
    draft = with_pictures(in_languages(["Hund = dog", "Katze = cat"], "de", "en"))
    draft = with_pictures(edited(draft, editing.choose, 0, 1, None))
    assert texts(draft) == [("Hund", "dog"), ("Katze", "🐈")]


def test_a_word_is_looked_up_in_its_own_sides_language_and_stays_there():
    rows = tuple(Row((BLANK, Word(word))) for word in ("Hut", "Boot", "Rock"))
    draft = with_pictures(Draft(rows, languages=("", "de")))
    assert texts(draft) == [("👒", "Hut"), ("⛵", "Boot"), ("", "Rock")]
    assert [illustrating.as_typed(row).cards for row in draft.rows] == [row.cards for row in rows]
    assert [draft.deck().language(draft.deck().pairs[2], side) for side in (0, 1)] == ["de", "de"]


def test_both_words_are_evidence_and_the_foreign_one_stays():
    lines = ["lock = das Schloss", "tap = der Hahn", "dog = der Hund", "cat = die Kuh"]
    draft = with_pictures(in_languages(lines, "", "de"))
    assert [(*map(text_of, row.cards), row.mark) for row in draft.rows] == [
        ("🏰", "das Schloss", "doubtful"),
        ("🐓", "der Hahn", "doubtful"),
        ("🐕", "der Hund", None),
        ("cat", "die Kuh", "unmatched"),
    ]
    other = with_pictures(draft, other_side=True)
    assert texts(other)[2] == ("dog", "🐕") == texts(with_pictures(other))[2]


def test_pairs_that_share_a_card_are_named_by_their_rows():
    pairs = of_texts([("", ""), ("a", "Mary"), ("b", "b"), ("c", "Mary"), ("b", "")]).pairs
    draft = Draft(tuple(map(Row, pairs)))
    shared = clashes(draft.deck(), draft.pairs)
    assert rivals(shared) == {1: 3, 3: 1, 2: 4, 4: 2}
    assert making.never_together(shared).endswith("“Mary” (pairs 2, 4), “b” (pairs 3, 5).")
    assert clashes(Deck(pairs[1:3])) == []
