"""Prepares a document that was written for another program, so that Jinja2 does not stumble over it."""

import re
from collections.abc import Mapping

# Stands inside `{{`, `{%` or `{#` while Jinja2 runs, so that it sees text there.
SHIELD = "\ufdd3"
_EMBEDDED = re.compile(r"data:image/[\w.+-]+(?:;[\w=-]+)*;base64,([A-Za-z0-9+/=]+(?:\n[ \t]*[A-Za-z0-9+/=]{40,})*)")
_ID = re.compile(r"\{#(?=[^\s{}]{0,300}[^\s{}#](?: [^{}#\n]{0,300})?\})")
_COMMENT_SIGN = re.compile(r"\{#|#\}")
# Jekyll's ways to say where a site's files are.
_SITE = re.compile(
    r"""\{\{ *site\.(?:base|github\.)?url *\}\}|\{\{ *["']([^"'\n]*)["'] *\| *(?:relative|absolute)_url *\}\}"""
    r"|\{% *link ([^%\n]*?) *%\}"
)
_SITE_PART = re.compile(r"\{%-? *include(?:_relative)? +([\w/-]+\.(?:html|md|liquid))[^%\n]*%\}")
_PAGE_VALUE = re.compile(r"\{\{ *page\.(\w+) *\}\}")
_RAW = re.compile(r"\{%-? *(?:end)?raw *-?%\}")
WITHOUT_DATA = re.compile(r"\{\{ *(?:page_break\(\)|columns\([1-4]\)) *\}\}")
_TEMPLATE = re.compile(r"\{(?=[{%#])")


def without_embedded(text: str, embedded: list[str]) -> str:
    """Moves each picture's base64 text to `embedded`, and leaves `data:` with its number there."""

    def moved(found: re.Match[str]) -> str:
        embedded.append(found[1])
        return f"data:{len(embedded) - 1}"

    return _EMBEDDED.sub(moved, text)


def for_a_game(text: str) -> str:
    """`{#setup}` is a heading's id, unless a `#}` further on makes it the start of a comment."""

    def shielded(found: re.Match[str]) -> str:
        following = _COMMENT_SIGN.search(found.string, found.end())
        return found[0] if following and following[0] == "#}" else f"{{{SHIELD}#"

    return _ID.sub(shielded, _without_site(text))


def for_no_game(text: str, settings: Mapping[str, object]) -> str:
    """There is no data, so what looks like a template is text; but for page breaks and columns."""
    text = _RAW.sub("", _without_site(text))
    text = _PAGE_VALUE.sub(lambda found: " ".join(str(settings.get(found[1], found[0])).split()), text)
    return _TEMPLATE.sub(lambda found: "{" if WITHOUT_DATA.match(text, found.start()) else "{" + SHIELD, text)


def _without_site(text: str) -> str:
    """A web site's part stays as text, to be reported where it is read; but kitgen prints contents of its own."""
    text = _SITE_PART.sub(lambda found: "" if "toc" in found[1].lower() else f"{{{SHIELD}{found[0][1:]}", text)
    return _SITE.sub(lambda found: found[1] or found[2] or "", text)
