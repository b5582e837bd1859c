"""Finds text that cannot be read on a finished face."""
