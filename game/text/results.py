"""Has the texts for a finished game: the result, a friend's score, and the review."""

from game.engine.board import TINY
from game.engine.review import Review, review
from game.engine.table import Table
from game.text import play
from game.text.catalogue import _, ngettext


def result(table: Table) -> str:
    if table.players == "1":
        return _solo(table)
    if table.options.is_gentle:
        return _("Well done! You found every pair together.")
    low, high = sorted(table.view.scores)
    if low == high:
        return ngettext(
            "Draw, {count} pair to {low}.", "Draw, {count} pairs to {low}.", high, low=low
        )
    return ngettext(
        "{player} wins, {count} pair to {low}.",
        "{player} wins, {count} pairs to {low}.",
        high,
        low=low,
        player=play.player(table.players, table.view.scores.index(high)),
    )


def comparison(table: Table) -> str:
    """Return how the score compares with a friend's. A repeated deal gives its first score."""
    ours, theirs, said = table.score, table.to_beat, []
    if ours and table.past.first_try:
        said.append(
            ngettext(
                "Your first try took {count} move.", "Your first try took {count} moves.", ours
            )
        )
    if 0 < ours < theirs:
        said.append(_("You beat your friend's score of {moves}!", moves=theirs))
    elif 0 < ours == theirs:
        said.append(_("You equalled your friend's score of {moves}.", moves=theirs))
    elif 0 < theirs < ours:
        said.append(_("Your friend's score of {moves} still stands.", moves=theirs))
    return " ".join(said)


def review_of(table: Table) -> Review | None:
    """Return the review. There is none if the cards were shown first, or on the Tiny board."""
    has_review = table.scored and table.view.over and not table.past.was_face_up
    return review(table.view) if has_review and table.board != TINY else None


def review_text(table: Table) -> str:
    if not (figures := review_of(table)):
        return ""
    memory = _("Even a perfect memory could not have done better.")
    if figures.slips:
        memory = ngettext(
            "A perfect memory would have saved {count} move.",
            "A perfect memory would have saved {count} moves.",
            figures.slips,
        )
    luck = ngettext(
        "{count} pair was a lucky guess.", "{count} pairs were lucky guesses.", figures.lucky
    )
    # In a deal that is played again, such a pair may have been remembered.
    return f"{memory} {luck}" if figures.lucky and not table.past.was_played else memory


def progress(table: Table) -> str:
    """Return how far the player has come through a deck that is larger than its board."""
    if table.options.counts == "off" or not (met := table.progress):
        return ""
    if met == len(table.deck.pairs):
        return _("You have now met all {count} pairs.", count=met)
    return _("You have met {met} of the {count} pairs.", met=met, count=len(table.deck.pairs))


def sentences(table: Table) -> list[str]:
    return [result(table), comparison(table), review_text(table), progress(table)]


def daily_lines(table: Table, site: str) -> list[str]:
    """Return a daily result for a chat. Each move is a square, so it reveals no card."""
    faces = [table.view.places[position].face for position in table.view.flips]
    moves = zip(faces[::2], faces[1::2], strict=True)
    squares = "".join("🟩" if first == second else "⬜" for first, second in moves)
    shown = squares if len(squares) <= 60 else squares[:59] + "…"
    seen = _("Cards seen before the game") * table.past.is_known
    start = {"up": _("Face up"), "look": _("Look first"), "down": seen}[table.options.start]
    lines = [f"{site} {table.source.day}", start, result(table), shown if table.scored else ""]
    return [line for line in lines if line]


def _solo(table: Table) -> str:
    moves = table.view.moves
    if table.options.counts == "off":
        return _("Well done! You found every pair.")
    if table.options.clock == "off":
        return ngettext(
            "Well done! It took {count} move.", "Well done! It took {count} moves.", moves
        )
    return ngettext(
        "Well done! {count} move in {time}.",
        "Well done! {count} moves in {time}.",
        moves,
        time=play.clock(table.clock.counted),
    )
