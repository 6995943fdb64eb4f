"""Sends files and text to the workshop when they are dropped, pasted or chosen from a notice."""

from pyscript import document, when, window

from game.browser.dom import DomEvent, Element, create, root, take_files, with_fragment
from game.browser.panels.workshop_loader import WorkshopLoader

_FROM_THE_PAGE = "application/x-memory-match"  # This marks text that is dragged within the page.


def bind(workshop: WorkshopLoader) -> None:
    # This field is not in the page, because only a notice's button opens it.
    field = create("input", type="file")
    when("click", "#offer-to-open")(lambda: field.click())
    when("change", field)(lambda: workshop.send(root, "deck-given", take_files(field)))

    def take(event: DomEvent, files: list[Element], text: str) -> None:
        """Send on what was dropped or pasted. Text in a field stays there, unless it is a list."""
        is_list = text.strip().count("\n") >= 2 and _is_in_maker(event.target)
        if files or is_list or (text.strip() and not _is_field(event.target)):
            event.preventDefault()  # Otherwise the browser would leave the page to show it.
            if root.hasAttribute("data-board-only"):
                return
            if not files and text.startswith(with_fragment("") + "#"):
                window.location.hash = text.partition("#")[2]
            else:
                given = {"files": files, "text": text, "how": event.type}
                workshop.send(event.target, "cards-given", given)

    @when("dragstart", document)
    def mark_as_ours(event: DomEvent) -> None:
        event.dataTransfer.setData(_FROM_THE_PAGE, "yes")

    @when("dragover", document)
    def allow_drop(event: DomEvent) -> None:
        if "Files" in event.dataTransfer.types or not _is_field(event.target):
            event.preventDefault()

    @when("drop", document)
    def drop(event: DomEvent) -> None:
        if _FROM_THE_PAGE not in (data := event.dataTransfer).types:
            take(event, list(data.files), data.getData("text/plain"))
        elif not _is_field(event.target):
            event.preventDefault()

    @when("paste", document)
    def paste(event: DomEvent) -> None:
        files, text = list(event.clipboardData.files), event.clipboardData.getData("text/plain")
        # Copied cells come with a picture of them, which is not wanted. A copied file comes with
        # its name as text, which is not wanted either.
        is_text = text.strip() and "://" not in text and not any(f.name in text for f in files)
        take(event, [] if is_text else files, text)


def _is_field(target: Element) -> bool:
    return getattr(target, "type", "") in ("text", "textarea", "search")


def _is_in_maker(target: Element) -> bool:
    return _is_field(target) and bool(target.closest(".pair"))
