"""Building the puzzle of a date."""
