"""Regular expressions that are compiled when first used. A run needs few of them, and all would slow its start."""

import re
from typing import cast


class _Uncompiled:
    def __init__(self, source: str, flags: int) -> None:
        self.pattern, self._flags = source, flags

    def __getattr__(self, name: str) -> object:
        found = vars(self)[name] = getattr(re.compile(self.pattern, self._flags), name)
        return found


def pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """As `re.compile`, for a module's constants. Use its methods: the functions of `re` do not take it."""
    return cast(re.Pattern[str], _Uncompiled(source, flags))
