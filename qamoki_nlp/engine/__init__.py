"""Matches, their runner and saved games, for any game."""
