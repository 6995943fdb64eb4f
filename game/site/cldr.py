"""Names the pictures, with our own words where we have them, and else with Unicode's CLDR."""

import json
from collections.abc import Iterable, Mapping
from functools import cache

from game.cards import detecting, tables
from game.cards.naming import NAMED, Names, Naming, named_language, write
from game.cards.topics import EVERYDAY, LESSON_KEYS, SAME_WORD
from game.site import packages, packs, words
from game.site.files import Files

_TABLES = tables.beside(__spec__)

Annotations = Mapping[str, Mapping[str, list[str]]]  # The name is "tts"; keywords are "default".


def of_every_language() -> Files:
    """Return a file for each language, and one more for guessing a list's language."""
    every = {tag: in_language(tag) for tag in NAMED}
    return {tag: write(names) for tag, names in every.items()} | {"all": lexicon(every)}


def lexicon(languages: Mapping[str, Names]) -> bytes:
    """Return the everyday words of each language, for guessing the language of a list."""
    every = {tag: row.split() for tag, row in _TABLES["everyday words"].items()}
    for tag, names in languages.items():
        namings = [names[emoji] for emoji in EVERYDAY]
        others = (other for naming in namings for other in naming.others if " " not in other)
        every[tag] = [*(naming.name for naming in namings), *others]
    return detecting.write(every)


def of_page(tags: Iterable[str]) -> Files:
    """Return the names in each of the page's languages, without the words that help a search."""
    return {
        f"names/{tag}.txt": write({e: Naming(*n[:3]) for e, n in in_language(tag).items()})
        for tag in tags
    }


def in_language(tag: str) -> Names:
    """Return a language's names. Where a word replaces CLDR's name, a search still finds that."""
    if not (tag := named_language(tag)):
        return {}
    names = dict(from_cldr(tag))
    own = {e: n for e, n in words.read(tag, packs.every_emoji()).items() if e not in LESSON_KEYS}
    for emoji, other in SAME_WORD.items():
        own[emoji] = own.get(other) or Naming(names[other].name)
    for emoji, ours in own.items():
        theirs = names.get(emoji, Naming(""))
        others = dict.fromkeys((*ours.others, theirs.name, *theirs.others))
        others_kept = tuple(other for other in others if other not in ("", ours.name))
        names[emoji] = ours._replace(others=others_kept, keywords=theirs.keywords)
    return names


def locales(tag: str) -> list[str]:
    return _TABLES["locales"].get(tag, tag).split()


@cache
def from_cldr(tag: str) -> Names:
    main, *regional = map(_annotations, locales(tag))
    names = {}
    for emoji in packs.every_emoji():
        entries = [each.get(emoji, {}) for each in (main, *regional)]
        called, keywords = (_texts(entries, field) for field in ("tts", "default"))
        if called:  # This package has no names for people with a skin tone.
            names[emoji] = Naming(called[0], others=called[1:], keywords=keywords)
    return names


def _texts(entries: list[Mapping[str, list[str]]], field: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(text for entry in entries for text in entry.get(field, ())))


def _annotations(locale: str) -> Annotations:
    files = packages.files(packages.CLDR, "/annotations.json")
    file = files[f"annotations/{locale}/annotations.json"]
    return dict(json.loads(file)["annotations"].get("annotations", {}))
