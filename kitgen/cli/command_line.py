"""Writes arguments as a command that can be pasted into bash or Windows' Command Prompt."""

import os
import re
import shlex
from collections.abc import Sequence


def _quoted(argument: str) -> str:
    """Double quotes mean the same to bash and the Command Prompt, but for a few signs that the user has typed."""
    if re.fullmatch(r"[\w@+=:,./-]+", argument):
        return argument
    if os.name != "nt" and re.search(r'[$`"!](?!$)|[`"]$|\\(?:\\|$)', argument):
        return shlex.quote(argument)
    return f'"{argument}"'


def command_line(arguments: Sequence[str]) -> str:
    return " ".join(["kitgen", *map(_quoted, arguments)])
