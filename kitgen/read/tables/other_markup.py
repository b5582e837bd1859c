"""Turns other tools' markup in card text into styles, line breaks and icon names."""

import html
import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from kitgen.diagnostics import Place
from kitgen.read.source.files import IMAGE_NAME
from kitgen.read.source.values import Map, as_text, with_texts
from kitgen.read.tables.reading import Reading
from kitgen.read.tables.table import Table
from kitgen.styles import CLOSES, OPENS, Style, rewritten, styled

IsIcon = Callable[[str], bool]
WEB_ADDRESS = re.compile(r"https?://\S+|www\.\S+")
_STYLES: dict[str, Style] = {
    "b": "bold", "strong": "bold", "i": "italic", "em": "italic", "cite": "italic", "u": "underline",
    "s": "strike", "del": "strike", "strike": "strike", "sup": "superscript", "sub": "subscript",
}  # fmt: skip
_BLOCKS = "p div ul ol list h1 h2 h3 h4 center hr".split()
_NAMES = "|".join((*_STYLES, *_BLOCKS, *r"span font color size a url small big tt left right br li img \*".split()))
_HTML_TAG = re.compile(rf"<(/?)({_NAMES})((?:=|\s+[\w-]+\s*=)[^<>]{{0,300}}|\s*/?)>", re.I)
_BBCODE_TAG = re.compile(rf"\[(/?)({_NAMES})(=[^\[\]]{{0,300}}|)\]", re.I)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{2,6}|#x[0-9a-fA-F]{2,5});")
_EMPHASIS = re.compile(r"(?<![\w{])(__?|~~)(?=[^\s_~])([^_~\n]{1,500})(?<!\s)\1(?!\w)")
_EMPHASES: dict[str, Style] = {"_": "italic", "__": "bold", "~~": "strike"}
_WORD = r"([a-zA-Z][\w-]{0,40})"
_ICON = re.compile(rf"(?<![^\s(\[+\-\d:/>\ufde0-\ufdeb]):(?=\w\w){_WORD}:(?![^\W\d])|\{{\{{{_WORD}\}}\}}|@\[{_WORD}\]")
BRACKETED = re.compile(rf"\[(?=\w\w){_WORD}\]")
_SENTENCE_END = re.compile(r"[.!?…。！？][\"'”’)*]*$")
# A quick first look. It starts with one set of signs, so that the search can skip from sign to sign.
_SIGNS = re.compile(r"[<&\[_~%\\|:{](?:(?<=[<&\[_~%\\|])|(?<=\{)\{|(?<=:)[\w-]+:)")


def marked_cells(records: list[Map], newline: str | None) -> Iterator[tuple[Map, str]]:
    """The few cells that may hold markup."""
    for entries in records:
        if newline or _SIGNS.search("\n".join([v if type(v) is str else as_text(v) for v in entries.values()])):
            yield from ((entries, key) for key in entries if newline or _SIGNS.search(as_text(entries[key])))


def apply_markup(table: Table, cuts: Mapping[Place, str], is_icon: IsIcon) -> None:
    for entries, key, typed in cut_texts(table, cuts) if "comments" in table.reading.as_typed else ():
        entries[key] = typed
    change = partial(rewritten, change=partial(converted, reading=table.reading, is_icon=is_icon))
    for entries, key in marked_cells(table.cards, table.reading.newline):
        entries[key] = with_texts(entries[key], change)


def cut_texts(table: Table, cuts: Mapping[Place, str]) -> Iterator[tuple[Map, str, str]]:
    """The rules texts, as typed, of which YAML takes the start for a label, or the end of a sentence for a comment."""
    key = table.roles.get("text", "")
    for entries in table.cards if cuts else ():
        typed = cuts.get(entries.place(key)) if key in entries else None
        if typed and (re.search(r"^&|\S #(\d| of )", typed) or not _SENTENCE_END.search(entries[key])):
            yield entries, key, typed


def converted(text: str, reading: Reading, is_icon: IsIcon) -> str:
    if IMAGE_NAME.fullmatch(text) or WEB_ADDRESS.fullmatch(text):
        return text
    markup, as_typed = set(reading.markup) - {"comments"}, reading.as_typed
    text = text.replace(reading.newline, "\n") if reading.newline else text
    if markup and "newline" not in as_typed:
        text = re.sub(r" *\\n *", "\n", text)
    if markup and "codes" not in as_typed:
        text = re.sub(" *%n *", "\n", text).replace("\\q", '"')
        text = _ICON.sub(lambda found: f"{{{found[found.lastindex or 0].lower()}}}", text)
    if "html" not in as_typed:
        text = _ENTITY.sub(lambda found: html.unescape(found[0]), _with_tags(text, _HTML_TAG, "html" in markup))
    if "bbcode" not in as_typed:  # [B] or [U] alone is more often a game's own symbol.
        text = _with_tags(text, _BBCODE_TAG, "bbcode" in markup and "[/" in text)
    if "codes" in markup:
        text = BRACKETED.sub(lambda found: f"{{{found[1].lower()}}}" if is_icon(found[1].lower()) else found[0], text)
    return _EMPHASIS.sub(lambda found: styled(found[2], _EMPHASES[found[1]]), text) if "markdown" in markup else text


def _with_tags(text: str, tags: re.Pattern[str], unpaired_too: bool) -> str:
    """A block's edges are marked with a vertical tab, so that those which meet make one line break."""
    closed = {found[2].lower() for found in tags.finditer(text) if found[1]}
    paired = {"br", "hr", *closed, *(("li", "*") if closed & {"ul", "ol", "list"} else ())}
    changed = tags.sub(lambda found: _tag(found) if unpaired_too or found[2].lower() in paired else found[0], text)
    if changed == text:
        return text
    for style, opens in OPENS.items():  # A style that is never closed ends with its cell.
        changed += CLOSES[style] * (changed.count(opens) - changed.count(CLOSES[style]))
    return "\n".join(part.strip() for part in changed.split("\v") if part.strip())


def _tag(found: re.Match[str]) -> str:
    closes, name = bool(found[1]), found[2].lower()
    if name in _STYLES:
        return (CLOSES if closes else OPENS)[_STYLES[name]]
    if name in ("li", "*"):
        return "" if closes else "\v• "
    if name == "img" and (source := re.search(r"([\w-]+)\.(?:png|svg|jpe?g|gif|webp)\b", found[3], re.I)):
        return f"{{{source[1].lower()}}}"
    return "\n" if name == "br" else "\v" if name in _BLOCKS else ""
