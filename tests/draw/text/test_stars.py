"""One rule for stars, on cards and in documents. Below, ‹ › are around italics and ⟦ ⟧ around bold."""

import random
import re
from itertools import groupby

import pytest

from kitgen.diagnostics import Place, Problems
from kitgen.draw.markdown.reader import read_markdown
from kitgen.draw.markdown.source import Source
from kitgen.draw.text import markup
from kitgen.draw.text.typesetter import Typesetter
from tests.support import built, game

PRINTED = [
    "Pay <*COIN*> now.", "Damage is 2* X + 3 *Y.", "Roll d6*2 and d4*3.", "x**2 + y**2", "(**) or (**)",
    "2 * 3 * 4, 2**3**4", "*/*+1 and */*", "*/1+*", "1+*/1+*", "Power is *+1, toughness is 1+*.", "a *+1/*+1 creature",
    "(A+1)*(B+1)*(C+1)", "2 *(X+1) and 3*(Y+1)", "(a+b)**n + c**2", "{fire}*2 or {water}*{fire}", "X = *; Y = 2*",
    "Gain 2 (*) or lose 1 (*)", "Marked [*] or [*]", 'Type "*" or "*" here', "Cost* and gold*", "f**k this s**t",
    "Wood *2, Stone *3, Gold*1", "Jede*r Spieler*in", "Rank */**/*** or *****", "Gain **Ward ** now", "Hit on *4+*",
    "长*宽*高", "攻击力*层数的伤害，获得防御力*层数", "金（*注1）と銀（*注2）", "「*」と「*」",
    "공격력*레벨 + 방어력*레벨", "שחקן*ית ושחקן*ית",
]  # fmt: skip
STYLED = {
    "Deal 2 *X and 3* Y damage.": "Deal 2 ‹X and 3› Y damage.",
    "Gain 2 *wood, 3* stone.": "Gain 2 ‹wood, 3› stone.",
    "Gain 1 VP* per set. *Max 3*.": "Gain 1 VP* per set. ‹Max 3›.",
    "*Only at night. Costs 2*": "‹Only at night. Costs 2›",
    '(*once*) "*twice*" *"Ouch."* so—*what ?*': '(‹once›) "‹twice›" ‹"Ouch."› so—‹what ?›',
    "*+1 attack*, *{fire} 2*": "‹+1 attack›, ‹{fire} 2›",
    "**a *b* c** ***d***": "⟦a ‹b› c⟧ ⟦‹d›⟧",
    "***a* b** and **c *d***": "⟦‹a› b⟧ and ⟦c ‹d›⟧",
    "**4+**/**5+** {fire}**:** **Cost:**2": "⟦4+⟧/⟦5+⟧ {fire}⟦:⟧ ⟦Cost:⟧2",
    "*Jede*r Spieler*in* **2*3** **Power***": "‹Jede*r Spieler*in› ⟦2*3⟧ ⟦Power⟧*",
    r"\*a\* *b\**": "*a* ‹b*›",
    "获得**护盾**2点，*金币*不足": "获得⟦护盾⟧2点，‹金币›不足",
    "これは**「手札」**に、HP**（体力）**を": "これは⟦「手札」⟧に、HP⟦（体力）⟧を",
    "**迅捷：****标记**以": "⟦迅捷：标记⟧以",
    "**덱(Deck)**을 섞고 카드**5장**을": "⟦덱(Deck)⟧을 섞고 카드⟦5장⟧을",
}


def shown(spans):
    def italics(group):
        return "".join(f"‹{span.text}›" if span.italic else span.text for span in group).replace("›‹", "")

    return "".join(f"⟦{italics(g)}⟧" if bold else italics(g) for bold, g in groupby(spans, lambda span: span.bold))


def in_a_document(text):
    blocks = read_markdown(Source(text, [], [Place("rules.md")], Problems())).blocks
    return shown(item for block in blocks for item in block.inlines if isinstance(item, markup.Span))


@pytest.mark.parametrize(("text", "expected"), [*((text, text) for text in PRINTED), *STYLED.items()])
def test_cards_and_documents_follow_the_rule(text, expected):
    assert (shown(markup.parse(text)), in_a_document(text)) == (expected, expected)


def test_the_stars_reach_the_paper():
    texts = PRINTED[:5]
    game([{"name": f"Card {n}", "text": text} for n, text in enumerate(texts)], rules="\n\n".join(texts))
    for part in ("cards", "rulebook"):
        printed = built(part=part).text()
        assert [text for text in texts if text not in printed] == []


def test_any_text_reads_alike_in_both_and_loses_only_pairs_of_stars():
    rng, parts = random.Random(1), ["*", "*", "**", "***", "a", "2", " b", ", ", "(", ")", "中", "/", "+", '"']
    for _ in range(1500):
        text = f"x {''.join(rng.choices(parts, k=rng.randint(2, 10)))} y"
        on_a_card = shown(markup.parse(text))
        assert on_a_card == in_a_document(text), text
        assert re.sub("[*‹›⟦⟧]", "", on_a_card) == text.replace("*", "")
        assert (text.count("*") - on_a_card.count("*")) % 2 == 0


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[*a*](#b) *[c](#d)* <u>*e*</u> _**f**_", "‹a› ‹c› ‹e› ⟦‹f›⟧"),
        ("a<br>*b* *`c*`* `*d*`", "a\n‹b› ‹c*› *d*"),
        ("*a\nb* &ast;c&ast;", "‹a› ‹b› *c*"),
    ],
)
def test_in_a_document_only_what_is_printed_counts(text, expected):
    assert in_a_document(text) == expected


def test_what_a_template_fills_in_is_a_word():
    game(rules="{{ 2 }}*{{ 3 }} or {{ 'a' }}*{{ 'b' }}, *{{ 'once' }}*")
    assert "2*3 or a*b, once" in built(part="rulebook").text()


@pytest.mark.parametrize("text", ["Gain **Ward ** now", "**+2 Attack", "**{fire} Burn", "Attack**: deal 2."])
def test_bold_that_is_never_closed_gets_a_note(text):
    assert [fault.code for fault in Typesetter().compose(text).faults] == ["stars"]
    assert not Typesetter().compose("x**n, Cost** and **Ward**").faults
