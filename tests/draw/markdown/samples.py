"""Invented documents in the ways that other programs save them, for the tests and the fuzzer."""

import base64
import io

from PIL import Image


def png(width, height, fill="teal"):
    data = io.BytesIO()
    Image.new("RGB", (width, height), fill).save(data, "PNG")
    return data.getvalue()


def embedded(data):
    return f"data:image/png;base64,{base64.b64encode(data).decode()}"


GOOGLE_DOCS = f"""\
# **Harbour Wars**

[**Setup\t1**](#setup)

[**A turn (short)\t2**](#a-turn-\\(short\\))

## **Setup** {{#setup}}

Deal 5 cards\\. Gain \\+1 \\- or not.\x20\x20
Second line.

![][image1]

##

## A turn (short) {{#a-turn-(short)}}

| Step | Do |
| :---- | :---- |
| 1 | Draw |

[image1]: <{embedded(png(400, 100))}>
"""

GITHUB = """\
---
title: Marsh Lights
version: 0.3
---
<!-- rewrite

this part -->

## Setup

* TOC
{:toc}

See [Combat](#combat) and [the site](https://example.org/marsh). Draw ~~four~~ five cards.[^1]

* ![a coin](coin.png) 12 coins
* ![a coin]({{ site.baseurl }}/coin.png){:.small} 3 lanterns

![The bank](coin.png)
The bank starts full.

<div class="example">A troll blocks <b>one</b> hit.</div>

<div class="pagebreak"/>

## Combat

- [ ] Choose a target
- [x] If power <cost, stop

```
+---+
| A |  x
+---+
```

> [!NOTE]
> Ties go to the defender.

<table>
  <tr><th>Roll</th><th colspan="2">Result</th></tr>

    <tr><td rowspan="2">1</td><td>Miss<br>Lose a coin</td><td><ul><li>now</ul></td></tr>
  <tr><td>Hit</td><td>later</td></tr>
</table>

[^1]: Six in a game of two.
"""

OBSIDIAN = """\
# Salt

## Setup

See [[#Combat|the fight]] and [[Other note]]. ==Take care==. %%secret%% Done.^[An \\*inline\\* note.] ^ab12cd

![[coin.png|40]] pays.

> [!warning]- Never peek
> At a card.

Ward
: Blocks one hit.

## Combat

Roll.
"""
