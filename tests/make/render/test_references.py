import pytest
from PIL import Image, ImageChops, ImageFilter

from tests.make.render.references import FOLDER, MODES, drawn

# Out of 255, after a slight blur: more than two renderers' edges differ by, and less than any visible change.
TOLERANCE = 48


@pytest.mark.parametrize("name", MODES)
def test_it_is_drawn_as_its_reference_picture(name):
    """After a change that is meant, run `python -m tests.make.render.references`, and look at the new pictures."""
    now, reference = drawn(name), Image.open(FOLDER / f"{name}.png").convert("RGB")
    assert now.size == reference.size
    difference = ImageChops.difference(*(image.filter(ImageFilter.GaussianBlur(1)) for image in (now, reference)))
    assert max(high for _, high in difference.getextrema()) <= TOLERANCE
