"""Reads the words for lessons, which take the place of CLDR's. A language has one file."""

import re
from collections.abc import Collection

from game.cards.card import MAX_CHARACTERS, Picture, tidy
from game.cards.grammar import LESSON_ARTICLES
from game.cards.lettering import split_note
from game.cards.naming import Names, Naming
from game.cards.sets import emoji_of
from game.cards.topics import LESSON_KEYS
from game.site.errors import SiteError
from game.site.sources import PACKAGE

FOLDER = PACKAGE / "site" / "words"
UNSURE = "?"


def read(tag: str, pictures: Collection[str]) -> Names:
    """Return a language's words. A row is a picture or a key, a colon, and its words."""
    path, words = FOLDER / f"{tag}.txt", {}
    try:
        for number, line in enumerate(map(tidy, path.read_text("utf-8-sig").splitlines()), 1):
            if line and not line.startswith(("#", "[")):
                picture, _, texts = line.partition(":")
                emoji = emoji_of(Picture(picture.strip()))
                word, *others = (text.strip() for text in texts.split(","))
                is_known = emoji in pictures or emoji in LESSON_KEYS
                if not (is_known and word) or (len(word) > MAX_CHARACTERS and emoji != "letters"):
                    raise ValueError(f"line {number} is not a picture or a key, a colon and a word")
                if emoji in words:
                    raise ValueError(f"line {number} gives {picture} a second time")
                words[emoji] = _naming(word, tag)._replace(others=tuple(filter(None, others)))
    except ValueError as error:
        raise SiteError(f"Cannot read {path}: {error}.") from error
    return words


def _naming(word: str, tag: str) -> Naming:
    """Split a word into its article, its name and its note.

    >>> _naming("l'école [f]", "fr")[:3], _naming("le lit", "fr")[:3]
    (('école', 'l’', 'f'), ('lit', 'le ', ''))
    """
    word, note = split_note(word.replace("'", "’"))
    first = re.split("(?<=[ ’])", word)[0]
    article = first if first != word and first.strip() in LESSON_ARTICLES.get(tag, ()) else ""
    return Naming("" if word == UNSURE else word.removeprefix(article), article, note)
