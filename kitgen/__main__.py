"""Runs the command line for `python -m kitgen`."""

from kitgen.cli import run

run()
