"""Verdicts, events and reports as sentences, in any language."""
