"""Files to plain values that remember where they stand."""
