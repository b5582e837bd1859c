"""What the Design view's addresses answer. All that writes is a POST, which needs the run's secret."""

from collections.abc import Callable

from kitgen.draw.text.icons import icon_font_file
from kitgen.preview.design.controls import tools
from kitgen.preview.design.studio import Studio, Where
from kitgen.preview.exchange import Answer, Request, as_json

_WIDEST_IMAGE = 1000


def _where(request: Request) -> Where:
    layout = request.text("layout") if "layout" in request.query else None
    room = (request.number("width") or 600, request.number("height") or 800)
    return Where(request.text("tab"), layout, request.number("sample"), room)


def design_routes(studio: Studio) -> dict[tuple[str, str], Callable[..., Answer]]:
    def image(request: Request, key: str, width: str) -> Answer:
        return Answer(studio.image(key, min(int(width), _WIDEST_IMAGE)), "image/png")

    def upload(request: Request) -> Answer:
        return as_json(studio.upload(_where(request), request.text("name"), request.body))

    return {
        ("GET", r"/design/tools"): lambda request: as_json(tools()),
        ("GET", r"/design/signs\.ttf"): lambda request: Answer(icon_font_file().read_bytes(), "font/ttf"),
        ("GET", r"/design/view"): lambda request: as_json(studio.view(_where(request))),
        ("GET", r"/design/strip"): lambda request: as_json(studio.strip(_where(request))),
        ("GET", r"/design/gallery"): lambda request: as_json(studio.gallery(_where(request))),
        ("GET", r"/design/icons"): lambda request: as_json(studio.icons(request.text("search"))),
        ("GET", r"/design/pictures"): lambda request: as_json(studio.pictures()),
        ("GET", r"/design/image/(\w{16})-([1-9]\d{1,3})\.png"): image,
        ("POST", r"/design/edit"): lambda request: as_json(studio.edit(_where(request), request.body)),
        ("POST", r"/design/(undo|redo)"): lambda request, way: as_json(studio.step(_where(request), way == "undo")),
        ("POST", r"/design/upload"): upload,
    }
