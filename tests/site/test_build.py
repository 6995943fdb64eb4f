import io
import re
import zipfile
import zlib

from game.site import packages, sources
from game.site.bytecode import compile_game


def named(site, part):
    (data,) = [data for name, data in site.items() if part in name]
    return data


def modules(site, archive):
    return set(zipfile.ZipFile(io.BytesIO(zlib.decompress(named(site, f"{archive}.")))).namelist())


def with_changes(changes):
    python = sources.shipped_python()
    return compile_game.__wrapped__(  # The cache keeps the site's own, for other tests.
        tuple((name, data + changes.get(name, b"")) for name, data in python.items())
    )


def test_the_runtime_is_shipped_unmodified(site):
    for name, data in site.items():
        folder, _, file = name.partition("/")
        if folder.startswith("pyodide.") and file:
            assert data == packages.files(packages.PYODIDE)[file.replace(".js", ".mjs")]
        elif folder.startswith("pyscript."):
            assert data == packages.files(packages.PYSCRIPT)[f"dist/{file}"]
    assert named(site, ".wasm").startswith(b"\0asm")


def test_the_notices_give_every_licence_in_full(site):
    text = " ".join(site["licenses.txt"].decode().split())
    for words in (
        "Apache License Version 2.0",
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "Permission is hereby granted, free of charge",
        "provided that the above copyright notice and this permission notice appear in all copies",
        "Noto Emoji",
        "UNICODE LICENSE V3",
        *(library.replace("qrcodegen", "Nayuki") for library in sources.LIBRARIES),
    ):
        assert words in text
    assert not re.search("<year>|Internet Systems Consortium", text)


def test_the_start_has_only_what_the_classic_game_needs(site):
    start = modules(site, "library") | modules(site, "game")
    assert {"pyscript/__init__.pyc", "game/engine/rules.pyc"} <= start
    unneeded = r"argparse|ssl|lzma|urllib|chardet|qrcodegen|cp125|\.py$"
    unneeded += "|lists/|workshop/|deckfile|topics|naming|editing|finding"
    assert [name for name in start if re.search(unneeded, name)] == ["asyncio/sslproto.pyc"]
    assert {"qrcodegen.pyc", "game/lists/reader.pyc"} <= modules(site, "workshop")
    assert {"chardet/models/models.bin", "encodings/cp1250.pyc"} <= modules(site, "encodings")
    assert {"game/lists/workbooks/book.pyc", "xml/etree/ElementTree.pyc"} <= modules(
        site, "workbooks"
    )


def test_the_offline_copy_is_within_its_size(site):
    assert sum(len(zlib.compress(data)) for data in site.values()) < 9_500_000


def test_every_module_of_the_game_is_shipped(site):
    archives = "game", "workshop", "encodings", "workbooks"
    shipped = set().union(*(modules(site, name) for name in archives))
    missing = {name for name in sources.shipped_python() if f"{name}c" not in shipped}
    assert missing == {"game/browser/boot/sitecustomize.py"}  # which is in the library


def test_a_new_import_brings_its_modules(tmp_path, monkeypatch):
    (tmp_path / "Program Files (x86)").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "Program Files (x86)"))
    source = b"""
def later():
    import datetime, lzma, shlex
    from xml.dom import minidom
    datetime.datetime.strptime("", "")
    minidom.parseString("")
"""
    library = with_changes({"game/engine/rules.py": source})["library"]
    wanted = "lzma shlex xml/dom/minidom xml/dom/expatbuilder _strptime"
    assert {f"{module}.pyc" for module in wanted.split()} <= library.keys()


def test_the_loader_knows_the_line_with_which_pyscript_installs_itself(site):
    def count(part):
        return sum(b"import pyscript as _pyscript" in site[name] for name in site if part in name)

    assert (count("loader."), count("pyscript.")) == (1, 1)
