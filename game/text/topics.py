"""Names the topics, the number games and the picker's groups."""

from game.text.catalogue import N_, _

TOPICS = {
    "clothes": N_("Clothes"),
    "body": N_("Body"),
    "weather": N_("Weather"),
    "school": N_("School"),
    "home": N_("Home"),
    "food": N_("Food"),
    "fruit": N_("Fruit"),
    "vegetables": N_("Vegetables"),
    "treats": N_("Treats"),
    "farm": N_("Farm"),
    "wild": N_("Wildlife"),
    "sea": N_("Sea"),
    "birds": N_("Birds"),
    "bugs": N_("Bugs"),
    "nature": N_("Nature"),
    "transport": N_("Transport"),
    "town": N_("Town"),
    "sport": N_("Sport"),
    "music": N_("Music"),
    "toys": N_("Toys"),
    "tools": N_("Tools"),
    "colours": N_("Colours"),
    "feelings": N_("Feelings"),
}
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


def sums(most: int) -> str:
    return _("Sums to {number}", number=most)
