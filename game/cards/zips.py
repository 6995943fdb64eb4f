"""Unpacks files from a zip that may be damaged, or may lie about their size."""

import zipfile
import zlib

# zipfile raises these for a file that is cut or altered.
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)
_HAS_PASSWORD = 0x1  # This is a bit in a member's flags.


def is_plain(member: zipfile.ZipInfo) -> bool:
    """Return False for a password, or for a method whose output cannot be limited in size."""
    methods = zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED
    return member.compress_type in methods and not member.flag_bits & _HAS_PASSWORD


def unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes | None:
    """Return a file, cut to its stated size. Return None for a password or an unusual method."""
    if not is_plain(member):
        return None
    with archive.open(member) as file:
        return file.read(member.file_size + 1)
