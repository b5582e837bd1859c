"""Single values with `{{ … }}` in them, as layouts and deck rules use."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import jinja2
from jinja2 import nodes

from kitgen import limits
from kitgen.diagnostics import Invalid
from kitgen.read.template.budget import BUDGET, WorkBudget, charge
from kitgen.read.template.data import Unknown, look_up, printed
from kitgen.read.template.sandbox import Guard, Sandbox

Scope = Mapping[str, Any]
Read = tuple[str, str | None]

_PATH = re.compile(r"\{\{\s*([a-z_]\w*)(?:\.([a-z_]\w*))?\s*\}\}", re.A)


@dataclass(frozen=True)
class Expression:
    """`reads` lists what the result depends on: (variable, field), or (variable, None) for all of it."""

    source: str
    reads: tuple[Read, ...]
    evaluate: Callable[[Scope, WorkBudget], Any]
    is_lookup: bool = False


def is_template(value: object) -> bool:
    return isinstance(value, str) and ("{{" in value or "{%" in value)


def is_filled(value: object) -> bool:
    """What `if` and `must` take for true. A field that holds 0 is filled; one that says false is not."""
    return bool(value) and not (isinstance(value, str) and value.strip().lower() in ("", "false"))


@contextmanager
def budgeted(budget: WorkBudget) -> Iterator[None]:
    """Runs template code on `budget`, and turns whatever goes wrong in it into an Invalid."""
    token = BUDGET.set(budget)
    try:
        yield
    except jinja2.TemplateSyntaxError as error:
        hint = "check the spelling, and that each {{ and {% is closed"
        reason = (
            re.sub(r" at \d+$", "", error.message or "").replace("token ", "").replace("end of print statement", "}}")
        )
        reason = re.split(r"\.? (?:You probably made|Jinja )", reason)[0]
        if re.fullmatch(r"""unexpected char ('"'|"'")""", reason):
            reason, hint = "a quotation mark is missing", 'put one at each end, as in "Imp"'
        elif re.search("[“”‘’]", reason):
            hint = "use straight quotes, not curly ones"
        elif reason.startswith("expected '}}', got"):
            hint = "a field's name has _ for each space, as in card.rules_text; and text goes in quotes"
        raise Invalid(f"this template cannot be read: {reason}", hint, "template") from error
    except (RecursionError, SyntaxError, MemoryError) as error:
        raise limits.exceeded("levels of nesting", limits.NESTING, "look for a part that calls itself") from error
    except (jinja2.TemplateError, ArithmeticError, TypeError, ValueError, LookupError, AttributeError) as error:
        reason = re.sub(r"'_(Whole|Decimal)'|'int'|'float'", "a number", str(error)).replace("'str'", "text")
        reason = re.sub(r"^[\w.<>]+\.(?=\w+\(\))|\b(?:keyword|positional) (?=argument)", "", reason)
        if "concatenate" in reason or "operand" in reason:
            reason = "it does a sum with something that is not a number; to join text, use ~"
        hint = "check the names of its arguments, and that each field holds the right kind of value"
        raise Invalid(f"this cannot be worked out: {reason[:200]}", hint, "template") from error
    finally:
        BUDGET.reset(token)


def _finalize(_: jinja2.runtime.Context, value: object) -> str:
    charge(value)
    return printed(value)


@lru_cache(maxsize=1)
def _sandbox() -> Sandbox:
    return Sandbox(finalize=jinja2.pass_context(_finalize))


@lru_cache(maxsize=4096)
def compile_expression(source: str) -> Expression:
    """A lone `{{ … }}` gives its value, which may be a number or a list; anything else gives text."""
    if (path := _PATH.fullmatch(source)) and path[1] not in ("true", "false", "none"):
        return Expression(source, ((path[1], path[2]),), _follow(path[1], path[2]), is_lookup=True)
    limits.enforce(len(source), limits.TEXT_CHARACTERS, "characters in a text")
    with budgeted(WorkBudget()):
        tree = _sandbox().parse(source)
        if any(tree.find_all((nodes.Include, nodes.FromImport, nodes.Macro))):
            raise Invalid("include, import and macro belong in documents", "reuse a layout with use:", "template")
        reads = tuple(dict.fromkeys(_reads(tree)))
        body = tree.body[0] if len(tree.body) == 1 else None
        lone = isinstance(body, nodes.Output) and len(body.nodes) == 1
        if isinstance(body, nodes.Output) and lone:
            tree = nodes.Template([nodes.Assign(nodes.Name("result", "store"), body.nodes[0], lineno=1)], lineno=1)
        guarded = Guard().visit(tree).set_environment(_sandbox())

    @lru_cache(maxsize=1)  # Compiling is the slow part, and many expressions are never reached.
    def template() -> jinja2.Template:
        return _sandbox().from_string(guarded)

    def evaluate(scope: Scope, budget: WorkBudget) -> Any:
        with budgeted(budget):
            budget.spend(10)
            context = template().new_context(scope, shared=True)  # type: ignore[arg-type]
            text = "".join(template().root_render_func(context))
            return _known(context.vars["result"]) if lone else text

    return Expression(source, reads, evaluate)


def _known(value: object) -> Any:
    if isinstance(value, Unknown):
        if value._undefined_hint:  # Such as the first item of an empty list.
            return ""
        str(value)
    return value


def _follow(variable: str, field: str | None) -> Callable[[Scope, WorkBudget], Any]:
    """Most expressions are `{{ card.name }}` or the like, and need no Jinja2."""

    def evaluate(scope: Scope, _: WorkBudget) -> Any:
        value = scope[variable] if variable in scope else Unknown(name=variable)
        return _known(look_up(value, field) if field else value)

    return evaluate


def _reads(node: nodes.Node) -> Iterator[Read]:
    if isinstance(node, nodes.Getattr) and isinstance(node.node, nodes.Name):
        yield node.node.name, node.attr
    elif isinstance(node, nodes.Name):
        yield node.name, None
    else:
        for child in node.iter_child_nodes():
            yield from _reads(child)
