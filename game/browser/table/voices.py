"""Chooses a voice for a language. It must be on the device, or the text would go to a server."""

import re
from functools import cache

from pyodide.ffi import JsException
from pyscript import window

from game.browser.dom import Element

# Apple lists these joke and robot voices before its good ones. Safari shows their kind in
# `voiceURI`, and other browsers give only the name.
_ODD = (
    r"eloquence|speech\.synthesis\.voice\.(?!alex)|^(albert|bad news|bahh|bells|boing|bubbles|"
    r"cellos|eddy|flo|fred|good news|grandma|grandpa|jester|junior|kathy|organ|ralph|reed|rocko|"
    r"sandy|shelley|superstar|trinoids|whisper|wobble|zarvox)\b"
)
# Devices have several tags for these languages. `Intl` knows of others, such as `iw` for Hebrew.
_SAME = {"no": "nb", "tl": "fil", "cmn": "zh"}
_CANTONESE = r"(zh|zho|chi)[-_](.*[-_])?(yue|hk|hkg|mo|mac)(?![a-z])"
# Each of these codes stands for one or more of Unicode's scripts.
_SCRIPTS = {"Jpan": "Hani Hira Kana", "Kore": "Hang Hani", "Hans": "Hani", "Hant": "Hani"}


def best(tag: str) -> Element:
    """Return the best voice for a language, or None.

    A normal voice comes before a joke voice. Next, the region decides: the one in the tag, then the
    browser's, then the language's largest. Last, the device's default voice is preferred.
    """
    language = _parts(tag)[0]
    likely = _likely(language).baseName
    wishes = [_parts(each) for each in (tag, *window.navigator.languages, likely)]
    regions = [region for other, region in wishes if other == language and region]

    def faults(voice: Element) -> tuple[bool, int, bool]:
        region = _parts(voice.lang)[1]
        is_odd = re.search(_ODD, f"{voice.name} {getattr(voice, 'voiceURI', '')}", re.I)
        rank = regions.index(region) if region in regions else len(regions)
        return bool(is_odd), rank, not getattr(voice, "default", False)

    local = (voice for voice in window.speechSynthesis.getVoices() if voice.localService)
    return min((v for v in local if _parts(v.lang)[0] == language), key=faults, default=None)


def tag_of(voice: Element) -> str:
    """Return a voice's language as a standard tag. Chrome on Android chooses a voice by that."""
    return "-".join(filter(None, _spelt(voice.lang)))


def can_be_in(tag: str, text: str) -> bool:
    """Return whether a text has letters of a language's script, or no letters at all.

    A lone Latin or Greek letter does not count, as in "7 x 8" or "2π".
    """
    letters = re.sub(r"(?<![^\W\d])[A-Za-zΑ-ω](?![^\W\d])|[\W\d_]", "", text)
    return not letters or bool(_script(tag).test(letters))


@cache
def _script(tag: str) -> Element:
    """Return a JavaScript pattern for a language's letters. Python's `re` knows no scripts."""
    script = _likely(tag).script
    classes = (rf"\p{{Script={name}}}" for name in _SCRIPTS.get(script, script).split())
    return window.RegExp.new("|".join(classes), "u")


def _likely(tag: str) -> Element:
    """Return a tag with the script and the region that are most likely for it."""
    return window.Intl.Locale.new(tag).maximize()


def _parts(tag: str) -> tuple[str, str]:
    """Return the language that a tag stands for, and its region. `zh-HK` is not Mandarin."""
    language, region = _spelt(tag)
    return "yue" if re.match(_CANTONESE, tag, re.I) else _SAME.get(language, language), region


@cache
def _spelt(tag: str) -> tuple[str, str]:
    """Return the language and region in a tag. Android writes `en_us` or `eng-USA-f000`."""
    language, *others = re.split("[-_]", tag)
    regions = (part[:2].upper() for part in others if part.isalpha() and len(part) in (2, 3))
    try:
        return window.Intl.Locale.new(language).language, next(regions, "")
    except JsException:  # Some voices name no language.
        return "", ""
