"""Opens and checks a game's images."""

import base64
import hashlib
import io
import re
import warnings
from dataclasses import dataclass, field
from pathlib import Path

from kitgen import limits
from kitgen.diagnostics import Invalid, KitgenError, Problems, quoted
from kitgen.frame import Picture
from kitgen.source.files import Folder, is_file, read_bytes, shown
from kitgen.source.xml_file import Node, parse_xml

_SUFFIXES = ("", ".png", ".jpg", ".jpeg", ".webp", ".svg")


@dataclass
class Pictures:
    folder: Folder
    problems: Problems
    _found: dict[str, Picture | Invalid | None] = field(default_factory=dict)

    @property
    def asked_for(self) -> list[str]:
        return list(self._found)

    def find(self, name: str) -> Picture | None:
        """None where there is no such file, or only an address; the ending may be left off."""
        if name not in self._found:
            try:
                paths = () if re.match(r"https?://", name) else (self.folder.locate(name + end) for end in _SUFFIXES)
                path = next(filter(is_file, paths), None)
                self._found[name] = self._open(path) if path else None
            except Invalid as invalid:
                self._found[name] = invalid
            except KitgenError as error:
                first = error.problems[0]
                self._found[name] = Invalid(f"{first.place}: {first.message}", first.hint, first.code)
        found = self._found[name]
        if isinstance(found, Invalid):
            raise Invalid(found.message, found.hint, found.code)
        return found

    def _open(self, path: Path) -> Picture:
        data = read_bytes(path, limits.IMAGE_BYTES)
        digest = hashlib.blake2s(data, digest_size=8).hexdigest()
        try:
            if path.suffix.lower() == ".svg":
                return Picture(path, digest, *self._convert_svg(data, shown(path)))
            return Picture(path, digest, *_measure(data, digest))
        except Invalid as invalid:
            raise Invalid(f"the image {quoted(path.name)}: {invalid.message}", invalid.hint, invalid.code) from None

    def _convert_svg(self, data: bytes, file: str) -> tuple[float, float, str]:
        import resvg_py
        from PIL import Image

        _vetted(parse_xml(data, file, limits.SVG_ELEMENTS))
        try:
            source = data.decode("utf-8-sig")
            width, height = Image.open(io.BytesIO(resvg_py.svg_to_bytes(source, dpi=96, skip_system_fonts=True))).size
        except ValueError:
            hint = "save it as plain SVG with a size, or as a PNG"
            raise Invalid("kitgen cannot draw it", hint, "bad-art") from None
        return width * 0.75, height * 0.75, source


_MEASURED: dict[str, tuple[int, int]] = {}


def _measure(data: bytes, digest: str) -> tuple[int, int]:
    """The upright size in pixels. The whole image is decoded, so that `check` finds a damaged one."""
    from PIL import Image

    if digest in _MEASURED:
        return _MEASURED[digest]
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP")) as image,
        ):
            width, height = image.size
            limits.enforce(width * height, limits.IMAGE_PIXELS, "pixels in an image", "scale it down")
            image.draft(None, (64, 64))
            image.load()
            sideways = image.getexif().get(0x0112) in (5, 6, 7, 8)
    except Image.DecompressionBombError:
        raise limits.exceeded("pixels in an image", limits.IMAGE_PIXELS, "scale it down") from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Invalid("it is damaged, or of another kind", "save it as PNG, JPEG, WebP or SVG", "bad-art") from None
    _MEASURED[digest] = (height, width) if sideways else (width, height)
    return _MEASURED[digest]


def _vetted(root: Node) -> list[Node]:
    """Refuses an SVG that reaches for other files, or multiplies itself through <use>."""
    nodes = root.walk()
    for node in nodes:
        links = [value for name, value in node.attributes.items() if name.endswith("href") and node.tag != "a"]
        styles = " ".join([node.text * (node.tag == "style"), node.attributes.get("style", "")])
        fonts = [node.attributes.get("font-family", ""), *re.findall(r"font(?:-family)?\s*:([^;}]*)", styles)]
        outside = [link for link in links if not re.match(r"#|data:image/(png|jpe?g);base64,", link)]
        if (
            outside
            or "@import" in styles
            or "\\" in styles
            or any(re.search(r"[A-Za-z.]/|/[A-Za-z.]|\\", font) for font in fonts)
        ):
            message = f"line {node.line} refers to another file or address, which kitgen does not follow"
            raise Invalid(message, "embed what it refers to, or save it as a PNG", "outside-folder")
        for link in (link for link in links if link.startswith("data:")):
            try:
                embedded = base64.b64decode(link.partition(",")[2])
            except ValueError:
                embedded = b""
            _measure(embedded, hashlib.blake2s(embedded).hexdigest())
    by_id = {f"#{node.attributes['id']}": node for node in nodes if "id" in node.attributes}
    todo, count = [root], 0
    while todo:
        node = todo.pop()
        count += 1
        limits.enforce(count, limits.SVG_ELEMENTS, "elements in an SVG")
        todo += node.children + [
            by_id[v] for name, v in node.attributes.items() if name.endswith("href") and v in by_id
        ]
    return nodes
