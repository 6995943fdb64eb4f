"""Holds the visit's decks in `history.state`, which survives a reload but ends with the tab."""

from collections.abc import Callable, Mapping

from pyscript import window

from game.browser.dom import Element, fragment, held, replace_entry


def count() -> int:
    return max(0, held("count", 0))


def read() -> object:
    state = window.history.state
    return state.to_py(depth=4) if hasattr(state, "to_py") else None


def write(fields: Mapping[str, object]) -> bool:
    return replace_entry(fragment(), fields)


async def visit_latest(then: Callable[[], None]) -> None:
    """Call `then` at the entry with the latest decks, if the page was loaded at an older one.

    That happens when the player jumps back several entries. Finding out needs `window.navigation`.
    """
    navigation = getattr(window, "navigation", None)
    if navigation and (here := navigation.currentEntry):
        latest = max((each for each in navigation.entries() if each.sameDocument), key=_count_of)
        for entry in (latest, here) if _count_of(latest) > count() else ():
            await navigation.traverseTo(entry.key).finished
            then()


def _count_of(entry: Element) -> int:
    """Return the count that `replace_entry` has left with any entry in the history."""
    return number if isinstance(number := entry.getState(), int) else 0
