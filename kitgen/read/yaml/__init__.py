"""YAML and JSON: read with their lines, and edited in place."""
