import re

from playwright.sync_api import expect

from tests.preview.steps import names
from tests.support import game

TEXTS = {
    "One": "Deal 1 damage to 2 units.",
    "Two": "Deal **2** {fire} damage.",
    "Twelve": "Deal 12 damage.",
    "Twenty": "Deal 20 (or +1*).",
    "Guard": "Put on this a Shield.",
    "Flash": "Say “good night” to Death’s café.",
    "Long": "Xxxxxxxxx indestruct\xadibility xxxxxxx counter-clockwise",
    "Wind": "抽一张牌然后弃掉一张牌再抽两张牌",
}
FOUND = {
    "Deal 2 damage": ["Two"],
    '"deal 2 damage"': ["Two"],
    "  “DEAL   2” ": ["Two"],
    "'2 damage'": ["Two"],
    "deal 1": ["One"],
    "damage deal": [],
    "ash": ["Flash"],
    "on this a shield": ["Guard"],
    'say "good night" to death\'s cafe': ["Flash"],
    "good night to": ["Flash"],
    "(or +1*)": ["Twenty"],
    "indestructibility": ["Long"],
    "counter-clockwise": ["Long"],
    TEXTS["Wind"]: ["Wind"],
    "d.al": [],
    '""': list(TEXTS),
    "\\": [],
}


def test_search_finds_the_phrase_wherever_its_lines_break(browse):
    layout = "card: {pad: [3, 30, 3, 3], text: '{{ card.text }}', font_size: 14}"
    page = browse(game([{"name": name, "text": text} for name, text in TEXTS.items()], layouts=layout))
    for typed, found in FOUND.items():
        page.fill("#search", "")
        expect(names(page)).to_have_count(len(TEXTS))
        page.fill("#search", typed)
        expect(names(page), typed).to_have_text([re.compile(f"{name}$") for name in found])
