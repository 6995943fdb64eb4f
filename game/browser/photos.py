"""The player's photos: scaled down here, and held only in this page's memory."""

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from game.browser import faces
from game.browser.announce import notify, say
from game.browser.dom import Element, Event, by_id, create, listen
from game.browser.screen import Screen
from game.engine.decks import twins
from game.engine.refusal import Refusal
from game.engine.session import Session
from game.engine.wordlist import MAX_CHARACTERS
from game.text import notices

MAX_PHOTOS = 100
MAX_MEGABYTES = 50
SIDE = 512  # pixels: sharp on the largest card of a phone


class PhotoForm:
    def __init__(self, session: Session, screen: Screen) -> None:
        self._session, self._screen = session, screen
        self._picks = 0
        listen(by_id("photos"), "change", self._pick)
        listen(by_id("photo-list"), "input", self._rename)

    def redraw(self) -> None:
        fields = list(by_id("photo-list").querySelectorAll("input"))
        by_id("photo-status").textContent = notices.photos_ready(len(fields)) if fields else ""
        for number, field in enumerate(fields, 1):
            field.placeholder = notices.photo(number)
            field.setAttribute("aria-label", notices.photo_field(number))

    async def _pick(self, event: Event) -> None:
        files = list(event.target.files)
        event.target.value = ""
        if not files:
            return
        refusals: list[Refusal] = []
        try:
            _check_limits(files)
            if (photos := await self._scale_all(files, refusals)) is None:
                return
            self._use(photos)
        except Refusal as refusal:
            refusals.append(refusal)
        self.redraw()
        if refusals:
            notify(" ".join(map(notices.refused, refusals)), near=by_id("photo-actions"))

    async def _scale_all(
        self, files: list[Element], refusals: list[Refusal]
    ) -> list[Element] | None:
        """One at a time, as a decoded photo takes some 50 MB. None if a later pick took over."""
        self._picks += 1
        pick, progress = self._picks, by_id("photo-progress")
        photos: dict[bytes, Element] = {}  # by content, so that the same photo counts once
        progress.max, progress.hidden = len(files), False
        say(notices.photo_progress(1, len(files)))
        for done, file in enumerate(files):
            progress.value = done
            by_id("photo-status").textContent = notices.photo_progress(done + 1, len(files))
            try:
                photo = await _scale(file)
                photos.setdefault((await photo.arrayBuffer()).to_bytes(), photo)
            except JsException:
                refusals.append(Refusal("unreadable", name=file.name))
            if pick != self._picks:
                return None
        progress.hidden = True
        return list(photos.values())

    def _use(self, photos: list[Element]) -> None:
        addresses = [window.URL.createObjectURL(photo) for photo in photos]
        unused = addresses
        try:
            self._session.new_game(deck=twins("photos", addresses))
            unused, faces.photo_names = list(faces.photo_names), dict.fromkeys(addresses, "")
        finally:
            for address in unused:
                window.URL.revokeObjectURL(address)
        by_id("photo-list").replaceChildren(*map(_list_item, addresses))

    def _rename(self, event: Event) -> None:
        faces.photo_names[event.target.previousSibling.src] = event.target.value.strip()
        self._screen.refresh()


def _check_limits(files: list[Element]) -> None:
    if len(files) > MAX_PHOTOS:
        raise Refusal("too-many-photos", limit=MAX_PHOTOS)
    for file in files:
        if file.size > MAX_MEGABYTES * 1_048_576:
            raise Refusal("photo-too-big", name=file.name, limit=MAX_MEGABYTES)


async def _scale(file: Element) -> Element:
    """The middle square of a photo, upright, as a JPEG."""
    bitmap = await window.createImageBitmap(file)  # which heeds the camera's orientation
    try:
        side = min(bitmap.width, bitmap.height)
        left, top = (bitmap.width - side) / 2, (bitmap.height - side) / 2
        canvas = window.OffscreenCanvas.new(SIDE, SIDE)
        context = canvas.getContext("2d", to_js({"willReadFrequently": True}))
        context.fillStyle, context.imageSmoothingQuality = "white", "high"
        context.fillRect(0, 0, SIDE, SIDE)
        context.drawImage(bitmap, left, top, side, side, 0, 0, SIDE, SIDE)
        return await canvas.convertToBlob(to_js({"type": "image/jpeg", "quality": 0.85}))
    finally:
        bitmap.close()


def _list_item(address: str) -> Element:
    item = create("li")
    field = create("input", type="text", maxLength=MAX_CHARACTERS, dir="auto", autocomplete="off")
    item.append(faces.image(address), field)
    return item
