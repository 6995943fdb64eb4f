"""A ticket says whether the player still wants something that takes time, such as a download."""

from collections.abc import Callable


class Ticket:
    """Stays open until its request is answered, or until the player no longer wants it.

    >>> ticket = Ticket()
    >>> ticket.on_close(lambda: print("closed"))
    >>> ticket.close(), ticket.close()
    closed
    (True, False)
    """

    def __init__(self, is_open: bool = True) -> None:
        self.is_open = is_open
        self._callbacks: list[Callable[[], object]] = []

    def close(self) -> bool:
        """Close the ticket, and return whether it was still open."""
        was_open, self.is_open = self.is_open, False
        while self._callbacks:
            self._callbacks.pop()()
        return was_open

    def on_close(self, callback: Callable[[], object]) -> None:
        """Call `callback` when the ticket closes, or now if it is closed already."""
        self._callbacks.append(callback)
        if not self.is_open:
            self.close()

    def replaced(self) -> "Ticket":
        """Close this ticket, and return a new one for the request that takes its place."""
        self.close()
        return Ticket()


CLOSED = Ticket(is_open=False)  # Use this where nothing has been requested.
