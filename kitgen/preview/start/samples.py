"""The games that a new one can start from, each with a picture of a few of its cards."""

import io
from pathlib import Path
from statistics import mode

from PIL import Image, ImageDraw, ImageFilter

from kitgen import cache
from kitgen.commands.catalogue import describe_bundled
from kitgen.commands.preflight import Pages, preflight
from kitgen.draw.frame import Frame
from kitgen.make.kit.options import read_options
from kitgen.make.kit.source import read_source
from kitgen.make.parts.parts import Parts
from kitgen.preview.snapshot.game import image
from kitgen.preview.turns import Turns
from kitgen.read.source.files import CARD_DATA, TEMPLATES

STARTER = "starter"
_SIZE, _CARD_HEIGHT = (660, 440), 350
# How far each card lies from the middle, and its turn in degrees. The last lies on top.
_FAN = ((-165, 16, 9), (165, 16, -9), (0, 0, 0))


def samples() -> list[dict[str, str]]:
    starter = {"name": STARTER, "title": "Starter", "subtitle": "A small game that is made to be changed"}
    return [starter, *describe_bundled()]


def folder_of_sample(name: str) -> Path | None:
    if name not in (one["name"] for one in samples()):
        return None
    return TEMPLATES / STARTER if name == STARTER else CARD_DATA / name


def picture(name: str, turns: Turns) -> bytes | None:
    if not (folder := folder_of_sample(name)):
        return None
    key = cache.key("sample", name, [cache.stamp(path) for path in sorted(folder.rglob("*.yaml"))])
    if not (data := cache.load(key)):
        with turns.lock:
            cards = [image(one, round(2 * _CARD_HEIGHT * one.width / one.height), False) for one in _some_cards(folder)]
        cache.store(key, data := _fanned(cards))
    return data


def _some_cards(folder: Path) -> list[Frame]:
    frames: list[Frame] = []

    def take(parts: Parts) -> Pages:
        plan = parts.plan
        widths = [plan.faces.designs.front(card).size[0] for card, _, _ in plan.counts]
        most = mode(widths)
        usual = [row for row, width in zip(plan.counts, widths, strict=True) if width == most]
        frames[:] = (batch.face.frame for batch in plan.drawn([usual[len(usual) * share // 10] for share in (9, 5, 1)]))
        return {}

    # Without the cards among its parts, a plan draws none until it is asked to.
    preflight(read_source(folder, {}), read_options({"only": "tokens"}), take)
    return frames


def _fanned(cards: list[bytes]) -> bytes:
    """Drawn at twice its size, which smooths the slanted edges."""
    table = Image.new("RGBA", (2 * _SIZE[0], 2 * _SIZE[1]))
    for png, (right, down, turn) in zip(cards, _FAN, strict=False):
        card = Image.open(io.BytesIO(png)).convert("RGBA")
        corners = Image.new("L", card.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, card.width - 1, card.height - 1), 26, 255)
        card.putalpha(corners)
        card = card.rotate(turn, Image.Resampling.BICUBIC, expand=True)
        layer, shadow = Image.new("RGBA", table.size), Image.new("RGBA", table.size)
        layer.paste(card, (_SIZE[0] + 2 * right - card.width // 2, _SIZE[1] + 2 * down - card.height // 2 - 12))
        shadow.putalpha(layer.getchannel("A").filter(ImageFilter.BoxBlur(10)).point(lambda value: value // 3))
        table.alpha_composite(shadow, (0, 6))
        table.alpha_composite(layer)
    table.reduce(2).save(data := io.BytesIO(), "PNG", compress_level=1)
    return data.getvalue()
