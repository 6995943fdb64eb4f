import gzip
import io
import zipfile

import pytest

from game.site import packages, sources
from game.site.bytecode import compile_game
from game.site.errors import SiteError


def named(site, part):
    (data,) = [data for name, data in site.items() if part in name]
    return data


def test_the_runtime_is_shipped_unmodified(site):
    for name, data in site.items():
        folder, _, file = name.partition("/")
        if folder.startswith("pyodide.") and file:
            assert data == packages.files(packages.PYODIDE)[file]
        elif file:
            assert data == packages.files(packages.PYSCRIPT)[f"dist/{file}"]
    assert named(site, ".wasm").startswith(b"\0asm")


def test_the_notices_name_every_licence(site):
    for words in "Apache License", "Mozilla Public License", "PSF License", "Noto Emoji":
        assert words.encode() in site["licenses.txt"]


def test_only_bytecode_that_players_need_is_shipped(site):
    library = zipfile.ZipFile(io.BytesIO(gzip.decompress(named(site, "library.")))).namelist()
    assert {"csv.pyc", "encodings/cp1252.pyc", "pyscript/__init__.pyc"} <= set(library)
    assert not {"argparse.pyc", "ssl.pyc", "lzma.pyc", "csv.py"} & set(library)
    game = zipfile.ZipFile(io.BytesIO(named(site, "game."))).namelist()
    assert [name for name in game if name.startswith("game/site") or name.endswith(".py")] == []


def test_a_new_import_brings_its_modules():
    source = b"""
def later():
    import datetime, lzma, shlex
    from xml.dom import minidom
    datetime.datetime.strptime(b"".decode("shift_jis"), "")
    minidom.parseString("")
"""
    library = compile_game((*sources.shipped_python().items(), ("game/new.py", source))).library
    wanted = "lzma shlex xml/dom/minidom xml/dom/expatbuilder _strptime encodings/shift_jis"
    assert {f"{module}.pyc" for module in wanted.split()} <= library.keys()


def test_a_syntax_error_is_named():
    with pytest.raises(SiteError, match=r"broken\.py.*line 2"):
        compile_game((("game/broken.py", b"\ndef"),))
