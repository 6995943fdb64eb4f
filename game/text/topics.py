"""Names the number games and the picker's groups, and words a card of the lesson in days."""

from game.text.catalogue import N_, _

GROUPS = {
    "nature": N_("Animals and nature"),
    "food": N_("Food and drink"),
    "places": N_("Travel, places and sky"),
    "activities": N_("Sport and play"),
    "objects": N_("Clothes and objects"),
    "people": N_("People and faces"),
    "colours": N_("Colours and shapes"),
}


def times_table(number: int) -> str:
    return _("{number} times table", number=number)


def day_after(day: str) -> str:
    return _("After {day}", day=day)


def sums(most: int) -> str:
    return _("Sums to {number}", number=most)
