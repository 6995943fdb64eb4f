"""Runs the dialog that cuts a square from a photo, by dragging or by keyboard."""

from collections.abc import Callable
from dataclasses import replace

from pyscript import when, window

from game.browser import faces
from game.browser.dom import ARROWS, DomEvent
from game.browser.notice import refusals_shown
from game.browser.workshop import scaling
from game.browser.workshop.dialogs import Dialog
from game.browser.workshop.preparation import preparing
from game.cards import cropping
from game.cards.card import Photo
from game.cards.cropping import Frame
from game.decks.editing import Place

ZOOMS = {"+": 0.9, "=": 0.9, "-": 1 / 0.9}
STEP = 0.1  # An arrow key moves the frame by this share of its side.


class Cropper:
    def __init__(self, put: Callable[[Place, Photo], None]) -> None:
        """Make the dialog, which will call `put` with the card and its new photo."""
        self.dialog, self._put = Dialog("crop-dialog", on_close=self._closed), put
        find = self.dialog.find
        self._image, self._box, self._zoom = find("img"), find("#crop-frame"), find("#crop-zoom")
        self._cuts: dict[bytes, tuple[bytes, Frame]] = {}  # each crop's whole photo, and its frame
        self._grip: tuple[float, float] | None = None  # from the finger to the frame's centre
        when("pointerdown", find("#crop-area"))(self._grab)
        when("pointermove", find("#crop-area"))(self._drag)
        when("lostpointercapture", find("#crop-area"))(self._let_go)
        when("keydown", self._box)(self._key)
        when("input", self._zoom)(
            lambda: self._show(self._frame.resized(1 - float(self._zoom.value)))
        )
        when("click", find("#crop-done"))(self._cut)
        when("click", find("#crop-undo"))(self._restore)

    async def ask(self, place: Place, photo: Photo) -> None:
        """Open the dialog. It uses the photo's sharper original file, if that is still there."""
        self._place, self._photo = place, photo
        self._whole, frame = self._cuts.get(photo.data, (photo.data, None))
        for source in scaling.originals.get(self._whole), faces.blob(self._whole):
            if source and await self._load(source):
                break
        self.dialog.find("#crop-undo").hidden = not (photo.fills and frame)
        self.dialog.open()
        size = self._image.naturalWidth, self._image.naturalHeight
        self._box.parentElement.style.setProperty("--shape", size[0] / size[1])
        self._show(frame if frame and frame[:2] == size else cropping.largest(*size))
        self._box.focus()

    async def _load(self, source: object) -> bool:
        self._closed()
        self._source, self._image.src = source, window.URL.createObjectURL(source)
        return await scaling.has_loaded(self._image)  # A file may have gone since it was picked.

    def _closed(self) -> None:
        window.URL.revokeObjectURL(self._image.src)

    def _show(self, frame: Frame) -> None:
        self._frame, (left, top) = frame, frame.corner
        style = self._box.style
        style.left, style.top = f"{left / frame.width:%}", f"{top / frame.height:%}"
        style.width = f"{frame.side / frame.width:%}"
        style.height = f"{frame.side / frame.height:%}"
        self._zoom.value = 1 - frame.share

    def _point(self, event: DomEvent) -> tuple[float, float]:
        shown = self._image.getBoundingClientRect()
        scale = self._frame.width / shown.width
        return (event.clientX - shown.left) * scale, (event.clientY - shown.top) * scale

    def _grab(self, event: DomEvent) -> None:
        """Start dragging the frame. A press outside the frame moves it to the finger."""
        (x, y), frame = self._point(event), self._frame
        self._grip = (frame.x - x, frame.y - y) if event.target == self._box else (0, 0)
        event.currentTarget.setPointerCapture(event.pointerId)
        event.preventDefault()
        self._box.focus()
        self._drag(event)

    def _drag(self, event: DomEvent) -> None:
        if self._grip:
            x, y = self._point(event)
            self._show(self._frame.centred_on(x + self._grip[0], y + self._grip[1]))

    def _let_go(self) -> None:
        self._grip = None

    def _key(self, event: DomEvent) -> None:
        frame = self._frame
        if event.key in ARROWS:
            right, down = (each * STEP * frame.side for each in ARROWS[event.key])
            self._show(frame.centred_on(frame.x + right, frame.y + down))
        elif event.key in ZOOMS and not (event.ctrlKey or event.metaKey):
            self._show(frame.resized(frame.share * ZOOMS[event.key]))
        elif event.key == "Enter" and not event.repeat:
            self.dialog.find("#crop-done").click()
        else:
            return
        event.preventDefault()

    async def _cut(self) -> None:
        async with preparing:
            with refusals_shown():
                if self.dialog.is_open:  # After a double press, the first has closed the dialog.
                    data = await scaling.cropped(self._source, self._frame)
                    self._cuts[data] = self._whole, self._frame
                    self._finish(replace(self._photo, data=data, fills=True))

    def _restore(self) -> None:
        self._finish(replace(self._photo, data=self._whole, fills=False))

    def _finish(self, new: Photo) -> None:
        if self.dialog.is_open:
            self.dialog.close()
            self._put(self._place, new)
