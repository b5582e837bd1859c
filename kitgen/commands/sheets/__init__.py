"""Google Sheets: the only part of kitgen that reaches the network."""
