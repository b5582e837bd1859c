"""The options, and the plan of what to print."""
