"""The signs inside a paragraph that plain Markdown does not have: tags, comments, attributes and wiki links."""

import re
from collections.abc import Callable, Container
from functools import lru_cache, partial

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from kitgen.draw.markdown import tags
from kitgen.draw.markdown.words import TAGS
from kitgen.draw.text.icons import PICTURE
from kitgen.draw.text.stars import marks_in

# What is not Markdown inside, by its start and its end. All but `pre` are never shown.
RAW = {
    "<!--": "-->", "<script": "</script>", "<style": "</style>", "<pre": "</pre>", "<!doctype": ">",
    "%%": "%%", "{::comment}": "{:/",
}  # fmt: skip
RAW_START = re.compile(r"<!--|<(?:script|style|pre)(?=[\s>])|<!doctype|(?<!\S)(?<!\d )%%|\{::comment\}", re.I | re.A)
_REST_OF_END = re.compile(r"(?<=\{:/)\w*\}|")
ATTRIBUTES = re.compile(r"\{::options [^{}]*/\}|\{(:?) *([^{}\n]{1,500}?) *\}")
# Numbers and dice, as in `[[2d6 + 1]]`, name no note.
_WIKI_LINK = re.compile(
    r"(!?)\[\[(?!(?:[ +*/,-]|\d{0,3}+[dD]\d{1,3}+|\d{1,3}+(?!\d))*+[|\]])"
    r"([^\[\]|\n]{1,300})(?:\|([^\[\]\n]{0,300}))?\]\](?!\()"
)
_PLANNED_PICTURE = re.compile(r"^!\[([^\[\]\n]{0,300})\](?:\[([^\[\]\n]{0,300})\])? *$", re.M)
# Not an arrow such as `==>`, nor a comparison such as `(a)==(b)` or `a ==b or c==d`.
_HIGHLIGHT = re.compile(r"(?<![=\w)\]}])==(?=[^\s=>])[^=]{1,2000}(?<![\s<])==(?![=\w(])", re.A)
_BLOCK_ID = re.compile(r"(?:^|(?<=\s))\^((?![a-z]{6})[a-z0-9]{6})$")
# Between $ signs, with a command or a brace of TeX's. No price is written like that.
_FORMULA = re.compile(
    r"\$\$?(?=[^$]{0,500}?(?:\\[a-zA-Z]{2}|[_^]\{))(?:(?<=\$\$)[^$]{1,500}\$\$|[^\s$][^$]{0,500}(?<!\s)\$(?!\d))"
)
# `<COIN>` is a game's own sign. A tag that closes or has attributes is meant for a browser.
_FOR_A_BROWSER = re.compile(r"""^</|/>$|=\s*["']""")
# One that Jinja2 has not filled in.
_TEMPLATE = re.compile(r"\{\{[^{}]{1,500}\}\}|\{%[^{}]{1,500}%\}|\{#\s[^{}]{0,2000}#\}")
_POWER = re.compile(r"(?<=\d)\^(?=\[)")


def add_inline_rules(parser: MarkdownIt) -> None:
    for name, starts, rule in (
        ("raw", "<%{", _raw), ("tag", "<", _tag), ("attributes", "{", _attributes), ("wiki", "![", _wiki_link),
        ("highlight", "=", _highlight), ("block_id", "^", _block_id),
        ("formula", "$", partial(_whole, _FORMULA, "formula")),
        ("template", "{", partial(_whole, _TEMPLATE, "template")),
    ):  # fmt: skip
        parser.inline.ruler.before("link", name, _inline_rule(starts, rule))
    parser.inline.ruler.before("emphasis", "star", _inline_rule("*", _star))
    parser.inline.ruler2.push("stars", _pair_stars)
    parser.inline.ruler.before("link", "power", _inline_rule("^", _power))
    parser.inline.ruler.after("image", "planned_picture", _inline_rule("!", _planned_picture))


def _inline_rule(starts: str, read: Callable[[StateInline, bool], int]) -> Callable[[StateInline, bool], bool]:
    """`read` returns where its piece ends, or 0."""

    def rule(state: StateInline, silent: bool) -> bool:
        end = read(state, silent) if state.src[state.pos] in starts else 0
        state.pos = end or state.pos
        return bool(end)

    return rule


@lru_cache(maxsize=16)
def last_start(closer: str, text: str) -> int:
    """Remembered, so that a thousand starts without an end do not each search the rest."""
    return max((found.start() for found in re.finditer(re.escape(closer), text, re.I)), default=-1)


def _raw(state: StateInline, silent: bool) -> int:
    start = RAW_START.match(state.src, state.pos, state.posMax)
    if not start:
        return 0
    closer = RAW[start[0].lower()]
    if last_start(closer, state.src) < start.end():
        return 0
    end = re.compile(re.escape(closer), re.I).search(state.src, start.end(), state.posMax)
    if end and not silent:
        token = state.push("pre" if closer == "</pre>" else "comment", "", 0)
        token.content = state.src[state.pos : end.start()]
    rest = end and _REST_OF_END.match(state.src, end.end(), state.posMax)
    return rest.end() if rest else 0


def known_tag(found: re.Match[str], closed_tags: Container[str]) -> tags.Tag | None:
    """A tag that the file never closes is more likely a game's own sign, such as `<B>` or `<title>`."""
    tag = tags.read_tag(found)
    is_meant = tag and (tag.closes or tag.attributes or tag.name in closed_tags or found[2] in TAGS["often_left_open"])
    return tag if is_meant else None


def _tag(state: StateInline, silent: bool) -> int:
    found = tags.TAG.match(state.src, state.pos, state.posMax)
    if not found:
        return 0
    tag = known_tag(found, state.env["closed_tags"])
    kind = "tag" if tag else "unknown_html" if _FOR_A_BROWSER.search(found[0]) else "unknown_tag"
    if not silent:
        token = state.push(kind, "", 0)
        token.content, token.meta = found[0], {"tag": tag}
    return state.pos + 1 if kind == "unknown_tag" else found.end()


def _attributes(state: StateInline, silent: bool) -> int:
    """Jekyll's `{: .small}`, and `{#setup}` or `{width=50%}`, which count only beside what they can describe."""
    found = ATTRIBUTES.match(state.src, state.pos, state.posMax)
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


def _whole(marked: re.Pattern[str], kind: str, state: StateInline, silent: bool) -> int:
    """Another language's code, in which no sign is Markdown."""
    found = marked.match(state.src, state.pos, state.posMax)
    if found and not silent:
        state.push(kind, "", 0).content = found[0]
    return found.end() if found else 0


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
    """Obsidian's `^a1b2c3` at a paragraph's end. Anything else, such as `2 ^level`, is a power."""
    found = _BLOCK_ID.match(state.src, state.pos)
    if found and not silent:
        token = state.push("attributes", "", 0)
        token.markup, token.meta = ":", {"id": found[1]}
    return found.end() if found else 0


def _power(state: StateInline, silent: bool) -> int:
    """`2^[level]` is no footnote."""
    found = _POWER.match(state.src, state.pos, state.posMax)
    if found and not silent:
        state.pending += "^"
    return found.end() if found else 0


def _star(state: StateInline, silent: bool) -> int:
    """It stays text for now, so that Markdown's own rule does not pair it."""
    if not silent:
        state.pending += "*"
    return state.pos + 1


def _pair_stars(state: StateInline) -> None:
    """Cuts out the stars that make bold or italics. They are judged among what is printed, as on a card."""
    seen = list(map(_as_seen, state.tokens))
    marks, tokens, start = marks_in("".join(seen))[::-1], [], 0
    for token, text in zip(state.tokens, seen, strict=True):
        done = 0
        while marks and marks[-1].start < start + len(text):
            at, size, opens = marks.pop()
            tokens += [Token("text", "", 0, content=text[done : at - start])] * (at - start > done)
            tokens.append(Token("stars", "", 1 if opens else -1, markup="*" * size))
            done = at - start + size
        token.content, start = token.content[done:], start + len(text)
        if token.type == "text_special" and token.content in ("*", "{", "<"):
            token.type = "escaped"
        tokens += [token] if token.content or not done else []
    state.tokens[:] = tokens


def _as_seen(token: Token) -> str:
    if token.type in ("text", "text_special"):
        return token.content if token.type == "text" else re.sub(r"[*\\]", "†", token.content)
    if token.type in ("code_inline", "image", "wiki_link", "footnote_ref", "formula", "template", "unknown_tag"):
        return "<" if token.type == "unknown_tag" else PICTURE
    is_tag_between_lines = token.type == "tag" and token.meta["tag"].name not in tags.STYLES
    return "\n" if token.type.endswith("break") or is_tag_between_lines else ""
