"""What the Data view's addresses answer. All that writes is a POST, which needs the run's secret."""

from collections.abc import Callable

from kitgen.preview.data.desk import Desk
from kitgen.preview.data.view import Where
from kitgen.preview.exchange import Answer, Request, as_json

_WIDEST_IMAGE = 1500


def _where(request: Request) -> Where:
    return Where(request.text("tab"), request.number("first") or 0, request.text("search"))


def data_routes(desk: Desk) -> dict[tuple[str, str], Callable[..., Answer]]:
    def image(request: Request, key: str, width: str) -> Answer:
        return Answer(desk.easel.image(key, min(int(width), _WIDEST_IMAGE)), "image/png")

    def choose(request: Request) -> Answer:
        control, value = request.text("control"), request.text("value")
        return as_json(desk.choose(_where(request), control, value, request.text("more") != "true"))

    return {
        ("GET", r"/data/view"): lambda request: as_json(desk.view(_where(request))),
        ("GET", r"/data/card"): lambda request: as_json(desk.card(_where(request), request.number("row") or 0)),
        ("GET", r"/data/image/(\w{16})-([1-9]\d{1,3})\.png"): image,
        ("POST", r"/data/choose"): choose,
        ("POST", r"/data/accept"): lambda request: as_json(desk.accept(_where(request), request.text("stamp"))),
        ("POST", r"/data/undo"): lambda request: as_json(desk.undo(_where(request))),
        ("POST", r"/data/open"): lambda request: as_json(desk.open_file(_where(request))),
        ("POST", r"/data/upload"): lambda request: as_json(desk.upload(request.text("name"), request.body)),
    }
