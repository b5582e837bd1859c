"""manifest.json, which lists every printed copy."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from kitgen.draw.frame import Page, Rect
from kitgen.make.kit.options import PARTS

MANIFEST_VERSION = 1


@lru_cache(maxsize=1024)
def _box(box: Rect) -> list[float]:
    return [int(rounded) if (rounded := round(length, 3)) % 1 == 0 else rounded for length in box]


def manifest(game: str, parts: Mapping[str, Sequence[Page]], earlier: Path | None = None) -> bytes:
    """Files that an `earlier` manifest lists, and that are still in place, stay listed."""
    files = _kept(earlier) if earlier else {}
    for part, pages in parts.items():
        pieces = [
            {"name": name, "side": side, "page": number, "box": _box(box), "revision": revision, "deck": deck or None}
            for number, page in enumerate(pages, 1)
            for name, side, box, revision, deck in page.spots
        ]
        files[f"{part}.pdf"] = {"path": f"{part}.pdf", "pages": len(pages), "pieces": pieces}
    order = {f"{part}.pdf": index for index, part in enumerate(PARTS)}
    listed = [files[name] for name in sorted(files, key=lambda name: order.get(name, len(order)))]
    return (json.dumps({"version": MANIFEST_VERSION, "game": game, "files": listed}) + "\n").encode()


def _kept(path: Path) -> dict[str, Any]:
    try:
        files = {} if path.is_symlink() else {entry["path"]: entry for entry in json.loads(path.read_bytes())["files"]}
        return {name: entry for name, entry in files.items() if name[:-4] in PARTS and path.with_name(name).is_file()}
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return {}
