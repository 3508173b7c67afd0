"""Phonemes, syllables, and their alignment with spelling."""
