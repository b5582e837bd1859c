"""The link of a Google Sheet, as the key `url` holds it."""

import re

from kitgen.diagnostics import Invalid, quoted
from kitgen.read.source import keys

_LINK = r"(?:https?://)?docs\.google\.com/(?:a/[\w.-]+/)?spreadsheets/(?:u/\d+/)?d/(e/)?([\w-]{10,200})(?:[/?#]\S*)?"


def plain_link(value: object) -> str:
    """Only the sheet's id is kept of what was typed, so nothing else in it can steer a request."""
    text = keys.TEXT.read(value).strip()
    if not (found := re.fullmatch(_LINK, text, re.ASCII)):
        hint = "open the sheet, and copy its address, which starts with https://docs.google.com/spreadsheets/d/"
        raise Invalid(f"{quoted(text)} is not the link of a Google Sheet", hint)
    return f"https://docs.google.com/spreadsheets/d/{f'e/{found[2]}/pubhtml' if found[1] else found[2]}"


def workbook_address(link: str) -> str:
    """Where Google gives the whole sheet as XLSX. One that is published to the web has an address of its own."""
    link = plain_link(link)
    return f"{link.removesuffix('html')}?output=xlsx" if link.endswith("/pubhtml") else f"{link}/export?format=xlsx"
