"""SVG, vetted and drawn as a browser would."""
