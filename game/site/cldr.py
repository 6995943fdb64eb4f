"""Takes the pictures' names from Unicode's CLDR."""

import json
from collections.abc import Mapping
from functools import cache

from babel.messages import Catalog

from game.cards.naming import NAMED, Names, Naming, named_language, write
from game.site import packages, packs, translations
from game.site.files import Files
from game.text.picture_names import NAMES

# The first of these CLDR locales gives a language its names. The rest only help a search.
_LOCALES = {
    "de": "de de-CH",
    "en": "en en-001 en-GB",
    "es": "es es-419 es-MX",
    "fr": "fr fr-CA",
    "nb": "no nn",
    "pt": "pt pt-PT",
    "sr": "sr sr-Latn",
    "tl": "fil",
    "zh": "zh zh-Hant",
}
# CLDR calls the first of each "cat face" and so on, which is no word for a lesson.
_SAME_ANIMAL = {"🐱": "🐈", "🐶": "🐕", "🐳": "🐋"}
# Each colour has a circle, a square and a heart. CLDR calls them "red circle" and so on.
_COLOURS = ("🔴🟥❤", "🟠🟧🧡", "🟡🟨💛", "🟢🟩💚", "🔵🟦💙", "🟣🟪💜", "🟤🟫🤎", "⚫⬛🖤", "⚪⬜🤍")

Annotations = Mapping[str, Mapping[str, list[str]]]  # The name is "tts"; keywords are "default".


def of_every_language(catalogues: Mapping[str, Catalog]) -> Files:
    return {tag: write(in_language(tag, catalogues.get(tag))) for tag in NAMED}


def of_page(catalogues: Mapping[str, Catalog]) -> Files:
    """Return the names in each of the page's languages, without the words that help a search."""
    return {
        f"names/{tag}.txt": write({e: Naming(n.name) for e, n in in_language(tag, c).items()})
        for tag, c in catalogues.items()
    }


def in_language(tag: str, catalogue: Catalog | None = None) -> Names:
    """Return a language's names. If the page speaks it, the built-in sets keep the page's own."""
    names = dict(_from_cldr(language)) if (language := named_language(tag)) else {}
    if catalogue is not None:
        for emoji, english in NAMES.items():
            names[emoji] = _renamed(names.get(emoji), translations.translate(catalogue, english))
    return names


@cache
def _from_cldr(tag: str) -> Names:
    main, *regional = map(_annotations, _LOCALES.get(tag, tag).split())
    names = {}
    for emoji in packs.every_emoji():
        entries = [each.get(emoji, {}) for each in (main, *regional)]
        called, keywords = (_texts(entries, field) for field in ("tts", "default"))
        if called:  # A few of the newest pictures have no name yet in some languages.
            names[emoji] = Naming(called[0], called[1:], keywords)
    for face, whole in _SAME_ANIMAL.items():
        names[face] = _renamed(names[face], names[whole].name)
    for circle, colour in _colours(main).items():
        names[circle] = _renamed(names[circle], colour)
    return names


def _colours(annotations: Annotations) -> dict[str, str]:
    """Return each circle's colour: a keyword that is part of its name, and of no other circle's.

    A language in which any circle has no such keyword keeps the whole names.
    """
    called = {shapes[0]: annotations[shapes[0]]["tts"][0] for shapes in _COLOURS}
    colours = {}
    for shapes in _COLOURS:
        circle, keywords = shapes[0], {k for shape in shapes for k in annotations[shape]["default"]}
        own = [k for k in sorted(keywords) if [c for c in called if k in called[c]] == [circle]]
        colours[circle] = max(
            (k for k in own if k != called[circle] and " " not in k), key=len, default=""
        )
    return colours if all(colours.values()) else {}


def _renamed(naming: Naming | None, name: str) -> Naming:
    return (
        naming._replace(name=name, others=(naming.name, *naming.others)) if naming else Naming(name)
    )


def _texts(entries: list[Mapping[str, list[str]]], field: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(text for entry in entries for text in entry.get(field, ())))


def _annotations(locale: str) -> Annotations:
    files = packages.files(packages.CLDR, "/annotations.json")
    file = files[f"annotations/{locale}/annotations.json"]
    return dict(json.loads(file)["annotations"].get("annotations", {}))
