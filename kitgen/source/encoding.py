"""Turns a file's bytes into text, and says so where it had to guess the encoding."""

import codecs
import re

from kitgen.diagnostics import Place, Problems, failure, quoted

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What other code pages' letters look like when they are read as cp1252.
_MISREAD = (
    (r"[a-z][‚‡ˆ‰Š‹ƒ„”][a-z]|[a-z] … [a-z].*[a-z]‡", "cp850 (DOS) or mac-roman"),
    (r"[À-ÿ]{5}", "cp1251 (Cyrillic) or cp1253 (Greek)"),
    (r"[a-z][³¹¿Ÿ][a-z]", "cp1250 (Central European)"),
)


def decode(data: bytes, file: str, problems: Problems, encoding: str | None = None) -> str:
    """Text with `\\n` line ends. A byte-order mark wins over `encoding`, and so does text that is plainly UTF-8."""
    encoding = next((name for bom, name in _BOMS if data.startswith(bom)), encoding)
    if encoding and _is_resaved(data, encoding):
        hint = "save all your card files as UTF-8, and then remove encoding: or --encoding"
        problems.warn("encoding", f"this file is UTF-8 and not {encoding}, so it was read as UTF-8", Place(file), hint)
        encoding = "utf-8"
    head = data[:400]
    if not encoding and head.count(0) > len(head) // 4:
        encoding = "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        text = data.decode(encoding or "utf-8")
    except LookupError:
        hint = "try utf-8, cp1252, cp1250 or cp850"
        raise failure("encoding", f"{quoted(encoding)} is not an encoding", Place(file), hint) from None
    except ValueError as error:
        place = Place(file, data.count(b"\n", 0, getattr(error, "start", 0)) + 1)
        if encoding:
            hint = "save it as UTF-8, or name its encoding with --encoding"
            raise failure("encoding", f"this file is not {encoding} text", place, hint) from None
        text = _decode_legacy(data, place, problems)
    if "\0" in text:
        raise failure("encoding", "this is not a text file", Place(file), "save it as UTF-8 text")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _is_resaved(data: bytes, encoding: str) -> bool:
    """Whether a file that is said to be in an old code page is UTF-8, which such text almost never is by chance."""
    try:
        return not codecs.lookup(encoding).name.startswith("utf") and not data.decode("utf-8").isascii()
    except (LookupError, ValueError):
        return False


def _decode_legacy(data: bytes, place: Place, problems: Problems) -> str:
    text = data.decode("cp1252", errors="replace")
    for pattern, likely in (*_MISREAD, ("\ufffd", "cp850 (DOS) or cp1250")):
        if found := re.search(pattern, text[:100_000]):
            sample = quoted(text[max(found.start() - 8, 0) : found.start() + 10])
            raise failure(
                "encoding",
                f"this file is not UTF-8, and as Windows text (cp1252) it reads {sample}; it looks like {likely}",
                Place(place.file, text.count("\n", 0, found.start()) + 1),
                f"pass --encoding {likely.split()[0]}, or save the file as UTF-8",
                (("--encoding", likely.split()[0]),),
            )
    hint = "if letters look wrong, name the encoding with --encoding, or save the file as UTF-8"
    problems.warn("encoding", "this file is not UTF-8, so it was read as Windows text (cp1252)", place, hint)
    return text
