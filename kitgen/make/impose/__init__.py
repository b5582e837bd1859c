"""Frames to sheets of paper: grids, backs, tiles, marks and box nets."""
