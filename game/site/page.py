"""Fills in index.html."""

import html
import json
import re
import tomllib
from typing import Any, NamedTuple

from babel.messages import Catalog

from game.cards import lettering
from game.engine.board import ALL_BOARDS
from game.site import art, choices, markup, sources, translations
from game.site.errors import SiteError
from game.site.files import Files
from game.site.packages import integrity
from game.text.catalogue import ENGLISH

STYLES = ("base", "stage", "board", "motion", "panels", "workshop", "chooser", "sharing", "paper")
LATER = ("workshop", "encodings", "workbooks", "pictures", "names")
# Pyodide needs 'unsafe-eval'; 'wasm-unsafe-eval' alone is not enough. Photos are blobs.
POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-eval' {scripts}; style-src {style}; "
    "img-src 'self' blob: data:; manifest-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'none'"
)
RELEASE = "__RELEASE__"  # The build replaces this with a hash of the whole site.
# waiting.js uses these messages of game.text too.
EARLY = ("face down, row {row}, column {column}", "Player {number}", "Computer", "Turn")


class Published(NamedTuple):
    """Holds one of the site's own decks. panels/site_decks.py reads all but `opening`."""

    name: str
    title: str
    group: str
    file: str
    size: int
    cover: str
    opening: dict[str, str]  # its board and options, so that waiting.js can paint it


class Contents(NamedTuple):
    title: str
    files: Files
    names: dict[str, str]  # each source's name in the site
    modules: list[str]  # the scripts to fetch ahead
    decks: list[Published]
    catalogues: dict[str, Catalog]
    choose_first: bool


def render(site: Contents) -> str:
    config = _config(site.names) | {
        "decks": [deck[:-1] for deck in site.decks],
        "manifest": json.loads(site.files["manifest.webmanifest"]),
    }
    boards = {name: (board.columns, board.size) for name, board in ALL_BOARDS.items()}
    openings = {deck.name: deck.opening for deck in site.decks}
    waiting = sources.script(
        "waiting.js", [_early_words(site.catalogues), boards, openings, site.choose_first]
    )
    tags = ENGLISH, *site.catalogues
    parts = {
        "boards": choices.boards(),
        "title": html.escape(site.title),
        "head": _head(site, waiting),
        "waiting": f"<script>{waiting}</script>",
        "preloads": "".join(
            f'<link rel="modulepreload" href={_checked(name, site)}>' for name in site.modules
        ),
        "plugins": json.dumps({"plugins": config["plugins"]}),
        "languages": "".join(choices.language(tag, translations.locale(tag)) for tag in tags),
        "noscript": _noscript(site.catalogues),
    }

    def rewrite(tag: str, attributes: markup.Attributes) -> str | None:
        if attributes.get("type") == "py":
            # Inline, they save three requests: the script, its config and a TOML reader.
            opening = markup.start_tag(tag, {"type": "py", "config": json.dumps(config)})
            return opening + sources.text(f"boot/{attributes['src']}")
        if (name := attributes.get("href")) in site.names:
            return markup.start_tag(tag, attributes | {"href": site.names[name]})
        return None

    return markup.fill(sources.top_level("index.html"), parts, rewrite)


def _config(names: dict[str, str]) -> dict[str, Any]:
    """Return pyscript.toml's settings, with the names that its files have in the site."""
    try:
        config = tomllib.loads(sources.top_level("pyscript.toml"))
        return config | {
            "interpreter": "./" + names[config["interpreter"].removeprefix("./")],
            "plugins": list(config["plugins"]),
            "files": {names[name]: place for name, place in config["files"].items()},
            "later": {part: names[config["later"][part]] for part in LATER},
        }
    except KeyError as error:
        raise SiteError(f"pyscript.toml: {error} is missing, or is no file of the site.") from None
    except (tomllib.TOMLDecodeError, TypeError, AttributeError) as error:
        raise SiteError(f"pyscript.toml: {error}") from None


def _head(site: Contents, waiting: str) -> str:
    """Return the head.

    Its style and the watchdog are inline, so the first paint waits for nothing.
    """
    style, watchdog = _style(site.title), sources.script("watchdog.js")
    scripts = " ".join(f"'{integrity(script.encode())}'" for script in (watchdog, waiting))
    policy = POLICY.format(scripts=scripts, style=f"'{integrity(style.encode())}'")
    return "\n".join(
        [
            f"<title>{html.escape(site.title)}</title>",
            f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
            f'<meta name="release" content="{RELEASE}">',
            f'<script type="module" src={_checked(site.names["loader.js"], site)}></script>',
            f"<script>{watchdog}</script>",
            f"<style>{style}</style>",
        ]
    )


def _checked(name: str, site: Contents) -> str:
    """Return a file's quoted address, followed by the attribute that holds its hash."""
    return f'"{name}" integrity="{any_line_ends(name, site.files[name])}"'


def any_line_ends(name: str, data: bytes) -> str:
    """Return an integrity value that still matches a text file if git changes its line ends."""
    is_text = name.endswith((".js", ".svg", ".txt", ".webmanifest"))
    unix = data.replace(b"\r\n", b"\n")
    forms = [data, unix, unix.replace(b"\n", b"\r\n")] if is_text else [data]
    return " ".join(dict.fromkeys(map(integrity, forms)))


def _style(title: str) -> str:
    style = "".join(sources.text(f"style/{name}.css") for name in STYLES) + choices.board_style()
    style += f":root{{--title-width:{lettering.width(title)}}}"
    style = re.sub(r"/\*.*?\*/|(?<=\n)\s+", "", style, flags=re.S)
    style = style.replace("icon.svg", art.data_address(sources.text("icons/icon.svg")))
    drawn = {"icon": art.icon, "emoji": art.address}
    return re.sub(r'\b(icon|emoji)\("(.*?)"\)', lambda m: f'url("{drawn[m[1]](m[2])}")', style)


def _early_words(catalogues: dict[str, Catalog]) -> dict[str, dict[str, str]]:
    messages = [*(text for text, within in translations.page_messages() if not within), *EARLY]
    return {ENGLISH: {}} | {
        tag: {english: translations.translate(catalogue, english) for english in messages}
        for tag, catalogue in catalogues.items()
    }


def _noscript(catalogues: dict[str, Catalog]) -> str:
    """Return the message for a browser with no JavaScript, in every language."""
    (english,) = [text for text, within in translations.page_messages() if "noscript" in within]
    return "".join(
        f'<p lang="{tag}" dir="auto">{html.escape(translations.translate(catalogue, english))}</p>'
        for tag, catalogue in catalogues.items()
    )
