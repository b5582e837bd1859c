"""The report: the figures of the cards and of the games played, as charts."""
