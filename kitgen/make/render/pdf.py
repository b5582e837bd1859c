"""Writes pages of frames as a PDF.

ReportLab keeps the document's objects and writes the file. Its canvas is not used: operators that are made once for
each frame are several times faster, and the canvas depends on settings and fonts that the whole process shares.
"""

from collections import defaultdict
from collections.abc import Iterable
from urllib.parse import quote

from reportlab.pdfbase import pdfdoc

from kitgen.draw.frame import Link, Page, Rect
from kitgen.make.render.painter import Painter
from kitgen.make.render.paths import K
from kitgen.make.render.resources import Resources, stream

PRINT_DPI = 300


class _Bookmarks:
    """What ReportLab's outline would ask a canvas for."""

    def __init__(self, document: pdfdoc.PDFDocument) -> None:
        self._document, self._depth = document, -1
        self._destinations: dict[str, pdfdoc.Destination] = defaultdict(lambda: pdfdoc.Destination(""))

    def add(self, title: str, level: int, top: float) -> None:
        """On the page that is being written."""
        name, self._depth = str(len(self._destinations)), min(level, self._depth + 1)
        self._destinations[name].setPage(self._document.thisPageRef())
        self._destinations[name].xyz(0, top, "null")
        self._document.outline.addOutlineEntry(name, self._depth, title or "…", closed=True)

    def _bookmarkReference(self, name: str) -> pdfdoc.Destination:
        return self._destinations[name]


def write_pdf(
    pages: Iterable[Page], title: str = "", language: str = "en", duplex: str = "", dpi: float = PRINT_DPI,
    shares_pictures: bool = True,
) -> bytes:  # fmt: skip
    """`duplex` is the flip edge to suggest to the print dialog: long, short, or "" for one-sided."""
    document = pdfdoc.PDFDocument(compression=0, invariant=1, pdfVersion=(1, 7), lang=language)
    document.info.title, document.info.creator, document.info.author, document.info.subject = title, "kitgen", "", ""
    sides = f"/DuplexFlip{duplex.title()}Edge" if duplex else "/Simplex"
    document.Catalog.ViewerPreferences = pdfdoc.PDFDictionary({"PrintScaling": "/None", "Duplex": sides})
    painter, bookmarks = Painter(Resources(document), shares_pictures), _Bookmarks(document)
    for number, page in enumerate(pages, 1):
        for text, level, y in page.bookmarks:
            if text:  # A struck-out heading has none, but an update must still know where its chapter starts.
                bookmarks.add(text, level, (page.frame.height - y) * K)
        document.addPage(_page(page, number, painter))
    painter.finish(dpi)
    return document.GetPDFData(bookmarks)


def _page(page: Page, number: int, painter: Painter) -> pdfdoc.PDFObject:
    height, whole, resources = page.frame.height, page.frame.box, painter.resources
    operators = f"q 1 0 0 1 0 {height * K:.3f} cm\n{painter.paint(page.frame)}\nQ"
    result = pdfdoc.PDFPage()
    result.MediaBox = _box(whole, height)
    result.Contents, result.Resources = stream(operators.encode("latin-1")), resources.used_by(operators)
    if page.trim:
        result.TrimBox, result.BleedBox = _box(page.trim, height), _box(whole, height)
    result.Annots = [resources.document.Reference(_link(link, number, height)) for link in page.links]
    return result


def _link(link: Link, page: int, height: float) -> pdfdoc.PDFObject:
    """A link stays inside one part, whose pages are of one height."""
    entries = {"Type": "/Annot", "Subtype": "/Link", "Rect": _box(link.box, height), "Border": "[0 0 0]"}
    if link.address:
        address = quote(link.address, safe="%/:?#@!$&'*+,;=[]", errors="replace")
        entries["A"] = pdfdoc.PDFDictionary({"S": "/URI", "URI": pdfdoc.PDFString(address)})
    else:
        target = pdfdoc.PDFObjectReference(f"Page{page + link.ahead}")
        entries["Dest"] = pdfdoc.PDFArray([target, "/XYZ", 0, (height - link.y) * K, "null"])
    return pdfdoc.PDFDictionary(entries)


def _box(box: Rect, page_height: float) -> bytes:
    """Bytes go into the file as they are, where ReportLab would take long over each number."""
    sides = (box.x, page_height - box.bottom, box.right, page_height - box.y)
    return b"[%.4f %.4f %.4f %.4f]" % tuple(side * K for side in sides)
