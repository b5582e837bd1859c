"""What the addresses of the exports, the printer's settings and the log of plays answer."""

from kitgen.commands import calibrate
from kitgen.preview.exchange import Answer, Request, Table, as_json
from kitgen.preview.live import Live
from kitgen.preview.printing.export_offer import export_offer
from kitgen.preview.printing.exporter import Exporter
from kitgen.preview.printing.log import Logger


def print_routes(live: Live) -> Table:
    exporter, logger = Exporter(live), Logger(live)

    def settings(request: Request) -> dict[str, object]:
        return {name: request.text(name) or None for name in calibrate.SETTINGS}

    def test_page(request: Request) -> Answer:
        with live.drawing:
            return Answer(calibrate.calibration_pdf(settings(request)), "application/pdf")

    def save_printer(request: Request) -> Answer:
        calibrate.save(settings(request), reset=False)
        live.use_options(calibrate.with_defaults({}))
        return as_json({})

    return {
        ("GET", r"/printer/test\.pdf"): test_page,
        ("POST", r"/printer"): save_printer,
        ("GET", r"/export/offer"): lambda request: as_json({"targets": export_offer()}),
        ("GET", r"/export"): lambda request: as_json(exporter.status()),
        ("GET", r"/export/download"): lambda request: Answer(exporter.download(), "application/octet-stream"),
        ("POST", r"/export"): lambda request: as_json(exporter.start(request)),
        ("POST", r"/export/stop"): lambda request: as_json(exporter.stop()),
        ("POST", r"/export/show"): lambda request: as_json(exporter.show_folder()),
        ("GET", r"/log"): lambda request: as_json(logger.describe()),
        ("POST", r"/log"): lambda request: as_json(logger.add(request.body)),
        ("POST", r"/log/undo"): lambda request: as_json(logger.undo()),
    }
