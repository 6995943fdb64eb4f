"""Reads the words of one language, for pictures and for lessons. The build writes these files."""

from typing import NamedTuple

# These are offered for a deck's sides. A deck file may name any other.
LANGUAGES = """ar bg bn ca cs cy da de el en es et fa fi fr ga he hi hr hu id is it ja ko la lt lv
ms nb nl pa pl pt ro ru sk sl so sq sr sv sw ta th tl tr uk ur vi zh""".split()  # noqa: SIM905
NAMED = [tag for tag in LANGUAGES if tag != "la"]  # Unicode names no pictures in Latin.
# These languages have several standards, so a menu says which one our words follow.
VARIETIES = {"pa": "pa-Guru", "pt": "pt-BR", "sr": "sr-Cyrl", "zh": "zh-Hans"}
WITH_READINGS = ("ja", "zh")  # Their words have a note that says how to read them.


class Aids(NamedTuple):
    """Says what comes with a word, to help a learner."""

    articles: bool = True
    readings: bool = True


class Naming(NamedTuple):
    name: str  # This is empty if we are not sure of the word.
    article: str = ""  # This ends in a space or an apostrophe.
    note: str = ""  # its gender, if the article does not show that, or else its reading
    others: tuple[str, ...] = ()  # its other names, such as those used in another country
    keywords: tuple[str, ...] = ()  # These are only related: a cow has the keyword "milk".

    def text(self, aids: Aids) -> str:
        """Return the word as a card has it.

        >>> water = Naming("eau", "l’", "f")
        >>> water.text(Aids()), water.text(Aids(articles=False))
        ('l’eau [f]', 'eau')
        """
        if not (aids.articles if self.article else aids.readings):
            return self.name
        return self.article + self.name + (f" [{self.note}]" if self.note else "")


# A key is an emoji, as `sets.emoji_of` spells it. For a lesson of words it may be "Monday".
Names = dict[str, Naming]


def named_language(tag: str) -> str:
    """Return the language whose picture names suit a tag, or an empty text if there is none.

    >>> named_language("pt-BR"), named_language("la")
    ('pt', '')
    """
    language = tag.partition("-")[0].lower()
    return language if language in NAMED else ""


def read(data: bytes) -> Names:
    """Return the names in a file. A line has a key and a naming's fields, between tabs."""
    rows = (line.split("\t") for line in data.decode().splitlines())
    return {
        key: Naming(name, article, note, *map(_each, lists))
        for key, name, article, note, *lists in rows
    }


def write(names: Names) -> bytes:
    rows = (
        (key, n.name, n.article, n.note, "|".join(n.others), "|".join(n.keywords))
        for key, n in names.items()
    )
    return "\n".join(map("\t".join, rows)).encode()


def _each(field: str) -> tuple[str, ...]:
    return tuple(field.split("|")) if field else ()
