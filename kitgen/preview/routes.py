"""What each address answers for the game that is open."""

from kitgen.preview.data.desk import Desk
from kitgen.preview.data.routes import data_routes
from kitgen.preview.decks.routes import deck_routes
from kitgen.preview.design.routes import design_routes
from kitgen.preview.design.studio import Studio
from kitgen.preview.exchange import Answer, Request, Table, answer_from, as_json
from kitgen.preview.live import Live
from kitgen.preview.printing.panel import Printer
from kitgen.preview.printing.routes import print_routes
from kitgen.preview.refresh import refresh

_WIDEST_IMAGE = 3000


class Routes:
    def __init__(self, live: Live) -> None:
        self.live, self.printer = live, Printer(live)
        self._table: Table = {
            ("GET", r"/image/(\w{16})-([1-9]\d{1,3})(-bleed)?\.png"): self._image,
            ("GET", r"/pdf/(\w+)\.pdf"): self._usual_pdf,
            ("GET", r"/print"): self._print,
            ("GET", r"/last/changes\.pdf"): lambda request: Answer(self.printer.last_swap_list(), "application/pdf"),
            ("GET", r"/print/(\w{16})/(\w+)\.pdf"): self._pdf,
            ("GET", r"/print/(\w{16})/(\w+)/([1-9]\d{0,5})-([1-9]\d{1,3})\.png"): self._sheet,
            ("GET", r"/charts"): lambda request: as_json(live.charts()),
            ("POST", r"/printed"): self._printed,
            ("POST", r"/dismiss"): lambda request: as_json(self.printer.dismiss(request.text("pdf"))),
            ("POST", r"/undo"): self._undo,
            ("POST", r"/refresh"): lambda request: refresh(live, request),
            **data_routes(Desk(live)),
            **print_routes(live),
            **deck_routes(live),
            **design_routes(Studio(live)),
        }

    def answer(self, request: Request) -> Answer:
        return answer_from(self._table, request)

    def _image(self, request: Request, key: str, width: str, bleed: str | None) -> Answer:
        return Answer(self.live.image(key, min(int(width), _WIDEST_IMAGE), bool(bleed)), "image/png")

    def _usual_pdf(self, request: Request, part: str) -> Answer:
        return Answer(self.printer.usual_pdf(part), "application/pdf")

    def _print(self, request: Request) -> Answer:
        return as_json(self.printer.describe(request.query))

    def _pdf(self, request: Request, job: str, part: str) -> Answer:
        return Answer(self.printer.pdf(job, part), "application/pdf")

    def _sheet(self, request: Request, job: str, part: str, number: str, width: str) -> Answer:
        return Answer(self.printer.page_image(job, part, int(number), min(int(width), _WIDEST_IMAGE)), "image/png")

    def _printed(self, request: Request) -> Answer:
        return as_json(self.printer.record(request.text("pdf")))

    def _undo(self, request: Request) -> Answer:
        return as_json(self.printer.undo(request.text("lang"), request.text("recording")))
