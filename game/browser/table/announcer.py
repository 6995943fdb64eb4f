"""Tells a screen reader what just happened."""

from game.browser.dom import by_id
from game.browser.notice import say
from game.engine import events
from game.engine.table import Table
from game.text import play, results


def announce(table: Table, event: events.Event) -> None:
    sentences = play.announcement(table, event)
    match event:
        case events.Finished() | events.Undone() if table.view.over:
            say(*sentences, *results.sentences(table))
        # Add to the text and do not replace it, because a slow voice may still be reading it.
        case events.TurnedBack():
            by_id("announcer").append(" ", *sentences)
        case events.Configured(before) if before.lang != table.options.lang:
            by_id("announcer").replaceChildren()
        case events.Configured():
            pass
        case _:
            say(*sentences)
