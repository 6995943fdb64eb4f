from game.engine.options import Options, read_options, write_options


def test_only_what_differs_from_the_default_is_written():
    assert write_options(Options()) == {}
    assert write_options(Options(pace="2", lang="de")) == {"pace": "2", "lang": "de"}


def test_a_damaged_field_falls_back_alone():
    fields = {"pace": "fast", "clock": "off", "lang": "xx", "colour": "", "pictures": "words"}
    unknown = ["pace=fast", "lang=xx", "colour", "pictures=words"]
    assert read_options(fields, ["en"]) == (Options(clock="off"), unknown)
