"""Writes small DOCX and ODT files from their XML, in the shapes that Word, Google Docs and LibreOffice save."""

# ruff: noqa: E501

import io
import zipfile
from html import escape

from PIL import Image

from tests.support import write

TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
STYLES = """<w:docDefaults><w:rPrDefault><w:rPr><w:sz w:val="22"/></w:rPr></w:rPrDefault></w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Standard"><w:name w:val="Normal"/></w:style>
<w:style w:styleId="Titel"><w:name w:val="Title"/><w:rPr><w:sz w:val="52"/></w:rPr></w:style>
<w:style w:styleId="Sub"><w:name w:val="Subtitle"/></w:style>
<w:style w:styleId="H1"><w:name w:val="heading 1"/><w:rPr><w:sz w:val="32"/></w:rPr></w:style>
<w:style w:styleId="H2"><w:name w:val="heading 2"/><w:rPr><w:sz w:val="26"/></w:rPr></w:style>
<w:style w:styleId="Strong"><w:name w:val="Strong"/><w:rPr><w:b/></w:rPr></w:style>
<w:style w:styleId="Draft"><w:name w:val="Draft"/><w:rPr><w:vanish/></w:rPr></w:style>
<w:style w:styleId="Aside"><w:name w:val="Aside"/><w:basedOn w:val="Draft"/></w:style>"""
LEVEL = '<w:lvl w:ilvl="{}"><w:start w:val="1"/><w:numFmt w:val="{}"/><w:lvlText w:val="{}"/>{}</w:lvl>'
INDENT = '<w:pPr><w:ind w:left="{}"/></w:pPr>'
NUMBERING = f"""<w:abstractNum w:abstractNumId="0">{LEVEL.format(0, "decimal", "%1.", INDENT.format(720))}
{LEVEL.format(1, "lowerLetter", "%2)", INDENT.format(1440))}{LEVEL.format(2, "upperRoman", "%1.%2.%3", "")}
</w:abstractNum><w:abstractNum w:abstractNumId="1">
{LEVEL.format(0, "bullet", "&#xF0B7;", INDENT.format(1440) + '<w:rPr><w:rFonts w:ascii="Symbol"/></w:rPr>')}
</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
<w:num w:numId="2"><w:abstractNumId w:val="1"/></w:num><w:num w:numId="3"><w:abstractNumId w:val="0"/>
<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride></w:num>"""


def halves(kind="PNG"):
    """Red on the left, and blue on the right."""
    image, data = Image.new("RGB", (400, 200), "red"), io.BytesIO()
    image.paste("blue", (200, 0, 400, 200))
    image.save(data, kind)
    return data.getvalue()


def packed(parts):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return data.getvalue()


def r(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def p(*parts, style="", more=""):
    runs = "".join(part if part.startswith(("<w:", "<m:")) else r(part) for part in parts)
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{more}</w:pPr>{runs}</w:p>'


def h(text, level=1):
    return p(text, style=f"H{level}")


def li(text, key=1, depth=0):
    return p(text, more=f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{key}"/></w:numPr>')


def tc(content, more=""):
    return f"<w:tc><w:tcPr>{more}</w:tcPr>{content if content.startswith('<w:') else p(content)}</w:tc>"


def table(*rows):
    cells = ("".join(cell if cell.startswith(("<w:tc>", "<w:trPr")) else tc(cell) for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


def field(code, *shown):
    sign = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    return f"{sign('begin')}<w:r><w:instrText>{code}</w:instrText></w:r>{sign('separate')}{''.join(shown)}{sign('end')}"


def drawing(content, width=40, height=20, anchor=None):
    tag, size = "inline" if anchor is None else "anchor", f'<wp:extent cx="{width * 36000}" cy="{height * 36000}"/>'
    inside = f"{size}{anchor or ''}<a:graphic><a:graphicData>{content}</a:graphicData></a:graphic>"
    return f"<w:r><w:drawing><wp:{tag}>{inside}</wp:{tag}></w:drawing></w:r>"


def picture(width=40, height=20, key="art", crop="", anchor=None, effect="", shape="rect"):
    fill = f'<pic:blipFill><a:blip r:embed="{key}">{effect}</a:blip><a:srcRect {crop}/></pic:blipFill>'
    return drawing(f'<pic:pic>{fill}<pic:spPr><a:prstGeom prst="{shape}"/></pic:spPr></pic:pic>', width, height, anchor)


def text_box(text):
    """Word saves it twice, for newer and for older programs."""
    content = f"<w:txbxContent>{p(text)}</w:txbxContent>"
    new = drawing(f"<wps:wsp><wps:txbx>{content}</wps:txbx></wps:wsp>", anchor="")[5:-6]
    old = f"<w:pict><v:shape><v:textbox>{content}</v:textbox></v:shape></w:pict>"
    forms = f'<mc:Choice Requires="wps">{new}</mc:Choice><mc:Fallback>{old}</mc:Fallback>'
    return f"<w:r><mc:AlternateContent>{forms}</mc:AlternateContent></w:r>"


def docx_parts(*body, art=None, **more):
    """`more` are further parts, such as footnotes or a footer, whose id is their name."""
    parts = {"styles": STYLES, "numbering": NUMBERING} | more
    links = "".join(f'<Relationship Id="{name}" Type="{TYPES}/{name}" Target="{name}.xml"/>' for name in parts)
    links += '<Relationship Id="art" Target="media/art"/>'
    links += '<Relationship Id="web" Target="https://example.org/faq" TargetMode="External"/>'
    links += '<Relationship Id="disk" Target="file:///C:/SECRET/map.png" TargetMode="External"/>'
    return {f"word/{name}.xml": f"<w:root>{xml}</w:root>" for name, xml in parts.items()} | {
        "word/document.xml": f"<w:document><w:body>{''.join(body)}</w:body></w:document>",
        "word/_rels/document.xml.rels": f"<Relationships>{links}</Relationships>",
        "word/media/art": art or halves(),
    }


def docx(*body, name="rules.docx", **more):
    return write(name, packed(docx_parts(*body, **more)))


ODT_STYLES = """<style:default-style style:family="paragraph"><style:text-properties fo:font-size="12pt"/>
</style:default-style><style:style style:name="Title" style:family="paragraph"/>
<style:style style:name="Big" style:family="paragraph"><style:text-properties fo:font-size="150%"/></style:style>
<style:style style:name="New" style:family="paragraph"><style:paragraph-properties fo:break-before="page"/></style:style>
<style:style style:name="Gone" style:family="text"><style:text-properties text:display="none"/></style:style>
<style:style style:name="Half" style:family="graphic"><style:graphic-properties fo:clip="rect(0in, 0in, 0in, 2.1in)"/>
</style:style><text:list-style style:name="Steps">
<text:list-level-style-number text:level="1" style:num-format="1" style:num-suffix="."/>
<text:list-level-style-number text:level="2" style:num-format="a" style:num-suffix=")"/></text:list-style>"""


def odt_parts(*body):
    text = f"<office:body><office:text>{''.join(body)}</office:text></office:body>"
    return {
        "content.xml": f"<office:document-content>{text}</office:document-content>",
        "styles.xml": f"<office:document-styles><office:styles>{ODT_STYLES}</office:styles></office:document-styles>",
        "Pictures/art.png": halves(),
    }


def odt(*body, name="rules.odt"):
    return write(name, packed(odt_parts(*body)))


def tp(content, style=""):
    return f'<text:p text:style-name="{style}">{content}</text:p>'


def steps(*items, more=""):
    inside = "".join(f"<text:list-item>{one if one[0] == '<' else tp(one)}</text:list-item>" for one in items)
    return f'<text:list text:style-name="Steps" {more}>{inside}</text:list>'


def frame(content='<draw:image xlink:href="Pictures/art.png"/>', style=""):
    size = 'svg:width="4cm" svg:height="2cm" text:anchor-type="as-char"'
    return f'<draw:frame draw:style-name="{style}" {size}>{content}</draw:frame>'


NOTE = '<w:r><w:footnoteReference w:id="2"/></w:r>'
FULL_DOCX = docx_parts(
    p("Tide", style="Titel"), p(field("TOC \\o", r("Goal 1"))), h("Goal"),
    p('<w:bookmarkStart w:name="goal"/>', "Gain {coin}", r(" now", '<w:b/><w:color w:val="FF0000"/>'), NOTE, picture(4, 4)),
    li("Deal."), li("Look.", depth=1), li("Wait.", key=2), p(picture(crop='l="50000"'), text_box("A hint.")),
    p(r("Play", '<w:b/><w:sz w:val="32"/>')), p(picture(anchor="<wp:wrapSquare/>"), field("PAGEREF goal", r("1"))),
    table([tc("Size", '<w:gridSpan w:val="2"/>')], [tc("A", '<w:vMerge w:val="restart"/>'), "1"], [tc("", "<w:vMerge/>"), "2"]),
    p("{% for one in cards %}"), li("{{ one.name }}"), p("{% endfor %}"), p("- a\t1"), p("b\t2"), p("c\t3"),
    '<w:sectPr><w:footerReference r:id="footer"/><w:cols w:num="2"/></w:sectPr>',
    footnotes=f'<w:footnote w:id="2">{p("Or later.")}</w:footnote>', footer=p("Free to copy\t", field("PAGE")),
)  # fmt: skip
FULL_ODT = odt_parts(
    tp("Tide", "Title"), '<text:h text:outline-level="1">Goal</text:h>', tp(f"Gain {{coin}}{frame(style='Half')}"),
    steps("Deal.", steps("Look.")), tp(frame(f"<draw:text-box>{tp('A hint.')}</draw:text-box>"), "New"), tp("Play", "Big"),
    steps("{{ cards | length }}", more='text:continue-numbering="true"'),
    tp(f"<text:a xlink:href='#Goal|outline'>Up</text:a><text:note><text:note-body>{tp('No.')}</text:note-body></text:note>"),
    f'<table:table><table:table-row><table:table-cell table:number-columns-spanned="2">{tp("Size")}</table:table-cell>'
    '</table:table-row><table:table-row><table:table-cell table:number-columns-repeated="2"/></table:table-row></table:table>',
)  # fmt: skip
