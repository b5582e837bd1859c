"""Every script is shaped, ordered and broken as a browser does it."""

import io

import pytest
from fontTools.ttLib import TTFont
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageOps

from kitgen.draw.frame import PT
from kitgen.draw.text import direction, markup
from kitgen.draw.text.breaks import break_offsets
from kitgen.draw.text.families import own_family, read_designs
from kitgen.draw.text.icons import icon_font
from kitgen.draw.text.lines import set_rows
from kitgen.draw.text.paragraph import height_of
from kitgen.draw.text.typesetter import Type, Typesetter
from tests.draw.text.made_fonts import bars
from tests.support import built, game, squeezed

HEBREW = "שלוף 12 קלפים (Draw two) ואז עצור."
TYPESETTER = Typesetter(values={"life": "**2** x"})
BOX = "card: {pad: 5, text: '{{ card.text }}', font_size: 14, valign: top, %s}"


def printed(text, keys="", settings=""):
    pdf = built(game([{"name": "Imp", "text": text}], "footer: false\n" + settings, BOX % keys))
    return pdf, pdf.pieces[0]


def lines(text, width=500, language="en", **base):
    """Each line's runs, from left to right."""
    rows = Typesetter(language=language).compose(text, Type(**base)).rows(width, 10)
    return [line.runs for line in set_rows(rows, 0, 0, width, 10, "#000000")[0].lines]


def glyphs(text):
    return [glyph.id for run in lines(text)[0] for glyph in run.glyphs]


def width(text, **base):
    return Typesetter().compose(text, Type(**base)).full_width(1) / PT


def ink_box(pdf, piece, inset=3):
    """Left and right, in mm from the card's left."""
    x, y, wide, high = piece["box"]
    image = pdf.picture(1, (x + inset, y + inset, wide - 2 * inset, high - 2 * inset), 254).convert("L")
    left, _, right, _ = ImageOps.invert(image).getbbox()
    return inset + left / 10, inset + right / 10


def test_latin_is_kerned_and_has_ligatures():
    assert width("AV") < width("A") + width("V") - 0.01
    assert len(glyphs("fire")) == 3


def test_arabic_joins_even_across_a_change_of_style():
    alone, joined = glyphs("ع"), glyphs("ععع")
    assert len({*alone, *joined}) == 4
    assert glyphs("ع**ع**ع") == joined


def test_emphasis_shows_in_a_script_whose_font_has_no_italic():
    assert [run.pen.slant for run in lines("a *אב 🌱*")[0] if run.text.strip()] == [False, True, False]


def test_hindi_puts_the_short_i_before_its_consonant():
    assert glyphs("कि")[1] == glyphs("क")[0]


def test_mixed_text_stands_in_the_right_order_on_each_line():
    def order(text, room=500, **options):
        return [[word for run in runs for word in run.text.split()] for runs in lines(text, room, **options)]

    assert " ".join(order(HEBREW)[0]).endswith("ואז ) Draw two ( קלפים 12 שלוף")
    assert order("אחת one two שתיים", 18) == [["one", "אחת"], ["שתיים", "two"]]
    assert order("Ward אחת") == [["Ward", "אחת"]]
    assert order("Ward אחת", language="he") == [["אחת", "Ward"]]


def test_brackets_are_mirrored_in_right_to_left_text():
    [runs] = lines("(א)")
    assert [run.glyphs[0].id for run in runs][::2] == glyphs("()")


@pytest.mark.parametrize(
    ("text", "keys", "side"), [("שלום", "", 1), ("مرحبا", "", 1), ("שלום", "align: left", 0), ("Hi", "", 0)]
)
def test_right_to_left_text_aligns_right_unless_the_layout_says_otherwise(text, keys, side):
    assert ink_box(*printed(text, keys))[side] == pytest.approx((5, 58)[side], abs=0.6)


@settings(max_examples=300)
@given(st.text("aאع1١ ()[].,+-%\ufffc\u2066\u2067\u2069\u200f😀", min_size=1, max_size=12), st.booleans())
def test_levels_give_the_order_that_icu_gives(text, from_the_right):
    icu, text = pytest.importorskip("icu"), text + "a"
    theirs = icu.Bidi()
    theirs.setPara(icu.UnicodeString(text), int(from_the_right))
    units = [len(text[:index].encode("utf-16-le")) // 2 for index in range(len(text))]
    ours = direction.levels(text, from_the_right)
    seen = [index for index, character in enumerate(text) if character not in "\u2066\u2067\u2069\u200f"]
    assert [ours[index] % 2 for index in seen] == [theirs.getLevelAt(units[index]) % 2 for index in seen]


@pytest.mark.parametrize(
    "words",
    [
        "Qui |garde |le |moulin ?", "« oui » : |non ; |si !", "10 % |de |3 €", "well-|known |+1/+1 |-X |2–4",
        "抽|两|张，|「弃」|一|张。", "จั่ว|การ์ด|สอง|ใบ", "Schatz\xad|truhe", "a\u200b|b", "pay |3 \ufffc, |then",
        "\ufffc" * 4 + "|\ufffc", "a\xa0b |c",
    ],
)  # fmt: skip
def test_where_a_line_may_break(words):
    text, offsets = words.replace("|", ""), break_offsets(words.replace("|", ""))
    assert "|".join(text[start:end] for start, end in zip([0, *offsets], offsets, strict=False)) == words


def test_a_soft_hyphen_shows_only_where_the_line_breaks():
    def shown(room):
        return ["".join(glyph.text for run in runs for glyph in run.glyphs) for runs in lines("Schatz\xadtruhe", room)]

    assert (shown(50), shown(14)) == (["Schatztruhe"], ["Schatz-", "truhe"])


@pytest.mark.parametrize(
    "text",
    [
        "office fjord Ŧǯ",
        "दो कार्ड निकालिए",
        "จั่วการ์ดสองใบ",
        "Gain 1 🤝 and 1 🌱.",
        "গল্প",
        "தமிழ்",
        "Բարեւ",
        "ሰላም",
        "a→b ≤ ½ ☘",
    ],
)
def test_it_prints_from_packaged_fonts_with_no_warning_and_can_be_copied(text):
    assert squeezed(text) in squeezed(printed(text)[0].text())


@pytest.mark.parametrize("emoji", ["👩‍🚀", "👍🏽", "🇫🇷", "3️⃣", "❤️"])
def test_an_emoji_sequence_is_one_picture_in_the_texts_colour(emoji):
    assert len([glyph for run in lines(emoji)[0] for glyph in run.glyphs if glyph.advance]) == 1
    pdf, piece = printed(emoji, "color: '#ff0000'")
    colors = pdf.picture(1, (piece["box"][0] + 4, piece["box"][1] + 4, 12, 12), 300).getcolors(1000)
    assert {red for _, (red, _, _) in colors} == {255}
    assert (255, 0, 0) in [color for _, color in colors]


def test_a_loose_combining_mark_stays_inside_the_box_and_off_the_next_letter():
    assert ink_box(*printed("\u20e0A"), inset=1)[0] >= 4.9
    assert width("\u20e0A") > width("A") + 0.5


def test_justified_lines_reach_both_edges_but_for_the_last():
    pdf, piece = printed("one two three four five six seven eight nine ten and more", "align: justify")
    ends = {}
    for letter in pdf.on(piece):
        ends[round(letter.bottom / 3)] = letter.right - piece["box"][0]
    assert ink_box(pdf, piece) == pytest.approx((5, 58), abs=0.4)
    assert list(ends.values())[-1] < 50


def test_justifying_never_pulls_a_word_apart():
    def right_edge(keys):
        return ink_box(*printed("Ver\xadtei\xaddi\xadgungs-Nah\xadkampf\xadwaf\xadfenkammertür", keys))[1]

    assert right_edge("align: justify") == right_edge("") < 57


def test_letter_spacing_is_in_points_and_leaves_joined_scripts_joined():
    plain, spaced = (ink_box(*printed("HHH", keys))[1] for keys in ("", "letter_spacing: 6"))
    assert spaced - plain == pytest.approx(12 * PT, abs=0.2)
    assert width("مرحبا", spacing=0.5) <= width("مرحبا")


WORDS = [
    *"a Bb 12 é fi , . ? : ( ) % « » - a-b a/b * ** **a** *b* **a {fire} {life} {x} 🌱 中 א ก \xad".split(" "),
    " ",
    " ",
    " ",
    "\n",
]


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from(WORDS), max_size=9).map("".join)
    | st.lists(st.sampled_from(WORDS), max_size=5).map(" ".join)
)
def test_words_that_are_already_shaped_give_what_the_full_way_gives(text):
    def seen(paragraph):
        words = [[word for word in block.words if word.text or word.width] for block in paragraph.blocks]
        return [[(word.text.strip(), round(word.width, 2)) for word in line] for line in words], list(paragraph.faults)

    assert seen(TYPESETTER.compose(text)) == seen(TYPESETTER.compose_spans(markup.parse(text.strip())))


def test_a_vowel_sign_stays_on_its_letter_where_a_style_ends():
    assert glyphs("**कार्ड**ों") == glyphs("**कार्डों**")


def test_other_scripts_are_as_heavy_as_the_font_beside_them():
    assert width("משחק", font="heavy") == width("משחק", weight=900) > width("משחק")


def test_white_chess_pieces_are_lighter_than_black_ones():
    def black_pixels(text):
        pdf, piece = printed(text)
        return sum(pdf.picture(1, piece["box"], 300).convert("L").histogram()[:128])

    blank = black_pixels(".")
    assert 0 < black_pixels("♔♕♖♗♘♙") - blank < 0.8 * (black_pixels("♚♛♜♝♞♟") - blank)


def test_common_arrows_and_shapes_need_no_font_of_the_computers_and_are_no_emoji():
    paragraph = TYPESETTER.compose("↔ ↖ ◀ ◄ ➔ ➡ ⇨ ⬢")
    fonts = {run.pen.font.name for word in paragraph.blocks[0].words for run in word.runs}
    assert not paragraph.faults
    assert not any("Emoji" in name for name in fonts)


def test_letters_that_climb_far_out_of_their_line_get_room_and_stay_inside_the_box():
    tower = "ก" + "\u0e34\u0e49" * 3
    low, usual, high = (height_of(TYPESETTER.compose(text).rows(50, 10), 10) for text in ("ก", "น้ำที่", tower))
    assert low == usual < high
    pdf, piece = printed(tower)
    x, y, wide, _ = piece["box"]
    assert pdf.picture(1, (x + 3, y + 2, wide - 6, 2.8), 200).convert("L").getextrema() == (255, 255)


def test_the_built_in_card_starts_right_to_left_text_at_the_right():
    pdf = built(game([{"name": "Imp", "text": "שלוף קלף ואז עצור. " * 12 + "\nסוף"}]))
    [piece] = pdf.pieces
    x, _, wide, _ = piece["box"]
    assert all(letter.left > x + wide / 2 for letter in pdf.on(piece) if letter.text == "ס")
    assert "ס" in pdf.text()


def test_bold_words_stand_out_in_letters_that_a_heavy_font_lacks():
    typesetter = Typesetter({"body": own_family({"regular": read_designs(bars(style="Bold"))})})
    plain, bold = (typesetter.compose(text).blocks[0].words[0].runs[0].pen for text in ("Ж", "**Ж**"))
    assert ("Bold" in plain.font.name, plain.thicken, bold.thicken > 0) == (True, 0, True)


def test_a_double_arrow_is_not_swapped_for_a_hollow_one():
    assert not any(map(icon_font().has, "⇒⇐⇑⇓⇔"))


def test_a_cost_with_an_x_runs_the_way_of_its_text():
    blocks = TYPESETTER.compose("שלוף קלף\nX {fire} ← 2d6\nDraw two").blocks
    assert [block.from_the_right for block in blocks] == [True, True, False]


@pytest.mark.parametrize(
    ("text", "language", "seen"),
    [
        ("שלם\nX ♥ ← 1 ★", "en", "★1←♥X"),
        ("שלם: X ♥ ← 1 ★", "en", "★1←♥X:שלם"),
        ("ادفع 1d6 ♥ ← 2 VP", "en", "VP2←♥1d6ادفع"),
        ("שלם\n2 VP ← 1 ★", "en", "★1←VP2"),
        ("2 ♥ ← 1 ★", "he", "★1←♥2"),
        ("2 ♥ ← 1 ★", "en", "2♥←1★"),
        ("לך\nA → 2 → C", "he", "A→2→C"),
        ("לך\n1 → 2", "he", "1→2"),
        ("שלם Pay 2 ♥ now", "he", "Pay2♥nowשלם"),
        ("קבל\n3 x 4", "he", "3x4"),
        ("2 wood ← 1 ♥", "he", "2wood←1♥"),
        ("זוז\n→ ↑ ←", "he", "←↑→"),
        ("+1", "he", "+1"),
        ("2 VP + 1 ♥ ← 3 ★", "he", "★3←♥1+VP2"),
        ("2 HP ← 3 VP", "he", "VP3←HP2"),
        ("נזק ♥ X - 1 לאויב", "he", "לאויבX-1♥נזק"),
        ("נזק ♥ 2d6 - 1", "he", "2d6-1♥נזק"),
        ("קבל ★ ATK +1/-1", "he", "ATK+1/-1★קבל"),
        ("שחק ★ AK 47", "he", "AK47★שחק"),
        ("שלם\n2 HP → 3 VP", "he", "2HP→3VP"),
        ("שלם\n2 ♥ ► 1 ★", "en", "2♥►1★"),
        ("שלם\n► 2 ♥", "en", "♥2►"),
        ("ادفع\n٢ ♥ → ١ ★", "en", "٢♥→١★"),
        ("ادفع\n٢ ♥ ← ١ ★", "en", "★١←♥٢"),
    ],
)
def test_a_cost_reads_from_what_is_paid_to_what_is_got(text, language, seen):
    assert "".join(run.text for run in lines(text, language=language)[-1]).replace(" ", "") == seen


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("שלם\n2 {arrow_right} 1", "21"), ("2 {arrow_left_bold} 1", "12"), ("2 {chevron_left} 1", "12"),
        ("שלם\n2 {arrow_up} 1", "12"), ("2 {arrow_up} 1", "21"), ("שלם\n2 {arrow_right_bold_circle} 1", "21"),
    ],
)  # fmt: skip
def test_an_arrow_icon_leads_a_cost_as_a_typed_arrow_does(text, seen):
    assert "".join(run.text.strip() for run in lines(text, language="he")[-1] if not run.pen.is_icon) == seen


@pytest.mark.parametrize(("question", "option"), [("מתי?", "אתמול"), ("מתי?", "1967"), ("When?", "אתמול")])
def test_the_built_in_card_puts_an_answers_letter_on_the_side_where_reading_starts(question, option):
    pdf = built(game([{"question": question, "option a": option, "option b": "1948"}]))
    at = {letter.text: letter.left for letter in pdf.on(pdf.pieces[0])[:-4]}
    assert 0 < at["B"] - at["8"] < 10


def test_very_tall_letters_keep_a_labels_baseline_and_get_room_in_a_title_band_and_the_contents():
    tower = "ก" + "\u0e34\u0e49" * 4
    low, high = (TYPESETTER.label(text, 0, 0, 50, 10)[0] for text in ("ก", tower))
    assert high.lines[0].y == pytest.approx(low.lines[0].y)

    def tops(title):
        game(rules="".join(f"## {title} {mark}\n\nText.\n\n" for mark in "QZJK"), reference=f"# {title}\n\nQ")
        contents = {letter.text: letter.top for letter in built(part="rulebook").letters(1)}
        return contents["Z"] - contents["Q"], next(x.top for x in built(part="reference").letters(1) if x.text == "Q")

    assert all(tall > usual + 1 for tall, usual in zip(tops(tower), tops("ก"), strict=True))


def test_the_built_in_cards_footer_makes_room_for_very_tall_letters():
    pdf = built(game([{"name": "Imp", "text": "Draw.", "artist": "Q ก" + "\u0e34\u0e49" * 5}]), strict=True)
    assert "Q" in pdf.reads(pdf.pieces[0])


def test_the_built_in_cards_figures_start_on_the_side_where_reading_starts():
    pdf = built(game([{"name": "Imp", "text": "Draw.", "כוח": 7, "חיים": 9}]))
    at = {letter.text: letter.left for letter in pdf.on(pdf.pieces[0])[:-4]}
    assert at["7"] > at["9"]


@pytest.mark.parametrize("settings", ["", "language: he"])
def test_a_right_to_left_answer_keeps_its_number_beside_a_latin_label(settings):
    pdf = built(game([{"question": "מתי?", "answer": "8 ש"}], settings))
    at = {letter.text: letter.left for letter in pdf.on(pdf.pieces[0])[:-4]}
    assert 0 < at["ש"] - at["8"] < 5  # It stands upside down.


def test_a_font_that_has_only_one_of_two_brackets_sets_neither_in_right_to_left_text():
    font = TTFont(io.BytesIO(bars()))
    for table in font["cmap"].tables:
        table.cmap[ord("(")] = "A"
    font.save(data := io.BytesIO())
    typesetter = Typesetter({"body": own_family({"regular": read_designs(data.getvalue())})})
    [line] = set_rows(typesetter.compose("(א)").rows(500, 10), 0, 0, 500, 10, "#000000")[0].lines
    drawn = [glyph.id for run in line.runs for glyph in run.glyphs]
    assert [drawn[0], drawn[-1]] == glyphs("()")
