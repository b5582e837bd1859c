"""Preparing pictures: their colours, the cache, and the cores."""

import base64
import io
import os
import random
import struct
import threading
import zlib
from pathlib import Path

import pytest
from PIL import Image

import kitgen
from kitgen import cache, cores
from kitgen.diagnostics import Invalid, Problems
from kitgen.draw.pictures import decode
from kitgen.draw.pictures.art import Pictures
from kitgen.draw.pictures.png import Rows, as_png
from kitgen.draw.pictures.prepare import thumbnail
from kitgen.read.source.files import Folder
from tests.support import built, game, near, snapshot, the_problem, write

WHOLE = "card: {image: '{{ card.art }}'}\nback: {fill: white}"
SMALL = "card_size: 25x25"
D50 = (0.9642, 1, 0.8249)


def fixed(*numbers):
    return b"".join(struct.pack(">i", round(number * 65536)) for number in numbers)


def profile(space, tags, connection=b"XYZ "):
    """An ICC profile of version 2."""
    tags = tags | {b"wtpt": b"XYZ \0\0\0\0" + fixed(*D50)}
    at, table, body = 132 + 12 * len(tags), b"", b""
    for name, data in tags.items():
        table += name + struct.pack(">II", at + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    head = struct.pack(">I4xI", at + len(body), 0x02100000) + b"scnr" + space + connection + bytes(12) + b"acsp"
    return (head.ljust(68, b"\0") + fixed(*D50)).ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + body


def gamma(value):
    return b"curv\0\0\0\0" + struct.pack(">IH", 1, round(value * 256))


def rgb_profile(power, *primaries):
    tags = {
        name + b"XYZ": b"XYZ \0\0\0\0" + fixed(*xyz) for name, xyz in zip((b"r", b"g", b"b"), primaries, strict=True)
    }
    return profile(b"RGB ", tags | dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), gamma(power)))


ADOBE = rgb_profile(2.2, (0.6097, 0.3111, 0.0195), (0.2053, 0.6257, 0.0609), (0.1492, 0.0632, 0.7446))
PROPHOTO = rgb_profile(1.8, (0.7977, 0.288, 0), (0.1352, 0.7119, 0), (0.0313, 0.0001, 0.8249))
LINEAR_GREY = profile(b"GRAY", {b"kTRC": gamma(1)})
# A press on which cyan prints as a grey of half lightness. The table gives L*a*b* for each mix of the four inks.
RAMP = bytes(range(256))
MIXES = b"\xff\x80\x80\0\x80\x80" * 4 + b"\x80\x80\x80\0\x80\x80" * 4
TABLE = b"mft1\0\0\0\0\4\3\2\0" + fixed(1, 0, 0, 0, 1, 0, 0, 0, 1) + RAMP * 4 + MIXES
PRESS = profile(b"CMYK", {b"A2B0": TABLE + RAMP * 3}, b"Lab ")
PROFILES = {
    "Adobe RGB": ("RGB", (200, 100, 50), ADOBE, "JPEG", (227, 100, 42)),
    "ProPhoto": ("RGBA", (130, 100, 70, 255), PROPHOTO, "PNG", (177, 111, 81)),
    "grey": ("L", 64, LINEAR_GREY, "PNG", (137, 137, 137)),
    "CMYK": ("CMYK", (255, 0, 0, 0), PRESS, "JPEG", (119, 119, 119)),
    "damaged": ("RGB", (200, 100, 50), ADOBE[:150], "WEBP", (200, 100, 50)),
}


@pytest.mark.parametrize("embedded", [False, True])
@pytest.mark.parametrize("name", PROFILES)
def test_colours_are_converted_by_their_profile(name, embedded):
    mode, color, icc, kind, expected = PROFILES[name]
    Image.new(mode, (200, 200), color).save(file := io.BytesIO(), kind, icc_profile=icc)
    link = f"data:image/{kind.lower()};base64,{base64.b64encode(file.getvalue()).decode()}"
    write("game/a.svg", f'<svg viewBox="0 0 9 9"><image width="9" height="9" href="{link}"/></svg>')
    write("game/a.png", file.getvalue())
    pdf = built(game([{"name": "Imp", "art": "a.svg" if embedded else "a.png"}], SMALL, WHOLE))
    x, y, _, _ = pdf.pieces[0]["box"]
    assert near(pdf.color_at(1, x + 10, y + 10), expected, 4)


def photo(seed, size=(600, 800)):
    return Image.frombytes("RGB", (30, 40), random.Random(seed).randbytes(3600)).resize(size)


@pytest.fixture
def art():
    write("game/c.svg", '<svg viewBox="0 0 9 9"><circle r="7" fill="red"/><text y="8" font-size="3">Hi</text></svg>')
    photo(1).save("game/a.jpg")
    photo(2).save("game/b.png")
    for name in "a.jpg", "b.png", "c.svg":
        os.utime(f"game/{name}", (0, 0))
    return game([{"name": name, "art": name} for name in "abc"], SMALL, WHOLE)


def kit():
    assert not kitgen.build("game").problems
    return snapshot("output")


def cached():
    return [path for path in Path(os.environ["KITGEN_CACHE_DIR"]).rglob("*") if path.is_file()]


def test_a_cold_warm_damaged_or_unwritable_cache_gives_the_same_bytes(art, monkeypatch):
    cold = kit()
    assert kit() == cold
    files, rng = cached(), random.Random(1)
    contents = [file.read_bytes() for file in files]
    for damage in (
        lambda data: data[: len(data) // 2],
        lambda data: data[:-9] + bytes([data[-9] ^ 1]) + data[-8:],
        lambda data: rng.choice(contents),
    ):
        for file, data in zip(files, contents, strict=True):
            file.write_bytes(damage(data))
        assert kit() == cold
    monkeypatch.setenv("KITGEN_CACHE_DIR", str(write("a-file", "") / "cache"))
    assert kit() == cold


@pytest.mark.parametrize("writable", [True, False])
def test_each_picture_is_decoded_once_for_all_parts_and_builds(art, monkeypatch, writable):
    if not writable:
        monkeypatch.setenv("KITGEN_CACHE_DIR", str(write("a-file", "").absolute() / "cache"))
    loads, load = [], decode._loaded
    monkeypatch.setattr(decode, "_loaded", lambda *given: loads.append(1) or load(*given))
    steps = []
    for _ in "cold", "warm":
        kitgen.build("game", progress=lambda label, items: steps.append((label, len(items))) or items)
    assert len(loads) == 2
    assert [count for label, count in steps if label == "Preparing pictures"] == [3]


def test_a_head_start_changes_nothing_and_still_finds_damage(monkeypatch):
    for number in range(30):
        photo(number, (200, 200)).save(write(f"game/{number}.jpg", ""))
    game([{"name": f"Card {number}", "art": f"{number}.jpg"} for number in range(30)], SMALL, WHOLE)
    early = built().path.read_bytes()
    write("game/12.jpg", (whole := Path("game/12.jpg").read_bytes())[:-900])
    assert the_problem().card == "Card 12"
    write("game/12.jpg", whole)
    monkeypatch.setenv("KITGEN_CACHE_DIR", "another")
    monkeypatch.setattr("kitgen.make.kit.plan._MUCH_NEW_ART", 99)
    assert built().path.read_bytes() == early


def test_a_picture_saved_again_is_printed_anew(art):
    before = kit()
    photo(3).save("game/b.png")
    os.utime("game/b.png", (0, 0))
    assert kit()["game/cards.pdf"] != before["game/cards.pdf"]


def test_the_cache_keeps_to_its_size_and_to_its_own_files(art, monkeypatch):
    other = write(Path(os.environ["KITGEN_CACHE_DIR"], "pictures", "holiday.jpg"), "mine")
    monkeypatch.setattr(cache, "MOST_BYTES", 50_000)
    kit()
    assert 0 < sum(file.stat().st_size for file in cached() if file != other) <= 50_000
    assert other.exists()


@pytest.mark.parametrize("name", ["a.jpg", "b.png"])
def test_a_picture_that_is_cut_short_is_found_by_every_command(art, name):
    write(f"game/{name}", Path("game", name).read_bytes()[:-5000])
    assert (the_problem().code, the_problem().card) == ("bad-art", name[0])
    with pytest.raises(kitgen.KitgenError, match=name):
        kitgen.build("game")
    assert not Path("output").exists()


def test_a_picture_that_failed_once_is_tried_again_by_the_next_call(art, monkeypatch):
    def fail(*_):
        raise Invalid("out of memory", code="bad-art")

    with monkeypatch.context() as patch:
        patch.setattr("kitgen.draw.pictures.prepare.decoded", fail)
        assert not kitgen.check("game").ok
    assert kitgen.check("game").ok


def test_a_thumbnail_keeps_the_shape_and_takes_the_ink():
    image = Image.new("RGBA", (400, 200))
    image.paste("red", (0, 0, 200, 200))
    image.save("a.png")
    picture = Pictures(Folder(Path()), Problems()).find("a.png")
    plain, painted = thumbnail(picture), thumbnail(picture, None, "#0000ff80")
    assert (plain.size, plain.getpixel((9, 9))) == ((64, 32), (255, 0, 0, 255))
    assert (painted.getpixel((9, 9)), painted.getpixel((50, 9))[3]) == ((0, 0, 255, 128), 0)


def test_work_keeps_its_order_and_large_pictures_go_one_at_a_time():
    lock = threading.Lock()

    def alone(number):
        assert lock.acquire(blocking=False)
        zlib.compress(bytes(300_000))
        lock.release()
        return number

    assert list(cores.on_every_core(alone, range(30), lambda _: 1e9)) == list(range(30))
    assert list(cores.on_every_core(abs, range(99), lambda _: 1)) == list(range(99))


@pytest.mark.parametrize(("mode", "size"), [("RGB", (1, 1)), ("RGBA", (70, 31)), ("RGB", (2000, 1100))])
def test_a_png_keeps_every_pixel(mode, size):
    image = photo(1, size).convert(mode)
    again = Image.open(io.BytesIO(as_png(image, 300)))
    assert (again.tobytes(), round(again.info["dpi"][0])) == (image.tobytes(), 300)


@pytest.mark.parametrize("may_be_text", [False, True])
@pytest.mark.parametrize(("size", "noisy_rows"), [((1, 1), 1), ((71, 310), 310), ((700, 900), 50)])
def test_a_png_of_rows_keeps_every_pixel(size, noisy_rows, may_be_text):
    image, rows = Image.new("RGB", size, "#fa3"), Rows.blank(*size)
    image.paste(photo(1, (size[0], noisy_rows)))
    rows.data[1:] = image.tobytes("raw", "RGB", rows.stride)
    assert Image.open(io.BytesIO(as_png(rows, 300, may_be_text))).tobytes() == rows.image().tobytes() == image.tobytes()
