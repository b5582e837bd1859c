"""The ink saver."""
