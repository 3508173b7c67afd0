"""Builds the tables in models/ from the public sources and data/."""
