"""Card files to records: spreadsheets, CSV, YAML and JSON."""
