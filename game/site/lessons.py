"""Gathers the words for lessons that have no pictures, from Unicode's CLDR and from our files."""

import json
import re
from functools import cache

from babel import Locale
from unicode_rbnf import RbnfEngine

from game.cards.card import tidy
from game.cards.naming import NAMED, Names, Naming, write
from game.cards.topics import LESSON_KEYS, LESSONS
from game.site import cldr, packages, packs, words
from game.site.files import Files

_RULES = {"ko": ["spellout-cardinal-native"]}  # Koreans count with these, not the Chinese numerals.


def of_every_language() -> Files:
    return {f"lessons/{tag}.txt": write(in_language(tag)) for tag in NAMED}


def in_language(tag: str) -> Names:
    """Return a language's words by their keys. Our file corrects CLDR, and adds what it lacks."""
    own = {key: n for key, n in words.read(tag, packs.every_emoji()).items() if key in LESSON_KEYS}
    return {key: Naming(word) for key, word in from_cldr(tag).items()} | own


@cache
def from_cldr(tag: str) -> dict[str, str]:
    name = cldr.locales(tag)[0]
    locale = Locale.parse(name)
    # A month alone is "styczeń" in Polish, though a date has "stycznia".
    days, months = (each["stand-alone"]["wide"] for each in (locale.days, locale.months))
    found = {key: days[number] for number, key in enumerate(LESSONS["Days"])}
    found |= {key: months[number] for number, key in enumerate(LESSONS["Months"], 1)}
    if name in RbnfEngine.get_supported_languages():
        speller = RbnfEngine.for_language(name)
        for key in filter(str.isdecimal, LESSON_KEYS):
            found[key] = tidy(speller.format_number(key, ruleset_names=_RULES.get(tag)).text)
    return found | {"letters": " ".join(_capitals(name))}


def _capitals(locale: str) -> list[str]:
    """Return the letters of a language's index, unless its script has no capitals."""
    file = packages.files(packages.ALPHABETS, "/characters.json")[f"main/{locale}/characters.json"]
    index = json.loads(file)["main"][locale]["characters"]["index"]
    letters = re.findall(r"(?<={)\w+|\w", index)  # Braces hold a letter such as Welsh "LL".
    return [letter.capitalize() for letter in letters if letter != letter.lower()]
