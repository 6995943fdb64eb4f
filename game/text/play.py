"""The words of a game: card labels, announcements, the result and the review."""

from collections.abc import Callable

from game.engine.review import Review
from game.engine.session import Table
from game.text.catalogue import _, ngettext

Namer = Callable[[Table, int], str]  # what the face-up card at a position is called


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def player(table: Table, seat: int) -> str:
    return _("Computer") if _is_computer(table, seat) else _("Player {number}", number=seat + 1)


def label(table: Table, position: int, name_of: Namer) -> str:
    face, owner = table.view.cards[position]
    row, column = table.board.place(position)
    if face is None:
        return _("face down, row {row}, column {column}", row=row, column=column)
    card = {"name": name_of(table, position), "row": row, "column": column}
    if owner is None:
        return _("{name}, row {row}, column {column}", **card)
    if table.players == "1":
        return _("{name}, matched, row {row}, column {column}", **card)
    who = player(table, owner)
    return _("{name}, matched by {player}, row {row}, column {column}", player=who, **card)


def dealt(table: Table) -> list[str]:
    rows, columns = table.board.rows, table.board.columns
    return [_("New game: {columns} by {rows} cards.", rows=rows, columns=columns), *_turn(table)]


def flipped(table: Table, name_of: Namer, by_computer: bool) -> list[str]:
    """The last flip, and what came of it."""
    view = table.view
    position = view.flips[-1]
    name = name_of(table, position)
    if by_computer:  # the focus is elsewhere, so nothing else tells where the card lies
        row, column = table.board.place(position)
        card = {"name": name, "row": row, "column": column}
        seen = _("Computer flips {name}, row {row}, column {column}.", **card)
    else:
        seen = _("{name}.", name=name)
    if view.mismatch:
        return [seen, _("No match."), *_turn(table)]
    if view.showing:
        return [seen]
    if view.over:
        return [seen, _("Match!")]
    left = view.pairs - view.found
    progress = ngettext("{count} pair to go.", "{count} pairs to go.", left)
    return [seen, _("Match!"), progress, *_turn(table)]


def turned_back() -> str:
    return _("Turned back.")


def result(table: Table, seconds: float) -> str:
    if table.players == "1":
        return _solo_result(table.view.moves, seconds if table.options.clock == "on" else None)
    low, high = sorted(table.view.scores)
    winner = table.view.scores.index(high)
    if low == high:
        return ngettext(
            "Draw, {count} pair to {low}.", "Draw, {count} pairs to {low}.", high, low=low
        )
    return ngettext(
        "{player} wins, {count} pair to {low}.",
        "{player} wins, {count} pairs to {low}.",
        high,
        low=low,
        player=player(table, winner),
    )


def reviewed(review: Review, moves: int) -> str:
    slips = ngettext("{count} slip", "{count} slips", review.slips)
    lucky = ngettext("{count} lucky match", "{count} lucky matches", review.lucky)
    tally = _(
        "You had {slips} and {lucky}.",
        slips=slips if review.slips else _("no slips"),
        lucky=lucky if review.lucky else _("no lucky matches"),
    )
    return f"{_against_par(review.par, moves)} {tally}"


def _against_par(par: int, moves: int) -> str:
    if moves == par:
        return ngettext(
            "Right on par: a perfect memory needs {count} move too.",
            "Right on par: a perfect memory needs {count} moves too.",
            par,
        )
    return ngettext(
        "Par, with a perfect memory, is {count} move.",
        "Par, with a perfect memory, is {count} moves.",
        par,
    )


def _solo_result(moves: int, seconds: float | None) -> str:
    if seconds is None:
        return ngettext(
            "Well done! It took {count} move.", "Well done! It took {count} moves.", moves
        )
    return ngettext(
        "Well done! {count} move in {time}.",
        "Well done! {count} moves in {time}.",
        moves,
        time=clock(seconds),
    )


def _turn(table: Table) -> list[str]:
    if table.players == "1":
        return []
    if _is_computer(table, table.view.turn):
        return [_("Computer's turn.")]
    return [_("Player {number}'s turn.", number=table.view.turn + 1)]


def _is_computer(table: Table, seat: int) -> bool:
    return table.players == "computer" and seat == 1
