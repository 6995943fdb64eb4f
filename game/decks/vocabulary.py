"""Gives pictures their words. Each function returns a new draft."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from game.cards.card import BLANK, Card, Pair, Picture, Word, text_of
from game.cards.deck import Deck
from game.cards.naming import Aids, Names, Naming
from game.cards.sets import emoji_of
from game.decks.draft import Draft, Mark, Row, is_picture_and_word


def naming_of(card: Card, names: Names) -> Naming:
    """Return a picture's word. Its name is empty if this language has none for it."""
    emoji = emoji_of(card) if isinstance(card, Picture) and card.count == 1 else ""
    return names.get(emoji, Naming(""))


def lesson(deck: Deck, names: Names, language: str, aids: Aids) -> Deck:
    """Pair a topic's pictures with their words. A picture with no unique word is left out."""
    pictures: dict[str, Card] = {}
    for card, _ in deck.pairs:
        pictures.setdefault(naming_of(card, names).text(aids), card)
    pairs = tuple((card, Word(word)) for word, card in pictures.items() if word)
    return replace(deck, pairs=pairs, languages=("", language), key="")


def name_pictures(
    draft: Draft, names: Names, language: str, aids: Aids, known: Sequence[Names] = ()
) -> Draft:
    """Pair each picture with its name. A second card that the player chose stays."""
    which = (n for n, row in enumerate(draft.rows) if _is_bare(row.cards) or _is_ours(row, known))
    return _named(draft, which, names, aids)._replace(languages=(draft.languages[0], language))


def translate(draft: Draft, names: Names, aids: Aids, known: Sequence[Names]) -> Draft:
    """Translate the words that the game filled in. `known` has the languages that they may be in.

    The new words have articles and readings if the old ones had. If the old language has none,
    `aids` decides. The player's own words stay in the old language, so they are marked for
    checking.
    """
    ours = {index for index, row in enumerate(draft.rows) if _is_ours(row, known)}
    new = _named(draft, ours, names, _aids_in_use(draft.rows, known, aids))
    own = (
        (index, Row(row.cards, mark="word"))
        for index, row in enumerate(new.rows)
        if index not in ours and row.origin in ("player", "supplied") and _has_second_word(row)
    )
    return new.with_rows(own) if new.pairs != draft.pairs else new


def follow_pictures(draft: Draft, before: Mapping[int, Row], names: Names) -> Draft:
    """Give new pictures in a lesson their words. `before` has the changed rows as they were.

    `names` is empty while it is being downloaded. A word that may be wrong is then marked.
    """
    which, old_rows = [], draft.with_rows(before.items()).rows
    for index, old in before.items():
        row = draft.rows[index]
        if old == Row() and row.cards[0] == BLANK:  # A lesson has its pictures on the left.
            row = Row(row.cards[::-1])
        picture = row.cards[0]
        if not isinstance(picture, Picture) or picture == old.cards[0]:
            continue
        if row.origin == "supplied" and not names:
            mark: Mark | None = "word" if draft.languages[1] else None
            draft = draft.with_rows([(index, row._replace(mark=mark))])
        elif _is_bare(row.cards) or (row.origin == "supplied" and _is_ours(old, [names])):
            which.append((index, row))
        elif row.origin == "supplied":
            draft = draft.with_rows([(index, Row(row.cards, mark=row.mark))])
    if not (which and any(_is_ours(row, [names]) for row in old_rows)):
        return draft
    aids = _aids_in_use(old_rows, [names], usual=Aids())
    return _named(draft.with_rows(which), dict(which), names, aids)


def _is_bare(pair: Pair) -> bool:
    return isinstance(pair[0], Picture) and pair[1] in (pair[0], BLANK)


def _has_second_word(row: Row) -> bool:
    return isinstance(word := row.cards[1], Word) and bool(word.text)


def _is_named(row: Row, names: Names) -> bool:
    """Return whether the game may have filled in a row's word from these names."""
    if row.origin != "supplied" or not _has_second_word(row):
        return False
    naming = naming_of(row.cards[0], names)
    forms = naming.text(Aids()), naming.article + naming.name, naming.name, *naming.others
    return text_of(row.cards[1]) in forms


def _is_ours(row: Row, known: Sequence[Names]) -> bool:
    """Return whether the game filled in a row's word, or had to leave it blank."""
    is_certain = row.origin == "supplied" and (row.mark or row.cards[1] == BLANK)
    return bool(is_certain) or any(_is_named(row, names) for names in known)


def _aids_in_use(rows: Sequence[Row], known: Sequence[Names], usual: Aids) -> Aids:
    """Return whether the game's words have articles and readings. `usual` decides if unclear."""
    names = max(known, key=lambda each: sum(_is_named(row, each) for row in rows), default={})
    shown: dict[str, bool] = {}
    for picture, word in (row.cards for row in rows if _is_named(row, names)):
        naming = naming_of(picture, names)
        if (naming.article or naming.note) and text_of(word) not in naming.others:
            aid = "articles" if naming.article else "readings"
            shown[aid] = shown.get(aid, True) and text_of(word) != naming.name
    return usual._replace(**shown)


def _named(draft: Draft, which: Iterable[int], names: Names, aids: Aids) -> Draft:
    """Give these rows their words. A row becomes blank if the language has no word for it."""
    rows = {index: draft.rows[index] for index in which if names}
    ours = {n: row for n, row in enumerate(draft.rows) if row.origin == "supplied"} | rows
    nouns = sum(bool(naming_of(row.cards[0], names).article) for row in ours.values())
    needs_article = aids.articles and 2 * nouns >= len(ours)

    def named(row: Row) -> Row:
        picture, old = row.cards
        naming = naming_of(picture, names)
        word, had_word = naming.text(aids), is_picture_and_word(row.cards)
        if not (word or had_word):
            return row
        mark: Mark | None = None if word else "unnamed"
        lacks_reading = aids.readings and not naming.note and re.search("[\u3400-\u9fff]", word)
        if word and (lacks_reading or (needs_article and not naming.article)):
            mark = "word"
        # A recording is never thrown away, but it may still say the old word.
        is_changed = had_word and text_of(old) not in (word, "")
        if row.mark == "sound" or (is_changed and (picture.sound or old.sound)):
            mark = "sound"
        return Row((picture, Word(word, old.sound * had_word)), "supplied", mark)

    return draft.with_rows((index, named(row)) for index, row in rows.items())
