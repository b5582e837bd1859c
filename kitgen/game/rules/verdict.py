"""What the rules say of one deck, in full and in short."""

from dataclasses import dataclass, replace
from typing import Any

from kitgen.diagnostics import Problem, counted, has_errors, listing

# How many problems are told one by one: of a list that is legal in another format, and of any other.
_FEW = 3
_MANY = 8


@dataclass(frozen=True)
class Finding:
    """A problem with a deck, the name of the rule behind it, and the cards at fault."""

    problem: Problem
    rule: str
    cards: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return self.problem.to_json() | {"rule": self.rule, "cards": list(self.cards)}


@dataclass(frozen=True)
class Verdict:
    """`by_default` says that nobody chose the format. `legal_in` then names those that an illegal list would pass."""

    file: str
    name: str
    format: str
    sections: dict[str, int]
    findings: tuple[Finding, ...]
    by_default: bool = False
    legal_in: tuple[str, ...] = ()
    called: str = ""  # A pile has no file of its own to be called by.

    @property
    def problems(self) -> tuple[Problem, ...]:
        return tuple(finding.problem for finding in self.findings)

    @property
    def legal(self) -> bool:
        return not has_errors(self.problems)

    @property
    def summary(self) -> tuple[Problem, ...]:
        """The problems, cut short where the list fails badly in a format that nobody chose."""
        if not self.by_default or self.legal:
            return self.problems
        short = list(self.problems)
        if len(short) > (_FEW if self.legal_in else _MANY):
            by_rule: dict[str | int, list[Finding]] = {}
            for index, finding in enumerate(self.findings):
                by_rule.setdefault(finding.rule if finding.problem.code == "deck-rule" else index, []).append(finding)
            short = [_as_one(findings, brief=bool(self.legal_in)) for findings in by_rule.values()]
            short = [problem for problem in short if problem.level == "error"][:_FEW] if self.legal_in else short
        hints = [short[-1].hint, _other_format(self.legal_in) if self.legal_in else ""]
        if len(short) < len(self.findings) and not self.legal_in:
            hints.append(
                f"to see all {len(self.findings)} problems, run kitgen validate with --format {_argument(self.format)}"
            )
        return (*short[:-1], replace(short[-1], hint="; ".join(filter(None, hints))))

    def strictly(self) -> "Verdict":
        """With its warnings made errors."""
        findings = (
            replace(one, problem=replace(one.problem, level="error")) if one.problem.level == "warning" else one
            for one in self.findings
        )
        return replace(self, findings=tuple(findings))

    def __str__(self) -> str:
        parts = ", ".join(f"{size} {name}" for name, size in self.sections.items() if size)
        size = counted(sum(self.sections.values()), "card") + (f": {parts}" if len(self.sections) > 1 and parts else "")
        other = f", but legal in {listing(self.legal_in)}" if self.legal_in else ""
        return f"{self.called or self.file}: {'legal' if self.legal else 'not legal'} in {self.format} ({size}){other}"

    def to_json(self) -> dict[str, Any]:
        problems = [finding.to_json() for finding in self.findings]
        return {
            "file": self.file,
            "format": self.format,
            "legal": self.legal,
            "legal_in": list(self.legal_in),
            "sections": self.sections,
            "problems": problems,
        }


def _as_one(findings: list[Finding], brief: bool) -> Problem:
    """The breaches of one rule as one problem."""
    first, *others = findings
    names = list(dict.fromkeys(name for finding in others for name in finding.cards[:1]))
    more = f"; and {len(others)} more like it" + (f": {listing(names, most=5)}" if names else "") if others else ""
    problem = replace(first.problem, message=first.problem.message + more)
    return replace(problem, related=(), hint="") if brief else problem


def _other_format(names: tuple[str, ...]) -> str:
    ways = (
        f'start the list with the line "Format: {names[0]}", or run kitgen validate with --format {_argument(names[0])}'
    )
    return f"this list is legal in {listing(names)}: {ways}"


def _argument(name: str) -> str:
    return f'"{name}"' if " " in name else name
