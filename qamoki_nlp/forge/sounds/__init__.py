"""Builds the lexicon and the model that pronounces the words it lacks."""
