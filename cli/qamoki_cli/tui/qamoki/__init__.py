"""Qamoki on the full screen."""
