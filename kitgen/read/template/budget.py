"""Counts the work that templates do, and stops a runaway one."""

from collections.abc import Iterator
from contextvars import ContextVar
from typing import Any

from kitgen import limits


class WorkBudget:
    """The work that one game's templates may still do."""

    def __init__(self) -> None:
        self.left = limits.TEMPLATE_STEPS

    def grant(self, steps: int) -> None:
        """Each card and deck earns a little more, so that a large game is not taken for a runaway."""
        if self.left >= 0:
            self.left = min(self.left + steps, limits.TEMPLATE_STEPS)

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise limits.exceeded("steps of template work", limits.TEMPLATE_STEPS, "use fewer or shorter loops")


BUDGET: ContextVar[WorkBudget] = ContextVar("budget")


def charge(value: object) -> int:
    """About how many characters `value` prints as. Walking it is paid for, so shared nesting cannot run away."""
    budget, total, todo = BUDGET.get(), 0, [value]
    while todo:
        item = todo.pop()
        if isinstance(item, str):
            total += len(item)
        elif isinstance(item, list | tuple | dict) and not hasattr(item, "at"):
            budget.spend(len(item))
            todo += item.values() if isinstance(item, dict) else item
            total += len(item)
        elif isinstance(item, int) and item.bit_length() > 200:
            raise limits.exceeded("digits in a number", 60)
        else:
            total += 1
    budget.spend(1 + total // 50)
    limits.enforce(total, limits.TEMPLATE_OUTPUT, "characters of template output")
    return total


def checked(value: object) -> Any:
    if isinstance(value, Iterator):
        value = list(value)
    charge(value)
    return value
