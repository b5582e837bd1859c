"""Fonts, card markup, line breaking and fitting."""
