"""What a workbook's sheets hold: their cells as shown, what is hidden or merged, and their pictures."""

import base64
import datetime
import io
import subprocess
import sys
import zipfile

import openpyxl
import pytest

from kitgen import limits
from kitgen.diagnostics import Invalid
from kitgen.read.source.values import ShownNumber, number
from kitgen.read.tables.cells import UNCALCULATED, ErrorValue, is_error
from kitgen.read.tables.workbook import open_workbook
from kitgen.styles import styled
from tests.support import ROOT

RED, BLUE = b"red picture", b"blue picture"
R = 'xmlns:r="urn:relationships"'
# In the sheets with pictures, a row is 100 points high and a column about as wide.
CELL = 1_270_000


def zipped(parts):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return data.getvalue()


def read(parts, language="en"):
    return open_workbook(zipped(parts), "cards", language)[0].read()


def texts(grid):
    return {line: "|".join(cells).rstrip("|") for line, cells in grid.rows if any(cells)}


def rels(**targets):
    mode = {True: ' TargetMode="External"', False: ""}
    found = (f'<Relationship Id="{key}" Target="{to}"{mode["://" in to]}/>' for key, to in targets.items())
    return f"<Relationships>{''.join(found)}</Relationships>"


def row(line, *cells, attributes=""):
    inner = (c if c.startswith("<c") else f'<c t="inlineStr"><is><t>{c}</t></is></c>' for c in cells)
    return f'<row r="{line}" {attributes}>{"".join(inner)}</row>'


def xlsx(*rows, before="", after="", settings=""):
    return {
        "xl/workbook.xml": f'<workbook {R}><sheets><sheet name="Cards" r:id="a"/></sheets>{settings}</workbook>',
        "xl/_rels/workbook.xml.rels": rels(a="worksheets/a.xml"),
        "xl/worksheets/a.xml": f'<worksheet xmlns="urn:main" {R}>{before}<sheetData>{"".join(rows)}</sheetData>'
        f"{after}</worksheet>",
        "xl/worksheets/_rels/a.xml.rels": rels(d="../drawings/d.xml", t="../tables/t.xml"),
    }


def merges(*areas):
    return "<mergeCells>" + "".join(f'<mergeCell ref="{area}"/>' for area in areas) + "</mergeCells>"


def ods_row(*cells, attributes=""):
    inner = (c if c.startswith("<") else f"<table-cell><p>{c}</p></table-cell>" for c in cells)
    return f'<table-row style-name="size" {attributes}>{"".join(inner)}</table-row>'


def ods(*content):
    style = '<style name="size"><properties row-height="100pt" column-width="1.3889in"/></style>'
    return {
        "content.xml": f'<document>{style}<table name="Cards">{"".join(content)}</table></document>',
        "Pictures/Red.png": RED,
        "Pictures/Blue.png": BLUE,
    }


def saved(book, language="en"):
    book.save(data := io.BytesIO())
    return open_workbook(data.getvalue(), "cards.xlsx", language)


def test_sheets_come_in_the_workbooks_order():
    book = openpyxl.Workbook()
    book.create_sheet("Old", 0).sheet_state = "hidden"
    book.active = 1
    assert [(sheet.name, sheet.hidden) for sheet in saved(book)] == [("Old", True), ("Sheet", False)]


HIDDEN, GROUPED = 'hidden="1"', 'outlineLevel="1"'


def test_a_collapsed_group_is_not_hidden_but_one_row_of_an_open_group_is():
    folded, inner = f"{HIDDEN} {GROUPED}", f'{HIDDEN} outlineLevel="2"'
    states = ["", HIDDEN, "", folded, folded, "", GROUPED, folded, GROUPED, inner, inner]
    columns = "".join(f'<col min="{n}" max="{n}" {state}/>' for n, state in enumerate(states, 1))
    rows = (row(n, "x", attributes=state) for n, state in enumerate(states, 1))
    grid = read(xlsx(*rows, before=f'<cols>{columns}<col min="13" max="14" {HIDDEN}/></cols>'))
    assert (grid.hidden, grid.filtered, grid.hidden_columns) == ({2, 8}, set(), {2, 8, 13, 14})


ACTIVE = (
    '<autoFilter ref="A1:B3"><filterColumn colId="0"><filters><filter val="x"/></filters></filterColumn></autoFilter>'
)


@pytest.mark.parametrize(
    ("in_sheet", "in_table", "filtered"),
    [
        (ACTIVE, "", {2}),
        ("", ACTIVE, {2}),
        ('<autoFilter ref="A1:B3"/>', "", set()),
        ("", '<autoFilter ref="A1:B3"><filterColumn colId="0" hiddenButton="1"/></autoFilter>', set()),
        (f"<customSheetViews><customSheetView>{ACTIVE}</customSheetView></customSheetViews>", "", set()),
    ],
)
def test_only_an_active_filter_may_have_hidden_a_row(in_sheet, in_table, filtered):
    rows = (row(n, "x", attributes=HIDDEN * (n in (2, 4))) for n in range(1, 5))
    grid = read(xlsx(*rows, after=in_sheet) | {"xl/tables/t.xml": f"<table>{in_table}</table>"})
    assert (grid.filtered, grid.hidden) == (filtered, {2, 4} - filtered)


def test_ods_says_who_hid_a_row():
    gone = 'visibility="collapse"'
    grid = read(
        ods(
            f'<table-column/><table-column {gone} number-columns-repeated="2"/>',
            f"<table-column-group><table-column {gone}/></table-column-group>",
            f"<table-header-rows>{ods_row('a')}</table-header-rows>",
            ods_row("b", attributes=f'{gone} number-rows-repeated="2"'),
            ods_row("c", attributes='visibility="filter"'),
            f'<table-row-group display="false">{ods_row("d", attributes=gone)}</table-row-group>',
            f"<table-row-group>{ods_row('e')}{ods_row('f', attributes=gone)}</table-row-group>",
        )
    )
    assert "".join(texts(grid).values()) == "abbcdef"
    assert (grid.hidden, grid.filtered, grid.hidden_columns) == ({2, 3, 7}, set(), {2, 3})


@pytest.mark.parametrize("first", ["1", ""])
def test_a_merge_covers_its_values(first):
    rows = [["Troll", first, "2", "a"], ["Owl", "7", "8", "b"], ["", "9"], ["Bat"], ["Elf", "5", "6"]]
    in_xlsx = xlsx(*(row(n, *cells) for n, cells in enumerate(rows, 1)), after=merges("B1:C4"))
    rows[0][1] = f'<table-cell number-rows-spanned="4" number-columns-spanned="2"><p>{first}</p></table-cell>'
    shown = {1: f"Troll|{first}||a", 2: f"Owl|{first}||b", 4: f"Bat|{first}".rstrip("|"), 5: "Elf|5|6"}
    assert texts(read(in_xlsx)) == texts(read(ods(*(ods_row(*cells) for cells in rows)))) == shown


def test_whole_columns_may_be_merged():
    grid = read(xlsx(row(1, "a", "b"), row(2, "c"), after=merges(*(f"{c}1:{c}1048576" for c in "BCDEFGH"))))
    assert texts(grid) == {1: "a|b", 2: "c|b"}


def corner(tag, x, y):
    (column, right), (line, down) = divmod(int(x * CELL), CELL), divmod(int(y * CELL), CELL)
    return f"<{tag}><col>{column}</col><colOff>{right}</colOff><row>{line}</row><rowOff>{down}</rowOff></{tag}>"


def pic(blip='r:embed="red"', box="", about=""):
    return f"<pic><nvPicPr><cNvPr {about}/></nvPicPr><blipFill><blip {blip}/></blipFill><spPr>{box}</spPr></pic>"


def between(x, y, right, bottom, shape=None):
    return f"<twoCellAnchor>{corner('from', x, y)}{corner('to', right, bottom)}{shape or pic()}</twoCellAnchor>"


def drawn(*anchors, rows=(), after=""):
    sizes = '<sheetFormatPr defaultRowHeight="100"/><cols><col min="1" max="9" width="19.05"/></cols>'
    return xlsx(*rows, before=sizes, after=f'{after}<drawing r:id="d"/>') | {
        "xl/drawings/d.xml": f"<wsDr {R}>{''.join(anchors)}</wsDr>",
        "xl/drawings/_rels/d.xml.rels": rels(
            red="../media/red.png", blue="/xl/media/Blue.png", same="../media/same.png", web="https://example.com/a"
        ),
        "xl/media/red.png": RED,
        "xl/media/same.png": RED,
        "xl/media/blue.png": BLUE,
    }


def box(x, y, width, height, more=""):
    return f'<xfrm><off x="{x}" y="{y}"/><ext cx="{width}" cy="{height}"/>{more}</xfrm>'


def group(frame, *shapes):
    return f"<grpSp><nvGrpSpPr><cNvPr/></nvGrpSpPr><grpSpPr>{frame}</grpSpPr>{''.join(shapes)}</grpSp>"


SIZE = f'<ext cx="{CELL}" cy="{CELL}"/>'
INSIDE = '<chOff x="50" y="50"/><chExt cx="10" cy="30"/>'
GROUP = group(
    box(0, 0, 1, 1, INSIDE),
    pic(box=box(50, 50, 10, 10)),
    group(box(50, 60, 10, 20, INSIDE), pic('r:embed="blue"', box(50, 70, 10, 10))),
)
ANCHORS = {
    "a little off": (between(0.9, 1.8, 1.9, 2.8), [(3, 2, RED)]),
    "one cell": (f"<oneCellAnchor>{corner('from', 1.1, 0.7)}{SIZE}{pic()}</oneCellAnchor>", [(2, 2, RED)]),
    "absolute": (f'<absoluteAnchor><pos x="{2 * CELL}" y="{3 * CELL}"/>{SIZE}{pic()}</absoluteAnchor>', [(4, 3, RED)]),
    "group": (between(1, 1, 2, 4, GROUP), [(2, 2, RED), (4, 2, BLUE)]),
    "linked": (between(0, 0, 1, 1, pic('r:link="web"')), [(1, 1, b"")]),
    "hidden": (between(0, 0, 1, 1, pic(about=HIDDEN)), []),
    "shape": (between(0, 0, 1, 1, "<sp><spPr/></sp>"), []),
    "two forms": (
        f"<AlternateContent><Choice>{between(0, 0, 1, 1)}</Choice><Fallback>{between(0, 0, 1, 1)}</Fallback>"
        "</AlternateContent>",
        [(1, 1, RED)],
    ),
}


@pytest.mark.parametrize("kind", ANCHORS)
def test_a_floating_picture_belongs_to_the_cell_under_its_centre(kind):
    assert read(drawn(ANCHORS[kind][0])).pictures == ANCHORS[kind][1]


def test_rows_count_with_their_own_heights_even_if_hidden():
    rows = [row(1, attributes='ht="10"'), row(2, attributes=f'ht="400" {HIDDEN}')]
    assert read(drawn(between(0, 0, 1, 2.9), rows=rows)).pictures == [(2, 1, RED)]


def test_a_picture_over_a_merge_belongs_to_each_row_that_holds_anything():
    rows = [row(1, "Imp"), row(2, "Orc"), row(4, "Elf"), row(5, "Bat")]
    grid = read(drawn(between(2, 1, 3, 2), rows=rows, after=merges("B1:C4")))
    assert grid.pictures == [(1, 2, RED), (2, 2, RED), (4, 2, RED)]


def test_a_row_with_only_a_picture_gets_a_merged_value():
    grid = read(drawn(between(1, 1, 2, 2), rows=[row(1, "Tile")], after=merges("A1:A3")))
    assert texts(grid) == {1: "Tile", 2: "Tile"}


def test_equal_pictures_are_one_object():
    first, second = read(drawn(between(0, 0, 1, 1), between(0, 1, 1, 2, pic('r:embed="same"')))).pictures
    assert first.data is second.data


def placed(*rows, after=""):
    """A cell's `vm` is 1 for red, 2 for blue, 3 for a picture from the web and 4 for an error."""
    blocks = "".join(f'<bk><extLst><ext><rvb i="{index}"/></ext></extLst></bk>' for index in (1, 0, 2, 3))
    records = "".join(f'<bk><rc t="1" v="{index}"/></bk>' for index in range(4))
    return xlsx(*rows, after=after) | {
        "xl/metadata.xml": f"<metadata><futureMetadata>{blocks}</futureMetadata>"
        f"<valueMetadata>{records}</valueMetadata></metadata>",
        "xl/richData/rdrichvalue.xml": '<rvData><rv s="0"><v>5</v><v>1</v></rv><rv s="0"><v>5</v><v>0</v></rv>'
        '<rv s="1"><v>0</v></rv><rv s="2"><v>0</v></rv></rvData>',
        "xl/richData/rdrichvaluestructure.xml": '<all><s t="_localImage"><k n="CalcOrigin"/>'
        '<k n="_rvRel:LocalImageIdentifier"/></s><s t="_webimage"><k n="WebImageIdentifier"/></s><s t="_error"/></all>',
        "xl/richData/richValueRel.xml": f'<all {R}><rel r:id="red"/><rel r:id="blue"/></all>',
        "xl/richData/_rels/richValueRel.xml.rels": rels(red="../media/red.png", blue="../media/blue.png"),
        "xl/cellimages.xml": f"<all {R}><cellImage>" + pic(about='name="ID_1"') + "</cellImage></all>",
        "xl/_rels/cellimages.xml.rels": rels(red="media/red.png"),
        "xl/media/red.png": RED,
        "xl/media/blue.png": BLUE,
    }


def rich(vm):
    return f'<c t="e" vm="{vm}"><v>#VALUE!</v></c>'


IN_CELLS = placed(
    row(1, *map(rich, (1, 2, 3, 4))),
    row(2, '<c><f t="shared" si="0">IMAGE(Z1)</f><v/></c>', '<c t="e"><f t="shared" si="0"/><v>#NAME?</v></c>'),
    row(3, '<c t="str"><f>IF(Z1="","none",_xlfn.IMAGE(Z1))</f><v>none</v></c>'),
    row(4, '<c t="str"><f>_xlfn.DISPIMG("ID_1",1)</f><v>=DISPIMG("ID_1",1)</v></c>'),
)


def test_a_picture_placed_in_a_cell_leaves_it_empty():
    grid = read(IN_CELLS)
    assert grid.pictures == [(1, 1, RED), (1, 2, BLUE), (1, 3, b""), (2, 1, b""), (2, 2, b""), (4, 1, RED)]
    assert texts(grid) == {1: "|||#VALUE!", 3: "none"}


def test_a_merge_covers_a_picture_that_is_a_cells_value():
    grid = read(placed(row(1, "Imp", rich(1)), row(2, "Orc", rich(2)), after=merges("B1:B2")))
    assert grid.pictures == [(1, 2, RED), (2, 2, RED)]


def frame(image='<image href="Pictures/Red.png"/>', place='x="0cm" y="0cm"'):
    return f'<frame {place} width="90pt" height="90pt">{image}</frame>'


def holding(*content, attributes=""):
    return f"<table-cell {attributes}>{''.join(content)}</table-cell>"


FRAMES = ods(
    "<shapes>" + frame('<image href="./Pictures/Blue.png"/>', 'x="200pt" y="0pt"') + "</shapes>",
    '<table-column style-name="size" number-columns-repeated="9"/>',
    ods_row(holding(frame(), "<p>Imp</p>"), holding(frame(place='x="1mm" y="90pt"'))),
    ods_row(holding(frame('<object href="Chart"/><image href="Pictures/Red.png"/>'))),
    ods_row(holding("<g><a>", frame('<image href="https://example.com/a.png"/>'), "</a></g>")),
    ods_row(holding("<p>#NAME?</p>", attributes='formula="of:=IMAGE(Z1)" value-type="error"')),
    ods_row(holding(frame(place='transform="rotate (-1.5708) translate (190pt 0pt)"'))),
    ods_row(holding(frame(f"<image><binary-data>{base64.b64encode(BLUE).decode()}</binary-data></image>"))),
    ods_row("Orc", holding(frame(), attributes='number-rows-spanned="2"')),
    ods_row("Elf"),
)


def test_ods_pictures_in_cells_and_on_the_page():
    grid = read(FRAMES)
    assert texts(grid) == {1: "Imp", 7: "Orc", 8: "Elf"}
    assert grid.pictures == [
        *[(1, 1, RED), (1, 3, BLUE), (2, 2, RED), (3, 1, b""), (4, 1, b"")],
        *[(5, 2, RED), (6, 1, BLUE), (7, 2, RED), (8, 2, RED)],
    ]


def test_pictures_have_limits_of_their_own_and_are_unpacked_only_with_their_sheet(monkeypatch):
    photo = b"<!ENTITY" * 10_000
    parts = drawn(between(0, 0, 1, 1)) | {"xl/media/red.png": photo}
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 10_000)
    assert read(parts).pictures == [(1, 1, photo)]
    for name, most in (("WORKBOOK_BYTES", 10_000), ("WORKBOOK_PICTURES", 0)):
        with monkeypatch.context() as patch:
            patch.setattr(limits, name, most)
            [sheet] = open_workbook(zipped(parts), "cards")
            with pytest.raises(Invalid, match="pictures"):
                sheet.read()
    [sheet] = open_workbook(zipped(parts).replace(b"ENTITY", b"BROKEN"), "cards")
    with pytest.raises(Invalid, match="not a workbook"):
        sheet.read()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_entities_are_refused(encoding):
    sheet = '<!DOCTYPE a [<!ENTITY b "c">]><worksheet/>'.encode(encoding)
    with pytest.raises(Invalid, match="entities"):
        read(xlsx() | {"xl/worksheets/a.xml": sheet})


def test_a_sheet_cannot_pass_for_a_picture():
    parts = {"xl/_rels/workbook.xml.rels": rels(a="media/a.png"), "xl/media/a.png": "<worksheet/>"}
    with pytest.raises(Invalid, match="not a workbook"):
        read(xlsx() | parts)


def shown(value, code, language="en"):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["B1"] = value, "end"
    book.active["A1"].number_format = code
    return saved(book, language)[0].read().rows[0][1][0]


BUILT_IN = openpyxl.styles.numbers.BUILTIN_FORMATS
EUROS = r'_-* #,##0.00\ "€"_-;\-* #,##0.00\ "€"_-;_-* "-"??\ "€"_-;_-@_-'


@pytest.mark.parametrize(
    ("value", "code", "language", "text"),
    [
        (1500, "#,##0", "de", "1.500"),
        (1.5, "General", "de", "1,5"),
        (1.234, "General", "pt-BR", "1,234"),
        (1234.5, "#,##0.00", "fr", "1\xa0234,50"),
        (1234.5, '"Nr. "#,##0.0" g, ca."', "de", "Nr. 1.234,5 g, ca."),
        (-1234.5, EUROS, "de", "-1.234,50 €"),
        (1500, "#,##0", "zz", "1,500"),
        (1500, BUILT_IN[41], "en", "1,500"),
        (-3, BUILT_IN[42], "en", "$(3)"),
        (0, BUILT_IN[43], "en", "-"),
        (2.5, BUILT_IN[44], "en", "$2.50"),
        (-2, "+General;-General", "en", "-2"),
        (3, '0.#" m"', "en", "3 m"),
        (1.5, "[$-409]0.0", "en", "1.5"),
        (1.5, "?/8", "en", "1 4/8"),
    ],
)
def test_a_number_shows_in_its_language_and_computes_as_itself(value, code, language, text):
    cell = shown(value, code, language)
    assert (cell, number(cell)) == (text, value)


def test_a_rounded_number_computes_as_it_shows():
    assert [number(shown(1.54, "0.0", language)) for language in ("en", "de")] == [1.5, 1.5]


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [("2", '"+"@', "+2"), ("a  b\nc", '@" m."', "a  b\nc m."), ("x", EUROS, "x"), ("x", ";;;", ""), (2, '"+"@', "2")],
)
def test_text_formats(value, code, text):
    assert shown(value, code) == text


LONG_DATE = r"[$-F800]dddd\,\ mmmm\ dd\,\ yyyy"


@pytest.mark.parametrize(
    ("code", "language", "text"),
    [
        (BUILT_IN[14], "en", "2026-03-01"),
        (BUILT_IN[14], "en-GB", "2026-03-01"),
        (BUILT_IN[14], "de", "01.03.2026"),
        (BUILT_IN[14], "pt-BR", "01/03/2026"),
        (BUILT_IN[16], "en", "1-Mar"),
        (BUILT_IN[16], "de", "1. März"),
        (BUILT_IN[22], "en", "2026-03-01 14:30:45"),
        (BUILT_IN[22], "de", "01.03.2026 14:30"),
        (LONG_DATE, "en", "Sunday, March 1, 2026"),
        (LONG_DATE, "es", "domingo, 1 de marzo de 2026"),
        ("m/d/yyyy", "de", "3/1/2026"),
        ("dd.mm.yyyy", "en", "01.03.2026"),
        ("d mmmm", "pl", "1 marca"),
        ("mmmm", "pl", "marzec"),
        ("[$-407]mmmm", "en", "März"),
        ("h:mm", "en", "14:30"),
    ],
)
def test_dates(code, language, text):
    cell = shown(datetime.datetime(2026, 3, 1, 14, 30, 45), code, language)
    assert cell == text


def test_ods_shows_what_it_stored_in_any_language():
    cells = (
        holding(f"<p>{text}</p>", attributes=f'value="{value}"') for text, value in (("1.500", 1500), ("1,5", 1.5))
    )
    [(_, found)] = read(ods(ods_row(*cells))).rows
    assert [(cell, type(cell), number(cell)) for cell in found] == [
        ("1.500", ShownNumber, 1500),
        ("1,5", ShownNumber, 1.5),
    ]


FORMATTED = xlsx(
    row(1, '<c t="s"><v>0</v></c>', '<c t="s" s="1"><v>1</v></c>', '<c t="b"><v>1</v></c>', '<c s="2"><v>0.5</v></c>'),
    row(2, '<c r="B2" t="d"><v>2026-03-01T00:00:00</v></c>', '<c s="3"><v>1500</v></c>', '<c s="4"><v>59</v></c>'),
    settings='<workbookPr date1904="1"/>',
) | {
    "xl/sharedStrings.xml": "<sst><si><t> a_x000D_\nb_x005F_x0041_</t><rPh><t>reading aid</t></rPh></si>"
    "<si><r><rPr><b/></rPr><t>c</t></r><r><t> d</t></r></si></sst>",
    "xl/styles.xml": r'<styleSheet><numFmts><numFmt numFmtId="164" formatCode="\+@"/>'
    r'<numFmt numFmtId="165" formatCode="[Red]#,##0.0\ [$€-407];General"/>'
    '<numFmt numFmtId="166" formatCode="[$-409]ddd d mmm yyyy"/></numFmts><cellXfs><xf/><xf numFmtId="164"/>'
    '<xf numFmtId="46"/><xf numFmtId="165"/><xf numFmtId="166"/></cellXfs></styleSheet>',
}


def test_each_kind_of_cell():
    grid = read(FORMATTED)
    assert texts(grid) == {1: "a\nb_x0041_|+c d|true|12:00:00", 2: "|2026-03-01|1,500.0 €|Mon 29 Feb 1904"}
    assert grid.rows[0][1][1].coded == f"+{styled('c', 'bold')} d"


def test_english_needs_no_babel(tmp_path):
    (path := tmp_path / "cards.xlsx").write_bytes(zipped(FORMATTED))
    code = "import sys; from kitgen.read.tables.workbook import open_workbook as opened;"
    code += "opened(open(sys.argv[1], 'rb').read(), '')[0].read(); sys.exit('babel' in sys.modules)"
    subprocess.run([sys.executable, "-c", code, path], check=True, cwd=ROOT)


FLAG = '<calcPr fullCalcOnLoad="1"/>'
ZERO, NOTHING, THREE = (f"<c><f>Z1</f>{result}</c>" for result in ("<v>0</v>", "<v/>", "<v>3</v>"))


@pytest.mark.parametrize(
    ("settings", "cells", "expected"),
    [
        (FLAG, [ZERO, NOTHING, "<c><v>0</v></c>"], [UNCALCULATED, UNCALCULATED, "0"]),
        (FLAG, [ZERO, THREE, NOTHING], ["0", "3", UNCALCULATED]),
        (FLAG, [ZERO, '<c t="str"><f t="shared" si="0"/><v>a</v></c>'], ["0", "a"]),
        ("<calcPr/>", [ZERO, '<c t="str"><f>Z1</f><v></v></c>', NOTHING], ["0", "", UNCALCULATED]),
    ],
)
def test_formulas_that_were_never_calculated(settings, cells, expected):
    [(_, found)] = read(xlsx(row(1, *cells), settings=settings)).rows
    assert found == expected
    assert [type(cell) is ErrorValue for cell in found] == [cell == UNCALCULATED for cell in expected]


def test_a_result_on_another_sheet_shows_that_the_workbook_was_calculated():
    other = {"xl/worksheets/b.xml": f"<worksheet>{THREE}</worksheet>"}
    assert texts(read(xlsx(row(1, ZERO), settings=FLAG) | other)) == {1: "0"}


def test_error_values_in_several_languages():
    assert all(map(is_error, ["#REF!", "#¡VALOR!", "#ДЕЛ/0!", "#N/A", "#NV", "Err:502"]))
    assert not any(map(is_error, ["", "#1!", "#REF", "Err"]))


# What the fuzzer starts from.
PICTURED = [
    drawn(
        *(anchor for anchor, _ in ANCHORS.values()),
        rows=[row(1, "Imp", attributes=f'ht="50" {GROUPED}'), row(2, ZERO, attributes=HIDDEN)],
        after=ACTIVE + merges("B1:C4"),
    ),
    IN_CELLS,
    FRAMES,
    FORMATTED,
]
