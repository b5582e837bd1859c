"""A folder or a lone file to a checked Game."""
