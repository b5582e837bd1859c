"""Builds the examples of the manual's gallery, for its tests and its pictures."""

import re
import shutil

import kitgen
from tests.support import ROOT, Pdf, write

_SECTIONS = re.findall(r"^## (.*?)\n(.*?)(?=^## |\Z)", (ROOT / "docs/gallery.md").read_text("utf-8"), re.M | re.S)
EXAMPLES = {title.lower().replace(" ", "-"): text for title, text in _SECTIONS}


def build_example(name):
    """Its problems, and the PDF of what it shows. It gets only the art that its text links to."""
    text = EXAMPLES[name]
    for content, file in re.findall(r"^```yaml\n(# (\S+)\n.*?)^```", text, re.M | re.S):
        write(f"{name}/{file}", content)
    for art in re.findall(r"\]\((gallery/\w+\.svg)\)", text):
        shutil.copy(ROOT / "docs" / art, name)
    part = "tokens" if "pieces:" in text else "cards"
    result = kitgen.build(name, only=part, backs="duplex" if "back:" in text else "none", gap=2)
    return result.problems, Pdf(result.folder / f"{part}.pdf")
