"""`python -m tests.pictures` remakes all of the manual's pictures. Names of makers, such as `gallery`, choose some."""

import contextlib
import os
import sys
import tempfile

from tests.pictures import cards, pages, screenshots

MAKERS = {maker.__name__: maker for module in (cards, pages, screenshots) for maker in module.MAKERS}

for name in sys.argv[1:] or MAKERS:
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        os.environ["KITGEN_CONFIG_DIR"] = scratch
        MAKERS[name]()
