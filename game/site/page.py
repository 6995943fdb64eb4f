"""Fills in index.html: the head, the first board, and the languages."""

import html
import json
import re
import tomllib

from babel.messages import Catalog

from game.engine.board import EASY
from game.site import art, translations
from game.site.files import Files
from game.site.packages import integrity
from game.site.sources import static, top_level
from game.text.catalogue import ENGLISH

FACE_DOWN = "face down, row {row}, column {column}"
STYLES = ("base", "stage", "board", "motion", "more")
# Pyodide needs 'unsafe-eval'; 'wasm-unsafe-eval' alone is not enough. Photos are blobs.
POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-eval'; style-src '{style}'; "
    "img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; form-action 'none'"
)


def early_words(catalogues: dict[str, Catalog]) -> dict[str, dict[str, str]]:
    """The translations that the page needs before Python arrives."""
    messages = [*translations.page_messages('data-t="early"'), FACE_DOWN]
    return {ENGLISH: {}} | {
        tag: {english: translations.translate(catalogue, english) for english in messages}
        for tag, catalogue in catalogues.items()
    }


def render(
    site: Files, names: dict[str, str], modules: list[str], catalogues: dict[str, Catalog]
) -> str:
    """`names` gives each source's name in the site, and `modules` the scripts to fetch ahead."""
    source = top_level("index.html")
    config = tomllib.loads(rename(top_level("pyscript.toml"), names))
    parts = {
        "plugins": json.dumps({"plugins": config["plugins"]}),
        "head": _head(site, names, modules),
        "cards": _cards(source),
        "languages": _languages([ENGLISH, *catalogues]),
        "noscript": _noscript(source, catalogues),
    }
    page = re.sub(r"<!-- unbuilt -->.*<!-- /unbuilt -->", "", source, flags=re.S)
    page = re.sub(r"<!-- build:(\w+) -->", lambda match: parts[match[1]], page)
    # Inline, which saves PyScript two requests: the file and its TOML reader.
    page = page.replace('config="pyscript.toml"', f'config="{html.escape(json.dumps(config))}"')
    return rename(re.sub(r"<!--.*?-->", "", page, flags=re.S), names)


def rename(text: str, names: dict[str, str]) -> str:
    """Give each quoted file name the name that it has in the site."""
    return re.sub(r'(?<=["/])[\w.-]+(?=")', lambda m: names.get(m[0], m[0]), text)


def _head(site: Files, names: dict[str, str], modules: list[str]) -> str:
    style = _style()
    policy = POLICY.format(style=integrity(style.encode()))
    scripts = [names["waiting.js"], names["loader.js"]]
    return "\n".join(
        [
            f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
            '<meta name="release" content="__RELEASE__">',
            f"<style>{style}</style>",
            '<script async src="watchdog.js"></script>',
            *(
                f'<script type="module" src="{name}" integrity="{integrity(site[name])}"></script>'
                for name in scripts
            ),
            *(
                f'<link rel="modulepreload" href="{name}" integrity="{integrity(site[name])}">'
                for name in modules
            ),
            '<link rel="icon" href="icon.svg" type="image/svg+xml">',
            '<link rel="apple-touch-icon" href="icon-192.png">',
            '<link rel="manifest" href="manifest.webmanifest">',
        ]
    )


def _style() -> str:
    """Inline, pictures too: the first paint waits for nothing, and no lost file can spoil it."""
    style = "".join(static(f"style/{name}.css") for name in STYLES)
    style = style.replace("icon.svg", art.data_address(static("icon.svg")))
    for name in "trophy", "party-popper":
        style = style.replace(f"{name}.svg", art.address(name))
    return re.sub(r"/\*.*?\*/|(?<=\n)\s+", "", style, flags=re.S)


def _cards(source: str) -> str:
    (blank,) = re.findall(r'<template id="card">(.*)</template>', source)
    rows = ""
    for row in range(1, EASY.rows + 1):
        labels = (FACE_DOWN.format(row=row, column=c) for c in range(1, EASY.columns + 1))
        cells = "".join(blank.replace(">", f' aria-label="{label}">', 1) for label in labels)
        rows += f'<div role="row">{cells}</div>'
    return rows.replace('tabindex="-1"', 'tabindex="0"', 1)


def _languages(tags: list[str]) -> str:
    options = ""
    for tag in tags:
        locale = translations.locale(tag)
        name = locale.display_name or tag
        attributes = f'value="{tag}" lang="{tag}" data-dir="{locale.text_direction}"'
        options += f"<option {attributes}>{name[0].upper()}{name[1:]}</option>"
    return options


def _noscript(source: str, catalogues: dict[str, Catalog]) -> str:
    """With no script to choose a language, the message is given in all of them."""
    (english,) = re.findall(r"<noscript>.*?data-t>([^<]+)<", source, flags=re.S)
    return "".join(
        f'<p lang="{tag}" dir="auto">{html.escape(translations.translate(catalogue, english))}</p>'
        for tag, catalogue in catalogues.items()
    )
