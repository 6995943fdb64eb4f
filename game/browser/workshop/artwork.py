"""Downloads the drawings and names of the pictures that are not in the built-in sets.

The workshop's archive already has an index of the packs, and the names in the page's languages.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from pyscript import config

from game.browser import assets, faces, language
from game.browser.assets import Download
from game.browser.dom import root
from game.cards import naming
from game.cards.card import Pair, Picture
from game.cards.detecting import LanguageGuesser
from game.cards.finding import PictureFinder
from game.cards.naming import Names, named_language
from game.cards.sets import emoji_of
from game.engine import events
from game.engine.table import Table

_PACKS = [
    line.split() for line in assets.read("pictures/index.txt", "workshop").decode().split("\n")
]
PICTURES = {emoji_of(Picture(e)): Picture(e) for _, *pack in _PACKS for e in pack}  # by plain emoji
_PACK_OF = {emoji_of(Picture(e)): number for number, (_, *pack) in enumerate(_PACKS) for e in pack}
_lexicon = LanguageGuesser()
_finders: dict[str, PictureFinder] = {}


def group(name: str) -> list[Picture]:
    return [Picture(emoji) for its_group, *pack in _PACKS if its_group == name for emoji in pack]


def fetch(wanted: Iterable[Picture]) -> list[Download]:
    """Download the packs with these pictures. An emoji that we have no drawing for is skipped."""
    lacking = {emoji_of(picture) for picture in wanted if not faces.has_art(picture)}
    return [fetch_pack(str(n)) for n in {_PACK_OF[emoji] for emoji in lacking & _PACK_OF.keys()}]


def fetch_pack(name: str) -> Download:
    return assets.once(f"{config['later']['pictures']}/{name}.bin", faces.add_art)


def fetch_for_board(table: Table, event: events.Event) -> None:
    if isinstance(event, events.Setup):
        fetch(table.deck.pictures)


def fetch_finders(*tags: str) -> list[Download]:
    """Download all picture words in these languages. An empty tag means the page's language."""

    def fetch_one(tag: str) -> Download:
        def keep(data: bytes) -> None:
            _finders[tag] = PictureFinder(naming.read(data), tag)

        return assets.once(f"{config['later']['names']}/{tag}.bin", keep)

    return [fetch_one(tag) for tag in {named_language(tag or root.lang) for tag in tags} if tag]


def fetch_lexicon() -> Download:
    """Download a few words of every language, for guessing the language of a list."""
    return assets.once(f"{config['later']['names']}/all.bin", _lexicon.add)


def languages_of(pairs: Sequence[Pair], given: tuple[str, str]) -> tuple[str, str]:
    return _lexicon.languages_of(pairs, given, usual=named_language(root.lang))


def finder(tag: str) -> PictureFinder | None:
    return _finders.get(named_language(tag or root.lang))


def fetch_names(*tags: str) -> list[Download]:
    return fetch_finders(*(tag for tag in tags if tag and tag not in language.directions()))


def names_in(tag: str) -> Names:
    """Return the names in a language, or none if they have not been fetched or do not exist."""
    if tag in language.directions():
        return _of_page(tag)
    return found.names if tag and (found := finder(tag)) else {}


def known_names() -> list[Names]:
    """Return the names in every language that has been loaded."""
    return [*(each.names for each in _finders.values()), *map(_of_page, language.directions())]


@cache
def _of_page(tag: str) -> Names:
    return naming.read(assets.read(f"names/{tag}.txt", "workshop"))
