"""Reads the tokens inside one paragraph: its text and styles, links, pictures and tags."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from markdown_it.token import Token

from kitgen import color, limits
from kitgen.diagnostics import quoted
from kitgen.draw.document.notes import note_mark
from kitgen.draw.document.phrases import card_text, link_end, own_text
from kitgen.draw.document.tree import LINE_BREAK, LINE_END, Block, Inline, PageOf, PictureLink
from kitgen.draw.markdown import tags
from kitgen.draw.markdown.nesting import Nesting
from kitgen.draw.markdown.source import Source
from kitgen.draw.markdown.tags import Attributes, Tag
from kitgen.draw.markdown.words import WORDS
from kitgen.draw.text.markup import Span

_EMOJI_NAME = re.compile(r":(?<![^\W_]:)(?:[a-z][a-z0-9_-]{0,40}|[+-]1):(?![^\W_])")
_PICTURE_FILE = re.compile(r".+\.(?:png|jpe?g|webp|svg|gif|bmp|avif)", re.I)
# Obsidian's size, after a picture's description: `![A map|300x200](map.png)`.
_SIZE = re.compile(r"(?:^|\|) *([0-9]{1,4})(?:x([0-9]{1,4}))? *$")
# A description that an editor put in, or that is only a file's name.
_NO_CAPTION = re.compile(rf"(?i){'|'.join(WORDS['no_caption'])}|\S*[_./]\w\S*|[a-z0-9]+(?:-[a-z0-9]+){{2,}}")


@dataclass
class InlineReader:
    """`notes` gathers the footnotes' labels, in the order of their first marks."""

    source: Source
    tree: Nesting
    notes: list[str | int] = field(default_factory=list)
    hidden_notes: set[str | int] = field(default_factory=set)
    _styles: list[tuple[str, Span]] = field(default_factory=list)
    _stars: set[str] = field(default_factory=set)
    _linked: str = ""

    @property
    def _tagged(self) -> Span:
        return self._styles[-1][1] if self._styles else self.tree.style

    @property
    def _style(self) -> Span:
        style, stars = self._tagged, self._stars
        return style._replace(bold=style.bold or "**" in stars, italic=style.italic or "*" in stars) if stars else style

    def read(self, tokens: Sequence[Token]) -> None:
        for index, token in enumerate(tokens):
            if token.type == "stars":
                self._stars ^= {token.markup}
            elif self.tree.hidden:
                self._hidden(token)
            elif token.type == "attributes":
                self._attributes(token, tokens[index - 1] if index else None, index == len(tokens) - 1)
            else:
                self._token(token)
            self.tree.line += token.content.count("\n") + token.type.endswith("break")
        self._styles.clear()
        self._stars.clear()
        self.tree.text = None

    def _hidden(self, token: Token) -> None:
        """Only finds where the hidden part ends."""
        tag = token.meta.get("tag")
        if token.type == "footnote_ref":
            self.hidden_notes.add(token.meta.get("label", token.meta["id"]))
        elif tag and tag.opens != tag.closes and (tag.name in tags.BLOCKS or tag.name in tags.STYLES):
            self._nest(tag)

    def _nest(self, tag: Tag) -> None:
        if tag.opens:
            self.tree.open(tag, is_html=True)
        if tag.closes:
            self.tree.close_html(tag.name)

    def _refuse(self, code: str, typed: str, reason: str, hint: str) -> Span:
        """Returns the style in which a forced print shows it."""
        self.source.refuse(code, f"{quoted(self.source.filled(typed), 40)} {reason}", self.tree.place, hint)
        return self._style._replace(color=color.ALARM, literal=True)

    def _write(self, *items: Inline) -> None:
        for item in items:
            self._linked += item.text if isinstance(item, Span) and item.link else ""
            self.tree.write(item)

    def _token(self, token: Token) -> None:
        kind, style = token.type, self._style
        if kind in ("text", "text_special"):
            self._write(*self._text(token.content, style))
        elif kind == "escaped":
            self._write(style._replace(text=token.content, literal=True))
        elif kind == "code_inline":
            self._write(*self._text(token.content, tags.styled(style, Tag("code", {}))))
        elif kind in ("softbreak", "hardbreak"):
            is_repeat = self.tree.text and self.tree.text.inlines[-1:] == [LINE_BREAK]
            self._write(LINE_BREAK if kind == "hardbreak" and not is_repeat else LINE_END)
        elif kind == "image":
            text = self.source.filled(_plain(token))
            size = _SIZE.search(text) if "|" in text else None
            text = text[: size.start()] if size else text
            caption = "" if self.source.is_alone and _NO_CAPTION.fullmatch(text[:100]) else text
            self._picture(str(token.attrs["src"]), text, _sized(size), caption, is_needed=True)
        elif kind == "planned_picture":
            self._picture("", token.content, {})
        elif kind == "wiki_link":
            self._wiki_link(token.info, token.content, bool(token.markup))
        elif kind == "footnote_ref":
            label = token.meta.get("label", token.meta["id"])
            self.notes += [] if label in self.notes else [label]
            number = self.notes.index(label) + 1
            self.tree.write(note_mark(number, style))
        elif kind == "pre":
            text = re.sub(r"(?i)<br\s*/?>", "\n", token.content)
            self.code(html.unescape(tags.TAG.sub(lambda found: "" if tags.read_tag(found) else found[0], text)))
        elif kind == "comment" and token.content.startswith("%%"):
            self.source.note_comment(token.content[2:], self.tree.place)
        elif kind == "unknown_tag":
            self.source.note_unknown_tag(token.content, self.tree.place)
            self._write(style._replace(text="<"))
        elif kind == "unknown_html":
            reason, hint = "is HTML that kitgen does not know", "remove it, or write \\< to print it as typed"
            self._write(*self._text(token.content, self._refuse("as-typed", token.content, reason, hint)))
        elif kind == "formula":
            hint = "write it in plain words and signs, or put it between backticks"
            style = self._refuse("as-typed", token.content, "is a formula in TeX, which would print as typed", hint)
            self._write(*self._text(token.content, style))
        elif kind == "template":
            self._template(token.content)
        elif kind == "tag":
            self._tag(token.meta["tag"])
        elif token.nesting:
            attributes = {key: str(value) for key, value in token.attrs.items()}
            self._tag(Tag(token.tag, attributes, token.nesting > 0, token.nesting < 0))

    def _template(self, typed: str) -> None:
        style = self._style._replace(literal=True)
        if typed.startswith("{%") and "include" in typed:
            hint = 'copy its text here; or in a game, write {% include "name.md" %} with quotes'
            style = self._refuse("embedded-file", typed, "names a file whose text would be left out", hint)
        elif self.source.is_alone:
            hint = "to fill it in, name the game's folder and not this file; to print it, put \\ before it"
            style = self._refuse("as-typed", typed, "would print as typed, since this file has no game", hint)
        self._write(*self._text(typed, style))

    def code(self, text: str, ink: str | None = None) -> None:
        plain = self.source.filled(text).expandtabs(4).strip("\n")
        self.tree.add(Block("code", self.tree.place, inlines=[Span(plain, literal=True, color=ink, font="mono")]))

    def _text(self, text: str, style: Span) -> Iterator[Inline]:
        for is_own, part in self.source.split(text):
            if not isinstance(part, str):
                yield part
            elif not is_own:
                yield from card_text(part, style)
            else:
                yield from map(_with_emoji, own_text(part, style))

    def _tag(self, tag: Tag) -> None:
        name = tag.name
        if tag.opens and tag.closes and self.tree.hides(tag):
            return
        if name in tags.BLOCKS or (name in tags.STYLES and tag.opens and self.tree.hides(tag)):
            self._nest(tag)
        elif name == "br":
            self._write(LINE_BREAK)
        elif name == "img":
            self._picture(tag.attributes.get("src", ""), tag.attributes.get("alt", ""), tag.attributes)
        elif name == "input" and tag.attributes.get("type") in ("checkbox", "radio"):
            self._write(Span(f"{{checkbox_{'marked' if 'checked' in tag.attributes else 'blank'}_outline}} "))
        elif name in tags.STYLES:
            if tag.opens:
                self._open_style(tag)
            if tag.closes:
                self._close_style(name)

    def _open_style(self, tag: Tag) -> None:
        attributes = dict(tag.attributes)
        if "href" in attributes:
            attributes["href"], self._linked = self.source.address(attributes["href"]), ""
        if anchor := attributes.get("id") or attributes.get("name"):
            self.tree.paragraph().anchors.append(anchor)
        if tag.name in ("q", "option"):
            self._write(self._style._replace(text="“" if tag.name == "q" else " "))
        del self._styles[: -limits.NESTING]  # Tags that are never closed would else pile up.
        self._styles.append((tag.name, tags.styled(self._tagged, tag._replace(attributes=attributes))))

    def _close_style(self, name: str) -> None:
        index = next((i for i in range(len(self._styles) - 1, -1, -1) if self._styles[i][0] == name), None)
        if index is None:
            return
        inner = self._styles[index][1]
        del self._styles[index:]
        if name == "q":
            self._write(inner._replace(text="”"))
        elif name == "a" and inner.link:
            for item in link_end(inner.link, self._linked, self.tree.place):
                self.tree.write(item)

    def _wiki_link(self, target: str, shown: str, is_embedded: bool) -> None:
        if is_embedded and _PICTURE_FILE.fullmatch(target):
            self._picture(target, target, _sized(_SIZE.search(shown)))
            return
        style = self._style
        if is_embedded:
            reason, hint = "is another file, whose text would be left out", "copy its text into this document"
            style = self._refuse("embedded-file", target, reason, hint)
        elif not self.source.is_alone:
            self.source.note_wiki_link(target, shown, self.tree.place)
        note, _, heading = target.partition("#")
        link = f"#{self.source.filled(heading.rpartition('#')[2] or note)}"
        text = shown or " > ".join(filter(None, (note, heading.lstrip("^"))))
        self._write(*self._text(text, style._replace(link=link)))
        # A link that names another note leads to a heading only if there happens to be one, so it is not checked.
        self.tree.write(PageOf(link, self.tree.place, Span("", literal=True, link=link), is_needed=not note))

    def _picture(
        self, name: str, text: str, attributes: Attributes, caption: str = "", is_needed: bool = False
    ) -> None:
        filled = self.source.filled
        link = PictureLink(filled(name), filled(text), self.tree.place, self._style, caption, is_needed=is_needed)
        self.tree.write(_with_size(link, attributes))

    def _attributes(self, token: Token, before: Token | None, is_last: bool) -> None:
        tree, attributes = self.tree, token.meta
        last = tree.text.inlines[-1] if tree.text and tree.text.inlines else None
        if token.markup and is_last and tree.hides(Tag("p", attributes)) and tree.block.children:
            tree.block.children.pop()
        elif tree.text and isinstance(last, PictureLink):
            tree.text.inlines[-1] = _with_size(last, attributes)
        elif tree.block.kind == "heading":
            tags.apply(attributes, tree.block)
        elif not (token.markup or (is_last and attributes.get("id", "")[:1].isalpha())):
            self._write(*self._text(token.content, self._style))
        elif before and before.nesting < 0 and "id" not in attributes:
            pass  # It describes a link or an emphasis, for a browser.
        elif tree.text or not is_last or not tree.block.children:
            tags.apply(attributes, tree.paragraph())
        elif "toc" in attributes and len(tree.block.children[-1].children) == 1:
            tree.block.children.pop()  # Jekyll puts its contents in the place of a list of one item.
        else:
            tags.apply(attributes, tree.block.children[-1])


def _plain(token: Token) -> str:
    if token.children:
        return "".join(map(_plain, token.children))
    if token.type == "unknown_tag":
        return "<"
    return " " if token.type.endswith("break") or token.type == "tag" else token.content


def _sized(size: re.Match[str] | None) -> Attributes:
    return {"width": size[1], "height": size[2] or ""} if size else {}


def _with_size(link: PictureLink, attributes: Attributes) -> PictureLink:
    return link._replace(
        width=attributes.get("width", link.width),
        height=attributes.get("height", link.height),
        is_icon=link.is_icon or bool(tags.classes(attributes) & WORDS["icon_classes"]),
    )


def _with_emoji(span: Span) -> Span:
    """For GitHub's names, such as `:warning:`."""
    if span.literal or not _EMOJI_NAME.search(span.text):
        return span
    import emoji

    return span._replace(text=_EMOJI_NAME.sub(lambda name: emoji.emojize(name[0], language="alias"), span.text))
