"""Finds pictures for words. A word stays on its side, and its picture goes on the other."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from game.cards.card import (
    BLANK,
    Card,
    Pair,
    Picture,
    Word,
    is_sound_only,
    sharing_sound,
    with_sound,
)
from game.cards.finding import SURE, PictureFinder, Scores
from game.cards.sets import emoji_of
from game.cards.topics import TOPIC_OF
from game.decks.draft import Draft, Mark, Row

Finders = Sequence[PictureFinder | None]  # one for each side, if its language has names
Art = Mapping[str, Picture]  # all available pictures, by plain emoji


class Found(NamedTuple):
    draft: Draft
    tried: int  # the number of rows that were looked up
    matched: int
    side: int  # the side of the words that were kept

    @property
    def is_poor(self) -> bool:
        return 2 * self.matched < self.tried

    @property
    def other_word(self) -> str:
        """Return the first word that a picture has replaced, if any has."""
        return next((row.replaced for row in self.draft.rows if row.replaced), "")


def can_have_picture(row: Row) -> bool:
    are_words = isinstance(row.cards[0], Word) and isinstance(row.cards[1], Word)
    has_text = are_words and row.cards != (BLANK, BLANK) and not any(map(is_sound_only, row.cards))
    return has_text and row.origin != "cleared"


def was_tried(row: Row) -> bool:
    return row.origin == "found" or row.mark == "unmatched"


def as_typed(row: Row) -> Row:
    """Remove a picture that the game found. A picture that the player chose stays."""
    if row.origin != "found":
        return row
    side = row.picture_side
    picture, word = row.cards[side], row.cards[1 - side]
    if row.replaced:
        return Row(_placed(word, Word(row.replaced, picture.sound), side))
    if not side and picture.sound in (b"", word.sound):
        return Row((BLANK, word))
    return Row(sharing_sound((word, with_sound(word, picture.sound))))


def typed_pairs(draft: Draft) -> list[Pair]:
    return [as_typed(row).cards for row in draft.rows]


def side_to_keep(draft: Draft, usual: str) -> int:
    """Return the side that was kept before, or else the one that is not in the `usual` language."""
    first, second = (tag.partition("-")[0] not in ("", usual) for tag in draft.languages)
    kept = (1 - row.picture_side for row in draft.rows if row.replaced)
    return next(kept, int(second and not first))


def find_pictures(draft: Draft, finders: Finders, art: Art, keep: int = 0) -> Found:
    """Pair words with pictures. Pictures that were found before are looked for again.

    Each single word gets a picture. If most pairs have two words, the word on side `keep` stays,
    and a picture replaces the other.
    """
    typed = {index: as_typed(row) for index, row in enumerate(draft.rows)}
    rows = {index: row for index, row in typed.items() if can_have_picture(row)}
    lone = {index: row for index, row in rows.items() if len(_words(row.cards)) == 1}
    tried = lone if 2 * len(lone) >= len(rows) else rows
    typed |= {index: Row(row.cards) for index, row in rows.items() if row.mark == "unmatched"}
    draft = draft.with_rows(typed.items())
    new = _with_pictures(draft, tried, finders, art, keep)
    sides = [_kept_side(row, keep) for row in tried.values()]
    matched = sum(row.origin == "found" for row in new.values())
    return Found(draft.with_rows(new.items()), len(new), matched, int(2 * sum(sides) > len(sides)))


def follow_word(
    draft: Draft, index: int, old: Row, finders: Finders, art: Art, usual: str
) -> Draft:
    """Find a new picture for a word that has just been corrected. `old` is the row before that.

    If the new word has no picture, the old picture stays, with the mark that `editing` gave it.
    """
    row = draft.rows[index]
    if not (was_tried(old) and can_have_picture(typed := as_typed(row))):
        return draft
    has_picture = row.origin == "found"
    keep = 1 - row.picture_side if has_picture else side_to_keep(draft, usual)
    side = _kept_side(as_typed(old), keep)
    if row.cards[side] == old.cards[side]:
        return draft
    new = _with_pictures(draft.with_rows([(index, typed)]), [index], finders, art, keep)[index]
    return draft if has_picture and new.origin != "found" else draft.with_rows([(index, new)])


def _words(pair: Pair) -> dict[int, str]:
    """Return a pair's words by their sides. A word that is on both cards counts as the first."""
    words = {side: c.text for side, c in enumerate(pair) if isinstance(c, Word) and c.text}
    return {0: words[0]} if len(words) > len({*words.values()}) else words


def _kept_side(row: Row, keep: int) -> int:
    words = _words(row.cards)
    return keep if keep in words else 1 - keep


def _placed(word: Card, other: Card, side_of_other: int) -> Pair:
    return (word, other) if side_of_other else (other, word)


def _with_pictures(
    draft: Draft, which: Iterable[int], finders: Finders, art: Art, keep: int
) -> dict[int, Row]:
    """Return these rows, each with its picture or with the mark that it has none."""
    fitting = {index: _scores(_words(draft.rows[index].cards), finders) for index in which}
    pictures = (card for pair in draft.pairs for card in pair if isinstance(card, Picture))
    rows = {index: Row(draft.rows[index].cards, mark="unmatched") for index in fitting}
    for index, emoji in _assigned(fitting, taken={*map(emoji_of, pictures)}).items():
        cards, side = rows[index].cards, _kept_side(rows[index], keep)
        word, other = cards[side], cards[side] if BLANK in cards else cards[1 - side]
        pair = _placed(word, with_sound(art[emoji], other.sound), 1 - side)
        mark: Mark | None = "doubtful" if fitting[index][emoji] < SURE else None
        rows[index] = Row(pair, "found", mark, _words(cards).get(1 - side, ""))
    return rows


def _scores(words: Mapping[int, str], finders: Finders) -> Scores:
    """Score the pictures for a row. With two words, a picture is sure only if it fits both."""
    opinions = [finder.scores(word) for side, word in words.items() if (finder := finders[side])]
    if len(opinions) < 2:
        return opinions[0] if opinions else {}
    first, second = opinions
    if agreed := first.keys() & second.keys():
        return {emoji: first[emoji] + second[emoji] for emoji in agreed}
    # If the two words have different pictures, use neither. If only one word has a picture, it is a
    # guess: "der Hahn" can be a cockerel, but not when it is paired with "tap".
    return {} if first and second else {e: score / 2 for e, score in (first | second).items()}


def _assigned(fitting: Mapping[int, Scores], taken: set[str]) -> dict[int, str]:
    """Give as many words as possible a picture, and no two the same. The best fits come first.

    If two pictures fit equally well, the list's topic decides: among colours, "orange" is a colour.
    """
    topics = Counter(TOPIC_OF[e] for e in chain(taken, *fitting.values()) if e in TOPIC_OF)
    offers = [
        (-score, -topics[TOPIC_OF.get(emoji, "")], index, emoji)
        for index, scores in fitting.items()
        for emoji, score in scores.items()
    ]
    chosen: dict[int, str] = {}
    for *_, index, emoji in sorted(offers):
        if index not in chosen and emoji not in taken:
            chosen[index], taken = emoji, taken | {emoji}
    return chosen
