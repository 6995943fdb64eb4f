"""Ordinary mistakes in a fork get a sentence, not a traceback."""

import errno

import pytest

from game.site import art, bytecode, sources, translations
from game.site.build import build
from game.site.errors import SiteError


@pytest.mark.parametrize(
    ("right", "wrong"), [("[files]", "[files"), ("[files]", "[file]"), ("game.bin", "gmae.bin")]
)
def test_a_typo_in_pyscript_toml(site, monkeypatch, right, wrong):
    read = sources.top_level
    monkeypatch.setattr(sources, "top_level", lambda name: read(name).replace(right, wrong))
    with pytest.raises(SiteError, match=r"^pyscript\.toml: "):
        build()


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("pt_BR.po", "", r"Rename .* to pt-BR\.po"),
        ("xx.po", "", r"Cannot read .*xx\.po"),
        ("it.po", 'msgid "Easy"\nmsgstr "Facile\n', r"it\.po: line 2"),
    ],
)
def test_a_bad_catalogue(tmp_path, monkeypatch, name, text, message):
    (tmp_path / name).write_text(text)
    monkeypatch.setattr(translations, "LOCALES", tmp_path)
    with pytest.raises(SiteError, match=message):
        translations.catalogues()


def test_an_unknown_picture():
    with pytest.raises(SiteError, match="no picture for “aple”"):
        art.address("aple")


def test_a_full_temporary_folder(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(bytecode, "write_files", full)
    with pytest.raises(SiteError, match="temporary folder: No space left"):
        bytecode.compile_game(())
