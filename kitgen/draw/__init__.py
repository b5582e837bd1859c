"""A card or a document to frames."""
