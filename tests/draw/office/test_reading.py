"""A Word or LibreOffice file prints what its program shows, and nothing that it hides."""

import struct
import zipfile
from pathlib import Path

import pytest
from PIL import Image

import kitgen
from kitgen import limits
from tests.draw.office.samples import (
    NOTE,
    docx,
    docx_parts,
    drawing,
    field,
    frame,
    h,
    halves,
    li,
    odt,
    odt_parts,
    p,
    packed,
    picture,
    r,
    steps,
    table,
    tc,
    text_box,
    tp,
)  # fmt: skip
from tests.support import Pdf, built, near, problems, run, snapshot, the_problem, write

MARSH = Path(__file__).parent / "marsh"
TEXT = p("Play a card, and then draw one.")


def book(source, **options):
    return built(source, "rulebook", **options)


def body(source, **options):
    """The first page after the cover, without its number and version."""
    return book(source, **options).text(2).rpartition(" 2 Version")[0]


def chapters(pdf):
    return [">" * mark.level + mark.get_title() for mark in pdf.document.get_toc()]


def images(pdf, page=2):
    """In mm, from the top left."""
    height, found = pdf.document[page - 1].get_height(), pdf.document[page - 1].get_objects()
    bounds = (one.get_bounds() for one in found if one.type == 3)
    return [[round(n * 25.4 / 72) for n in (x, height - top, right - x, top - y)] for x, y, right, top in bounds]


def letter(pdf, text, page=2):
    return next(one for one in pdf.letters(page) if one.text == text)


@pytest.mark.parametrize("name", ["rules.docx", "rules.odt"])
def test_the_marsh_rulebook(name):
    result = kitgen.build(MARSH / name)
    pdf = Pdf(result.folder / "rulebook.pdf")
    assert not result.problems and "Marsh Lights Rulebook Contents" in pdf.text(1)
    assert chapters(pdf) == ["Goal", "Setup", "Factions"]
    assert (
        "Goal Bring your rival from 20 life to 0. A draw is replayed. Setup 1. Shuffle your deck. 2. Draw 5 cards. "
        "3. The youngest player begins. Factions Faction Cards Fire 6 Water 6 "
        "A Creature with 2*3 health has 6, and <cost is read as less than its cost."
    ) in pdf.text(2)
    assert [box[2:] for box in images(pdf)] == [[60, 40]] and letter(pdf, "6").right > 180
    assert "SECRET" not in pdf.text() + Pdf(result.folder / "booklet.pdf").text()
    assert not any(b"SECRET" in path.read_bytes() for path in Path("output").rglob("*") if path.is_file())


def test_what_word_hides_or_has_deleted_is_not_printed():
    gone = '<w:rPr><w:del w:id="1"/></w:rPr>'
    source = docx(
        p("One", r("SECRET", '<w:rStyle w:val="Aside"/>'), f"<w:moveFrom>{r('SECRET')}</w:moveFrom>", more=gone),
        p(f"<w:moveTo>{r(' two.')}</w:moveTo>", f"<w:del>{r('SECRET')}{picture()}{NOTE}</w:del>"),
        li("First."), p("SECRET", style="Draft", more='<w:numPr><w:numId w:val="1"/></w:numPr>'), li("Second."),
        p(r("Shown.", '<w:vanish w:val="0"/>'), field("IF SECRET", r(" Field.", '<w:vanish w:val="0"/>')),
          style="Draft"),
        TEXT,
        table(["a", "b"], ["<w:trPr><w:del/></w:trPr>", "SECRET", "SECRET"]),
        p(text_box("SECRET").replace("<w:r>", "<w:r><w:rPr><w:vanish/></w:rPr>", 1)),
        '<w:sectPr><w:headerReference w:type="first" r:id="header"/></w:sectPr>',
        footnotes=f'<w:footnote w:id="2">{p("SECRET")}</w:footnote>', header=p("SECRET"), comments=p("SECRET"),
    )  # fmt: skip
    pdf = book(source)
    assert "One two. 1. First. 2. Second. Shown. Field.Play a card, and then draw one. a b 2" in pdf.text(2)
    assert "SECRET" not in pdf.text() and not images(pdf)


def test_what_libreoffice_hides_or_has_deleted_is_not_printed():
    source = odt(
        '<text:tracked-changes><text:changed-region text:id="c"><text:deletion/></text:changed-region>'
        "</text:tracked-changes>",
        tp('One<text:change-start text:change-id="c"/>SECRET<text:change-end text:change-id="c"/> two.'),
        f'<text:section text:display="none">{tp("SECRET")}</text:section>',
        tp('<text:hidden-paragraph text:is-hidden="true"/>SECRET'),
        tp(f'<text:span text:style-name="Gone">SECRET{frame()}</text:span>Three.'),
        tp('<text:hidden-text text:is-hidden="true">SECRET</text:hidden-text>'),
    )
    assert body(source) == "Rules One two. Three."


def test_lists_keep_their_numbers_and_nest():
    source = docx(
        li("Deal."), li("Look.", depth=1), li("Keep.", depth=1), li("Deep.", depth=2), TEXT, li("Play."),
        li("Quick.", key=2), li("Again.", depth=1), li("Jump.", key=3), li("On.", key=3), p("-Typed"), p("4) Also"),
    )  # fmt: skip
    pdf = book(source)
    assert "1. Deal. a) Look. b) Keep. 1.b.I Deep. Play a card" in pdf.text(2)
    assert "2. Play. • Quick. a) Again. 7. Jump. 8. On. – Typed 4) Also" in pdf.text(2)
    assert letter(pdf, "J").left == pytest.approx(letter(pdf, "O").left, abs=0.5)
    assert letter(pdf, "Q").left > letter(pdf, "J").left + 3 < letter(pdf, "L").left


def test_libreoffice_lists_go_on_or_start_again():
    lists = steps("Deal.", steps("Look.")), steps("Play.", more='text:continue-numbering="true"'), steps("Anew.")
    assert body(odt(*lists)) == "Rules 1. Deal. a) Look. 2. Play. 1. Anew."


def big(text, size=32, look="<w:b/>"):
    return p(r(text, f'{look}<w:sz w:val="{size}"/>'))


@pytest.mark.parametrize(
    ("parts", "title", "expected"),
    [
        ([big("Tide", 50), big("Goal"), TEXT, big("Cost", 22), TEXT, big("End", 33), TEXT], "Tide", "Goal >Cost End"),
        ([big("Goal"), TEXT, big("Do not cheat, ever.", 22), TEXT, big("End"), TEXT], "Rules", "Goal End"),
        ([p(r("Goal", "<w:b/>"), "<w:r><w:br/></w:r>", "Win."), TEXT, big("End", 22), TEXT], "Rules", "Goal End"),
        ([h("Goal"), TEXT, big("A story"), big("in large type, to read."), h("End")], "Rules", "Goal End"),
        ([big("Goal", 22), p("Win.", *["<w:r><w:br/></w:r>"] * 2, r("End", "<w:b/>")), TEXT], "Rules", "Goal End"),
        ([part for n in ("Goal", "Play", "End") for part in (p(n, style="Titel"), TEXT)], "Rules", "Goal Play End"),
        ([big("Goal", 22), TEXT, big("Turns.", 22), TEXT], "Rules", "Goal Turns."),
        (
            [part for name in ("Goal", "Play", "order A-2-3-4-5-6-7-8-9-10-J", "End") for part in (p(), p(name), TEXT)],
            "Rules",
            "Goal Play End",
        ),
        ([h("Tide"), h("Goal", 2), TEXT, h("End", 2), TEXT], "Tide", "Goal End"),
        ([p("Tide", style="Titel"), h("Goal"), TEXT, big("Cost", 26), TEXT, h("End"), TEXT], "Tide", "Goal >Cost End"),
        ([h("Goal"), TEXT, *[big("Imp", 22)] * 3, TEXT, h("End"), TEXT], "Rules", "Goal End"),
        ([part for name in ("Goal", "Play", "End") for part in (p(), p(name), TEXT)], "Rules", "Goal Play End"),
    ],
)
def test_the_title_and_the_headings(parts, title, expected):
    pdf = book(docx(*parts))
    assert f" {title} " in pdf.text(1) and " ".join(chapters(pdf)) == expected


def test_a_title_page_and_contents_give_way_to_kitgens():
    new_page = p('<w:r><w:br w:type="page"/></w:r>')
    start, end = field("TOC \\o", "|").split("|")
    made = f"<w:sdt><w:sdtContent>{p(start, 'Goal 9')}{p('End 9', end)}</w:sdtContent></w:sdt>"
    for contents in (made, p("Goal ..... 9") + p("Play\t9") + p("End ... 9")):
        opening = p("Tide", style="Titel"), p("For two", style="Sub"), new_page, h("Contents"), contents, new_page
        pdf = book(docx(*opening, h("Goal"), TEXT, h("Play"), TEXT, new_page, h("End"), TEXT))
        assert "Tide For two Rulebook Contents Goal 2 Play 2 End 3" in pdf.text(1)
        assert "9" not in pdf.text(2).partition("Version")[0] and len(pdf) == 3


def test_merged_cells_keep_their_columns():
    down, covered = tc("Tall", '<w:vMerge w:val="restart"/>'), tc("SECRET", "<w:vMerge/>")
    pdf = book(docx(table([tc("Wide", '<w:gridSpan w:val="2"/>'), "Z"], [down, "X", "Y"], [covered, "Q", "K"])))
    assert "SECRET" not in pdf.text()
    for above, below in ("XQ", "ZK"):
        assert letter(pdf, above).left == pytest.approx(letter(pdf, below).left, abs=0.5)


def test_a_grid_keeps_its_colours_and_its_room_to_write_in():
    pdf = book(docx(table(["X", tc("", '<w:shd w:fill="FF0000"/>'), ""], ["", "", ""], ["", "", "Y"])))
    x, y = letter(pdf, "X"), letter(pdf, "Y")
    assert near(pdf.color_at(2, 105, x.top), (255, 0, 0)) and y.left > 130 and y.top > x.top + 10


def test_a_libreoffice_cover_that_is_a_pages_ground_is_printed():
    parts = odt_parts(tp("", "Cover"), tp("Play.", "New"))
    more = """<style:style style:name="Cover" style:family="paragraph" style:master-page-name="Front"/>
    <style:page-layout style:name="L"><style:page-layout-properties fo:page-width="10cm" fo:page-height="5cm">
    <style:background-image xlink:href="Pictures/art.png"/></style:page-layout-properties></style:page-layout>
    </office:styles><office:master-styles><style:master-page style:name="Front" style:page-layout-name="L"/>
    </office:master-styles>"""
    pdf = book(
        write("rules.odt", packed(parts | {"styles.xml": parts["styles.xml"].replace("</office:styles>", more)}))
    )
    assert [box[2:] for box in images(pdf)] == [[100, 50]] and "Play." in pdf.text(3)


def test_words_that_are_lined_up_with_tabs_stay_so():
    pdf = book(docx(p("Imp\t\t\tX"), p("Lantern bearer\tY")))
    assert letter(pdf, "X").left == pytest.approx(letter(pdf, "Y").left, abs=0.5)


def columns_of(pdf, *rows):
    """For each row of letters, which of the first row's letters each stands under."""
    lefts = [[letter(pdf, sign).left for sign in row] for row in rows]
    return ["".join(rows[0][[abs(x - top) < 1 for top in lefts[0]].index(True)] for x in row) for row in lefts[1:]]


@pytest.mark.parametrize("corner", ["Roll", ""])
def test_an_empty_cell_between_tabs_keeps_the_columns(corner):
    lines = f"{corner}\tA\tB\tC", "hits\t\tD\tE", "crit\t\t\tF", "wall\tG\t\tH", "imp\tK"
    assert columns_of(book(docx(*map(p, lines))), "ABC", "DE", "F", "GH", "K") == ["BC", "C", "AC", "A"]
    source = odt(*(tp(line.replace("\t", "<text:tab/>")) for line in lines[:3]), name="other.odt")
    assert columns_of(book(source), "ABC", "DE", "F") == ["BC", "C"]


def test_a_long_word_passes_a_tab_stop_unless_the_stops_are_wider():
    lines = "unit\tA\tB", "lantern men\tC"
    assert columns_of(book(docx(*map(p, lines))), "AB", "C") == ["B"]
    stops = '<w:tabs><w:tab w:val="left" w:pos="3000"/><w:tab w:val="left" w:pos="5000"/></w:tabs>'
    assert columns_of(book(docx(*(p(line, more=stops) for line in lines))), "AB", "C") == ["A"]


@pytest.mark.parametrize(
    ("above", "lines"),
    [
        ([h("Costs")], ["Scout\t1", "Knight\t3", "Giant\t5"]),
        ([], ["Knight\t1", "Scout\t3", "Giant\t5"]),
        ([], ["Scout\t5", "Knight\t3", "Giant\t1"]),
        ([], ["Scout\t1\t1", "Knight\t2\t3", "Giant\t3\t5"]),
        ([h("Contents")], ["Dice\t2", "Coins\t10", "Cards\t30"]),
    ],
)
def test_a_table_of_numbers_is_not_taken_for_contents(above, lines):
    later = [part for name in ("Scout", "Knight", "Giant") for part in (h(name), TEXT)]
    text = body(docx(p("Tide", style="Titel"), *above, *map(p, lines), *later, *map(p, lines)))
    assert text.count(" ".join(" ".join(lines).split())) == 2


def test_the_note_about_typed_contents_gives_their_place():
    names = "Goal", "Play", "End"
    source = docx(*(p(f"{name} ... 2") for name in names), *(part for name in names for part in (h(name), TEXT)))
    [note] = kitgen.build(source, only="rulebook").notes
    assert (note.code, note.place.cell) == ("contents", '"Goal ... 2"')


def test_text_in_the_colour_of_its_ground_is_hidden():
    white, red, shade = '<w:color w:val="FFFFFF"/>', '<w:color w:val="FF0000"/>', '<w:shd w:fill="FF0000"/>'
    source = docx(
        p("One", r("SECRET", white), r("SECRET", '<w:highlight w:val="black"/>'), r("SECRET", red + shade)),
        p(r("Two", white), r("SECRET", red), more=shade), p(r("Three", white + '<w:highlight w:val="blue"/>')),
        table([tc(p(r("Four", white), r("SECRET", red)), shade), p(r("SECRET", white))]),
        table([p(r("Five", white)), "Six"]).replace("<w:tr>", f"<w:tblPr>{shade}</w:tblPr><w:tr>"),
    )  # fmt: skip
    assert body(source) == "Rules One Two Three Four Five Six"
    notes = kitgen.build(source, only="rulebook").notes
    assert (notes[0].code, notes[0].place.cell) == ("unseen-text", '"One"') and "SECRET" not in str(notes)


def test_white_text_on_a_coloured_page_or_a_picture_is_printed():
    parts = docx_parts(p(r("Shown.", '<w:color w:val="FFFFFF"/>')))
    dark = parts["word/document.xml"].replace("<w:body>", '<w:background w:color="000000"/><w:body>')
    assert "Shown." in body(write("rules.docx", packed(parts | {"word/document.xml": dark})))
    behind = picture(anchor="").replace("<wp:anchor>", '<wp:anchor behindDoc="1">')
    assert "Shown." in body(docx(p(behind), p(r("Shown.", '<w:color w:val="FFFFFF"/>'))))


def test_libreoffice_text_in_white_or_in_capitals():
    style = '<style:style style:name="{}" style:family="text"><style:text-properties {}/></style:style>'.format
    more = style("A", 'fo:color="#ffffff"') + style("B", 'fo:color="#ffffff" fo:background-color="#000000"')
    more += style("C", 'fo:text-transform="uppercase"') + "</office:styles>"
    spans = zip("ABC", ("SECRET", "Shown ", "loud"), strict=True)
    parts = odt_parts(tp("".join(f'<text:span text:style-name="{name}">{text}</text:span>' for name, text in spans)))
    parts["styles.xml"] = parts["styles.xml"].replace("</office:styles>", more)
    assert body(write("rules.odt", packed(parts))) == "Rules Shown LOUD"


def test_a_long_address_can_be_clicked_but_is_not_printed():
    address = f"https://example.org/d/{'k' * 44}/edit"
    assert body(docx(p(field(f'HYPERLINK "{address}"', r("the card list"))))) == "Rules the card list"
    assert any(address.encode() in path.read_bytes() for path in Path("output").rglob("rulebook.pdf"))


def test_a_dash_before_a_number_is_no_bullet():
    assert body(docx(p("- 1 to attack"), p("- Draw"))) == "Rules - 1 to attack – Draw"


def test_a_title_that_only_says_rules_leaves_the_cover_to_the_files_name():
    assert "Tide RULES Contents" in book(docx(big("RULES", 50), h("Goal"), TEXT, h("End"), name="tide.docx")).text(1)


def emf(*records):
    def record(kind, content):
        return struct.pack("<II", kind, len(content) + 8) + content

    bitmap = halves("DIB")
    drawn = record(81, bytes(40) + struct.pack("<4I", 80, 40, 120, len(bitmap) - 40) + bytes(16) + bitmap)
    return record(1, bytes(32) + b" EMF") + drawn + b"".join(record(kind, b"") for kind in (*records, 14))


def wmf():
    bitmap = halves("DIB")
    return b"\1\0\x09\0" + bytes(14) + struct.pack("<IH", 13 + len(bitmap) // 2, 0xB41) + bytes(20) + bitmap


@pytest.mark.parametrize("art", [halves(), halves("GIF"), emf(), wmf()], ids=["png", "gif", "emf", "wmf"])
def test_pictures_keep_their_size_and_crop_and_small_ones_are_icons(art):
    pdf = book(docx(p(picture(30, 30, crop='l="50000"')), p("Pay ", picture(8, 4), " now."), art=art))
    (x, y, *size), icon = images(pdf)
    assert size == [30, 30] and near(pdf.color_at(2, x + 2, y + 2), (0, 0, 255))
    assert letter(pdf, "y").right < icon[0] < letter(pdf, "n").left and icon[3] < 5


def test_a_recoloured_picture_has_its_new_colours():
    green = '<a:accent2><a:srgbClr val="00FF00"/></a:accent2>'
    theme = f"<a:themeElements><a:clrScheme>{green}</a:clrScheme></a:themeElements>"
    dark = '<a:schemeClr val="accent2"><a:shade val="45000"/><a:satMod val="135000"/></a:schemeClr>'
    effects = (f'<a:duotone>{dark}<a:prstClr val="white"/></a:duotone>', "<a:grayscl/>", '<a:alphaModFix amt="50000"/>')
    pdf = book(docx(*(p(picture(effect=one)) for one in (*effects, "<a:lum/><a:alphaModFix/>")), theme=theme))
    wanted = ((76, 200, 76), (76, 76, 76), (255, 127, 127), (255, 0, 0))
    assert all(near(pdf.color_at(2, x + 5, y + 5), ink) for (x, y, *_), ink in zip(images(pdf), wanted, strict=True))


@pytest.mark.parametrize("shape", ["ellipse", "roundRect"])
def test_what_a_shape_crops_off_is_not_in_the_pdf(shape):
    art = Image.new("RGB", (400, 200), "red")
    art.paste("blue", (0, 0, 6, 6))
    art.save("art.png")
    pdf = book(docx(p(picture(shape=shape)), art=Path("art.png").read_bytes()))
    [image] = (one.get_bitmap().to_pil().convert("RGB") for one in pdf.document[1].get_objects() if one.type == 3)
    assert image.getpixel((2, 2)) != (0, 0, 255) and image.getpixel((100, 100)) == (255, 0, 0)
    [(x, y, *_)] = images(pdf)
    assert near(pdf.color_at(2, x + 0.3, y + 0.3), (255, 255, 255))


def with_effect(settings):
    parts = odt_parts(tp("Key:"), tp(frame('<draw:image xlink:href="Pictures/art.png"/><draw:contour-path/>', "Half")))
    parts["styles.xml"] = parts["styles.xml"].replace('fo:clip="rect(0in, 0in, 0in, 2.1in)"', settings)
    return write("rules.odt", packed(parts))


def test_libreoffice_makes_a_picture_grey():
    pdf = book(with_effect('draw:color-mode="greyscale" draw:luminance="0%" draw:gamma="100%"'))
    [(x, y, *_)] = images(pdf)
    assert near(pdf.color_at(2, x + 5, y + 5), (76, 76, 76))


@pytest.mark.parametrize(
    ("make", "what"),
    [
        (lambda: docx(p("Key:"), p(picture(shape="star5"))), "shape"),
        (lambda: docx(p("Key:"), p(picture(effect='<a:lum bright="70000"/>'))), "colour effect"),
        (lambda: docx(p("Key:"), p(picture(effect="<a:duotone><a:schemeClr/></a:duotone>"))), "colour effect"),
        (lambda: with_effect('draw:red="40%"'), "colour effect"),
        (lambda: with_effect('style:wrap-contour="true"'), "shape"),
    ],
)
def test_any_other_effect_is_an_error_and_force_leaves_the_picture_out(make, what):
    problem = the_problem(source := make())
    assert (problem.level, problem.place.cell) == ("error", 'after "Key:"') and problem.message.endswith(what)
    assert problem.hint.endswith("--force prints the rest, with a red mark in its place")
    assert not images(book(source, force=True))


@pytest.mark.parametrize("around", [str, lambda line: table([line, "b"], ["c", "d"])])
def test_small_pictures_stay_beside_their_words(around):
    pdf = book(docx(around(p(picture(28, 14), " X ", picture(28, 14), " Y")), p("Z")))
    (left, top, width, height), second = images(pdf)
    assert 26 <= width <= 28 and second[1:] == [top, width, height] and letter(pdf, "Z").top > top + height
    assert left + width - 1 < letter(pdf, "X").left < second[0] < letter(pdf, "Y").left
    assert top + 3 < letter(pdf, "X").top < top + height - 3


def test_a_legend_never_wraps_between_a_picture_and_its_word():
    pdf = book(docx(p(*(part for name in "ABCDEFGHIJ" for part in (picture(30, 15), f" {name}xxxx ")))))
    for (x, y, width, height), name in zip(images(pdf), "ABCDEFGHIJ", strict=True):
        assert abs(letter(pdf, name).left - x - width) < 3 and y < letter(pdf, name).top < y + height


def test_headings_before_any_higher_one_are_chapters():
    parts = (h("Setup", 2), TEXT, h("Play", 2), TEXT, h("Appendix"), TEXT, h("Cards", 2), TEXT)
    assert chapters(book(docx(*parts))) == ["Setup", "Play", "Appendix", ">Cards"]


def test_a_heading_ranks_below_the_one_whose_number_it_carries_on():
    names = ("7. Play", "8. Solo", "8.1. Goal", "8.2 Setup", "9.0 End", "9.1 Ties")
    pdf = book(docx(*(part for name in names for part in (p(r(name, "<w:b/>")), TEXT))))
    assert chapters(pdf) == ["7. Play", "8. Solo", ">8.1. Goal", ">8.2 Setup", "9.0 End", ">9.1 Ties"]


def test_struck_out_words_of_a_heading_are_not_in_the_contents():
    gone, changed = p(r("Magic", "<w:strike/>"), style="H1"), p(r("Old ", "<w:strike/>"), "Ending", style="H1")
    pdf = book(docx(h("Setup"), TEXT, gone, TEXT, changed, TEXT))
    assert chapters(pdf) == ["Setup", "Ending"] and "Contents Setup 2 Ending 2" in pdf.text(1)
    assert "Magic" in pdf.text(2) and "Old Ending" in pdf.text(2)


def test_a_few_words_above_the_first_heading_get_no_page_of_their_own():
    opening = p(text_box("Tide"), '<w:r><w:br w:type="page"/></w:r>')
    assert "Tide Setup Play a card" in body(docx(opening, h("Setup"), TEXT, h("End"), TEXT))


def test_a_cover_says_rulebook_once():
    assert book(docx(p("Tide rulebook", style="Titel"), TEXT)).text(1).lower().count("rulebook") == 1


def test_pictures_that_share_a_line_in_a_cell_stay_side_by_side():
    first, second = images(book(docx(table([p(picture(30, 15), picture(30, 15)), "Both"]))))
    assert first[1:] == second[1:] and first[2:] == [30, 15] and second[0] > first[0] + 30


def test_libreoffice_crops_by_length():
    pdf = book(odt(tp(frame(style="Half"))))
    [(x, y, width, _)] = images(pdf)
    assert width == 40 and near(pdf.color_at(2, x + 2, y + 2), (0, 0, 255))


def test_text_stands_beside_a_floating_picture():
    anchor = "<wp:positionH><wp:align>left</wp:align></wp:positionH><wp:wrapSquare/>"
    pdf = book(docx(p(picture(anchor=anchor), "X is here."), *[TEXT] * 5, p("Y is below.")))
    [(x, y, width, height)] = images(pdf)
    assert letter(pdf, "X").left > x + width and letter(pdf, "X").top < y + 3
    assert letter(pdf, "Y").left < x + 1 and letter(pdf, "Y").top > y + height


def test_boxes_notes_links_fields_and_footers_are_printed_once():
    half = "<m:f><m:num><m:r><m:t>X+1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f>"
    source = docx(
        p('<w:bookmarkStart w:name="top"/>', "Draw", NOTE, text_box("A hint.")),
        p(f'<w:hyperlink r:id="web">{r("Ask")}</w:hyperlink>', f'<w:hyperlink r:id="disk">{r(" us")}</w:hyperlink>'),
        p("See page ", field("PAGEREF top", r("9")), " or ", field('HYPERLINK \\l "top"', r("this"))),
        p('<w:r><w:sym w:font="Symbol" w:char="F0B4"/></w:r>', f"<m:oMath>{half}</m:oMath>", " **a** <b>c</b>"),
        '<w:sectPr><w:footerReference r:id="footer"/></w:sectPr>',
        footnotes=f'<w:footnote w:id="2">{p("Or pass.")}</w:footnote>', footer=p("Free to copy\tPage ", field("PAGE")),
    )  # fmt: skip
    assert body(source).replace("Draw 1", "Draw1") == (
        "Rules Draw1 A hint. Ask (https://example.org/faq) us See page 2 or this (page 2) "
        "×(X+1)/2 **a** <b>c</b> Free to copy 1 Or pass."
    )


def test_a_section_in_columns():
    ending = '<w:sectPr><w:type w:val="continuous"/><w:cols w:num="2"/></w:sectPr>'
    pdf = book(docx(p("Wide.", more="<w:sectPr/>"), p("Left."), p("Next."), ending))
    assert letter(pdf, "N").left > 100 > letter(pdf, "L").left


@pytest.mark.parametrize(
    ("part", "says"),
    [
        (drawing("<c:chart/>"), "this chart"),
        (drawing("<wps:wsp><wps:spPr/></wps:wsp>"), "this drawing"),
        (text_box("A") + text_box("B") + text_box("C"), "make a drawing"),
        (picture(), "EMF or WMF"),
    ],
)
def test_a_drawing_that_cannot_be_printed_is_an_error_with_its_place(part, says):
    source = docx(h("Goal"), TEXT, h("Setup"), p("Lay out the board as you see it here, with care.", part), art=emf(43))
    problem = the_problem(source)
    assert problem.level == "error" and says in problem.message and "screenshot" in problem.hint
    assert str(problem.place) == 'rules.docx (Setup: "Lay out the board as you see…")'
    assert problem.to_json()["cell"] == problem.place.cell and "Lay out" in body(source, force=True)


def test_a_sign_of_a_symbol_font_is_right_or_refused():
    font = '<w:rFonts w:ascii="Wingdings"/>'
    assert body(docx(p("Draw ", r("\uf0e0", font), " play"))) == "Rules Draw → play"
    assert the_problem(docx(p("Draw ", r("!", font)))).code == "glyph"


def test_a_libreoffice_shape_is_an_error():
    assert the_problem(odt(tp("Look:"), tp("<draw:ellipse/>"))).place.cell == 'after "Look:"'


def test_a_linked_picture_is_not_fetched_and_its_path_stays_private():
    source = docx(p("A map:"), p(picture(key="disk")))
    assert the_problem(source).code == "web-picture" and "SECRET" not in str(problems(source))
    assert "SECRET" not in body(source, force=True)


@pytest.mark.parametrize("name", ["Rules.doc", "rules.pages", "rules.PDF"])
def test_other_kinds_of_file_get_told_how_to_save(name):
    result = run("build", write(name, b"x"))
    assert result.exit_code == 1 and "as .docx" in result.output and not snapshot("output")


def test_damaged_and_huge_files_are_refused():
    for data in (b"", b"\xd0\xcf\x11\xe0", packed({"word/document.xml": "<a>"}), packed({"xl/workbook.xml": "<a/>"})):
        problem = the_problem(write("rules.docx", data))
        assert "save it again as .docx or .odt" in problem.hint and not problem.place.line
    assert (
        the_problem(write("rules.odt", packed({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}))).code == "limit"
    )
    with zipfile.ZipFile("big.docx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/document.xml", bytes(limits.UNPACKED_BYTES + 1))
    assert "bytes in an unpacked document" in the_problem("big.docx").message
