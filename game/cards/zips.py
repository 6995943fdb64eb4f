"""Unpacks files from a zip that may be damaged, or may lie about their size."""

import zipfile
import zlib

# zipfile raises these for a file that is cut or altered.
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)
_HAS_PASSWORD = 0x1  # This is a bit in a member's flags.


def is_plain(member: zipfile.ZipInfo) -> bool:
    """Return False for a password, or for a method that unpacks without a bound."""
    methods = zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED
    return member.compress_type in methods and not member.flag_bits & _HAS_PASSWORD


def unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes | None:
    """Return no more than the stated size, or None for a password or an unusual packing."""
    if not is_plain(member):
        return None
    with archive.open(member) as file:
        return file.read(member.file_size + 1)
