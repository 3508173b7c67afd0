"""Verdicts, found words and list reports in a terminal."""
