"""Revision marks: a digest of what the designer gave for a face, before anything is measured.

Users reprint a card when its mark changes, so nothing here may depend on positions, on the font packages, or on how a
built-in layout is drawn. The tests pin a table of marks: a change to what is hashed costs every user a reprint.
"""

import hashlib
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property, lru_cache

from jinja2 import Undefined

from kitgen.diagnostics import Invalid, KitgenError
from kitgen.draw.layout.box import Box, ShownCard
from kitgen.draw.layout.elements import NAMING_FIELDS
from kitgen.draw.layout.polyline import Points
from kitgen.draw.layout.props import TEXT_KINDS, Share
from kitgen.draw.pictures.art import Pictures
from kitgen.draw.text import markup
from kitgen.draw.text.direction import is_right_to_left_language
from kitgen.draw.text.keywords import Keyword
from kitgen.draw.text.stars import marks_in
from kitgen.draw.text.typesetter import Typesetter
from kitgen.draw.text.ways import ways_of
from kitgen.game.model.game import Game
from kitgen.read.source.files import IMAGE_NAME, is_built_in, read_bytes
from kitgen.read.source.values import Map, as_text, fold
from kitgen.read.template.data import printed

# Stands where a built-in layout prints the card's fields. It is taken out of all text.
_FIELDS = "\0"
_UNPRINTED_KEYS = frozenset(("name", "callout", "min_font_size", "card_size", "extra_pad"))
_UNPRINTED_FIELDS = frozenset(("copies", "card_size"))
_UNLABELLED_FIELDS = frozenset(("name", "id", "type", "cost", "text", "flavor", "art", "color", "icon"))
_SHORT = 40
_BUILT_IN_FONTS = ("body", "condensed", "heavy")
# Scripts and private signs that the built-in font lacks. They are listed, since a mark may not ask a font package.
_NOT_BUILT_IN = "[\u0530-\u1cff\u2e80-\ufaff\ufb13-\ufdcf\uff00-\uffef\U00010000-\U0001cfff\U00020000-\U0003ffff]"
# The built-in card has always drawn these as pips.
_COST = re.compile(r"(?:\{(?:[^{}\s]{1,3}|[a-z_-]+)\}\s*){1,8}")
# Release 1.1 read some stars and backslashes otherwise, and such texts must not keep the mark that it gave them.
_PRINTED_NOW = (
    r"""\*(?<![A-Za-z\d*+\\]\*)(?!(?<=[)\]}]\*)[\W\d]|["”»」]|"""
    r"(?<=[\w%)]\*)[^\W\d][^*]*[ ，、。][^*]*\*\w|[(（][^*]*\*[(（])"
    r"[^\s*/)\],;:=、][^*]*(?<![\s/(（\[=\\])(?<!\W[+-])(?<!\s\d[+-])\*(?![A-Za-z\d*]|(?<=[)}]\*)[({])"
    r"|\*\*(?<![\d*\\]\*\*)(?:[^\s*)/]+\*\*|\w[^*]*[^\s*(]\*\*(?![A-Za-z\d]))|\\[{<]"
)
_STYLED_NOW = re.compile(r"\*(?:\*\*[*:：]|(?<=/\*)\*|(?<![^\s(]\*)[^\s*][^*\n]*\n[^*]*[^\s*.!?…\"”。]\*)")
_ESCAPED_STAR = re.compile(r"(?<!\w)\\\*|\\\*(?!\w)")
# Most starred texts have only this, and need no closer look.
_PLAIN_BOLD = re.compile(r"(?:[^*\\]*+(?<!\S)\*\*\w[\w ]*+(?<! )\*\*(?!\w))++[^*\\]*+")


def digest(*parts: str) -> str:
    return hashlib.blake2s("\n".join(parts).encode(errors="replace"), digest_size=8).hexdigest()


class Revisions:
    def __init__(self, game: Game, pictures: Pictures, typesetter: Typesetter) -> None:
        self.game, self.pictures, self.values = game, pictures, typesetter.values
        self._keywords, self._families = typesetter.keywords, typesetter.families
        self._is_pip = typesetter.is_pip
        self._plain_field = lru_cache(4096)(self._field)
        self._unprinted = _UNPRINTED_FIELDS | game.pool.twins | ({"layout", "back"} if game.names_layouts else set())

    def of(self, root: Box, size: tuple[float, float | None], fields: Map | None) -> str:
        """`fields` are the card's, if the face is one's."""
        given = self._given(root)
        own = self._fields(fields.visible) if fields and _FIELDS in given else ()
        return digest(f"{size[0]:g} {size[1] or 0:g}", given, *own)

    def of_text(self, text: str) -> str:
        """For a document, which marks keywords and prints no reminders."""
        found = [self._text(text, font="body")]
        for one in self._keywords.used_in(text) if self._keywords.listed else ():
            found.append(f"{one.color} {self._keyword_settings[one.name].get('icon')}")
        return " ".join([*found, self._fonts.get("body", ""), self._fonts.get("headings", "")])

    def _given(self, box: Box) -> str:
        if box.given is None:
            # Only an empty box counts without a key of the designer's.
            parts = [child for child in box.children if child.element.is_designed or not child.kind]
            inner = "".join(map(self._given, parts)) if box.element.is_designed else ""
            own = " ".join(self._own(box))
            box.given = f"({own} {inner})" if own else inner
        return box.given

    def _own(self, box: Box) -> list[str]:
        element, keys = box.element, box.props.given
        keys = keys | {"pad": keys["own_pad"]} if "own_pad" in keys else keys
        found = self._built_in(box) if element.built_in else []
        found += element.built_in_styles
        if element.own_keys:
            found += [f"{key}={_plain(keys[key])}" for key in sorted(element.own_keys - _UNPRINTED_KEYS) if key in keys]
        if element.has_own_content or not (box.kind or is_built_in(element.place)):
            found.append(box.kind or "space")
        if element.has_own_content and box.text:
            found.append(self._content(box))
        if element.has_own_content and isinstance(box.content, Points):
            found.append(_plain(box.content.numbers))
        return found

    def _built_in(self, box: Box) -> list[str]:
        """A built-in layout counts by its name, what is passed to it, and the game's fonts that it may use."""
        element = box.element
        found = [element.built_in, *_FIELDS * element.prints_fields]
        for (variable, name), value in zip(element.arguments, box.arguments, strict=False):
            found.append(f"{variable}.{name}={self._value(name or variable, value)}")
        if fonts := self._fonts:
            found += [fonts[name] for name in dict.fromkeys((box.style.font, *_BUILT_IN_FONTS)) if name in fonts]
        return found

    def _content(self, box: Box) -> str:
        if isinstance(box.content, ShownCard):
            return box.content.content
        if box.kind == "qr":
            return f"{len(box.text)}:{box.text}"
        if box.kind in TEXT_KINDS:
            return self._text(box.text, box.is_rules_text, box.style.font) + self._fonts.get(box.style.font, "")
        return self._picture(box.text) if box.kind == "image" else self._icon(box.text)

    def _fields(self, fields: Mapping[str, object]) -> list[str]:
        found = []
        for name in sorted(fields.keys() - self._unprinted):
            if (value := fields[name]) != "" and value != []:
                may_recur = type(value) is str and len(value) < _SHORT and name != "name"
                found.append(self._plain_field(name, value) if may_recur else self._field(name, value))
        if not fields.get("type"):
            icon = self._icon(self.game.icon)
            found += [] if fields.get("color") else [self.game.color]
            found += [] if fields.get("icon") else [icon]
        return found

    def _field(self, name: str, value: object) -> str:
        return f"{self._labels.get(name, name)}={self._value(name, value)}"

    def _value(self, name: str, value: object) -> str:
        if type(value) is str:
            return self._single(name, value)
        if isinstance(value, dict):
            return "{" + ",".join(f"{key}={self._value(key, item)}" for key, item in value.items()) + "}"
        if isinstance(value, list | tuple):
            return "[" + ",".join(self._value(name, item) for item in value) + "]"
        return self._single(name, "" if isinstance(value, Undefined) else printed(value))

    def _single(self, name: str, text: str) -> str:
        if name == "icon":
            return self._icon(text)
        if name == "color" and self.game.colors:
            return self._text(text) + self.game.colors.get(fold(text), "")
        if name in ("art", "file"):
            return self._picture(text)
        return self._text(text, name not in NAMING_FIELDS, is_cost=name == "cost")

    def _text(self, text: str, is_rules_text: bool = False, font: str = "", is_cost: bool = False) -> str:
        """As typed, but for spacing that does not print; with values filled in, and own icons and keywords after it.

        A field that a built-in layout prints has no `font`.
        """
        icons = ""
        if "{" in text:
            with suppress(Invalid):  # Too long, which laying it out reports.
                text = markup.fill_values(text, self.values)
            icons = "".join(self._icon(name) for name in markup.NAME.findall(text) if name in self.game.icons)
            is_a_cost = is_cost and _COST.fullmatch(text)
            icons += "()" * (not is_a_cost and any(map(self._is_pip, markup.NAME.findall(text))))
        if ("*" in text or "\\" in text) and not _PLAIN_BOLD.fullmatch(text) and _was_read_otherwise(text):
            icons += "*"
        if not text.isascii():
            text = unicodedata.normalize("NFC", text)
            icons += self._other_scripts(text, font or "body")
        if "  " in text or not text.isprintable():
            text = re.sub(r" ?\r?\n ?", "\n", re.sub(r"[ \t]+", " ", text))
        if is_rules_text and self._keywords.listed:
            icons += "".join(map(self._keyword, self._keywords.used_in(text)))
        text = text.strip().replace(_FIELDS, "")
        return f"{len(text)}:{text}{icons}"

    def _other_scripts(self, text: str, font: str) -> str:
        """The game's fonts that supply what `font` lacks, and whether the game's language turns the text around."""
        names = [name for name in dict.fromkeys((font, *self._families)) if name in self._families]
        used = {
            next((name for name in names if self._families[name].font().has(character)), font)
            for character in set(re.findall(_NOT_BUILT_IN, text) if names else ())
        }
        lines, language = text.split("\n"), self.game.language
        is_turned = is_right_to_left_language(language) and ways_of(lines, language) != ways_of(lines, "")
        return "".join(sorted(self._fonts.get(name, "") for name in used - {font})) + "<" * is_turned

    def _keyword(self, keyword: Keyword) -> str:
        given = self._keyword_settings[keyword.name]
        icon = self._icon(given["icon"]) if "icon" in given else ""
        return f"[{keyword.name} {keyword.color or ''} {icon} {self._text(keyword.means) if keyword.remind else ''}]"

    def _icon(self, name: str) -> str:
        settings = self.game.icons[name].settings if name in self.game.icons else {"icon": name}
        source = settings["icon"]
        shape = (
            self._picture(source) if IMAGE_NAME.fullmatch(source) else self._text(source.replace("-", "_").strip("{}"))
        )
        return shape + settings.get("color", "")

    def _picture(self, name: str) -> str:
        with suppress(Invalid):
            if name and (picture := self.pictures.find(name)):
                return picture.digest
        return "missing"

    @cached_property
    def _keyword_settings(self) -> dict[str, Mapping[str, str]]:
        return {" ".join(name.split()): one.settings for name, one in reversed(self.game.keywords.items())}

    @cached_property
    def _labels(self) -> dict[str, str]:
        labels = self.game.pool.labels.items()
        return {name: label.casefold().replace(" ", "_") for name, label in labels if name not in _UNLABELLED_FIELDS}

    @cached_property
    def _fonts(self) -> dict[str, str]:
        """A digest of each of the game's own fonts."""
        found = {}
        for name, asset in self.game.fonts.items():
            with suppress(Invalid, KitgenError):  # Reported where the font is loaded.
                files = {style: read_bytes(self.game.folder.file(file)) for style, file in asset.settings.items()}
                found[name] = digest(*(style + hashlib.blake2s(files[style]).hexdigest() for style in sorted(files)))
        return found


def _was_read_otherwise(text: str) -> bool:
    marks = marks_in(text)
    starts, ends = [0, *(mark.start + mark.size for mark in marks)], [*(mark.start for mark in marks), len(text)]
    shown = "".join([text[start:end] for start, end in zip(starts, ends, strict=True)])
    has_lone_escape = len(_ESCAPED_STAR.findall(text)) % 2
    return bool(has_lone_escape or re.search(_PRINTED_NOW, shown) or (marks and _STYLED_NOW.search(text)))


def _plain(value: object) -> str:
    if isinstance(value, Share):
        return f"{100 * value.part:g}%"
    if isinstance(value, tuple):
        return ",".join(map(_plain, value))
    return as_text(value).replace(_FIELDS, "")
