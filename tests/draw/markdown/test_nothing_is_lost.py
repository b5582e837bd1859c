"""Each word of a document is printed once, however its markup is nested."""

import random
import re
from itertools import count

import pytest

import kitgen
from tests.draw.markdown.samples import png
from tests.support import Pdf, write

# `@` stands for a word, `§` for some inline text, and `¶` for some blocks.
INLINE = [
    "@", "§ §", "§\n§", "§<br>§", "**§**", "~~§~~", "==§==", "`@`", "<b>§</b>", "<i>§", "§</u>",
    "<sup>@</sup>", "<cost §", "<Unit @>", "[@](#top)", "[@](https://example.org)", "[[Note|@]]", "§ ![](coin.png) §",
    "§ ![](wide.png) §", "![@](https://example.org/a.png)", "@^[@]", "§ <!-- hidden --> §", "§ {{ @", "§ {% @",
    "§ {# @", "§ {: .small}", "<span id='a'>§</span>",
]  # fmt: skip
BLOCKS = [
    "§", "¶\n\n¶", "¶\n\n¶\n\n¶", "## §", "# §", "- §\n- §", "1. §\n   - §", "- [x] §", "> §", "> [!TIP] @\n> §",
    "```\n@  @\n```", "    @", "| @ | @ |\n|-|-|\n| @ | `@` |", "<div>\n¶\n</div>", "<div class='note'>\n\n¶", "</div>",
    "<ul>§<li>¶</li>§</ul>", "<li>§", "<td>§</td>", "<table>§<tr>§<td colspan=2>¶</td><td rowspan=2>§</table>",
    "<details><summary>§</summary>\n\n¶\n\n</details>", "<h2>¶</h2>", "<pre>@</pre>", "<hr>§", "@\n: §",
    "@[^@]\n\n[^note]: §", "[@]: @", "§\n\n\\newpage\n\n§",
]  # fmt: skip


def document(rng):
    numbers = count()

    def filled(pattern, depth):
        def part(sign):
            if sign[0] == "@" or depth > 3:
                return f"w{next(numbers)}x"
            return filled(rng.choice(INLINE if sign[0] == "§" else BLOCKS), depth + 1)

        return re.sub("[@§¶]", part, pattern)

    return filled(f"{{{{ columns({rng.choice((1, 2))}) }}}}\n\nStart." + "\n\n¶" * 12, 0)


@pytest.mark.parametrize("seed", range(25))
def test_each_word_is_printed(seed):
    text = document(random.Random(seed))
    write("coin.png", png(30, 30))
    write("wide.png", png(900, 300))
    pdf = Pdf(kitgen.build(write("rules.md", text.encode()), only="rulebook").folder / "rulebook.pdf")
    printed = "".join(letter.text for page in range(2, len(pdf) + 1) for letter in pdf.letters(page) if letter.top > 17)
    assert sorted(re.findall(r"w\d+x", printed)) == sorted(re.findall(r"w\d+x", text))
