from string import Formatter

import pytest

from game.site import translations

CATALOGUES = translations.catalogues()
TEMPLATE = [message for message in translations.template() if message.id]


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_the_promised_languages_are_there():
    assert {"ar", "de", "es", "fr", "ja"} <= CATALOGUES.keys()


@pytest.mark.parametrize("tag", CATALOGUES)
def test_every_message_is_translated_with_its_placeholders(tag):
    catalogue = CATALOGUES[tag]
    ids = {message.id for message in catalogue if message.id}
    assert ids == {message.id for message in TEMPLATE}, "run `make messages`"
    for source in TEMPLATE:
        message = catalogue[source.id]
        forms = message.string if source.pluralizable else [message.string]
        wanted = placeholders(source.id[1] if source.pluralizable else source.id)
        assert not message.fuzzy, source.id
        assert len(forms) == (catalogue.num_plurals if source.pluralizable else 1), source.id
        for index, form in enumerate(forms):
            assert form, source.id
            # Arabic says "one" and "two" in the noun itself.
            implied = {"count"} & wanted if tag == "ar" and index in (1, 2) else set()
            assert placeholders(form) | implied == wanted, source.id
