"""Verdicts, thresholds, and a table's own words and rulings."""
