"""Keeps the controls and the address in agreement with the game."""

from pyscript import document, window

from game.browser import language
from game.browser.dom import by_id, create, set_text
from game.engine.board import BOARDS
from game.engine.decks import SETS, capacity
from game.engine.options import Options
from game.engine.session import Table
from game.text import notices


def chosen(group: str) -> str:
    return str(document.querySelector(f"[name={group}]:checked").value)


def read_options() -> Options:
    lang = by_id("language").value
    return Options(
        pace=by_id("pace").value,
        clock="off" if by_id("hide-clock").checked else "on",
        memory=by_id("memory").value,
        pictures=by_id("pictures").value,
        lang="" if lang == language.of_browser() else lang,
    )


def draw_settings(table: Table) -> None:
    options = table.options
    _draw_boards(table)
    _draw_decks(table.deck.name)
    document.querySelector(f"[name=players][value='{table.players}']").checked = True
    by_id("pace").value = options.pace
    by_id("hide-clock").checked = options.clock == "off"
    by_id("memory").value = options.memory
    by_id("language").value = options.lang or language.of_browser()


def fragment() -> str:
    return str(window.location.hash).removeprefix("#")


def address(fragment: str) -> str:
    page = str(window.location.href).partition("#")[0]
    return f"{page}#{fragment}" if fragment else page


def keep_in_address(new: str) -> None:
    if new != fragment():
        window.history.replaceState(None, "", address(new))


def _draw_boards(table: Table) -> None:
    room = capacity(table.deck)
    reason = notices.boards_limited(room)
    for radio in by_id("boards").elements:
        radio.checked = radio.value == table.board.name
        radio.disabled = too_large = BOARDS[radio.value].pairs > room
        for name, value in ("title", reason), ("aria-describedby", "board-limit"):
            if too_large:
                radio.setAttribute(name, value)
            else:
                radio.removeAttribute(name)
    set_text(by_id("board-limit"), reason if by_id("boards").querySelector(":disabled") else "")


def _draw_decks(current: str) -> None:
    """Own cards join the list once they exist."""
    select = by_id("pictures")
    if not select.querySelector(f"[value={current}]"):
        select.append(create("option", value=current))
    for option in select.options:
        if option.value not in SETS:
            set_text(option, notices.own_deck(option.value))
    select.value = current
