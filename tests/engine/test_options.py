from game.engine import remembered
from game.engine.board import TINY
from game.engine.options import Options, for_a_friend, read_options, write_options

ALL_CHANGED = Options("2", "off", "perfect", "up", "off", "on", "on", "on", "board", "de")


def test_only_what_differs_from_the_default_is_written():
    assert write_options(Options()) == {}
    assert write_options(Options(pace="2", lang="de")) == {"pace": "2", "lang": "de"}


def test_a_damaged_field_falls_back_alone():
    fields = {"pace": "fast", "clock": "off", "lang": "xx", "colour": "", "pictures": "words"}
    unknown = ["pace=fast", "lang=xx", "colour", "pictures=words"]
    assert read_options(fields, ["en"]) == (Options(clock="off"), unknown)


def test_a_friend_gets_only_the_options_that_change_the_game():
    assert len(write_options(ALL_CHANGED)) == len(Options._fields)
    sent = write_options(for_a_friend(ALL_CHANGED))
    assert list(sent) == ["pace", "clock", "memory", "start", "numbers"]


def test_a_deck_file_remembers_all_but_the_computer_the_screen_and_the_language():
    opened = remembered.options(remembered.write(TINY, ALL_CHANGED), Options())
    assert opened == ALL_CHANGED._replace(memory="good", screen="page", lang="")
