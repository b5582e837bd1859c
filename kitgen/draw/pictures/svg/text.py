"""Chooses the fonts for an SVG's text: its own, the game's, or the built-in ones. Each character is checked."""

import io
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import uharfbuzz as hb

from kitgen import cache
from kitgen.bundled import as_pattern, word_lists
from kitgen.diagnostics import Place, Problems, quoted
from kitgen.draw.pictures.svg.xml import line_of
from kitgen.draw.text.families import BUILT_IN_FAMILIES, packaged_fonts
from kitgen.draw.text.fonts import BOLD, REGULAR, Font
from kitgen.draw.text.system_fonts import system_font_for

# Words in a font's name that tell which built-in family is most like it.
_LIKE = {family: as_pattern(words) for family, words in word_lists("font-names")["like"].items()}
_GENERIC = re.compile(r"(ui-)?(sans(-serif)?|serif|monospace)|cursive|fantasy|system-ui")
# Arabic, the scripts of India, Myanmar and Khmer.
_JOINED = re.compile("[\u0600-\u0dff\u1000-\u109f\u1780-\u17ff]")
_CASES = {"uppercase": str.upper, "lowercase": str.lower, "capitalize": str.title}


class _Face(NamedTuple):
    """`family` is what resvg knows it by, and `names` are the other names of just this face."""

    file: Path | bytes
    family: str
    names: tuple[str, ...]
    weight: int
    italic: bool
    characters: frozenset[int]


Family = tuple[_Face, ...]


def set_fonts(
    root: Element,
    embedded: Sequence[tuple[str, bytes]],
    own: Mapping[str, Sequence[Path]],
    file: str,
    problems: Problems,
) -> tuple[Path | bytes, ...]:
    """Names one family on each stretch of text, and returns their files. `own` holds the game's fonts by name."""
    families: dict[str, Family] = {}
    named = [(name, _face_of(data, f"embedded {name}")) for name, data in embedded]
    named += [(name, _face_at(path, cache.stamp(path))) for name, paths in own.items() for path in paths]
    for name, face in named:
        for key in {_key(name), _key(face.family)} if face else ():
            families[key] = (*families.get(key, ()), *filter(None, [face]))
    chooser = _Chooser(families, file, problems)
    chooser.visit(root, {})
    return tuple(dict.fromkeys(face.file for family in chooser.used for face in family))


@dataclass
class _Chooser:
    families: dict[str, Family]
    file: str
    problems: Problems
    used: dict[Family, None] = field(default_factory=dict)
    _spares: dict[str, Family] = field(default_factory=dict)

    def visit(self, element: Element, inherited: Mapping[str, str], in_text: bool = False) -> None:
        style = {**inherited, **{key: value for key, value in element.items() if value != "inherit"}}
        if element.get("display") == "none":
            return
        in_text = in_text or element.tag == "text"
        children = list(element)
        for child in children:
            self.visit(child, style, in_text)
        if not in_text or not ((element.text or "") + "".join(child.tail or "" for child in children)):
            return
        if style.get("white-space", "").startswith("pre"):
            element.set("xml:space", "preserve")
        place = Place(self.file, line_of(element))
        family = self.family(element, style.get("font-family", "serif"), place)
        case = _CASES.get(style.get("text-transform", ""), str)
        element.text, element[:] = self.spans(case(element.text or ""), family, place)
        for child in children:
            child.tail, spans = self.spans(case(child.tail or ""), family, place)
            element.extend([child, *spans])

    def family(self, element: Element, listed: str, place: Place) -> Family:
        names = [name.strip("\"' \n\t") for name in listed.split(",")]
        family = next(filter(None, (self.named(element, name) for name in names)), None)
        if family is None:
            kinds = (kind for name in names for kind, words in _LIKE.items() if re.search(words, name.lower()))
            family = _built_in(next((kind for kind in kinds if kind in BUILT_IN_FAMILIES), "body"))
            if not _GENERIC.fullmatch(names[0].lower()) and (element.text or "").strip():
                message = f"the game has no font {quoted(names[0])}, so this SVG's text is set in {family[0].family}"
                hint = "list the font under fonts in game.yaml, or turn the text into shapes"
                self.problems.note("svg-font", message, Place(place.file), hint)
            # Illustrator gives the style only in the font's name.
            if re.search(r"-\w*(Bold|Black|Heavy)", names[0]):
                element.set("font-weight", "bold")
            if re.search(r"-\w*(Italic|Oblique|It$)", names[0]):
                element.set("font-style", "italic")
        self.use(element, family)
        return family

    def named(self, element: Element, name: str) -> Family | None:
        key = _key(name)
        if key in self.families:
            return self.families[key]
        for family in (*self.families.values(), *map(_built_in, BUILT_IN_FAMILIES)):
            if key == _key(family[0].family):
                return family
            for face in (face for face in family if key in face.names):
                element.attrib |= {"font-weight": str(face.weight), "font-style": "italic" if face.italic else "normal"}
                return (face,)
        return None

    def use(self, element: Element, family: Family) -> None:
        self.used[family] = None
        element.set("font-family", "'{}'".format(family[0].family.replace("\\", "\\\\").replace("'", "\\'")))

    def spans(self, text: str, family: Family, place: Place) -> tuple[str, list[Element]]:
        """The text up to the first character that `family` lacks, and the rest as spans in fonts that have them."""
        # resvg loses parts of joined letters where the font changes along a line, so their font is tried first.
        joined = _JOINED.search(text)
        first = self.spare(joined[0], place) if joined and not _has(family, joined[0]) else ()
        chosen = [first or family]
        for character in text:
            is_mark = unicodedata.category(character)[0] == "M"
            if _is_unseen(character) or (is_mark and _has(chosen[-1], character)):
                chosen.append(chosen[0] if character.isspace() else chosen[-1])
            else:
                found = next((one for one in (chosen[0], family) if _has(one, character)), None)
                chosen.append(found or self.spare(character, place) or family)
        if joined and any(one is not chosen[0] for one in chosen):
            message = "this SVG's text mixes scripts on one line, and some letters may be drawn wrongly"
            self.problems.error("svg", message, place, "turn the text into shapes")
        lead, spans = "", list[Element]()
        for font, pairs in groupby(zip(chosen[1:], text, strict=True), lambda pair: pair[0]):
            stretch = "".join(character for _, character in pairs)
            if font is not family:
                spans.append(Element("tspan"))
                spans[-1].text = stretch
                self.use(spans[-1], font)
            elif spans:
                spans[-1].tail = stretch
            else:
                lead = stretch
        return lead, spans

    def spare(self, character: str, place: Place) -> Family:
        if character not in self._spares:
            known = (*self.families.values(), _built_in("body"), *_other_scripts())
            found = next((family for family in known if _has(family, character)), ())
            shown = f"{quoted(character)} (U+{ord(character):04X})"
            if not found and (found := _from_computer(character)):
                message = f"this SVG's text needs this computer's font {quoted(found[0].family)}"
                hint = "to print the same on any computer, list a font with those characters in game.yaml"
                self.problems.warn("system-font", message, Place(place.file), hint)
            elif not found:
                hint = "list a font that has it under fonts in game.yaml, or turn the text into shapes"
                self.problems.error("svg", f"no font has the character {shown} in this SVG", place, hint)
            self._spares[character] = found
        return self._spares[character]


def _is_unseen(character: str) -> bool:
    return character.isspace() or unicodedata.category(character) in ("Cf", "Cc") or "\ufe00" <= character <= "\ufe0f"


def _has(family: Family, character: str) -> bool:
    return all(ord(character) in face.characters for face in family)


def _key(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).casefold()


def _family(fonts: Iterable[Font | None]) -> Family:
    paths = dict.fromkeys(font.design.path for font in fonts if font)
    return tuple(filter(None, (_face_at(path, cache.stamp(path)) for path in paths if path)))


@lru_cache
def _built_in(name: str) -> Family:
    family = BUILT_IN_FAMILIES[name]
    return _family(family.font(weight, italic) for italic in (False, True) for weight in (REGULAR, BOLD))


@lru_cache
def _other_scripts() -> tuple[Family, ...]:
    return tuple(_family([font]) for font in packaged_fonts(REGULAR, False))


def _from_computer(character: str) -> Family:
    return _family([system_font_for(character)])


@lru_cache(maxsize=256)
def _face_at(path: Path, _stamp: tuple[int, ...]) -> _Face | None:
    try:
        data = path.read_bytes()
    except OSError:  # Loading the game's fonts reports it.
        return None
    return _face_of(data, "") if data[:3] == b"wOF" else _described(data, path)


def _face_of(data: bytes, family: str) -> _Face | None:
    """resvg reads no web fonts, and finds a font only by the name inside it. None for a damaged one."""
    from fontTools.ttLib import TTFont, newTable

    try:
        font = TTFont(io.BytesIO(data), recalcTimestamp=False, recalcBBoxes=False)
        font.flavor = None
        if family:
            font["name"] = newTable("name")
            for number in (1, 6):
                font["name"].setName(family, number, 3, 1, 0x409)
        font.save(plain := io.BytesIO())
    except Exception:  # The parser raises all sorts on a damaged file.
        return None
    return _described(plain.getvalue(), plain.getvalue())


def _described(data: bytes, file: Path | bytes) -> _Face | None:
    face = hb.Face(data)
    plain, full, postscript, typographic = (face.get_name(hb.OTNameIdPredefined(n)) or "" for n in (1, 4, 6, 16))
    if not (family := typographic or plain):
        return None
    metrics = face.reference_table("OS/2").data
    weight, italic = int.from_bytes(metrics[4:6]) or 400, bool(int.from_bytes(metrics[62:64]) & 1)
    names = tuple(_key(name) for name in (plain, full, postscript) if name)
    return _Face(file, family, names, min(max(round(weight, -2), 100), 900), italic, frozenset(face.unicodes))
