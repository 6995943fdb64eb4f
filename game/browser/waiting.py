"""Waits for anything slow, with a progress bar, a check for stalls, "Try again" and a ticket."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from game.browser import notice
from game.cards.refusal import Refusal
from game.decks.ticket import Ticket
from game.text.catalogue import _
from game.text.refusals import refused

Callback = Callable[[], object]

STALL_SECONDS = 15
TRYING_SECONDS = 0.6  # A download can fail at once, so "Trying again…" shows for this long.

_tasks: set[asyncio.Task[None]] = set()  # asyncio itself keeps only a weak reference to a task.
_retries: list[Callback] = []  # "Try again" calls these.


def wait_for(
    work: Awaitable[object],
    then: Callback = lambda: None,
    ticket: Ticket | None = None,
    again: Callback | None = None,
    name: str = "",
) -> None:
    """When `work` is done, close the ticket and call `then`, unless it was closed already.

    If `work` has nothing to wait for, `then` is called before this function returns. Safari needs
    that, because it lets a page play a sound, print or share only during a click.

    A `Refusal` becomes a notice that begins with `name`. If a download has failed, the notice has
    the button "Try again", which calls `again`.
    """

    async def run(ticket: Ticket) -> None:
        try:
            await work
        except Refusal as refusal:
            if ticket.close():
                _report(refusal, again, name)
            return
        if ticket.close():
            with notice.refusals_shown(name):
                then()

    # An eager task runs at once until it has to wait. Pyodide has them, but Python 3.11 does not.
    coroutine, loop = run(ticket or Ticket()), asyncio.get_event_loop()
    task = asyncio.Task(coroutine, loop=loop, eager_start=True)  # type: ignore[call-arg]
    _tasks.add(task)
    task.add_done_callback(_forget)


def progress_bar(ticket: Ticket, text: str) -> Callable[[float], None]:
    """Show the progress bar until the ticket closes. Return a callback that takes 0 to 1."""

    def show(fraction: float) -> None:
        if ticket.is_open:
            notice.show_progress(text, fraction)

    show(0)
    ticket.on_close(notice.hide_progress)
    return show


def offer_again(text: str, again: Callback) -> None:
    """Show a notice with "Try again". The button repeats every wait that has this notice."""
    notice.notify(text, "offer-to-retry")
    notice.focus_if_lost("offer-to-retry")
    _retries.append(again)
    notice.ticket.on_close(_retries.clear)


def try_again() -> None:
    def retry() -> None:
        if ticket.close():  # Otherwise the player has closed the notice, or another has come.
            notice.dismiss()
            for again in retries:
                again()

    retries = [*_retries]
    notice.notify(_("Trying again…"), "offer-to-retry")
    ticket = notice.ticket
    asyncio.get_event_loop().call_later(TRYING_SECONDS, retry)


@contextmanager
def on_stall(then: Callback, progress: Callable[[], int] = int) -> Iterator[None]:
    """Call `then` if the count that `progress` returns stays the same for `STALL_SECONDS`.

    boot/watchdog.js does the same job before Python has started.
    """
    loop = asyncio.get_event_loop()
    timer = loop.call_later(1, lambda: tick(0, 0))

    # This counts ticks, because the clock also runs while a phone is busy or asleep.
    def tick(idle: int, before: int) -> None:
        nonlocal timer
        idle = idle + 1 if (now := progress()) == before else 0
        if idle < STALL_SECONDS:
            timer = loop.call_later(1, tick, idle, now)
        else:
            then()

    try:
        yield
    finally:
        timer.cancel()


def _forget(task: asyncio.Task[None]) -> None:
    _tasks.discard(task)
    if not task.cancelled():
        task.result()  # If the task has raised an error, this gets it into the console.


def _report(refusal: Refusal, again: Callback | None, name: str) -> None:
    if again and refusal.cause in ("not-loaded", "stalled", "not-on-site"):
        offer_again(refused(refusal, name), again)
    else:
        notice.show_refusal(refusal, name)
