"""Reads a workbook's XML piece by piece, so that a huge one costs little time or memory."""

import zipfile
from collections.abc import AsyncIterator, Awaitable, Callable
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.cards import zips
from game.cards.refusal import Refusal

Pause = Callable[[float], Awaitable[None]]  # This callback gets the share that has been read.

MAX_CELLS = 100_000  # A cell counts as ten tags or 300 bytes. Empty cells do not count.
MAX_MEGABYTES = 250  # A million empty rows with borders unpack to about 200.
DAMAGE = (*zips.DAMAGE, expat.ExpatError, LookupError)


class Parts:
    def __init__(self, archive: zipfile.ZipFile, pause: Pause) -> None:
        self._archive, self._pause = archive, pause
        self._members = {member.filename.lower(): member for member in archive.infolist()}
        self._total = sum(m.file_size for name, m in self._members.items() if name.endswith("xml"))
        self._unpacked = 0
        self.spent = 0.0  # the share of `MAX_CELLS` that has been read

    def __contains__(self, path: str) -> bool:
        return path.lower().lstrip("/") in self._members

    async def elements(
        self, path: str, *names: str, squeeze: Callable[[bytes], bytes] = bytes
    ) -> AsyncIterator[Element]:
        """Yield the elements with these names. `squeeze` takes empty cells out of each piece."""
        if not (member := self._members.get(path.lower().lstrip("/"))):
            return
        if not zips.is_plain(member):
            raise Refusal("deck-packing")
        if self._unpacked + member.file_size > MAX_MEGABYTES * 1_048_576:
            raise Refusal("workbook-swollen", limit=MAX_MEGABYTES)
        builder, parser, found, inside = TreeBuilder(), expat.ParserCreate(), [], []

        def start(name: str, attributes: dict[str, str]) -> None:
            inside.append(name := name.rpartition(":")[2])
            if len(inside) > 100:
                _refuse()
            builder.start(name, attributes)
            if name == "table":  # An .ods needs each sheet's name before its rows.
                found.append(Element("table-start", attributes))

        def end(name: str) -> None:
            if (element := builder.end(inside.pop())).tag in names:
                found.append(element.__copy__())
                element.clear()

        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler, parser.buffer_text = builder.data, True
        # Entities could make a small file expand without limit.
        parser.StartDoctypeDeclHandler = _refuse
        with self._archive.open(member) as file:
            while piece := file.read(32_768):
                self._unpacked += len(piece)
                tags = (piece := squeeze(piece)).count(b"<") + piece.count(b"/>")
                self.spent += max(tags / 10, len(piece) / 300) / MAX_CELLS
                if self.spent > 1:
                    raise Refusal("too-many-cells", limit=MAX_CELLS)
                parser.Parse(piece)
                for element in found:
                    yield element
                found.clear()
                await self._pause(self._unpacked / max(1, self._total))
        parser.Parse(b"", True)


def _refuse(*found: object) -> None:
    raise Refusal("workbook-damaged")
