"""Setting a line from its remembered parts gives what setting it whole does."""

import random
import re

from kitgen.draw.text import markup, words
from kitgen.draw.text.typesetter import Typesetter

BITS = (
    "draw|card|office|Żółć|e\u0301|1|2,5|+1/+1|-X|2–4|%|€|«|»|(|)|.|,|:|!|/|-|_|'|**|*|{fire}|{water}|{2}|\xad|\xa0|\u0301"
    "|、|「|火|ภาษาไทย|\uf8f0|a/very/long/address/of/a/page"
).split("|")


def as_set(typesetter, text):
    paragraph = typesetter.compose_spans(markup.parse(text))
    shown = [
        (word.advance, word.width, [(run.pen, run.glyphs, run.text) for run in (*word.runs, *word.last_runs)])
        for block in paragraph.blocks
        for word in block.words
    ]
    return shown, paragraph.faults


def test_parts_give_the_same_words_and_faults_as_the_whole_line(monkeypatch):
    chance, typesetter = random.Random(1), Typesetter()
    texts = ["".join(chance.choice(BITS) + " " * (chance.random() < 0.6) for _ in range(12)) for _ in range(1500)]
    by_parts = [as_set(typesetter, text) for text in texts]
    monkeypatch.setattr(words, "_PART", re.compile(".+"))
    for text, found in zip(texts, by_parts, strict=True):
        assert found == as_set(typesetter, text), text
