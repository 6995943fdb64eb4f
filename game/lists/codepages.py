"""Lists the encodings that a word list may be in, by Python's names."""

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")

# Excel's plain "CSV" is in one of these. Each has its usual name, and letters to know it by.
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
}
# These are offered but never guessed, as on short lists they took the place of right answers.
RARE = {
    "mac-latin2": "Mac CE (ł č ő)",
    "iso8859-2": "ISO 8859-2 (ł č ő)",
    "koi8-r": "KOI8-R (ж я ы)",
    "cp850": "DOS 850 (é ñ ü)",
    "cp866": "DOS 866 (ж я ы)",
}
GUESSED = (*UNICODE, *CODE_PAGES)
