"""Turns a file's bytes into text."""

import re

import chardet

from kitgen.diagnostics import Place, Problems, failure, quoted

# What spreadsheet programs and editors save. With more to choose from, short files are told apart less well.
# Without ISO 8859-1, chardet takes a Windows file with only an accent or two for code page 850.
_LIKELY = (
    "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932", "cp949", "gb18030",
    "big5hkscs", "iso8859-1", "cp850", "cp874", "mac-roman", *(f"cp{page}" for page in range(1250, 1259)),
)  # fmt: skip


def decode(data: bytes, file: str, problems: Problems, encoding: str | None = None) -> str:
    """Text with `\\n` line ends. `encoding` holds for files that are not Unicode, so saving one anew is safe."""
    name = encoding_of(data, encoding)
    try:
        text = data.decode(name)
    except LookupError:
        raise failure("encoding", f"{quoted(name)} is not an encoding", Place(file), "try cp1252 or cp1250") from None
    except ValueError as error:
        place = Place(file, data.count(b"\n", 0, getattr(error, "start", 0)) + 1)
        raise failure("encoding", f"this file is not {name} text", place, "save it as UTF-8") from None
    if "\0" in text:
        raise failure("encoding", "this is not a text file", Place(file), "save it as UTF-8 text")
    is_plain = name in ("utf-8", "utf-8-sig") or text.isascii()
    if not is_plain and (word := re.search(r"\w{0,15}[^\0-~]\w{0,15}", text)):
        hint = "if letters look wrong, save the file as UTF-8, or name its encoding with --encoding"
        problems.note("encoding", f"read this file as {name} text, as in {quoted(word[0])}", Place(file), hint)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(data: bytes, named: str | None = None) -> str:
    found = chardet.detect(
        data, include_encodings=_LIKELY, max_bytes=len(data) + 1, prefer_superset=True, compat_names=False
    )["encoding"]
    return named if named and not (found or "").startswith("utf") else found or "utf-8"
