"""Has the names of the picker's groups, and the text of a card in the lesson on days."""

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


def day_after(day: str) -> str:
    return _("After {day}", day=day)
