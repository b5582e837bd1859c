"""The PDFs that the page hands out, and their recording."""
