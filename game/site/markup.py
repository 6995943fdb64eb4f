"""Reads and rewrites index.html, with a parser."""

import html
from collections.abc import Callable, Mapping
from html.parser import HTMLParser

Attributes = dict[str, str | None]


class _Copier(HTMLParser):
    """Copies the HTML that it reads. A subclass overrides the parts that it wants to change."""

    def __init__(self) -> None:
        super().__init__(convert_charrefs=False)
        self.out: list[str] = []

    def run(self, source: str) -> str:
        self.feed(source)
        self.close()
        return "".join(self.out)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.out.append(self.get_starttag_text() or "")

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        self.out.append(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        self.out.append(data)

    def handle_entityref(self, name: str) -> None:
        self.out.append(f"&{name};")

    def handle_charref(self, name: str) -> None:
        self.out.append(f"&#{name};")

    def handle_decl(self, decl: str) -> None:
        self.out.append(f"<!{decl}>")


class _Filler(_Copier):
    def __init__(self, parts: Mapping[str, str], rewrite: Callable[[str, Attributes], str | None]):
        super().__init__()
        self._parts, self._rewrite = parts, rewrite
        self._unbuilt_from = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.out.append(self._rewrite(tag, dict(attrs)) or self.get_starttag_text() or "")

    def handle_comment(self, data: str) -> None:
        match data.strip().split(":"):
            case ["build", name]:
                self.out.append(self._parts.get(name, ""))
            case ["unbuilt"]:
                self._unbuilt_from = len(self.out)
            case ["/unbuilt"]:
                del self.out[self._unbuilt_from :]


class _Messages(_Copier):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[tuple[str, set[str]]] = []
        self._within: set[str] = set()
        self._from: int | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._within |= {tag} & {"template", "noscript"}
        if "data-t" in dict(attrs):
            self._from = len(self.out)

    def handle_endtag(self, tag: str) -> None:
        if self._from is not None:
            self.found.append((html.unescape("".join(self.out[self._from :])), {*self._within}))
        self._from = None
        self._within.discard(tag)


def fill(
    source: str,
    parts: Mapping[str, str],
    rewrite: Callable[[str, Attributes], str | None] = lambda tag, attributes: None,
) -> str:
    """Put parts in place of "build:" comments, and drop other comments and what is "unbuilt".

    `rewrite` may give new text for a start tag.
    """
    return _Filler(parts, rewrite).run(source)


def messages(source: str) -> list[tuple[str, set[str]]]:
    """Return the text of each element marked data-t, with any template or noscript around it."""
    parser = _Messages()
    parser.run(source)
    return parser.found


def start_tag(name: str, attributes: Mapping[str, str | None]) -> str:
    written = (f" {k}" if v is None else f' {k}="{html.escape(v)}"' for k, v in attributes.items())
    return f"<{name}{''.join(written)}>"
