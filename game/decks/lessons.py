"""Makes the lessons that pair words or digits: numbers, days, greetings, letters and the time."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from game.cards.deck import Deck, of_texts
from game.cards.naming import Aids, Names, Naming
from game.cards.topics import GREETINGS, LESSONS

_ONE_O_CLOCK, _HALF_PAST_ONE = ord("🕐"), ord("🕜")  # The other hours follow these in Unicode.


class Language(NamedTuple):
    tag: str
    words: Names  # by the keys in `LESSONS`

    def word(self, key: str) -> Naming:
        return self.words.get(key, Naming(""))


def lesson(
    title: str, taught: Language, known: Language, aids: Aids, day_after: Callable[[str], str]
) -> Deck:
    """Return a lesson by its English title. It has no pairs if a language lacks its words.

    `day_after` gives a text such as "After Monday", in the language that the player knows.
    """
    if title == "Letters":
        letters = of_texts(map(_forms, taught.word("letters").name.split()))
        return replace(letters, languages=(taught.tag, taught.tag))
    if title == "Telling the time":
        return replace(of_texts(_times()), languages=("", taught.tag))
    keys, first_language = LESSONS[title], ""
    if keys[0].isdecimal():
        partners = keys
    elif taught.tag != known.tag:
        partners, first_language = [known.word(key).name for key in keys], known.tag
    elif title == "Days":
        partners = [day_after(known.word(key).name) for key in (keys[-1], *keys[:-1])]
        first_language = known.tag
    elif title == "Months":
        partners = [str(number) for number in range(1, 13)]
    else:
        partners = [GREETINGS.get(key, "") for key in keys]
    pairs = zip(partners, (taught.word(key).text(aids) for key in keys), strict=True)
    return replace(of_texts(filter(all, pairs)), languages=(first_language, taught.tag))


def _forms(letter: str) -> tuple[str, str]:
    """Return a capital with its small letter, or with what stands after a slash.

    >>> _forms("Ll"), _forms("I/ı"), _forms("し/shi")
    (('Ll', 'll'), ('I', 'ı'), ('し', 'shi'))
    """
    capital, _, other = letter.partition("/")
    return capital, other or capital.lower()


def _times() -> Iterator[tuple[str, str]]:
    for hour in range(12):
        yield chr(_ONE_O_CLOCK + hour), f"{hour + 1}:00"
        yield chr(_HALF_PAST_ONE + hour), f"{hour + 1}:30"
