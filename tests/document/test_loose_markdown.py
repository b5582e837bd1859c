"""Markdown that is not quite regular, and signs that are meant as themselves."""

import pypdf
import pytest

import kitgen
from kitgen.document.stars import signs_in
from kitgen.document.syntax import tokenize
from kitgen.text import markup
from tests.document.samples import png
from tests.document.test_other_programs import pictures, printed, words
from tests.support import built, game, the_problem, where, write


@pytest.mark.parametrize(
    "text",
    [
        "If a == b and c == d, or (a)==(b) or (c)==(d), or a ==b or c==d",
        "Go ==> left <== or ==>right<==",
        "Gain 10%% now and 20%% later, or 10 %% now and 20 %% later",
        "Score 3:2:1 at 10:30:00, or 1:100:5, as (x):key:y",
        "Roll [[2d6 + 1]], [[d20]], [[2|3]] or [[ ]]",
        "Damage is 2 ^level",
        "Score x ^1000",
        "Gain 2^[level] points",
        "[Odds]: 5/6",
        "[Cost]: 2.5",
        "[Tap]: Draw/discard",
        "2 ** 3 ** 4",
        "Deal 2*3 or 4*5, 1d6*10 and 2d6*5, or 2*X*3",
        "width*height*depth, joueur*euse*s, or 2**3 and 4**5",
        "It is 1+*/1+*, or 7-*/2+*",
        "It gets +*/+* and -*/-*, or +*/+0 and +0/+*",
        "Power */*+1 and */*, or */2 and 1/*",
        "Jede*r Spieler*in und der*die Gegner*in/Freund*in",
        "(A+1)*(B+1)*(C+1) or X*(1+Y)*Z",
        "Power is *+1, toughness is 1+*.",
        "Gain 2 (*) or lose 1 (*), as [*] and [*] say",
    ],
)
def test_ordinary_signs_print_as_typed(text):
    assert words(printed(text)) == text


@pytest.mark.parametrize(
    ("text", "left", "named"),
    [
        ("Roll %% to hit and %% to wound", "Roll to wound", "to hit and"),
        ("%% is a roll.\n\nThen roll %% again", "again", "is a roll. Then roll"),
        ("[[Tap|Untap]] it", "Untap it", "[[Tap|Untap]]"),
        ("[[Attack]] or [[Block]]", "Attack or Block", "[[Attack]]"),
    ],
)
def test_a_note_names_what_a_sign_hides_and_its_hint_works(text, left, named):
    assert words(printed(f"Start\n\n{text}")) == f"Start {left}"
    [note] = kitgen.check("game", only="rulebook").notes
    assert (where(note), named in note.message) == (("rules.md", 3), True)
    assert words(printed(text.replace("%%", "\\%%").replace("[[", "\\[["))) == " ".join(text.split())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**Options **", "Options"),
        ("**Cost: **two, **Life: **ten", "Cost: two, Life: ten"),
        ("**Cost:**two", "Cost:two"),
        ("Two *Fire Bolt*s, *Hit!*/*Run!*, Fire:*Bolt*s", "Two Fire Bolts, Hit!/Run!, Fire:Bolts"),
        ("At Level*3* only. *- The King -*", "At Level3 only. - The King -"),
        ("Roll a d*X*, or 2d*N*.", "Roll a dX, or 2dN."),
        ("Wait 2*d* + *r* at *host:78/* or *host:78/b*", "Wait 2d + r at host:78/ or host:78/b"),
        (
            "(Map)*by a friend*, in*The Long Road*, End.*The Way*(2)",
            "(Map)by a friend, inThe Long Road, End.The Way(2)",
        ),
        ("Hit on *4+*/*5+*, or *3+*/2, as *a 1+*/1+* does*", "Hit on 4+/5+, or 3+/2, as a 1+*/1+* does"),
        ("***Spieler*innen***", "Spieler*innen"),
        ("*Jede*r Spieler*in*", "Jede*r Spieler*in"),
        ("*Die Spieler*in zieht 2*3* und **vier Spieler*innen**", "Die Spieler*in zieht 2*3 und vier Spieler*innen"),
        ("{{ 2 }}*{{ 3 }} or {{ 4 }}*{{ 5 }}, *once*", "2*3 or 4*5, once"),
        ("Crouch**.** Then run", "Crouch. Then run"),
        ("**a**, **b *c* d** and **e **f** g**", "a, b c d and e f g"),
        ("Go\\!\n\n\t\t**Far** to the [left](#top)", "Go! Far to the left"),
    ],
)
def test_what_a_word_processor_saves_leaves_no_stars(text, expected):
    assert words(printed(text)) == expected


@pytest.mark.parametrize(
    ("rows", "expected", "lines"),
    [
        ("| a | b |\n| c | d | e |", "A B a b c d | e", [6]),
        ("| a | b | c |\n| d | e | f |", "A B a b c d e f", [5, 6]),
        ("| a | b | | <!-- c -->\n| d |", "A B a b d", []),
    ],
)
def test_a_long_row_in_a_lone_rulebook_prints_whole_with_a_warning(rows, expected, lines):
    write("rules.md", f"Text\n\n| A | B |\n|-|-|\n{rows}")
    problems = kitgen.check("rules.md").problems
    assert [(problem.level, where(problem)) for problem in problems] == [("warning", ("rules.md", n)) for n in lines]
    assert words(built("rules.md", "rulebook", force=True)) == f"Text {expected}"


def test_a_long_row_in_a_game_is_an_error():
    game(rules="| A |\n|-|\n| a | b |")
    problem = the_problem(only="rulebook")
    assert (problem.level, where(problem)) == ("error", ("rules.md", 3))


@pytest.mark.parametrize("dashes", ["|-|", "|-|-|-|-|"])
def test_a_table_may_have_the_wrong_number_of_dashes(dashes):
    assert words(printed(f"| A | B |\n{dashes}\n| a | b | c |")) == "A B a b c"


def test_headings_in_a_list_are_sections():
    pdf = printed("* # Setup\n\n  1. ## Deal\n\nFive.\n\n2. ## Draw\n\nOne.\n\n* # Play\n\nSee [it](#draw).")
    assert words(pdf).replace("\xa0", " ") == "Setup 1. Deal Five. 2. Draw One. Play See it (page 2)."
    assert [entry.title for entry in pypdf.PdfReader(pdf.path).outline if isinstance(entry, dict)] == ["Setup", "Play"]


def test_a_picture_is_found_by_its_name_in_the_nearest_folder():
    write("game/a/b/c/flag.png", png(600, 100))
    write("game/z/y/flag.png", png(300, 100))
    assert pictures(printed("![[flag.png]]")) == [51]


def test_a_lone_rulebook_drops_the_signs_that_pasting_leaves():
    write("rules.md", "**\n\nDraw. \\\n\n \\\n\nThe sign is \\")
    assert words(built("rules.md", "rulebook")) == "Draw. The sign is \\"


def test_a_label_above_the_contents_does_not_cost_the_title():
    write("rules.md", "# Salt\n\n**Index**\n\n[A\t2](#a)\n\n[B\t3](#b)\n\n# A\n\nOne.\n\n# B\n\nTwo.")
    pdf = built("rules.md", "rulebook")
    assert ("Salt Rulebook" in pdf.text(1), words(pdf)) == (True, "A One. B Two.")


@pytest.mark.parametrize(
    ("text", "signs"),
    [
        ("抽*2*张牌，再弃*1*张牌。", 0),
        ("造成*2 点*伤害。至少*0.1*秒。", 0),
        ("*火*(炎)と*水*(氷)を*1回*使う。", 0),
        ("见*第一章，准备*(第 1 页)。", 0),
        ("伤害为2*等级，治疗为3*等级。", 2),
        ("攻击力*2，防御力*3", 2),
        ("2*레벨, 회복은 3*레벨", 2),
    ],
)
def test_signs_are_told_from_italics_in_scripts_that_put_no_space_before_them(text, signs):
    assert len(signs_in(text)) == signs


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**덱(Deck)**을 섞고 카드**5장**을", "<덱(Deck)>을 섞고 카드<5장>을"),
        ("これは**「手札」**に、***「山」***へ", "これは<「手札」>に、<<「山」>>へ"),
        ("**手**「札」**山**、*동작(action)*을", "<手>「札」<山>、<동작(action)>을"),
        ('ו**"מגן"** שלך', 'ו<"מגן"> שלך'),
        ("有*50%*的几率造成*30%*的伤害。*触发：*PC", "有<50%>的几率造成<30%>的伤害。<触发：>PC"),
        ("**「手札」**3枚とHP**（体力）**を", "<「手札」>3枚とHP<（体力）>を"),
        ('は*「手札」*に。*"走！"*然后。*(一次)*(每轮)', 'は<「手札」>に。<"走！">然后。<(一次)>(每轮)'),
    ],
)
def test_emphasis_may_have_a_bracket_inside_and_a_joined_word_outside(text, expected):
    assert emphasised(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "造成5%*攻击力的伤害，回复2%*生命的血量", "(힘+1)*배율, (민첩+1)*배율", "(כוח+1)*רמה ועוד (מגן+1)*רמה",
        "金（*注1）と銀（*注2）", "パワーは*/*、タフネスは1+*です", "*/*と*/*の", "伤害 *（1+加成）*（1+等级）",
        "“*” is any number, and “*” is wild", "「*」と「*」、（*）と（*）", "«*» et «*»", "2 *(X+1) and Y*(Z + 1)",
        "a *+1/*+1 creature", "Wood *2, Stone *3, Gold*1", "שחקן*ית ושחקן*ית", "공격력*레벨 + 방어력*레벨",
    ],
)  # fmt: skip
def test_stars_that_only_happen_to_pair_up_print_in_documents_and_on_cards(text):
    assert emphasised(text) == text
    assert markup.parse(text) == [markup.Span(text)]


def emphasised(text):
    [inline] = [token for token in tokenize(text)[0] if token.children]
    return "".join({1: "<", -1: ">"}.get(token.nesting, token.content) for token in inline.children)
