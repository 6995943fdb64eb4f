"""Reads and writes the deck file, a zip of deck.json and photos. Every release must read it.

The format is in docs/deck-file.md.
"""

import io
import json
import posixpath
import re
import unicodedata
import zipfile
from contextlib import suppress

from game.cards import imagefile, zips
from game.cards.card import MAX_CHARACTERS, Card, Pair, Photo, card_from_text, text_of, tidy
from game.cards.deck import MAX_PAIRS, MAX_PHOTOS, MAX_TITLE, Deck, is_language
from game.cards.refusal import Refusal

FORMAT = "memory-match-deck"
VERSION = 1
INDEX = "deck.json"
SUFFIX = ".memorymatch"  # Safari on a Mac would unpack a .zip as soon as it is saved.
SUFFIXES = (SUFFIX, ".zip")
MAX_MEGABYTES = 120  # This holds both packed and unpacked. A hundred prepared photos take less.
MAX_BYTES = MAX_MEGABYTES * 1_048_576
_MAX_INDEX_MEGABYTES = 8
_A_PAIR = '["sun", "sol"]'
_MAX_DEPTH = 50  # Brackets in deck.json may nest so deep. A deck needs four levels.


def file_name(deck: Deck, untitled: str) -> str:
    """Return a file name made from the title, without the characters that some systems forbid."""
    return (tidy(re.sub(r'[\\/:*?"<>|]', " ", deck.title)).strip(". ") or untitled) + SUFFIX


def is_deck(name: str, start: bytes) -> bool:
    """Return whether a file has a deck's name, or begins like a deck that an app has renamed."""
    return name.lower().endswith(SUFFIXES) or (start.startswith(b"PK") and INDEX.encode() in start)


def write(deck: Deck) -> bytes:
    paths = {
        photo.data: f"photos/{number}.{imagefile.suffix(photo.data)}"
        for number, photo in enumerate(deck.photos, 1)
    }

    def entry(card: Card) -> object:
        if isinstance(card, Photo):
            fill = {"fill": True} if card.fills else {}
            return {"photo": paths[card.data], "name": card.name, **fill}
        return text_of(card)

    index = {
        "format": FORMAT,
        "version": VERSION,
        "title": deck.title,
        "languages": deck.languages,
        "play": dict(deck.play),
        "pairs": [[entry(first), entry(second)] for first, second in deck.pairs],
    }
    buffer = io.BytesIO()
    # A bare ZipInfo has no date, so equal decks give equal files.
    with zipfile.ZipFile(buffer, "w") as archive:
        text = json.dumps(index, ensure_ascii=False, indent=1)
        archive.writestr(zipfile.ZipInfo(INDEX), text, zipfile.ZIP_DEFLATED)
        for data, path in paths.items():
            archive.writestr(zipfile.ZipInfo(path), data)
    return buffer.getvalue()


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal("deck-too-big", limit=MAX_MEGABYTES)


def read(data: bytes) -> Deck:
    """Return the deck in a file. Its photos are not scaled: see `imagefile.is_prepared`."""
    check_size(len(data))
    if not data.startswith(b"PK"):
        raise Refusal("deck-foreign")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _Reader(archive).deck()
    except zips.DAMAGE:
        raise Refusal("deck-damaged") from None


class _Reader:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        check_size(sum(member.file_size for member in archive.infolist()))
        self._archive = archive
        self._members = {_key(name): m for m in archive.infolist() for name in _spellings(m)}
        self._photos: dict[str, bytes] = {}
        # Zipping a folder, rather than what is in it, puts everything one level down.
        indexes = [name for name in self._members if posixpath.basename(name) == INDEX]
        if not indexes:
            raise Refusal("deck-foreign")
        self._folder = posixpath.dirname(min(indexes, key=len))

    def deck(self) -> Deck:
        too_big = Refusal("deck-too-big", limit=_MAX_INDEX_MEGABYTES)
        index = _parsed(self._file(INDEX, _MAX_INDEX_MEGABYTES, too_big))
        if not isinstance(index, dict) or (index.get("format") != FORMAT and "pairs" not in index):
            raise Refusal("deck-foreign")
        if index.get("format") != FORMAT:
            raise _wrong("format", f'"{FORMAT}"')
        if not (version := re.fullmatch(r"([1-9][0-9]{0,8})(\.0)?", str(index.get("version")))):
            raise _wrong("version", str(VERSION))
        if int(version[1]) > VERSION:
            raise Refusal("deck-newer")
        if not isinstance(entries := index.get("pairs"), list):
            raise _wrong("pairs", '[["sun", "sol"], ["moon", "luna"]]')
        if len(entries) > MAX_PAIRS:
            raise Refusal("too-many-pairs", limit=MAX_PAIRS)
        pairs = tuple(self._pair(entry, number) for number, entry in enumerate(entries, 1))
        title = _text(index.get("title"), "title", limit=MAX_TITLE)
        return Deck(pairs, title, _languages(index.get("languages")), play=_play(index.get("play")))

    def _pair(self, entry: object, number: int) -> Pair:
        match entry:
            case [first, second]:
                return self._card(first, number), self._card(second, number)
        raise _wrong("pairs", _A_PAIR, number)

    def _card(self, entry: object, number: int) -> Card:
        match entry:
            case str(text) if tidy(text):
                return card_from_text(_text(text, "pairs", number))
            case {"photo": str(path), **others}:
                name = _text(others.get("name"), "name", number)
                return Photo(self._photo(path), name, fills=others.get("fill") is True)
            case dict():
                raise _wrong("photo", '"photos/1.jpg"', number)
        raise _wrong("pairs", _A_PAIR, number)

    def _photo(self, path: str) -> bytes:
        if (key := _key(path)) not in self._photos:
            if len(self._photos) == MAX_PHOTOS:
                raise Refusal("too-many-photos", limit=MAX_PHOTOS)
            name, limit = tidy(path)[:MAX_CHARACTERS], imagefile.MAX_MEGABYTES
            data = self._file(path, limit, Refusal("deck-photo-too-big", name=name, limit=limit))
            if imagefile.lacks_pixels(data):
                raise Refusal("deck-photo-damaged", name=name)
            self._photos[key] = data
            check_size(sum(map(len, self._photos.values())))
        return self._photos[key]

    def _file(self, path: str, megabytes: int, too_big: Refusal) -> bytes:
        member = self._members.get(_key(posixpath.join(self._folder, path)))
        if member is None:
            raise Refusal("deck-lacks-photo", name=tidy(path)[:MAX_CHARACTERS])
        if member.file_size > megabytes * 1_048_576:
            raise too_big
        if (data := zips.unpacked(self._archive, member)) is None:
            raise Refusal("deck-packing")
        return data


def _spellings(member: zipfile.ZipInfo) -> list[str]:
    """Return the names that a file may have. Finder writes UTF-8 and does not say so."""
    with suppress(UnicodeError):
        return [member.filename, member.filename.encode("cp437").decode()]
    return [member.filename]


def _key(path: str) -> str:
    """Return the same text for a name as Windows, macOS and a person would write it."""
    return posixpath.normpath(unicodedata.normalize("NFC", path).replace("\\", "/").lower())


def _parsed(data: bytes) -> object:
    """Return the value of deck.json, with each number as the text that it was written as."""
    try:
        text = data.decode(json.detect_encoding(data), "surrogatepass")
        _check_depth(text)
        return json.loads(text, parse_int=str, parse_float=str)
    except UnicodeError:
        raise Refusal("deck-encoding") from None
    except json.JSONDecodeError as error:
        raise Refusal("deck-syntax", line=error.lineno, column=error.colno) from None


def _check_depth(text: str) -> None:
    """Refuse deep nesting. It would not raise an error in Pyodide, but end Python for good."""
    brackets = re.sub(r'(?:"(?:[^"\\]++|\\.)*+"?|[^][{}"]++)++', "", text)
    brackets = brackets.replace("{", "[").replace("}", "]")
    for _ in range(_MAX_DEPTH):
        brackets = brackets.replace("[]", "")  # This takes away the innermost level.
    if brackets.count("[") > _MAX_DEPTH:
        raise Refusal("deck-nested")


def _text(value: object, field: str, pair: int = 0, limit: int = MAX_CHARACTERS) -> str:
    if not isinstance(value, str | None):
        raise _wrong(field, '"Ana"', pair)
    if len(text := tidy(value or "")) > limit:
        raise Refusal("text-too-long", field=field, pair=pair, limit=limit)
    return text


def _languages(value: object) -> tuple[str, str]:
    match value or [None, None]:
        case [str() | None as first, str() | None as second]:
            if is_language(first or "") and is_language(second or ""):
                return first or "", second or ""
    raise _wrong("languages", '["en", "es"]')


def _play(value: object) -> dict[str, str]:
    """Return the fields of "play" as texts. A mistake here is no reason to refuse the cards."""
    fields = value.items() if isinstance(value, dict) else ()
    switches = {"True": "on", "False": "off"}
    return {tidy(k): tidy(switches.get(str(v), str(v))) for k, v in fields if v is not None}


def _wrong(field: str, example: str, pair: int = 0) -> Refusal:
    return Refusal("deck-field", field=field, example=example, pair=pair)
