"""The stages that build the idea tables."""
