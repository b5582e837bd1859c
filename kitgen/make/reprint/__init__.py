"""The print record, and what has changed since it."""
