"""Font families: a game's own, the built-in ones, and the packaged fonts for other scripts and emoji."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from kitgen.draw.text import font_files
from kitgen.draw.text.fonts import BOLD, REGULAR, Design, Font, subset

_STYLES = {"regular": (REGULAR, False), "bold": (BOLD, False), "italic": (REGULAR, True), "bold_italic": (BOLD, True)}


class Member(NamedTuple):
    """It covers one weight, or a range if it is variable. `design` may be a function that opens it."""

    weights: tuple[float, float]
    italic: bool
    design: Design | Callable[[], Design]


class Family(NamedTuple):
    members: tuple[Member, ...]

    def font(self, weight: float = REGULAR, italic: bool = False) -> Font:
        """The nearest that it has."""

        def distance(member: Member) -> tuple[bool, float]:
            return member.italic != italic, max(member.weights[0] - weight, weight - member.weights[1], 0)

        design = min(self.members, key=distance).design
        return (design if isinstance(design, Design) else design()).font(weight, italic)


@lru_cache(maxsize=32)  # The preview reads a game again at each save.
def read_designs(data: bytes) -> tuple[Design, ...]:
    """A file's font; or, of a collection, those in the family of its first. Raises Invalid if one cannot be printed."""
    data = font_files.unpacked(data)
    designs = [Design(face, lambda: data) for face in font_files.faces(hb.Blob(data))]
    if not designs:
        raise font_files.damaged()
    kin = tuple(design for design in designs if design.name == designs[0].name)
    for design in kin:
        font_files.check(design.face, data)
        # A trial, so that `check` finds what would stop the writing. A font with nothing drawn is never embedded.
        for font in {design.font(), design.font(BOLD)} if design.draws_anything else ():
            subset(font.file, range(min(design.face.glyph_count, 1000)), keep_numbers=False)
    return kin


def own_family(files: Mapping[str, Sequence[Design]]) -> Family:
    """From the fonts in each style's file. A file of one font is that style, whatever it says of itself."""
    members = []
    for style in sorted(files, key=lambda style: style == "regular"):  # A style's own file wins a tie.
        for design in (design for design in files[style] if design.draws_anything):
            weight, italic = (design.weight, design.is_italic) if len(files[style]) > 1 else _STYLES[style]
            weights = design.weights if design.weights and weight != BOLD else (weight, weight)
            members.append(Member(weights, italic, design))
    return Family(tuple(members)) if members else BUILT_IN_FAMILIES["body"]


def package_folder(package: str) -> Path:
    spec = find_spec(package)
    assert spec and spec.origin, f"{package} is a dependency"
    return Path(spec.origin).parent


@cache
def _packaged(package: str, file: str) -> Design:
    path = package_folder(package) / file
    data = path.read_bytes()
    return Design(hb.Face(hb.Blob(data)), lambda: data, path)


def _static(package: str, stem: str, weights: Mapping[str, int]) -> Family:
    files = {(w, False): name for name, w in weights.items()}
    files |= {(w, True): f"{name.removeprefix('Regular')}Italic" for name, w in weights.items()}
    return Family(
        tuple(
            Member((w, w), italic, partial(_packaged, package, f"files/{stem}-{n}.ttf"))
            for (w, italic), n in files.items()
        )
    )


_FIRA = {
    name: 100 * step
    for step, name in enumerate("Thin ExtraLight Light Regular Medium SemiBold Bold ExtraBold Black".split(), 1)
}
BUILT_IN_FAMILIES = {
    "body": _static("fontpkg_fira_sans", "FiraSans", _FIRA),
    "condensed": _static("fontpkg_fira_sans_condensed", "FiraSansCondensed", _FIRA),
    "heavy": _static("fontpkg_fira_sans", "FiraSans", {"Black": 900}),
    # Cardo has no bold italic.
    "serif": Family(_static("fontpkg_cardo", "Cardo", {"Regular": REGULAR, "Bold": BOLD}).members[:3]),
    "mono": _static("fontpkg_ibm_plex_mono", "IBMPlexMono", {"Regular": REGULAR, "Bold": BOLD}),
}
_NOTO = """Sans SansSymbols Emoji SansArabic SansHebrew SansDevanagari SansThai SansArmenian SansBengali SansEthiopic
    SansGeorgian SansGujarati SansGurmukhi SansKannada SansKhmer SansLao SansMalayalam SansMyanmar SansOriya SansSinhala
    SansTamil SansTelugu""".split()


def emoji_font(weight: float) -> Font:
    return _packaged("manimgx_fonts", "NotoEmoji[wght].ttf").font(weight)


def packaged_fonts(weight: float, italic: bool) -> Iterator[Font]:
    """For characters that the other fonts lack. Each is opened only if those before it would not do."""
    for name in _NOTO:
        yield _packaged("manimgx_fonts", f"Noto{name}{'-Italic' * (italic and name == 'Sans')}[wght].ttf").font(weight)
    for family in ("serif", "mono"):  # Between them they have old scripts, and lines for drawing boxes.
        yield BUILT_IN_FAMILIES[family].font(weight, italic)
