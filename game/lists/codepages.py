"""Lists the encodings that a word list may be in, by Python's names."""

from collections.abc import Sequence

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")

# The player can choose any of these. Each is shown by its usual name, with some of its letters.
CODE_PAGES = {
    "cp1252": "Windows-1252 (é ñ ü)",
    "cp1250": "Windows-1250 (ł č ő)",
    "cp1251": "Windows-1251 (ж я ї)",
    "cp1253": "Windows-1253 (α β γ)",
    "cp1254": "Windows-1254 (ğ ş ı)",
    "cp1255": "Windows-1255 (אבג)",
    "cp1256": "Windows-1256 (عربي)",
    "cp1257": "Windows-1257 (ā ė ų)",
    "cp1258": "Windows-1258 (ơ ư đ)",
    "cp874": "Windows-874 (ไทย)",
    "cp932": "Shift JIS (日本語)",
    "euc_jis_2004": "EUC-JP (日本語)",
    "gb18030": "GBK (简体)",
    "big5hkscs": "Big5 (繁體)",
    "cp949": "EUC-KR (한국어)",
    "mac-roman": "Mac Roman (é ñ ü)",
    "mac-cyrillic": "Mac Cyrillic (ж я ї)",
    "mac-latin2": "Mac CE (ł č ő)",
    "iso8859-2": "ISO 8859-2 (ł č ő)",
    "koi8-r": "KOI8-R (ж я ы)",
    "cp850": "DOS 850 (é ñ ü)",
    "cp866": "DOS 866 (ж я ы)",
    "utf-8": "UTF-8",
}
_OTHER_SCRIPTS = "cp1251 cp1253 cp1255 cp1256 cp874 cp932 euc_jis_2004 gb18030 big5hkscs cp949"
LATIN = dict.fromkeys(["bs", "cs", "hr", "hu", "pl", "ro", "sk", "sl", "sq", "sr"], "cp1250")
LATIN |= dict.fromkeys(["et", "lt", "lv"], "cp1257") | {"tr": "cp1254", "vi": "cp1258"}


def likely(languages: Sequence[str]) -> set[str]:
    """Return the encodings to guess among, for a browser with these languages.

    A short list is not enough to tell Latin code pages apart. Excel uses the code page of the
    computer's language, so the browser's language is the best hint.
    """
    pages = [LATIN.get(tag.partition("-")[0], "") for tag in languages] or [""]
    return {*UNICODE, *_OTHER_SCRIPTS.split(), pages[0] or "cp1252", *filter(None, pages)}
