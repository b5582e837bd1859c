"""Cuts Markdown into tokens, with what GitHub, Google Docs, Obsidian and Jekyll add to it."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

from kitgen import limits
from kitgen.document import tags

# Past this, the parser would drop text without a word. A list takes two levels.
_DEEPEST = 2 * limits.NESTING + 2
# What is not Markdown inside, by its start and its end. All but `pre` are never shown.
_RAW = {
    "<!--": "-->", "<script": "</script>", "<style": "</style>", "<pre": "</pre>", "<!doctype": ">",
    "%%": "%%", "{::comment}": "{:/",
}  # fmt: skip
_RAW_START = re.compile(r"<!--|<(?:script|style|pre)(?=[\s>])|<!doctype|(?<!\S)%%|\{::comment\}", re.I | re.A)
_OFTEN_LEFT_OPEN = frozenset("center dd div dt li ol p td th tr ul".split())
_REST_OF_END = re.compile(r"(?<=\{:/)\w*\}|")
_ATTRIBUTES = re.compile(r"\{::options [^{}]*/\}|\{(:?) *([^{}\n]{1,500}?) *\}")
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|\n]{1,300})(?:\|([^\[\]\n]{0,300}))?\]\](?!\()")
_PLANNED_PICTURE = re.compile(r"^!\[([^\[\]\n]{0,300})\](?:\[([^\[\]\n]{0,300})\])? *$", re.M)
_HIGHLIGHT = re.compile(r"(?<![=\w])==(?=[^\s=])[^=]{1,2000}(?<!\s)==(?!=)")
_BLOCK_ID = re.compile(r"(?:^|(?<=\s))\^([a-zA-Z0-9-]{4,})$")
_TIGHT_HEADING = re.compile(r"(#{1,6})((?:[^\W\d]|\*).*)")
_LABELLED_WORD = re.compile(r"(\[[^\[\]]{1,100}\]):\s*+(?![<#]|\.{0,2}/|[\w%+-]++(?:[:/]|\.\w))")
_CALLOUT = re.compile(r"\[!([^\W\d][\w-]{0,30})(?:\|[^\]\n]*)?\][+-]?[ \t]*(.*)\n?")
_TASK = re.compile(r"\[([ xX])\](?:\s+|$)")
_MARKERS = {
    "contents": re.compile(r"\[TOC\]|\[\[_?TOC_?\]\]|\\tableofcontents", re.I),
    "page_break": re.compile(r"\\(?:newpage|pagebreak|clearpage|page)"),
}


@dataclass(frozen=True)
class _Habits:
    """What the whole file shows about how its writer meant a sign."""

    closed_tags: frozenset[str]
    has_tight_headings: bool
    last_ends: dict[str, int]
    labels: Counter[str]


def tokenize(markdown: str) -> tuple[list[Token], dict[int, list[Token]]]:
    """The tokens, and those of each footnote that is written inside its sentence."""
    lowered = markdown.lower()
    habits = _Habits(
        frozenset(re.findall(r"</([a-z]\w*)\s*>", lowered)),
        re.search(r"(?m)^#{2,6}[^\W\d]", markdown) is not None,
        {end: lowered.count("\n", 0, max(lowered.rfind(end), 0)) for end in _RAW.values()},
        Counter(re.findall(r"\[[^\[\]]{1,100}\](?!:)", lowered)),
    )
    notes: dict[int, dict[str, list[Token]]] = {}
    # The plugin for definitions would also take the sign from "~ 30 minutes".
    parser = _parser(has_definitions=not re.search(r"(?m)^[\s>]{0,40}~\s", markdown))
    tokens = parser.parse(markdown, {"habits": habits, "footnotes": {"list": notes}})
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
def _parser(has_definitions: bool) -> MarkdownIt:
    parser = _Parser("commonmark", {"html": False, "maxNesting": _DEEPEST}).enable(["table", "strikethrough"])
    parser.use(footnote_plugin, move_to_end=False)
    if has_definitions:
        parser.use(deflist_plugin)
    interrupts = ["paragraph", "reference", "blockquote"]
    parser.block.ruler.before("code", "tagged_lines", _tagged_lines, {"alt": interrupts})
    parser.block.ruler.after("heading", "tight_heading", _tight_heading, {"alt": interrupts})
    parser.block.ruler.before("reference", "labelled_word", _labelled_word)
    parser.core.ruler.after("block", "openings", _openings)
    for name, starts, rule in (
        ("raw", "<%{", _raw), ("tag", "<", _tag), ("attributes", "{", _attributes), ("wiki", "![", _wiki_link),
        ("highlight", "=", _highlight), ("block_id", "^", _block_id),
    ):  # fmt: skip
        parser.inline.ruler.before("link", name, _inline_rule(starts, rule))
    parser.inline.ruler.after("image", "planned_picture", _inline_rule("!", _planned_picture))
    return parser


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]


def _past_raw(state: StateBlock, number: int, end: int) -> int | None:
    """The line where the comment or the like ends that starts this line. None where there is none."""
    start = _RAW_START.match(_line(state, number))
    if not start or state.env["habits"].last_ends[closer := _RAW[start[0].lower()]] < number:
        return None
    skips = ((n, start.end() if n == number else 0) for n in range(number, end))
    return next((n for n, skip in skips if closer in _line(state, n)[skip:].lower()), None)


def _starts_with_block_tag(state: StateBlock, number: int, end: int) -> bool:
    line = _line(state, number)
    if line.startswith("{:") and not state.is_code_block(number) and _ATTRIBUTES.fullmatch(line.rstrip()):
        return True
    tag = (found := tags.TAG.match(line)) and _known(found, state.env["habits"])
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
    found = state.env["habits"].has_tight_headings and _TIGHT_HEADING.match(_line(state, start))
    if found and not silent:
        state.line = start + 1
        state.push("heading_open", f"h{len(found[1])}", 1).map = [start, state.line]
        _push_inline(state, found[2].rstrip("# \t"), start, state.line)
        state.push("heading_close", f"h{len(found[1])}", -1)
    return bool(found)


def _labelled_word(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`[Tap]: Draw.` is text. Markdown would take it for a link's address, and print nothing."""
    found = _LABELLED_WORD.match(_line(state, start))
    is_text = found is not None and state.env["habits"].labels[found[1].lower()] == 0
    return is_text and paragraph(state, start, end, silent)


def _openings(state: StateCore) -> None:
    """Takes out what a paragraph starts with to be something else: `[!NOTE]`, `[x]`, `[TOC]`."""
    tokens: list[Token] = []
    for token in state.tokens:
        if token.type == "inline" and tokens and tokens[-1].type == "paragraph_open":
            outer = tokens[-2] if tokens[1:] else token
            if outer.type == "blockquote_open" and (found := _CALLOUT.match(token.content)):
                outer.meta["style"], token.content = found[1], token.content[found.end() :]
                tokens.append(Token("inline", "", 0, map=token.map, children=[], content=found[2], info="title"))
                token.map = [line + 1 for line in token.map or ()]
            elif outer.type == "list_item_open" and (found := _TASK.match(token.content)):
                outer.meta["style"] = "{checkbox_blank_outline}" if found[1] == " " else "{checkbox_marked_outline}"
                token.content = token.content[found.end() :]
            else:
                token.type = next((name for name, mark in _MARKERS.items() if mark.fullmatch(token.content)), "inline")
        tokens.append(token)
    state.tokens = tokens


def _inline_rule(starts: str, read: Callable[[StateInline, bool], int]) -> Callable[[StateInline, bool], bool]:
    """`read` returns where its piece ends, or 0."""

    def rule(state: StateInline, silent: bool) -> bool:
        end = read(state, silent) if state.src[state.pos] in starts else 0
        state.pos = end or state.pos
        return bool(end)

    return rule


@lru_cache(maxsize=16)
def _last(closer: str, text: str) -> int:
    """Remembered, so that a thousand starts without an end do not each search the rest."""
    return max((found.start() for found in re.finditer(re.escape(closer), text, re.I)), default=-1)


def _raw(state: StateInline, silent: bool) -> int:
    start = _RAW_START.match(state.src, state.pos, state.posMax)
    if not start:
        return 0
    closer = _RAW[start[0].lower()]
    if _last(closer, state.src) < start.end():
        return 0
    end = re.compile(re.escape(closer), re.I).search(state.src, start.end(), state.posMax)
    if end and not silent:
        token = state.push("pre" if closer == "</pre>" else "comment", "", 0)
        token.content = state.src[state.pos : end.start()]
    rest = end and _REST_OF_END.match(state.src, end.end(), state.posMax)
    return rest.end() if rest else 0


def _known(found: re.Match[str], habits: _Habits) -> tags.Tag | None:
    """A tag that the file never closes is more likely a game's own sign, such as `<B>` or `<title>`."""
    tag = tags.read_tag(found)
    is_meant = tag and (tag.closes or tag.attributes or tag.name in habits.closed_tags or found[2] in _OFTEN_LEFT_OPEN)
    return tag if is_meant else None


def _tag(state: StateInline, silent: bool) -> int:
    found = tags.TAG.match(state.src, state.pos, state.posMax)
    if not found:
        return 0
    tag = _known(found, state.env["habits"])
    if not silent:
        token = state.push("tag" if tag else "unknown_tag", "", 0)
        token.content, token.meta = found[0], {"tag": tag}
    return found.end() if tag else state.pos + 1


def _attributes(state: StateInline, silent: bool) -> int:
    """Jekyll's `{: .small}`, and `{#setup}` or `{width=50%}`, which count only beside what they can describe."""
    found = _ATTRIBUTES.match(state.src, state.pos, state.posMax)
    if not found or not (found[1] or found[2] is None or re.match(r"[#.]\S|(?:width|height)=", found[2])):
        return 0
    attributes = tags.read_attributes(found[2] or "")
    if attributes is None or (found[2] and not attributes):
        return 0
    if not silent:
        token = state.push("attributes", "", 0)
        token.content, token.markup, token.meta = found[0], ":" if found[0][1] == ":" else "", attributes
    return found.end()


def _wiki_link(state: StateInline, silent: bool) -> int:
    found = _WIKI_LINK.match(state.src, state.pos, state.posMax)
    # Only a trial is silent, and one inside a link's brackets must find them balanced.
    if not found or silent:
        return 0
    token = state.push("wiki_link", "", 0)
    token.markup, token.info, token.content = found[1], found[2].rstrip("\\").strip(), found[3] or ""
    return found.end()


def _planned_picture(state: StateInline, silent: bool) -> int:
    """`![A map]` on a line of its own, with no file yet."""
    found = _PLANNED_PICTURE.match(state.src, state.pos)
    if not found or silent or found.end() > state.posMax:
        return 0
    state.push("planned_picture", "", 0).content = found[1] or found[2] or ""
    return found.end()


def _highlight(state: StateInline, silent: bool) -> int:
    found = _HIGHLIGHT.match(state.src, state.pos, state.posMax)
    if not found or silent:
        return 0
    most, state.pos, state.posMax = state.posMax, found.start() + 2, found.end() - 2
    state.push("mark_open", "mark", 1)
    state.md.inline.tokenize(state)
    state.push("mark_close", "mark", -1)
    state.posMax = most
    return found.end()


def _block_id(state: StateInline, silent: bool) -> int:
    """Obsidian's `^a1b2c3` at a paragraph's end."""
    found = _BLOCK_ID.match(state.src, state.pos)
    if found and not silent:
        token = state.push("attributes", "", 0)
        token.markup, token.meta = ":", {"id": found[1]}
    return found.end() if found else 0
