"""Turns the bytes of a file into text, however it was saved."""

import codecs
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress

BOMS = {codecs.BOM_UTF32_LE: "utf-32", codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16"}
# What Windows saves in, by country. In the Asian ones, a byte of a character may be that of a backslash.
LEGACY = ("cp1252", "cp932", "gbk", "cp950", "cp949", "cp1251", "cp1250", "cp1253", "cp1254")


def decode(data: bytes, fits: Callable[[str], bool] | None = None) -> tuple[str, str]:
    """Return the text of a file and the encoding that it turned out to have. `fits` helps to tell legacy ones apart."""
    declared = re.search(rb"^[ \t]*#.*?coding[:=][ \t]*([-\w.]+)", b"\n".join(data[:400].splitlines()[:2]), re.M)
    candidates = [encoding for bom, encoding in BOMS.items() if data.startswith(bom)]
    if len(data) > 3 and b"\0" in data[:2] and data[:400].count(0) > len(data[:400]) / 4:
        candidates.append("utf-16-be" if data[0] == 0 else "utf-16-le")
    candidates.append("utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8")
    for encoding in [*candidates, *([declared[1].decode()] if declared else [])]:
        with suppress(ValueError, LookupError):
            return data.decode(encoding), encoding
    for encoding in LEGACY if fits else LEGACY[:1]:
        with suppress(ValueError):
            text = data.decode(encoding)
            if not fits or fits(text):
                return text, encoding
    return decode(data) if fits else (data.decode("latin-1"), "latin-1")


def composed(name: str) -> str:
    """Return the usual spelling of a name. A Mac may write ë as e and two dots."""
    return unicodedata.normalize("NFC", name)


def without_accents(text: str) -> str:
    """The marks that are letters' own, as in the scripts of India, stay."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
