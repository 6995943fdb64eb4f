"""The deck file: a zip with deck.json and the photos. Every later release must read it.

The format is in docs/deck-file.md.
"""

import io
import json
import posixpath
import re
import unicodedata
import zipfile
import zlib

from game.cards import imagefile
from game.cards.card import MAX_CHARACTERS, Card, Photo, text_of, tidy, written
from game.cards.deck import MAX_PAIRS, MAX_PHOTOS, Deck, is_language
from game.cards.refusal import Refusal

FORMAT = "memory-match-deck"
VERSION = 1
INDEX = "deck.json"
MAX_MEGABYTES = 120  # packed or unpacked; more than a hundred prepared photos can take
MAX_BYTES = MAX_MEGABYTES * 1_048_576
_MAX_INDEX_BYTES = 8 * 1_048_576
# What zipfile and json raise for files that are cut, encrypted or nested without end.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)


def file_name(deck: Deck, untitled: str) -> str:
    """The title, less what some file system forbids."""
    return (tidy(re.sub(r'[\\/:*?"<>|]', " ", deck.title)).strip(". ") or untitled) + ".zip"


def write(deck: Deck) -> bytes:
    paths = {
        photo.data: f"photos/{number}.{imagefile.suffix(photo.data)}"
        for number, photo in enumerate(deck.photos, 1)
    }

    def entry(card: Card) -> object:
        if isinstance(card, Photo):
            return {"photo": paths[card.data], "name": card.name}
        return text_of(card)

    index = {
        "format": FORMAT,
        "version": VERSION,
        "title": deck.title,
        "languages": deck.languages,
        "pairs": [[entry(first), entry(second)] for first, second in deck.pairs],
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:  # a bare ZipInfo has no date
        text = json.dumps(index, ensure_ascii=False, indent=1)
        archive.writestr(zipfile.ZipInfo(INDEX), text, zipfile.ZIP_DEFLATED)
        for data, path in paths.items():
            archive.writestr(zipfile.ZipInfo(path), data)
    return buffer.getvalue()


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal("deck-too-big", limit=MAX_MEGABYTES)


def read(data: bytes) -> Deck:
    """Photos come as the file has them: see `imagefile.is_prepared`."""
    check_size(len(data))
    if not data.startswith(b"PK"):
        raise Refusal("deck-foreign")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _Reader(archive).deck()
    except _DAMAGE:
        raise Refusal("deck-damaged") from None


class _Reader:
    """Raises ValueError for anything of the wrong shape."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        check_size(sum(member.file_size for member in archive.infolist()))
        self._archive = archive
        self._members = {_key(member.filename): member for member in archive.infolist()}
        self._photos: dict[str, bytes] = {}
        # Zipping a folder, rather than what is in it, puts everything one level down.
        indexes = [name for name in self._members if posixpath.basename(name) == INDEX]
        if not indexes:
            raise Refusal("deck-foreign")
        self._folder = posixpath.dirname(min(indexes, key=len))

    def deck(self) -> Deck:
        index = json.loads(self._file(INDEX, _MAX_INDEX_BYTES))
        if not isinstance(index, dict) or index.get("format") != FORMAT:
            raise Refusal("deck-foreign")
        match {"title": "", "languages": ["", ""]} | index:
            case {"version": int(version)} if version > VERSION:
                raise Refusal("deck-newer")
            case {"pairs": list(pairs)} if len(pairs) > MAX_PAIRS:
                raise Refusal("too-many-pairs", limit=MAX_PAIRS)
            case {
                "version": 1,
                "title": str(title),
                "languages": [str(first), str(second)],
                "pairs": list(pairs),
            } if is_language(first) and is_language(second):
                return Deck(tuple(map(self._pair, pairs)), _text(title), (first, second))
        raise ValueError("not a deck")

    def _pair(self, entry: object) -> tuple[Card, Card]:
        match entry:
            case [first, second]:
                return self._card(first), self._card(second)
        raise ValueError("not a pair")

    def _card(self, entry: object) -> Card:
        match {"name": ""} | entry if isinstance(entry, dict) else entry:
            case str(text) if tidy(text):
                return written(_text(text))
            case {"photo": str(path), "name": str(name)}:
                if path not in self._photos:
                    if len(self._photos) == MAX_PHOTOS:
                        raise Refusal("too-many-photos", limit=MAX_PHOTOS)
                    self._photos[path] = self._file(path, MAX_BYTES)
                    check_size(sum(map(len, self._photos.values())))
                return Photo(self._photos[path], _text(name))
        raise ValueError("not a card")

    def _file(self, path: str, limit: int) -> bytes:
        member = self._members.get(_key(posixpath.join(self._folder, path)))
        if member is None:
            raise Refusal("deck-lacks-photo", name=tidy(path)[:MAX_CHARACTERS])
        if member.file_size > limit:
            raise Refusal("deck-too-big", limit=limit // 1_048_576)
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("other methods unpack without a bound")
        with self._archive.open(member) as file:
            return file.read(member.file_size + 1)  # bounded even if the size is a lie


def _key(path: str) -> str:
    """The same for a name as Windows, macOS and a person would write it."""
    return posixpath.normpath(unicodedata.normalize("NFC", path).replace("\\", "/").lower())


def _text(text: str) -> str:
    if len(text := tidy(text)) > MAX_CHARACTERS:
        raise Refusal("text-too-long", limit=MAX_CHARACTERS)
    return text
