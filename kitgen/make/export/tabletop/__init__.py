"""Tabletop Simulator's sheets and saved objects."""
