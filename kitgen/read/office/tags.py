"""Finds a template's tags in text that a word processor has been at."""

import re

TAG = re.compile(r"(?<!\\)\{(?:\{(?:(?!\{[{%]).)*?\}\}|%(?:(?!\{[{%]).)*?%\}|#(?:(?!\{#).)*?#\})", re.S)
_QUOTED = re.compile(
    r"""[«»]\s*([^«»]*?)\s*[«»]|["“”„]([^"“”„]*)["“”„]|['‘’‚]((?:[^'‘’‚]|(?<=\w)’(?=\w))*)['‘’‚]|([–−])|\s"""
)


def straightened(text: str) -> str:
    """With the quotes, dashes and spaces inside its tags as they were typed."""

    def plain(found: re.Match[str]) -> str:
        if found.lastindex in (None, 4):
            return "-" if found[4] else " "
        return '"' + " ".join(found[found.lastindex].replace('"', '\\"').split("\n")) + '"'

    return TAG.sub(lambda tag: _QUOTED.sub(plain, tag[0]), text)
