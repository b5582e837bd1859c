"""Each word of a document is printed once, however its markup is nested."""

import re
from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

import kitgen
from tests.document.samples import png
from tests.support import Pdf, write

# `@` stands for a word, `§` for some inline text, and `¶` for some blocks.
INLINE = [
    "@", "§ §", "§\n§", "§<br>§", "**§**", "~~§~~", "==§==", "`@`", "<b>§</b>", "<i>§", "§</u>", "<span id='a'>§</span>",
    "<sup>@</sup>", "<cost §", "<Unit @>", "[@](#top)", "[@](https://example.org)", "[[Note|@]]", "§ ![](coin.png) §",
    "§ ![](wide.png) §", "![@](https://example.org/a.png)", "@^[@]", "§ <!-- hidden --> §", "§ {{ @", "§ {% @", "§ {# @",
    "§ {: .small}",
]  # fmt: skip
BLOCKS = [
    "§", "¶\n\n¶", "¶\n\n¶\n\n¶", "## §", "# §", "- §\n- §", "1. §\n   - §", "- [x] §", "> §", "> [!TIP] @\n> §",
    "```\n@  @\n```", "    @", "| @ | @ |\n|-|-|\n| @ | `@` |", "<div>\n¶\n</div>", "<div class='note'>\n\n¶", "</div>",
    "<ul>§<li>¶</li>§</ul>", "<li>§", "<td>§</td>", "<table>§<tr>§<td colspan=2>¶</td><td rowspan=2>§</table>",
    "<details><summary>§</summary>\n\n¶\n\n</details>", "<h2>¶</h2>", "<pre>@</pre>", "<hr>§", "@\n: §",
    "@[^@]\n\n[^note]: §", "[@]: @", "![@](coin.png)", "§\n\n\\newpage\n\n§", "{{ columns(2) }}\n\n¶",
]  # fmt: skip


@st.composite
def documents(draw):
    numbers = count()

    def filled(pattern, depth):
        def part(sign):
            if sign[0] == "@" or depth > 3:
                return f"w{next(numbers)}x"
            return filled(draw(st.sampled_from(INLINE if sign[0] == "§" else BLOCKS)), depth + 1)

        return re.sub("[@§¶]", part, pattern)

    return filled("Start.\n\n¶\n\n¶\n\n¶", 0)


@settings(max_examples=60)
@given(documents())
def test_each_word_is_printed(text):
    write("coin.png", png(30, 30))
    write("wide.png", png(900, 300))
    pdf = Pdf(kitgen.build(write("rules.md", text.encode()), only="rulebook").folder / "rulebook.pdf")
    printed = "".join(letter.text for page in range(2, len(pdf) + 1) for letter in pdf.letters(page) if letter.top > 17)
    assert sorted(re.findall(r"w\d+x", printed)) == sorted(re.findall(r"w\d+x", text))
