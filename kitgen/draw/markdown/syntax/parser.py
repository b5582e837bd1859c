"""Cuts Markdown into tokens, with what GitHub, Google Docs, Obsidian and Jekyll add to it."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph
from markdown_it.rules_block.table import getLine
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

from kitgen import limits
from kitgen.draw.markdown import tags
from kitgen.draw.markdown.syntax.inline import ATTRIBUTES, RAW, RAW_START, add_inline_rules, known_tag, last_start
from kitgen.draw.markdown.syntax.table import table
from kitgen.draw.markdown.words import CALLOUTS

# Past this, the parser would drop text without a word. A list takes two levels.
_DEEPEST = 2 * limits.NESTING + 2
_TIGHT_HEADING = re.compile(r"(#{2,6})((?:[^\W\d]|\*).*)")
_LABELLED_WORD = re.compile(r"\[[^\[\]]{1,100}\]:\s*+(?![<#]|\.{0,2}/|[a-z]++:\S|\S{1,300}\.[a-zA-Z]{2})")
# How Google Docs saves a picture, a table, a bold heading and a "!".
_GOOGLE_DOCS = re.compile(r"\n(?:\[image\d+\]: <data:|\| :---- \| :---- \||#.*\*\* \{#)|\\!(?<=\w\\!)")
# The plugin for definitions would take the sign from "~ 30 minutes", so it gets a stand-in.
_LEADING_TILDE, _TILDE = re.compile(r"^([ \t>]{0,40})~(?=\s)", re.M), "\ufdd2"
_CALLOUT = re.compile(r"\[!([^\W\d][\w-]{0,30})(?:\|[^\]\n]*)?\][+-]?[ \t]*(.*)\n?")
_TASK = re.compile(r"\[([ xX])\](?:\s+|$)")
_CONTENTS = re.compile(r"\[TOC\]|\[\[_?TOC_?\]\]|\\tableofcontents", re.I)
_BREAK = re.compile(r"\\(?:newpage|pagebreak|clearpage|page|(column|columnbreak|newcolumn))\s*")


def tokenize(markdown: str) -> tuple[list[Token], dict[int, list[Token]]]:
    """The tokens, and those of each footnote that is written inside its sentence."""
    closed_tags = frozenset(re.findall(r"</([a-z]\w*)\s*>", markdown.lower()))
    notes: dict[int, dict[str, list[Token]]] = {}
    # Google Docs keeps the spaces and tabs that a paragraph starts with, and puts code between backticks.
    parser = _parser(has_indented_code=not _GOOGLE_DOCS.search(f"\n{markdown}"))
    markdown = _LEADING_TILDE.sub(rf"\1{_TILDE}", markdown)
    tokens = parser.parse(markdown, {"closed_tags": closed_tags, "footnotes": {"list": notes}})
    if any(token.level >= _DEEPEST - 1 for token in tokens):
        raise limits.exceeded("levels of nesting", limits.NESTING)
    return tokens, {number: note["tokens"] for number, note in notes.items() if "tokens" in note}


class _Parser(MarkdownIt):
    """Addresses stay as they are typed. They are checked where they are used."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url


@cache
def _parser(has_indented_code: bool) -> MarkdownIt:
    parser = _Parser("commonmark", {"html": False, "maxNesting": _DEEPEST}).enable(["table", "strikethrough"])
    parser.block.ruler.at("table", table, {"alt": ["paragraph", "reference"]})
    parser.use(footnote_plugin, move_to_end=False).use(deflist_plugin)
    interrupts = ["paragraph", "reference", "blockquote"]
    parser.block.ruler.before("code", "tagged_lines", _tagged_lines, {"alt": interrupts})
    parser.block.ruler.after("heading", "tight_heading", _tight_heading, {"alt": interrupts})
    parser.block.ruler.after("heading", "break", _break, {"alt": interrupts})
    parser.block.ruler.before("reference", "labelled_word", _labelled_word)
    parser.core.ruler.after("block", "openings", _openings)
    add_inline_rules(parser)
    return parser if has_indented_code else parser.disable("code")


def _past_raw(state: StateBlock, number: int, end: int) -> int | None:
    """The line where the comment or the like ends that starts this line. None where there is none."""
    start = RAW_START.match(getLine(state, number))
    if not start or last_start(closer := RAW[start[0].lower()], state.src) < state.bMarks[number]:
        return None
    skips = ((n, start.end() if n == number else 0) for n in range(number, end))
    return next((n for n, skip in skips if closer in getLine(state, n)[skip:].lower()), None)


def _starts_with_block_tag(state: StateBlock, number: int, end: int) -> bool:
    line = getLine(state, number)
    if line.startswith("{:") and not state.is_code_block(number) and ATTRIBUTES.fullmatch(line.rstrip()):
        return True
    tag = (found := tags.TAG.match(line)) and known_tag(found, state.env["closed_tags"])
    return (
        bool(tag and (tag.name in tags.BLOCKS or tag.name in tags.UNSEEN)) or _past_raw(state, number, end) is not None
    )


def _tagged_lines(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Lines of HTML are read like a paragraph, so that Markdown works inside them and right after them."""
    if not _starts_with_block_tag(state, start, end):
        return False
    if silent:
        return True
    others = [rule for rule in state.md.block.ruler.getRules("paragraph") if rule is not _tagged_lines]
    after = (_past_raw(state, start, end) or start) + 1
    while after < end and not state.isEmpty(after) and state.sCount[after] >= state.blkIndent:
        if any(rule(state, after, end, True) for rule in others):
            break
        after = (_past_raw(state, after, end) or after) + 1
    state.line = after
    _push_inline(state, state.getLines(start, after, state.blkIndent, False).strip(), start, after)
    return True


def _push_inline(state: StateBlock, content: str, start: int, after: int) -> None:
    token = state.push("inline", "", 0)
    token.content, token.map, token.children = content, [start, after], []


def _tight_heading(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`##Setup`, which older sites took for a heading."""
    found = _TIGHT_HEADING.match(getLine(state, start))
    if found and not silent:
        state.line = start + 1
        state.push("heading_open", f"h{len(found[1])}", 1).map = [start, state.line]
        _push_inline(state, found[2].rstrip("# \t"), start, state.line)
        state.push("heading_close", f"h{len(found[1])}", -1)
    return bool(found)


def _break(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`\\page` or `\\column` on a line of its own."""
    found = _BREAK.fullmatch(getLine(state, start))
    if found and not silent:
        state.line = start + 1
        state.push("column_break" if found[1] else "page_break", "", 0).map = [start, state.line]
    return bool(found)


def _labelled_word(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`[Tap]: Draw.` is text. Markdown would take it for a link's address, and print nothing."""
    found = _LABELLED_WORD.match(state.src, state.bMarks[start] + state.tShift[start])
    return found is not None and paragraph(state, start, end, silent)


def _openings(state: StateCore) -> None:
    """Takes out what a paragraph starts with to be something else: `[!NOTE]`, `[x]`, `[TOC]`."""
    tokens: list[Token] = []
    for token in state.tokens:
        token.content = token.content.replace(_TILDE, "~")
        if token.type == "inline" and tokens and tokens[-1].type == "paragraph_open":
            outer = tokens[-2] if tokens[1:] else token
            if outer.type == "blockquote_open" and (found := _CALLOUT.match(token.content)):
                outer.meta["style"] = CALLOUTS.get(found[1].lower(), found[1])
                token.content = token.content[found.end() :]
                tokens.append(Token("inline", "", 0, map=token.map, children=[], content=found[2], info="title"))
                token.map = [line + 1 for line in token.map or ()]
            elif outer.type == "list_item_open" and (found := _TASK.match(token.content)):
                outer.meta["style"] = "{checkbox_blank_outline}" if found[1] == " " else "{checkbox_marked_outline}"
                token.content = token.content[found.end() :]
            elif _CONTENTS.fullmatch(token.content):
                token.type = "contents"
        tokens.append(token)
    state.tokens = tokens
