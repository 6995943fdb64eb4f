"""Records from the microphone, and releases it however the recording ends."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from pyodide.ffi import JsException
from pyscript import document, when, window
from pyscript.ffi import to_js

from game.browser import playback
from game.browser.dom import Element
from game.browser.notice import dismiss, notify
from game.cards.refusal import Cause, Refusal
from game.cards.soundfile import MAX_SECONDS
from game.decks.ticket import CLOSED, Ticket
from game.text import making

PATIENCE_SECONDS = 8  # After this long, the player may not have noticed the browser's prompt.
# These filters are meant for calls. They would remove "s" and "ll" as noise.
_UNFILTERED = {"audio": {"echoCancellation": False, "noiseSuppression": False}}
_CAUSES: dict[str, Cause] = {
    "NotAllowedError": "microphone-refused",
    "SecurityError": "microphone-refused",
    "NotReadableError": "microphone-busy",
    "AbortError": "microphone-busy",
}


class Take(NamedTuple):
    file: Element
    is_finished: bool  # It was ended on purpose or by the time limit, and was not interrupted.


class Microphone:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self.request = CLOSED  # This is open while the game waits for permission.
        self._stream: Element = None
        self._recorder: Element = None
        self._finished: Element = None  # the last recorder that was stopped on purpose
        self._timer: asyncio.TimerHandle | None = None
        when("visibilitychange", document)(lambda: self.stop() if document.hidden else None)

    @property
    def is_on(self) -> bool:
        return self._stream is not None

    def start(self) -> Awaitable[Awaitable[Take] | None]:
        """Ask for the microphone. The result is the future recording, or None after `stop`.

        The ticket is made before anything is awaited, so that even an immediate `stop` closes it.
        """
        self.request = self.request.replaced()
        self._wait(PATIENCE_SECONDS, lambda: notify(making.prompt_unanswered()))
        return self._open(self.request)

    async def _open(self, request: Ticket) -> Awaitable[Take] | None:
        devices = getattr(window.navigator, "mediaDevices", None)
        if not request.is_open:
            return None
        if not (window.isSecureContext and devices and getattr(window, "MediaRecorder", None)):
            self.stop()
            raise Refusal("microphone-missing" if window.isSecureContext else "microphone-insecure")
        playback.set_purpose("play-and-record")
        try:
            stream = await devices.getUserMedia(to_js(_UNFILTERED))
            if request.is_open:
                return self._record(stream)
            _release(stream)
        except JsException as error:
            if request.is_open:
                self.stop()
                raise Refusal(_CAUSES.get(error.name, "microphone-missing")) from None
        return None

    def stop(self, is_finished: bool = False) -> None:
        recorder, stream = self._recorder, self._stream
        if recorder and is_finished:
            self._finished = recorder
        self._recorder = self._stream = None
        self.request.close()
        if self._timer:
            self._timer.cancel()
        if recorder and recorder.state != "inactive":
            recorder.stop()
        if stream:
            _release(stream)
        playback.set_purpose("auto")
        self._on_change()

    def _record(self, stream: Element) -> Awaitable[Take]:
        def ended(event: Element) -> None:
            take.set_result(Take(event.data, self._finished is recorder))
            # It ended by itself, because the microphone was taken away.
            if self._recorder is recorder:
                self.stop()

        def out_of_time() -> None:
            self.stop(is_finished=True)
            notify(making.recording_too_long())

        take: asyncio.Future[Take] = asyncio.Future()
        self._stream = stream  # If what follows fails, `stop` releases it.
        recorder = self._recorder = window.MediaRecorder.new(stream)
        recorder.ondataavailable = ended
        recorder.start()
        self.request.close()
        dismiss()
        self._wait(MAX_SECONDS, out_of_time)
        return take

    def _wait(self, seconds: float, then: Callable[[], None]) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_event_loop().call_later(seconds, then)
        self._on_change()


def _release(stream: Element) -> None:
    for track in stream.getTracks():
        track.stop()
