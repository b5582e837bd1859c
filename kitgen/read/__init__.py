"""Files to values that know their lines, and edits back into them."""
