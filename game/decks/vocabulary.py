"""Gives pictures their words, and words their pictures. Each function returns a new draft."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.cards.card import BLANK, Card, Pair, Picture, Word, is_speaker, with_sound
from game.cards.deck import Deck
from game.cards.detecting import Lexicon
from game.cards.finding import SURE, Finder, Scores, added
from game.cards.naming import Names, Naming
from game.cards.sets import emoji_of
from game.cards.topics import TOPICS
from game.decks.draft import Draft, Mark

_TOPIC_OF = {emoji_of(p): title for title, deck in TOPICS.items() for p in deck.pictures}


class Found(NamedTuple):
    draft: Draft
    tried: int  # So many words were looked up.
    matched: int
    other_word: str  # This is the first word that a picture has replaced, if any has.

    @property
    def is_poor(self) -> bool:
        return 2 * self.matched < self.tried


def name_of(card: Card, names: Names, articles: bool = True) -> Word | None:
    naming = _naming_of(card, names)
    return Word(naming.article * articles + naming.name) if naming and naming.name else None


def lesson(deck: Deck, names: Names, language: str, articles: bool) -> Deck:
    """Pair a topic's pictures with their words. A picture that has none is left out."""
    pairs = ((card, word) for card, _ in deck.pairs if (word := name_of(card, names, articles)))
    return replace(deck, pairs=tuple(pairs), languages=("", language), key="")


def name_pictures(
    draft: Draft, names: Names, language: str, articles: bool, known: Sequence[Names] = ()
) -> Draft:
    """Pair each picture with its name. A second card that the player chose stays."""
    bare = {pair for pair in draft.pairs if pair[1] in (pair[0], BLANK)}
    renamed = _named(draft, bare | _ours(draft, known), names, articles)
    return renamed._replace(languages=(draft.languages[0], language))


def translate(draft: Draft, names: Names, articles: bool, known: Sequence[Names]) -> Draft:
    """Give these names to the pictures that have one of theirs in any of the `known` languages.

    The words keep their articles, or stay bare. `articles` decides if their language had none.
    """
    others = {pair for pair in draft.supplied for each in known if _has_other_name(pair, each)}
    return _named(draft, others | _ours(draft, known), names, _has_articles(draft, known, articles))


def follow_picture(draft: Draft, index: int, old: Pair, names: Names) -> Draft:
    """Change a word that we supplied, if its pair has just been given another picture."""
    picture, word = draft.pairs[index]
    is_swapped = isinstance(picture, Picture) and picture != old[0] and word == old[1]
    if not (is_swapped and old in draft.supplied and _is_named(old, names)):
        return draft
    articles = _has_articles(draft._replace(pairs=(*draft.pairs, old)), [names], usual=True)
    new = picture, name_of(picture, names, articles) or BLANK
    pairs = (*draft.pairs[:index], new, *draft.pairs[index + 1 :])
    return draft._replace(pairs=pairs, supplied=draft.supplied | {new})


def is_only_words(pair: Pair) -> bool:
    are_words = isinstance(pair[0], Word) and isinstance(pair[1], Word)
    return are_words and pair != (BLANK, BLANK) and not any(map(is_speaker, pair))


def without_found(draft: Draft) -> Draft:
    """Take back the pictures that we found. Those that the player chose stay."""
    pairs = tuple((a, (draft.found[b] or a) if b in draft.found else b) for a, b in draft.pairs)
    return draft._replace(pairs=pairs, found={}, marks={})


def swap_sides(draft: Draft) -> Draft:
    """Make the second words the first, so that pictures can take the place of the others."""
    draft = without_found(draft)
    pairs = tuple((second, first) for first, second in draft.pairs)
    return draft._replace(pairs=pairs, languages=draft.languages[::-1])


def languages_of(draft: Draft, lexicon: Lexicon, usual: str) -> tuple[str, str]:
    """Return each side's language: the one that is set, or else the one that it is clearly in."""
    pairs = without_found(draft).pairs
    sides = [a for a, _ in pairs], [b for a, b in pairs if b != a]
    first, second = (
        tag or lexicon.language_of([c.text for c in cards if isinstance(c, Word) and c.text], usual)
        for tag, cards in zip(draft.languages, sides, strict=True)
    )
    return first, second


def find_pictures(
    draft: Draft, finders: Sequence[Finder | None], art: Mapping[str, Picture]
) -> Found:
    """Pair words with pictures, using a finder for each side's language. Earlier finds are redone.

    Each lone word gets one. If most pairs have two words, a picture takes the second one's place.
    """
    draft = without_found(draft)
    words = {
        index: list(dict.fromkeys(card for card in pair if isinstance(card, Word) and card.text))
        for index, pair in enumerate(draft.pairs)
        if is_only_words(pair)
    }
    lone = {index: its for index, its in words.items() if len(its) == 1}
    words = lone if 2 * len(lone) >= len(words) else words
    fitting = {
        index: added(f.scores(word.text) for word, f in zip(its, finders, strict=False) if f)
        for index, its in words.items()
    }
    chosen = _assigned(fitting, taken={emoji_of(picture) for picture in draft.deck().pictures})
    pairs = list(draft.pairs)
    marks: dict[Pair, Mark] = {pairs[index]: "unmatched" for index in words.keys() - chosen}
    for index, emoji in chosen.items():
        pairs[index] = words[index][0], with_sound(art[emoji], words[index][-1].sound)
        if fitting[index][emoji] < SURE:
            marks[pairs[index]] = "doubtful"
    found = {pairs[i][1]: None if i in lone else words[i][1] for i in sorted(chosen)}
    replaced = (word.text for word in found.values() if word)
    draft = draft._replace(pairs=tuple(pairs), found=found, marks=marks)
    return Found(draft, len(words), len(chosen), next(replaced, ""))


def _assigned(fitting: Mapping[int, Scores], taken: set[str]) -> dict[int, str]:
    """Return a different picture for as many words as can have one. The best fits choose first.

    Of two equal fits, the one from the list's topic wins: "orange" is a colour among colours.
    """
    topics = Counter(_TOPIC_OF[e] for scores in fitting.values() for e in scores if e in _TOPIC_OF)
    offers = [
        (-score, -topics[_TOPIC_OF.get(emoji, "")], index, emoji)
        for index, scores in fitting.items()
        for emoji, score in scores.items()
    ]
    chosen: dict[int, str] = {}
    for *_, index, emoji in sorted(offers):
        if index not in chosen and emoji not in taken:
            chosen[index], taken = emoji, taken | {emoji}
    return chosen


def _naming_of(card: Card, names: Names) -> Naming | None:
    return names.get(emoji_of(card)) if isinstance(card, Picture) and card.count == 1 else None


def _is_named(pair: Pair, names: Names) -> bool:
    return pair[1] in (name_of(pair[0], names), name_of(pair[0], names, articles=False))


def _has_other_name(pair: Pair, names: Names) -> bool:
    naming = _naming_of(pair[0], names)
    return bool(naming and pair[1] in [Word(name) for name in naming.others])


def _ours(draft: Draft, known: Sequence[Names]) -> set[Pair]:
    """Return the pairs whose word we supplied, and those that we had to leave blank."""
    return {p for p in draft.supplied if p[1] == BLANK or any(_is_named(p, n) for n in known)}


def _has_articles(draft: Draft, known: Sequence[Names], usual: bool) -> bool:
    """Return whether our words have their articles, or what is `usual` if they can have none."""
    pairs = draft.supplied.intersection(draft.pairs)
    names = max(known, key=lambda each: sum(_is_named(pair, each) for pair in pairs), default={})
    nouns = [p for p in pairs if name_of(p[0], names) != name_of(p[0], names, articles=False)]
    shown = [pair[1] == name_of(pair[0], names) for pair in nouns if _is_named(pair, names)]
    return all(shown) if shown else usual


def _named(draft: Draft, which: set[Pair], names: Names, articles: bool) -> Draft:
    """Give these pairs their names. If a language has no word for one, it loses its old word."""
    new = {
        pair: (pair[0], word or BLANK)
        for pair in which
        if (word := name_of(pair[0], names, articles)) or (names and isinstance(pair[1], Word))
    }
    pairs = tuple(new.get(pair, pair) for pair in draft.pairs)
    return draft._replace(pairs=pairs, supplied=draft.supplied.union(new.values()))
