"""A word processor's paragraphs to a document's blocks, by rules that are the same for every format."""
