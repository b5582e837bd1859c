"""Reads ODT, as LibreOffice saves it."""
