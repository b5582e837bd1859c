"""Turns other tools' markup in card text into styles, line breaks and icon names, and finds where it is needed."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator

from kitgen.diagnostics import Level, Place, Problem, Problems, quoted
from kitgen.patterns import pattern
from kitgen.source.files import IMAGE_NAME
from kitgen.source.tables.options import ReadOptions
from kitgen.source.tables.roles import WEB_ADDRESS
from kitgen.source.values import Map
from kitgen.styles import CLOSES, OPENS, Style, styled

_STYLES: dict[str, Style] = {
    "b": "bold", "strong": "bold", "i": "italic", "em": "italic", "cite": "italic", "u": "underline",
    "s": "strike", "del": "strike", "strike": "strike", "sup": "superscript", "sub": "subscript",
}  # fmt: skip
_BLOCKS = "p div ul ol list h1 h2 h3 h4 center".split()
_DROPPED = "span font color size a url small big tt left right".split()
_NAMES = "|".join((*_STYLES, *_BLOCKS, *_DROPPED, "br", "hr", "li", "img", r"\*"))
_HTML_TAG = pattern(rf"<(/?)({_NAMES})((?:=|\s+[\w-]+\s*=)[^<>]{{0,300}}|\s*/?)>", re.I)
_ENTITY = pattern(r"&(?:[a-zA-Z]{2,8}|#\d{2,6}|#x[0-9a-fA-F]{2,5});")
_BBCODE_TAG = pattern(rf"\[(/?)({_NAMES})(=[^\[\]]{{0,300}}|)\]", re.I)
_EMPHASIS: tuple[tuple[re.Pattern[str], Style], ...] = (
    (pattern(r"(?<![\w{])__(?=[^\s_])([^_\n]{1,500})(?<!\s)__(?!\w)"), "bold"),
    (pattern(r"(?<![\w{])_(?=[^\s_])([^_\n]{1,500})(?<!\s)_(?!\w)"), "italic"),
    (pattern(r"~~(?=\S)([^~\n]{1,500})(?<!\s)~~"), "strike"),
    # kitgen's own markup leaves stars around a mere sign alone, where Markdown does not.
    (pattern(r"(?<![\w*])\*([^\w\s*/+\-(),.]{1,5})\*(?![\w*])"), "italic"),
)
_ICON = pattern(
    r"(?<![^\s(\[+\-\d:/>\ufde0-\ufdeb]):([a-zA-Z][\w-]{1,40}):(?![^\W\d])|\{\{([a-zA-Z][\w-]{0,40})\}\}|@\[([a-zA-Z][\w-]{0,40})\]"
)
_BREAK = pattern(r" *(?:%n|\\n) *")
# A backslash and an n that are no part of a Windows path.
_TYPED_BREAK = pattern(r"(?<![A-Za-z])\\n|\\n(?![a-z])")
# A bar between two phrases, and not between two choices such as Fire|Water.
_BAR_BREAK = pattern(r" [a-zà-ÿ]+[.!?]?\|[A-ZÀ-Þ]\w* ")
_CLOSING_TAG = pattern(r"</|<br", re.I)
# A quick first look. It starts with one set of signs, so that the search can skip from sign to sign.
_SIGNS = pattern(r"[<&\[_~%\\|:{*](?:(?<=[<&\[_~%\\|])|(?<=\{)\{|(?<=:)[\w-]+:|(?<=\*)[^\w\s*]{1,5}\*)")


def _tag(found: re.Match[str]) -> str:
    closes, name = bool(found[1]), found[2].lower()
    if name in _STYLES:
        return (CLOSES if closes else OPENS)[_STYLES[name]]
    if name in ("li", "*"):
        return "" if closes else "\v• "
    if name == "img" and (source := re.search(r"([\w-]+)\.(?:png|svg|jpe?g|gif|webp)\b", found[3], re.I)):
        return f"{{{source[1].lower()}}}"
    return "\n" if name == "br" else "\v" if name in _BLOCKS or name == "hr" else ""


def _with_tags(text: str, tags: re.Pattern[str]) -> str:
    """A block's edges are marked with a vertical tab, so that those which meet make one line break."""
    text, times = tags.subn(_tag, text)
    if times:
        for style, opens in OPENS.items():  # A style that is never closed ends with its cell.
            text += CLOSES[style] * (text.count(opens) - text.count(CLOSES[style]))
        text = "\n".join(part.strip() for part in text.split("\v") if part.strip())
    return text


def _from_html(text: str) -> str:
    import html

    return _ENTITY.sub(lambda found: html.unescape(found[0]), _with_tags(text, _HTML_TAG))


def _from_bbcode(text: str) -> str:
    # [B] or [U] alone is more often a game's own symbol.
    return _with_tags(text, _BBCODE_TAG) if re.search(r"\[/|\[br\]", text, re.I) else text


def _from_markdown(text: str) -> str:
    for emphasis, style in _EMPHASIS:
        text = emphasis.sub(lambda found, style=style: styled(found[1], style), text)  # type: ignore[misc]
    return text


def _from_codes(text: str) -> str:
    """What card tools add to any of the three: line breaks, quotes and icons."""
    text = _BREAK.sub("\n", text).replace("\\q", '"')
    return _ICON.sub(lambda found: f"{{{found[found.lastindex or 0].lower()}}}", text)


_CONVERTERS: dict[str, Callable[[str], str]] = {"html": _from_html, "bbcode": _from_bbcode, "markdown": _from_markdown}


def _is_text(value: str) -> bool:
    return not (IMAGE_NAME.fullmatch(value) or WEB_ADDRESS.fullmatch(value))


def converted(text: str, markups: Collection[str], newline: str | None) -> str:
    if newline and newline in text and _is_text(text):
        text = text.replace(newline, "\n")
    if markups and _SIGNS.search(text) and _is_text(text):
        text = _from_codes(text)
        for name in (name for name in _CONVERTERS if name in markups):
            text = _CONVERTERS[name](text)
    return text


def suggest_markup(records: list[Map], options: ReadOptions, problems: Problems) -> None:
    """Tells once of each markup that the cards hold and that is not asked for."""
    found: dict[tuple[str, str], Problem] = {}
    for entries in records:
        for key, value in entries.items():
            if isinstance(value, str) and (value.isalnum() or not _SIGNS.search(value)):
                continue
            for text in _texts(value):
                for option in _needed(text, options) if _is_text(text) else ():
                    # With no tag that closes, <s> or &amp; may be meant as typed.
                    level: Level = "note" if option[1] == "html" and not _CLOSING_TAG.search(text) else "warning"
                    if option not in found or (found[option].level, level) == ("note", "warning"):
                        found[option] = _problem(level, option, text, entries.place(key))
    if ("--newline", "\\n") in found:  # There is only one such option.
        found.pop(("--newline", "|"), None)
    problems.extend(found.values())


def _needed(text: str, options: ReadOptions) -> Iterator[tuple[str, str]]:
    has_codes = _ICON.search(text) or "%n" in text or text.count("\\q") > 1
    for name, convert in _CONVERTERS.items():
        if name not in options.markup and (convert(text) != text or (name == "markdown" and has_codes)):
            yield "--markup", name
    if not options.newline and _TYPED_BREAK.search(text):
        yield "--newline", "\\n"
    if not options.newline and _BAR_BREAK.search(text):
        yield "--newline", "|"


def _problem(level: Level, option: tuple[str, str], text: str, place: Place) -> Problem:
    what, hint = "another tool's markup", f"pass --markup {option[1]}, or add it under markup: in game.yaml"
    if option[0] == "--newline":
        what = f"{option[1]} for a line break"
        hint = f"pass --newline \"{option[1]}\", or put newline: '{option[1]}' in game.yaml"
    message = f"{quoted(text, 50)} seems to hold {what}, which prints as typed"
    return Problem(level, "markup", message, place, hint, options=(option,))


def _texts(value: object) -> Iterable[str]:
    if isinstance(value, str):
        return (value,)
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return (text for item in items for text in _texts(item))
